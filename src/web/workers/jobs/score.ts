import { worthOfRules } from "../../../tanks/coach/study.ts";
import { comparing, type VersionComparison } from "../../../tanks/duel/compare.ts";
import type { Matchup } from "../../../tanks/duel/matchup.ts";
import { countingFirings, type Scorecard, scoring } from "../../../tanks/duel/score.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import { pausing } from "./pausing.ts";

export interface ScoreRequest {
  readonly matchup: Matchup;
  readonly rules: string;
  readonly savedRules: string | undefined;
}

export interface ScoreReply {
  readonly now: Scorecard;
  readonly saved: Scorecard | undefined;
  /** By rule, from 1: the turns on which it fires. It comes after the scores. */
  readonly firings?: readonly number[];
  /** By rule, from 0: the score that is lost without it. It comes last. */
  readonly worths?: readonly number[];
}

const MOST_REMEMBERED = 32;
/** By the rules, least recently used first. The saved version is asked for at every edit, and undo goes back to known ground. */
const remembered = new Map<string, Scorecard>();
let rememberedMatchup = "";

function* scoreOf(rules: string, matchup: Matchup): Generator<undefined, Scorecard> {
  const card = remembered.get(rules) ?? (yield* pausing(scoring(parseStrategy(rules), matchup)));
  remembered.delete(rules);
  remembered.set(rules, card);
  for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
  return card;
}

export function* score({ rules, savedRules, matchup }: ScoreRequest): Generator<ScoreReply | undefined> {
  const text = JSON.stringify(matchup);
  if (text !== rememberedMatchup) remembered.clear();
  rememberedMatchup = text;
  const now = yield* scoreOf(rules, matchup);
  if (savedRules === undefined || !remembered.has(savedRules)) yield { now, saved: undefined };
  const saved = savedRules === undefined ? undefined : yield* scoreOf(savedRules, matchup);
  if (saved) yield { now, saved };
  const strategy = parseStrategy(rules);
  const firings = yield* pausing(countingFirings(strategy, matchup));
  yield { now, saved, firings };
  yield { now, saved, firings, worths: yield* pausing(worthOfRules(strategy, matchup)) };
}

export interface CompareRequest {
  readonly old: string;
  readonly new: string;
  readonly matchup: Matchup;
}

export function* compare({ matchup, ...texts }: CompareRequest): Generator<VersionComparison | undefined> {
  yield yield* pausing(comparing(parseStrategy(texts.old), parseStrategy(texts.new), matchup));
}
