import { statSync } from "node:fs";
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from "kysely";
import Libsql from "libsql";
import AsyncLibsql from "libsql/promise";
import type { Backend, Role } from "./backend.ts";
import { GroupCommit } from "./group-commit.ts";
import { LibsqlDriver } from "./libsql-driver.ts";
import type { Queries } from "./schema.ts";

/** Every write waits while the log is emptied, so a backup that is reading it is not waited for. */
const EMPTYING = { waitMs: 100, againAfterMs: 2000 } as const;

/** `secure_delete` misses the stale copies of a row that SQLite leaves in a page when it moves rows about. */
const REWRITE_REAL_NAMES = ["pupils", "classes"]
  .map(
    (table) => `create temp table kept as select * from ${table}; delete from ${table};
      insert into ${table} select * from kept; drop table temp.kept`,
  )
  .join(";");

/**
 * One connection writes and another reads, so that a read neither waits for a transaction nor sees inside it.
 * Only the server's writer checkpoints: in this SQLite, a checkpoint that races with another's write can lose data.
 */
export async function openSqlite(file: string, role: Role): Promise<Backend> {
  const isServer = role === "server";
  // With the promise API another thread can wait for a slow disk. Reads are quicker without it.
  const writing = await new LibsqlDriver(new AsyncLibsql(file, {})).configureAsWriter(
    ...(isServer ? [] : ["wal_autocheckpoint = 0"]),
  );
  const reading = await new LibsqlDriver(new Libsql(file)).configure();
  const [writer, reader] = [queriesOn(writing), queriesOn(reading)];
  const writes = new GroupCommit(writing);
  let again: NodeJS.Timeout | undefined;
  let isClosing = false;

  async function emptyLog(): Promise<void> {
    if (!isServer || isClosing) return;
    const isEmpty = await writes
      .between(() =>
        writing.checkpoint(EMPTYING.waitMs).then(() => !statSync(`${file}-wal`, { throwIfNoEntry: false })?.size),
      )
      // The erasure itself is committed, even if the disk is now full.
      .catch(() => false);
    clearTimeout(again);
    if (!isEmpty) again = setTimeout(emptyLog, EMPTYING.againAfterMs).unref();
  }

  /** With foreign keys on, taking the rows out would delete all that they own. No transaction can turn them off. */
  async function rewriteRealNames(): Promise<void> {
    try {
      await writing.command("pragma foreign_keys = off");
      await writing.beginWriting();
      await writing.command(`${REWRITE_REAL_NAMES}; commit`);
    } finally {
      await writing.rollbackTransaction();
      await writing.command("pragma foreign_keys = on");
    }
  }

  // The last server may have been killed just after an erasure.
  await emptyLog();

  return {
    dialect: "sqlite",
    read: reader,
    snapshot: (work) => reader.transaction().execute(work),
    // SQLite has one writer at a time, which is every lock at once.
    write: (_lock, work) => writes.add(() => work(writer)),
    // One process serves a data folder, so there is nobody to tell.
    notify: () => Promise.resolve(),
    isLeader: () => Promise.resolve(true),
    async scrub() {
      await writes.between(rewriteRealNames).catch(() => undefined);
      await emptyLog();
    },
    async close() {
      await writes.drained();
      await reading.destroy();
      // Leaves all the data in the one file, for a host who copies it.
      await emptyLog();
      isClosing = true;
      await writing.destroy();
    },
  };
}

function queriesOn(driver: LibsqlDriver): Queries {
  return new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}
