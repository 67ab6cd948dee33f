import type { Field } from "../../../tanks/arena/field.ts";
import { printField } from "../../../tanks/arena/field.ts";
import { type Scorecard, scoreAgainst } from "../../../tanks/duel/score.ts";
import { builtInStrategy, rivalsOn, STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import { pausing } from "./pausing.ts";

export interface ScoreRequest {
  readonly rules: string;
  readonly savedRules: string | undefined;
  readonly field: Field;
  readonly level: number;
}

export interface ScoreReply {
  readonly now: Scorecard;
  readonly saved: Scorecard | undefined;
}

const HOUSE = new Map(STRATEGY_NAMES.map((name) => [name, builtInStrategy(name)]));
const MOST_REMEMBERED = 32;
/** Least recently used first. The saved version is asked for at every edit, and undo goes back to known ground. */
const remembered = new Map<string, Scorecard>();

const keyOf = (rules: string, { field, level }: ScoreRequest): string => `${level} ${printField(field)} ${rules}`;

function* scoreOf(rules: string, request: ScoreRequest): Generator<undefined, Scorecard> {
  const { field, level } = request;
  const rivals = rivalsOn(field).flatMap((name) => HOUSE.get(name) ?? []);
  const key = keyOf(rules, request);
  const card =
    remembered.get(key) ??
    (yield* pausing(scoreAgainst(parseStrategy(rules), rivals, { field, levels: [level, level] })));
  remembered.delete(key);
  remembered.set(key, card);
  for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
  return card;
}

export function* score(request: ScoreRequest): Generator<ScoreReply | undefined> {
  const { rules, savedRules } = request;
  const now = yield* scoreOf(rules, request);
  if (savedRules === undefined || !remembered.has(keyOf(savedRules, request))) yield { now, saved: undefined };
  if (savedRules !== undefined) yield { now, saved: yield* scoreOf(savedRules, request) };
}
