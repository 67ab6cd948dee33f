import type { ReactNode } from "react";
import type { ExampleQuery, HeadToHead, Tournament, TournamentDuel } from "../../api/tournaments.ts";
import type { Battle } from "../../tanks/battle/record.ts";
import type { Reading } from "../online/states.tsx";

type Facts = "status" | "level" | "entrantCount" | "fields" | "progress" | "exact" | "entrants" | "standings";

/** A tournament as its screens see it, whether a server plays it or this page does. Entrants and fields go by index. */
export interface TournamentView extends Pick<Tournament, Facts> {
  readonly title: string;
  /** The address of its standings. */
  readonly path: string;
  readonly hasStarted: boolean;
  /** Beside its name. */
  readonly actions: ReactNode;
  /** Above its progress bar. */
  readonly cancel?: ReactNode;
  /** Above its results. */
  readonly news?: ReactNode;
  /** On the projector, before the start. */
  readonly joinScreen?: ReactNode;

  /** On one field, or summed over all. */
  useHeadToHead(field: number | undefined): Reading<HeadToHead>;
  useDuel(a: number, b: number): Reading<TournamentDuel>;
  useBattle(a: number, b: number, query: Required<ExampleQuery> | undefined): Reading<Battle>;
  useFinal(): Reading<Battle>;
}

// Each takes the address of the tournament's standings.

export const headToHeadPath = (path: string): string => `${path}/head-to-head`;
export const projectorPath = (path: string): string => `${path}/projector`;

export function duelPath(path: string, a: number, b: number, field?: number): string {
  return `${path}/duels/${a}/${b}${field === undefined ? "" : `?field=${field}`}`;
}

/** An index that an address gives, if it is one of `count`. */
export function indexIn(text: string | null | undefined, count: number): number | undefined {
  return /^\d+$/.test(text ?? "") && Number(text) < count ? Number(text) : undefined;
}
