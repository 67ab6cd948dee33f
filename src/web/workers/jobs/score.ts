import { printField } from "../../../tanks/arena/field.ts";
import { worthOfRules } from "../../../tanks/coach/worth.ts";
import { comparing, type VersionComparison } from "../../../tanks/duel/compare.ts";
import { firingsAgainst, type Scorecard, scoreAgainst } from "../../../tanks/duel/score.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import { pausing } from "./pausing.ts";
import { opponentsIn, optionsOf, type Setting } from "./rivals.ts";

export interface ScoreRequest {
  readonly setting: Setting;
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
/** Least recently used first. The saved version is asked for at every edit, and undo goes back to known ground. */
const remembered = new Map<string, Scorecard>();

const keyOf = (rules: string, { field, ...rest }: Setting): string => JSON.stringify([printField(field), rules, rest]);

export function* scoreOf(rules: string, setting: Setting): Generator<undefined, Scorecard> {
  const key = keyOf(rules, setting);
  const card =
    remembered.get(key) ??
    (yield* pausing(scoreAgainst(parseStrategy(rules), opponentsIn(setting), optionsOf(setting))));
  remembered.delete(key);
  remembered.set(key, card);
  for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
  return card;
}

export function* score({ rules, savedRules, setting }: ScoreRequest): Generator<ScoreReply | undefined> {
  const now = yield* scoreOf(rules, setting);
  if (savedRules === undefined || !remembered.has(keyOf(savedRules, setting))) yield { now, saved: undefined };
  const saved = savedRules === undefined ? undefined : yield* scoreOf(savedRules, setting);
  if (saved) yield { now, saved };
  const duels = [parseStrategy(rules), opponentsIn(setting), optionsOf(setting)] as const;
  const firings = yield* pausing(firingsAgainst(...duels));
  yield { now, saved, firings };
  yield { now, saved, firings, worths: yield* pausing(worthOfRules(...duels)) };
}

export interface CompareRequest {
  readonly old: string;
  readonly new: string;
  readonly setting: Setting;
}

export function* compare({ setting, ...texts }: CompareRequest): Generator<VersionComparison | undefined> {
  const opponents = opponentsIn(setting).map((strategy, index) => ({ name: String(index), strategy }));
  const options = { ...optionsOf(setting), opponents };
  yield yield* pausing(comparing(parseStrategy(texts.old), parseStrategy(texts.new), options));
}
