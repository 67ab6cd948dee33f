import { at } from "../../../base/errors.ts";
import { requireSeed } from "../../../base/random.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { type Field, printField } from "../../../tanks/field/field.ts";
import { figuresAt } from "../../../tanks/field/figures.ts";
import { DEFAULT_SETTINGS, requireTankCount, type Settings, settingsFrom } from "../../../tanks/field/settings.ts";
import type { Start } from "../../../tanks/field/start.ts";
import { defaultFieldName } from "../../../tanks/house/fields.ts";
import { rivalsOn, STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import { defineStore } from "../../ui/storage.ts";
import { keepField } from "../field-picker.tsx";

export interface ChosenOpponent {
  /** A house tank's name, or the key of one of the player's own strategies. */
  readonly strategy: string;
  /** Null for the player's. */
  readonly level: number | null;
}

/** Whom the workshop fights, where, and how. The battle, the score, the coach and comparing all go by it. */
export interface Choices {
  /** Null for those that the ladder draws from. */
  readonly field: string | null;
  /** Null for that of the player's tank. */
  readonly level: number | null;
  /** Those in the battle. With one, the score is of duels at its level; with more, of melees with them all. */
  readonly opponents: readonly ChosenOpponent[];
  /** The player's own strategies that the score counts, beside the field's house tanks. */
  readonly added: readonly string[];
  readonly settings: Settings;
  readonly seed: number;
}

const FIRST: Choices = {
  field: null,
  level: null,
  opponents: [{ strategy: "hunter", level: null }],
  added: [],
  settings: DEFAULT_SETTINGS,
  // The starter loses this battle narrowly, so the first one that a player sees is worth mending.
  seed: 25,
};

function checked({ field, level, opponents, added, settings, seed }: Choices): Choices {
  requireTankCount(1 + opponents.length);
  for (const tank of [{ level }, ...opponents]) figuresAt(tank.level ?? 1);
  return {
    field,
    level,
    opponents,
    added: added.map(String),
    settings: settingsFrom(settings),
    seed: requireSeed(seed),
  };
}

export const choicesStore = defineStore<Choices>({
  key: "tanks.matchup",
  version: 2,
  initial: () => FIRST,
  read(stored, version) {
    if (version === 2) return checked(stored as Choices);
    const { opponent: strategy, field, level } = stored as { opponent: string; field: string; level: number };
    // Every workshop of version 0.1 began there, so it says nothing of what the player wants.
    const where = field === defaultFieldName(2) && level === 1 ? {} : { field, level };
    return checked({ ...FIRST, ...where, opponents: [{ strategy, level: null }] });
  },
});

/** The battle that was set up on the practice page of version 0.1, until the workshop takes it. */
export const practiceStore = defineStore<Choices | null>({
  key: "tanks.practice",
  version: 1,
  initial: () => null,
  read(stored) {
    if (stored === null) return null;
    const { tanks, field, settings, seed } = stored as Choices & { tanks: ChosenOpponent[] };
    return checked({ ...FIRST, field, settings, seed, level: at(tanks, 0).level, opponents: tanks.slice(1) });
  },
});

export const isHouse = (strategy: string): boolean => STRATEGY_NAMES.includes(strategy);

export function withField(choices: Choices, id: string, field: Field): Choices {
  return { ...withHouseOf(choices, [field]), field: id };
}

export function withLadder(choices: Choices, level: number | null): Choices {
  return {
    ...choices,
    field: null,
    level,
    opponents: choices.opponents.map((each) => ({ ...each, level: null })),
  };
}

/** A league's duels have the usual settings, whatever else was chosen. */
export function withSeason(choices: Choices, level: number): Choices {
  const opponents = [{ ...at(choices.opponents, 0), level: null }];
  return { ...choices, field: null, level, opponents, settings: DEFAULT_SETTINGS };
}

/** A house tank that matters on none of these fields gives way to one that does. */
export function withHouseOf(choices: Choices, fields: readonly Field[]): Choices {
  const rivals = fields.flatMap(rivalsOn);
  const opponents = choices.opponents.map(({ strategy, level }, index) => ({
    strategy: isHouse(strategy) && !rivals.includes(strategy) ? at(rivals, index % rivals.length) : strategy,
    level,
  }));
  return { ...choices, opponents };
}

export function withOpponents(choices: Choices, opponents: readonly ChosenOpponent[]): Choices {
  const own = opponents.map(({ strategy }) => strategy).filter((strategy) => !isHouse(strategy));
  return { ...choices, opponents, added: [...new Set([...choices.added, ...own])] };
}

export const withNewSeed = (choices: Choices): Choices => ({ ...choices, seed: Math.floor(Math.random() * 1_000_000) });

/** Sets the workshop to a duel that was made elsewhere. With no house tank named, it takes the field's first. */
export function chooseDuel(field: Field, house: string | undefined, level: number, rivalLevel = level): void {
  const strategy = house !== undefined && isHouse(house) ? house : at(rivalsOn(field), 0);
  const duel = {
    field: keepField(field),
    level,
    opponents: [{ strategy, level: rivalLevel === level ? null : rivalLevel }],
  };
  choicesStore.set({ ...choicesStore.get(), ...duel, settings: DEFAULT_SETTINGS });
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
