import { HOUR, TABLE_HOURS } from "../../api/limits.ts";
import { tidyCode } from "../codes.ts";
import type { Moment, Queries, Row } from "../database/schema.ts";
import { tableTopic } from "../live/hub.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import type { Company } from "./company.ts";

/** A table is one row, so that a throw is one read and one write. */
export interface GooseTable extends Readonly<Omit<Row<"goose_tables">, "company">> {
  readonly company: Company;
}

export const expiryFrom = (now: Moment): Moment => now + TABLE_HOURS * HOUR;

export function rowOf(table: GooseTable): Row<"goose_tables"> {
  return { ...table, company: JSON.stringify(table.company) };
}

export async function findTable(db: Queries, typed: string, now: Moment): Promise<GooseTable | undefined> {
  const code = tidyCode(typed);
  // The guard asks before the path has been validated.
  if (!/^\w+$/.test(code)) return undefined;
  const row = await db.selectFrom("goose_tables").selectAll().where("code", "=", code).executeTakeFirst();
  return row && row.expires_at > now ? { ...row, company: JSON.parse(row.company) } : undefined;
}

export async function requireTable(db: Queries, code: string, now: Moment): Promise<GooseTable> {
  const table = await findTable(db, code, now);
  if (table) return table;
  throw new Refusal(404, "no-such-table", {
    en: `no table has this code. A table closes after ${TABLE_HOURS} hours without a move`,
    it: `nessun tavolo ha questo codice. Un tavolo si chiude dopo ${TABLE_HOURS} ore senza mosse`,
  });
}

/** Changes a table under its own lock, and commits. `change` returns the very same table to leave it as it is. */
export function changeTable(
  { database, now }: Services,
  code: string,
  change: (table: GooseTable, db: Queries) => GooseTable | Promise<GooseTable>,
): Promise<GooseTable> {
  const topic = tableTopic(tidyCode(code));
  return database.write(topic, async (db, announce) => {
    const old = await requireTable(db, code, now());
    const changed = await change(old, db);
    if (changed === old) return old;
    const table = { ...changed, revision: old.revision + 1, expires_at: expiryFrom(now()) };
    const { code: key, address_hash, ...columns } = rowOf(table);
    await db.updateTable("goose_tables").set(columns).where("code", "=", key).execute();
    announce(topic);
    return table;
  });
}
