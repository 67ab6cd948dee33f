import { at } from "../../base/errors.ts";
import { requireSeed } from "../../base/random.ts";
import { refuseUnknownKeys } from "../../base/suggest.ts";
import { type Driver, Program } from "../engine/program.ts";
import type { BattleState } from "../engine/state.ts";
import type { Field } from "../field/field.ts";
import { requireTankCount, SETTING_KEYS, type Settings, settingsFrom } from "../field/settings.ts";
import { checkStarts, drawStarts, luckOf, type Pose } from "../field/start.ts";
import { defaultField } from "../house/fields.ts";
import { asStrategy } from "../language/parse.ts";
import type { Strategy } from "../language/strategy.ts";
import type { Battle, BattleResult, RecordedTank } from "./record.ts";
import { Recorder } from "./recorder.ts";
import { playOut, stateFor } from "./simulation.ts";

export const DEFAULT_SEED = 1;

export interface Entrant {
  /** Parsed, or as text. */
  readonly strategy: Strategy | string;
  /** "Tank 1" and so on, by default. */
  readonly name?: string;
  /** 1 by default. */
  readonly level?: number;
}

export interface BattleOptions extends Partial<Settings> {
  /** By default, the first built-in field with enough seats. */
  readonly field?: Field;
  /** Draws the start and every `chance`; 1 by default. */
  readonly seed?: number;
  /** One for each tank, instead of drawing them. Seats default to the order given. */
  readonly starts?: readonly (Pose & { readonly seat?: number })[];
}

/** Plays a battle of 2 to 8 tanks, and records every action. */
export function playBattle(entrants: readonly Entrant[], options: BattleOptions = {}): Battle {
  return recordBattle(setUp(entrants, options));
}

export function recordBattle({ begin, drivers, seed, tanks, ...setting }: Setup): Battle {
  const state = begin(drivers);
  const recorder = new Recorder(state);
  const result = playOut(state, recorder);
  const combatants = tanks.map((tank, index) => withDraws(tank, at(state.tanks, index).drawCount, seed));
  return { ...result, ...setting, tanks: combatants, steps: recorder.steps };
}

type Seated = Omit<RecordedTank, "draws" | "drawCount">;

/** A tank may draw millions of times, so its draws are made again from the seed if somebody asks for them. */
function withDraws(tank: Seated, drawCount: number, seed: number): RecordedTank {
  let draws: number[] | undefined;
  return {
    ...tank,
    drawCount,
    get draws() {
      draws ??= Array.from({ length: drawCount }, luckOf(seed, tank.start.seat));
      return draws;
    },
  };
}

/** The result of the same battle, without the record. */
export function battleResult(entrants: readonly Entrant[], options: BattleOptions = {}): BattleResult {
  const { begin, drivers } = setUp(entrants, options);
  return playOut(begin(drivers));
}

export interface Setup {
  readonly field: Field;
  readonly settings: Settings;
  readonly seed: number;
  readonly tanks: readonly Seated[];
  readonly drivers: readonly Driver[];
  /** The battle from its beginning, under these drivers. */
  readonly begin: (drivers: readonly Driver[]) => BattleState;
}

export function setUp(entrants: readonly Entrant[], options: BattleOptions): Setup {
  refuseUnknownKeys(options, ["field", "seed", "starts", ...SETTING_KEYS]);
  requireTankCount(entrants.length);
  const field = options.field ?? defaultField(entrants.length);
  const settings = settingsFrom(options);
  const seed = requireSeed(options.seed ?? DEFAULT_SEED);
  const starts = options.starts
    ? checkStarts(field, entrants.length, options.starts)
    : drawStarts(field, entrants.length, seed);
  const tanks = entrants.map((entrant, index) => {
    refuseUnknownKeys(entrant, ["strategy", "name", "level"]);
    const { name = `Tank ${index + 1}`, level = 1 } = entrant;
    return { name, level, start: at(starts, index), strategy: asStrategy(entrant.strategy) };
  });
  const begin: Setup["begin"] = (drivers) => {
    const participants = tanks.map(({ level, start }, index) => {
      return { level, start, driver: at(drivers, index), luck: luckOf(seed, start.seat) };
    });
    return stateFor(field, settings, participants);
  };
  return { field, settings, seed, tanks, drivers: tanks.map(({ strategy }) => new Program(strategy)), begin };
}
