import { type ComponentType, createContext, type ReactNode } from "react";
import { MAX_STRATEGY_NAME_LENGTH } from "../../../api/limits.ts";
import type { StrategyVersion } from "../../../api/strategies.ts";
import { distinctNames } from "../../../tanks/battle/narrate.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import type { Field } from "../../../tanks/field/field.ts";
import type { PublishedField } from "../../../tanks/house/fields.ts";
import type { Cue } from "../viewer/use-playback.ts";

export interface ListedStrategy {
  readonly id: number;
  /** Tells it from every other: the browser's and an account's may share an id. */
  readonly key: string;
  readonly name: string;
  /** It is the one that fights for the account's tank. */
  readonly isActive: boolean;
}

export interface OwnStrategy extends ListedStrategy {
  /** As typed, errors and all. */
  readonly text: string;
  /** The newest version, and its number. */
  readonly saved: string | undefined;
  readonly version: number;
}

export interface StrategyList {
  /** Oldest first, and never empty. */
  readonly all: readonly ListedStrategy[];
  /** The id of the one to open when no other is asked for. */
  readonly usual: number;
}

export interface Changes {
  /** A name that is taken gets a number. */
  add(name: string, source: string): Promise<Pick<ListedStrategy, "id" | "key">>;
  saveVersion(strategy: OwnStrategy): Promise<void>;
  rename(strategy: OwnStrategy, name: string): Promise<void>;
  remove(strategy: OwnStrategy): Promise<void>;
}

export interface Changer {
  readonly busy: boolean;
  /** Why the last change failed. */
  readonly refusal: ReactNode;
  run(work: (changes: Changes) => Promise<unknown>): void;
}

/** A battle that is on show in place of the matchup's: a replay, a start from a comparison, or one that a server played. */
export interface OtherBattle {
  readonly battle: Battle;
  readonly cue?: Cue | undefined;
  readonly caption: string;
  /** As for `BattleView`. */
  readonly whatIf?: Battle | null | undefined;
}

export interface LeagueParts {
  /** The checker, the rules' worths and the coach go by its fields and level, against the house tanks. */
  readonly season: { readonly level: number; readonly fields: readonly Field[] } | undefined;
  /** These take the places of the goal and the score. */
  readonly heading: ReactNode;
  opponents(onWatched: () => void): ReactNode;
}

/** What a server adds to the workshop: opponents whose rules are secret. */
export interface Served {
  /** Against one of them, with the rules as they are now. */
  readonly battle: OtherBattle | undefined;
  readonly failure: ReactNode;
  /** While the league is the opponent. */
  readonly league: LeagueParts | undefined;
  setLeague(isWanted: boolean): void;
  leaveBattle(): void;
}

/** A player's strategies: the browser's when signed out, and the account's when signed in. Undefined is not read yet. */
export interface Strategies {
  readonly isAccount: boolean;
  useList(): StrategyList | undefined;
  useTexts(ids: readonly number[]): (OwnStrategy | undefined)[];
  /** Oldest first. */
  useVersions(ids: readonly number[]): (readonly StrategyVersion[] | undefined)[];
  useChanger(): Changer;
  /** The level of the tank that they fight for, and the fields that its server has published. */
  useLadder(): { readonly level: number; readonly fields: readonly PublishedField[] | undefined } | undefined;
  useServed(strategy: OwnStrategy): Served | undefined;
  /** Keeps what was typed. */
  edit(strategy: Pick<OwnStrategy, "id" | "name" | "text">, text: string): void;
  /** The player has opened it. */
  choose?(id: number): void;
  /** Above the editor, or in its place until the strategy is read: where it stands with the server. */
  readonly Status?: ComponentType<{ readonly id: number | undefined }>;
}

/** An account hands in its own. */
export const StrategiesContext = createContext<Strategies | undefined>(undefined);

export function freeName(taken: readonly { readonly name: string }[], wanted: string): string {
  // With room for the number, and never half an emoji.
  const name = wanted.slice(0, MAX_STRATEGY_NAME_LENGTH - 4).replace(/\p{Cs}$/u, "");
  return distinctNames([...taken.map((each) => each.name), name]).at(-1) ?? name;
}
