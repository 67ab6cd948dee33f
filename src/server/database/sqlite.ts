import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from "kysely";
import Libsql from "libsql";
import AsyncLibsql from "libsql/promise";
import type { Backend } from "./backend.ts";
import { GroupCommit } from "./group-commit.ts";
import { LibsqlDriver } from "./libsql-driver.ts";
import type { Queries } from "./schema.ts";

/** One connection writes and another reads, so that a read neither waits for a transaction nor sees inside it. */
export async function openSqlite(file: string): Promise<Backend> {
  // With the promise API another thread waits for locks and for the disk. Reads are quicker without it.
  const writing = await new LibsqlDriver(new AsyncLibsql(file, {})).configure();
  const reading = await new LibsqlDriver(new Libsql(file)).configure();
  const [writer, reader] = [queriesOn(writing), queriesOn(reading)];
  const writes = new GroupCommit(writing);
  return {
    dialect: "sqlite",
    read: reader,
    snapshot: (work) => reader.transaction().execute(work),
    // SQLite has one writer at a time, which is every lock at once.
    write: (_lock, work) => writes.add(() => work(writer)),
    // One process serves a data folder, so there is nobody to tell.
    notify: () => Promise.resolve(),
    async close() {
      await writes.drained();
      await reading.destroy();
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
