import type { MergedWork } from "../../api/work.ts";
import type { Work, WorkStrategy } from "../../shared/work/work.ts";

export interface GatheredWork extends Work {
  /** The server did not answer, so this is only what the browser holds. */
  readonly lacksAccount?: boolean;
}

/** Where a person's strategies and lessons are kept. Fields and boards are always in the browser. */
export interface Keeper {
  /** An account's, on a computer that others use too. */
  readonly isPupil: boolean;
  gather(): Promise<GatheredWork>;
  merge(work: Work): Promise<MergedWork & { readonly exercises?: number }>;
  /** Gives the address at which the copy is edited. */
  keepCopy(strategy: Pick<WorkStrategy, "name" | "source">): Promise<string>;
}
