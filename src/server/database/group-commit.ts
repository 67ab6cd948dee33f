import { setImmediate } from "node:timers/promises";
import type { LibsqlDriver } from "./libsql-driver.ts";

/** The first of a group waits for all the others' work, so a group stays small. */
const LARGEST_GROUP = 32;

/** Below this, going to another thread and back costs more than it saves. */
const QUICK_COMMIT_MS = 1;
const COMMITS_REMEMBERED = 16;

interface Write {
  /** Does the work, and returns the function that tells its caller of the result. */
  run(): Promise<() => void>;
  fail(error: unknown): void;
}

/**
 * Runs writes one after another. Those that arrive while the disk is busy share the next commit, so that a slow disk
 * makes each write wait longer without making the queue grow. Nobody hears an outcome before that commit has ended.
 */
export class GroupCommit {
  readonly #connection: LibsqlDriver;
  readonly #waiting: Write[] = [];
  readonly #chores: (() => Promise<void>)[] = [];
  #working: Promise<void> | undefined;
  #usualCommitMs = 0;

  constructor(connection: LibsqlDriver) {
    this.#connection = connection;
  }

  add<Result>(work: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, fail) => {
      this.#waiting.push({ run: () => work().then((result) => () => resolve(result)), fail });
      this.#wake();
    });
  }

  /** For what cannot be done inside a transaction. */
  between<Result>(chore: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, fail) => {
      this.#chores.push(() => chore().then(resolve, fail));
      this.#wake();
    });
  }

  async drained(): Promise<void> {
    while (this.#working) await this.#working;
  }

  #wake(): void {
    // Not at once: the other requests that have arrived by now are read first, and join the group.
    this.#working ??= setImmediate().then(() => this.#work());
  }

  async #work(): Promise<void> {
    while (this.#waiting.length + this.#chores.length > 0) {
      for (const chore of this.#chores.splice(0)) await chore();
      const group = this.#waiting.splice(0, LARGEST_GROUP);
      if (group.length === 0) continue;
      try {
        for (const tell of await this.#run(group)) tell();
      } catch (error) {
        for (const { fail } of group) fail(error);
      }
    }
    this.#working = undefined;
  }

  async #run(group: readonly Write[]): Promise<(() => void)[]> {
    await this.#connection.beginWriting();
    try {
      const outcomes: (() => void)[] = [];
      // Alone, a write needs no savepoint, which would keep a second copy of all that a restore overwrites.
      for (const write of group) outcomes.push(await (group.length === 1 ? write.run() : this.#runApart(write)));
      await this.#commit();
      return outcomes;
    } catch (error) {
      await this.#connection.rollbackTransaction();
      throw error;
    }
  }

  /** Commits run on another thread, unless the last ones were quick. */
  async #commit(): Promise<void> {
    const began = performance.now();
    if (this.#usualCommitMs < QUICK_COMMIT_MS) await this.#connection.quickCommand("commit");
    else await this.#connection.commitTransaction();
    this.#usualCommitMs += (performance.now() - began - this.#usualCommitMs) / COMMITS_REMEMBERED;
  }

  /** A write that fails is undone by itself. */
  async #runApart(write: Write): Promise<() => void> {
    const connection = this.#connection;
    await connection.quickCommand("savepoint one_write");
    const outcome = await write.run().catch(async (error) => {
      // After a full disk SQLite has undone the whole group.
      if (!connection.inTransaction) throw error;
      await connection.quickCommand("rollback to one_write");
      return () => write.fail(error);
    });
    await connection.quickCommand("release one_write");
    return outcome;
  }
}
