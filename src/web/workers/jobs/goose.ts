import { InputError } from "../../../base/errors.ts";
import type { Localized } from "../../../base/language.ts";
import { type PlayOptions, playGame } from "../../../goose/game.ts";
import { type Outlook, outlooksOf } from "../../../goose/outlook.ts";
import { type Story, storyOf } from "../../../goose/story.ts";

/** The face that the sharp computer keeps. */
export function keep({ record, offered }: { record: PlayOptions; offered: readonly number[] }): number[] {
  return [playGame(record).choose(offered, "sharp")];
}

export type StoryReply = { readonly story: Story; readonly line: readonly Outlook[] } | { readonly problem: Localized };

export function* story(record: PlayOptions): Generator<StoryReply | undefined> {
  const game = playGame(record);
  const line: Outlook[] = [];
  try {
    for (const outlook of outlooksOf(game)) {
      line.push(outlook);
      yield;
    }
    yield { story: storyOf(game, line), line };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield { problem: error.text };
  }
}
