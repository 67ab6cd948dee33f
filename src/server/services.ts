import type { Database } from "./database/database.ts";
import type { Moment } from "./database/schema.ts";
import type { Workers } from "./threads/workers.ts";

/** What the features need from the process around them. */
export interface Services {
  readonly database: Database;
  readonly workers: Workers;
  readonly now: () => Moment;
}
