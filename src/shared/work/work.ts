import { KIB } from "../../base/text.ts";
import type { FullBoard } from "../../goose/board.ts";

/** Version 2 added `course`, and the `history` of a lesson. */
export const WORK_FORMAT = { format: "caselle-work", version: 2 } as const;

/** The file may be larger than all that a browser stores. */
export const WORK_LIMITS = {
  bytes: 8 * KIB * KIB,
  strategies: 1000,
  lessons: 500,
  exercises: 500,
  fields: 500,
  boards: 500,
} as const;

export interface WorkVersion {
  readonly source: string;
  /** ISO 8601. */
  readonly savedAt: string;
}

export interface WorkStrategy {
  readonly name: string;
  /** As typed, errors and all. */
  readonly source: string;
  /** Oldest first. */
  readonly versions: readonly WorkVersion[];
}

export interface WorkLesson {
  readonly id: string;
  /** The latest attempt. */
  readonly source: string;
  /** A text that is said to solve it. */
  readonly solution?: string | undefined;
  /** Fingerprints of the texts that it has had in a file or from one, by which a merge tells which went on from which. */
  readonly history?: readonly string[] | undefined;
}

/** What a pupil's teacher has set and said. It goes home, and never back into an account. */
export interface WorkCourse {
  /** When it left the server, so that an older file does not undo a newer one. */
  readonly savedAt: string;
  /** `due` is such as "2027-01-15". */
  readonly work: readonly { readonly lesson: string; readonly due: string | null }[];
  readonly comments: readonly { readonly lesson: string; readonly text: string }[];
}

/** All that a person carries from one computer to another. */
export interface Work {
  readonly owner?: string | undefined;
  /** The first is the one in use. */
  readonly strategies: readonly WorkStrategy[];
  readonly lessons: readonly WorkLesson[];
  /** Texts of exercise files, with no solutions. */
  readonly exercises?: readonly string[] | undefined;
  readonly course?: WorkCourse | undefined;
  /** Texts of field files. */
  readonly fields: readonly string[];
  readonly boards: readonly FullBoard[];
}

export const NO_WORK: Work = { strategies: [], lessons: [], fields: [], boards: [] };

/** Its text becomes a version, by which a later merge can tell that other work went on from it. */
export function withTextSaved<Strategy extends WorkStrategy>(strategy: Strategy, savedAt: string): Strategy {
  const { source, versions } = strategy;
  return versions.at(-1)?.source === source ? strategy : { ...strategy, versions: [...versions, { source, savedAt }] };
}
