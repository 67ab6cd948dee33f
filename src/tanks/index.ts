// `caselle/tanks`. Whatever is exported here must keep working in every later release.
export { InputError } from "../base/errors.ts";
export type { Language } from "../base/language.ts";
export { type BattleOptions, battleResult, type Entrant, playBattle } from "./battle.ts";
export { checkStrategy, type Problem } from "./check/check.ts";
export { type CompareOptions, compare, type OpponentChange, type VersionComparison } from "./compare.ts";
export type { Direction, Heading } from "./directions.ts";
export { type DuelOptions, type DuelResult, duel } from "./duel.ts";
export { type Field, parseField, printField } from "./field.ts";
export { type Figures, figuresAt, type Settings } from "./figures.ts";
export { builtInField, FIELD_NAMES } from "./house/fields.ts";
export { builtInStrategy, STRATEGY_NAMES } from "./house/strategies.ts";
export { parseStrategy } from "./language/parse.ts";
export { printAction, printStrategy } from "./language/print.ts";
export type { Action, Strategy } from "./language/strategy.ts";
export { type LeagueEntrant, type LeagueOptions, type LeagueResult, league, type Standing } from "./league.ts";
export type { Battle, BattleResult, Step, TankState } from "./record.ts";
export { parseReplay, printReplay, type ReplayOptions } from "./replay.ts";
export type { Start } from "./start.ts";
