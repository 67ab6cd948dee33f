import { at } from "../../../base/errors.ts";
import { requireSeed } from "../../../base/random.ts";
import { type Field, printField } from "../../../tanks/arena/field.ts";
import { figuresAt } from "../../../tanks/arena/figures.ts";
import { DEFAULT_SETTINGS, requireTankCount, type Settings, settingsFrom } from "../../../tanks/arena/settings.ts";
import type { Start } from "../../../tanks/arena/start.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { defaultFieldName } from "../../../tanks/house/fields.ts";
import { rivalsOn, STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import { defineStore } from "../../ui/storage.ts";
import { keepField } from "../field-picker.tsx";

export interface Opponent {
  /** A house tank's name, or the key of one of the player's own strategies. */
  readonly strategy: string;
  readonly level: number;
}

/** Whom the workshop fights, where, and how. The battle, the score, the coach and comparing all go by it. */
export interface Matchup {
  readonly field: string;
  readonly level: number;
  /** Those in the battle. The score is of duels, at the first one's level. */
  readonly opponents: readonly Opponent[];
  /** The player's own strategies that the score counts, beside the field's house tanks. */
  readonly added: readonly string[];
  readonly settings: Settings;
  readonly seed: number;
}

const FIRST: Matchup = {
  field: defaultFieldName(2),
  level: 1,
  opponents: [{ strategy: "hunter", level: 1 }],
  added: [],
  settings: DEFAULT_SETTINGS,
  // The starter loses this battle narrowly, so the first one that a player sees is worth mending.
  seed: 25,
};

function checked({ field, level, opponents, added, settings, seed }: Matchup): Matchup {
  requireTankCount(1 + opponents.length);
  for (const tank of [{ level }, ...opponents]) figuresAt(tank.level);
  return {
    field,
    level,
    opponents,
    added: added.map(String),
    settings: settingsFrom(settings),
    seed: requireSeed(seed),
  };
}

export const matchupStore = defineStore<Matchup>({
  key: "tanks.matchup",
  version: 2,
  initial: () => FIRST,
  read(stored, version) {
    if (version === 2) return checked(stored as Matchup);
    const { opponent: strategy, field, level } = stored as { opponent: string; field: string; level: number };
    return checked({ ...FIRST, field, level, opponents: [{ strategy, level }] });
  },
});

/** The battle that was set up on the practice page of version 0.1, until the workshop takes it. */
export const practiceStore = defineStore<Matchup | null>({
  key: "tanks.practice",
  version: 1,
  initial: () => null,
  read(stored) {
    if (stored === null) return null;
    const { tanks, field, settings, seed } = stored as Matchup & { tanks: Opponent[] };
    return checked({ ...FIRST, field, settings, seed, level: at(tanks, 0).level, opponents: tanks.slice(1) });
  },
});

export const isHouse = (strategy: string): boolean => STRATEGY_NAMES.includes(strategy);

/** A house tank that does not matter on the new field gives way to one that does. */
export function withField(matchup: Matchup, id: string, field: Field): Matchup {
  const rivals = rivalsOn(field);
  const opponents = matchup.opponents.map(({ strategy, level }, index) => ({
    strategy: isHouse(strategy) && !rivals.includes(strategy) ? at(rivals, index % rivals.length) : strategy,
    level,
  }));
  return { ...matchup, field: id, opponents };
}

/** Opponents that were at the player's level stay at it. */
export function withLevel(matchup: Matchup, level: number): Matchup {
  const opponents = matchup.opponents.map((each) => (each.level === matchup.level ? { ...each, level } : each));
  return { ...matchup, level, opponents };
}

export function withOpponents(matchup: Matchup, opponents: readonly Opponent[]): Matchup {
  const own = opponents.map(({ strategy }) => strategy).filter((strategy) => !isHouse(strategy));
  return { ...matchup, opponents, added: [...new Set([...matchup.added, ...own])] };
}

export const withNewSeed = (matchup: Matchup): Matchup => ({ ...matchup, seed: Math.floor(Math.random() * 1_000_000) });

/** Sets the workshop to a duel that was made elsewhere. With no house tank named, it takes the field's first. */
export function chooseDuel(field: Field, house: string | undefined, level: number, rivalLevel = level): void {
  const strategy = house !== undefined && isHouse(house) ? house : at(rivalsOn(field), 0);
  const duel = { field: keepField(field), level, opponents: [{ strategy, level: rivalLevel }] };
  matchupStore.set({ ...matchupStore.get(), ...duel, settings: DEFAULT_SETTINGS });
}

/** Fields that differ only in the levels that they are for play alike. */
export const textOfField = (field: Field): string => printField({ ...field, levels: undefined });

/** The start of a duel fought elsewhere, with the player's tank first, and the text of the field that it is on. */
export interface Rematch {
  readonly field: string;
  readonly starts: readonly Start[];
}

/** Sets the workshop to a battle that the tank `mine` fought. A melee has no duel's start to return. */
export function prepareRematch(battle: Battle, mine: number, house: string | undefined): Rematch | undefined {
  const { level, start } = at(battle.tanks, mine);
  const rival = battle.tanks.length === 2 ? at(battle.tanks, 1 - mine) : undefined;
  chooseDuel(battle.field, house, level, rival?.level);
  return rival && { field: textOfField(battle.field), starts: [start, rival.start] };
}
