import type { Database } from "./database/database.ts";
import type { Moment } from "./database/schema.ts";
import type { Queues } from "./queues.ts";
import type { Workers } from "./threads/workers.ts";

/** What the features need from the process around them. */
export interface Services {
  readonly database: Database;
  readonly workers: Workers;
  /** For work that takes turns within this process. */
  readonly queues: Queues;
  readonly now: () => Moment;
}
