import { tidyCode } from "../../api/codes.ts";
import { HOUR, TABLE_HOURS } from "../../api/limits.ts";
import { ONE_ROW, prepared } from "../database/prepared.ts";
import type { Moment, Queries, Row } from "../database/schema.ts";
import { Refusal } from "../refusal.ts";
import type { Company } from "./company.ts";

/** A table is one row, so that a throw is one read and one write. */
export interface GooseTable extends Readonly<Omit<Row<"goose_tables">, "company">> {
  readonly company: Company;
}

export const expiryFrom = (now: Moment): Moment => now + TABLE_HOURS * HOUR;

export function rowOf(table: GooseTable): Row<"goose_tables"> {
  return { ...table, company: JSON.stringify(table.company) };
}

const select = prepared((db, { code }: { code: string }) =>
  db.selectFrom("goose_tables").selectAll().where("code", "=", code).limit(ONE_ROW),
);

export async function findTable(db: Queries, typed: string, now: Moment): Promise<GooseTable | undefined> {
  const code = tidyCode(typed);
  // The guard asks before the path has been validated.
  if (!/^\w+$/.test(code)) return undefined;
  const row = await select(db, { code });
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

const update = prepared((db, { code, address_hash, ...columns }: Row<"goose_tables">) =>
  db.updateTable("goose_tables").set(columns).where("code", "=", code),
);

export async function saveTable(db: Queries, table: GooseTable): Promise<void> {
  await update(db, rowOf(table));
}
