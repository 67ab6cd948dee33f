import { SKILLS } from "../../../goose/computers.ts";
import { type Game, parseReplay, printReplay } from "../../../goose/index.ts";
import { LEVELS, type Level } from "../../../goose/level.ts";
import { EMBLEMS, type Seat } from "../../../goose/seats.ts";
import { definePersonalStore } from "../../ui/owner.ts";
import type { Store } from "../../ui/storage.ts";
import { FIRST_IDS, keyOfDesign, kindFor } from "./designs.ts";

/** A game at this screen. It is stored as its replay, so one versioned format serves for both. */
export interface Sitting {
  /** Tells one game from the next, so that a rematch starts on a clean table. */
  readonly id: number;
  readonly game: Game;
  readonly seats: readonly Seat[];
  /** Two dice that are thrown, and wait for one to be kept. */
  readonly offered: readonly number[] | undefined;
  toJSON(): unknown;
}

export function sitting(game: Game, seats: readonly Seat[], id = Date.now(), offered?: readonly number[]): Sitting {
  const toJSON = (): unknown => ({
    id,
    replay: printReplay(game),
    seats: seats.map(({ emblem, computer, skill, wins }) => ({ emblem, computer, skill, wins })),
    offered,
  });
  return { id, game, seats, offered, toJSON };
}

type Loose<Shape> = { readonly [Key in keyof Shape]?: unknown };

/** A seat's emblem, kind and score, as they were stored. */
function readPlaces(stored: unknown): (Omit<Seat, "name"> & { name: unknown })[] | undefined {
  if (!Array.isArray(stored) || stored.length < 1) return undefined;
  const places = stored.map(({ name, emblem, computer, skill, wins }: Loose<Seat>) => ({
    name,
    emblem: Number(emblem),
    computer: computer === true,
    skill: SKILLS.find((each) => each === skill),
    wins: Number.isInteger(wins) ? Math.max(0, Number(wins)) : 0,
  }));
  const emblems = new Set(places.map(({ emblem }) => emblem).filter((emblem) => EMBLEMS.includes(emblem)));
  return emblems.size === places.length ? places : undefined;
}

function sittingStore(key: string): Store<Sitting | null> {
  return definePersonalStore<Sitting | null>({
    key,
    // Version 2 added the dice on offer, and the computers' skills.
    version: 2,
    initial: () => null,
    read(stored) {
      if (stored === null) return null;
      const { id, replay, seats, offered } = stored as Record<string, unknown> & Pick<Sitting, "offered">;
      const game = parseReplay(String(replay));
      const places = readPlaces(seats);
      if (places?.length !== game.players.length) return undefined;
      const named = places.map((place, seat) => ({ ...place, name: game.players[seat] ?? "" }));
      // It throws unless this game can take these dice.
      if (offered) game.choose(offered, "careless");
      return sitting(game, named, Number(id), offered);
    },
  });
}

export const tableStore = sittingStore("goose.table");
export const replayStore = sittingStore("goose.replay");

/** A seat on the setup form. Until a name is typed, the pawn's colour stands in for it. */
export interface Entrant extends Pick<Seat, "emblem" | "computer" | "skill"> {
  readonly name: string | null;
}

export interface Choices {
  readonly level: Level;
  /** The key of a `BoardChoice`. One that does not fit the level gives way to the level's default. */
  readonly board: string;
  readonly entrants: readonly Entrant[];
  readonly byLot: boolean;
  /** Two dice, keep one. It is remembered, though unused, while the classic game is chosen. */
  readonly choice: boolean;
}

export const choiceStore = definePersonalStore<Choices>({
  key: "goose.setup",
  // Version 2 added the choice, and the computers' skills.
  version: 2,
  initial: () => ({
    level: "classic",
    board: "family",
    entrants: [0, 1].map((emblem) => ({ name: null, emblem, computer: false })),
    byLot: true,
    choice: false,
  }),
  read(stored) {
    const choices = stored as Loose<Choices>;
    const level = LEVELS.find((each) => each === choices.level);
    const entrants = readPlaces(choices.entrants)?.map((place) => ({
      ...place,
      name: typeof place.name === "string" ? place.name : null,
    }));
    // The first release had one design of each kind, and one key for both.
    const board = choices.board === "own" && level ? keyOfDesign(FIRST_IDS[kindFor(level)]) : String(choices.board);
    return (
      level && entrants && { level, board, entrants, byLot: choices.byLot !== false, choice: choices.choice === true }
    );
  },
});
