import { InputError } from "../../../base/errors.ts";
import type { Localized } from "../../../base/language.ts";
import { Game, type Odds, type Setup, type Survey, surveyBoard } from "../../../goose/index.ts";
import { exactOdds } from "../../../goose/odds.ts";

export interface SurveyRequest {
  readonly setup: Setup;
  /** Otherwise it stops after the quick look. */
  readonly isFull: boolean;
}

export type SurveyReply = { readonly survey: Survey; readonly odds: Odds } | { readonly problem: Localized };

const FIRST_LOOK_GAMES = 5000;

/** A quick look first, then the full sample, then exact odds in place of the sampled ones where there are any. */
export function* survey({ setup, isFull }: SurveyRequest): Generator<SurveyReply> {
  try {
    const rough = surveyBoard(setup, { games: FIRST_LOOK_GAMES });
    yield { survey: rough, odds: rough.odds };
    if (!isFull) return;
    const full = surveyBoard(setup);
    yield { survey: full, odds: full.odds };
    yield { survey: full, odds: exactOdds(new Game(setup)) ?? full.odds };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield { problem: error.text };
  }
}
