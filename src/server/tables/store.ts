import { tidyCode } from "../../api/codes.ts";
import { FOUNDER, HOUR, TABLE_HOURS } from "../../api/limits.ts";
import { RULES_VERSION } from "../../goose/engine.ts";
import { ONE_ROW, prepared } from "../database/prepared.ts";
import type { Moment, Queries, Row } from "../database/schema.ts";
import { Refusal } from "../refusal.ts";
import { statusOf } from "./games.ts";
import type { Seating } from "./seating.ts";

/** These have no columns of their own: they share the JSON in the `company` column with the seating. */
interface PlaySettings {
  readonly rules: number;
  readonly choice: boolean;
  /** With a choice, one digit for each move: the face kept. */
  readonly keep: string;
  /** Two dice that wait for one to be kept. They join the table's dice then. */
  readonly offered: readonly number[] | undefined;
  readonly byLot: boolean;
  readonly realDice: boolean;
  readonly turnSince: Moment;
}

/** A table is one row, so that a throw is one read and one write. */
export interface GooseTable extends Readonly<Omit<Row<"goose_tables">, "company">>, PlaySettings {
  readonly seating: Seating;
}

export const expiryFrom = (now: Moment): Moment => now + TABLE_HOURS * HOUR;

/** Of the `company` column. Version 3 added the choice, and is the first to say its number. */
const VERSION = 3;

const settingsOf = ({ rules, choice, keep, offered, byLot, realDice, turnSince }: PlaySettings): PlaySettings => ({
  rules,
  choice: choice ?? false,
  keep: keep ?? "",
  offered,
  byLot,
  realDice,
  turnSince,
});

// This and `tableOf` run at every throw. They avoid `...rest` and spreads, which on Node 20 cost more than the JSON.
export function rowOf(table: GooseTable): Row<"goose_tables"> {
  const { code, revision, round, status, level, board, dice, address_hash, expires_at } = table;
  const company = JSON.stringify(Object.assign({}, table.seating, settingsOf(table), { version: VERSION }));
  return { code, revision, round, status, level, board, company, dice, address_hash, expires_at };
}

function tableOf(row: Row<"goose_tables">): GooseTable {
  const seating: Seating & PlaySettings & { version?: number } = JSON.parse(row.company);
  if (seating.rules === undefined) return upgraded(row, seating);
  const isKnown = seating.rules <= RULES_VERSION && (seating.version ?? VERSION) <= VERSION;
  if (isKnown) return Object.assign({}, row, settingsOf(seating), { seating });
  throw new Refusal(409, "newer-table", {
    en: "a newer Caselle opened this table, with rules that this one does not know: update Caselle to play on",
    it: "questo tavolo viene da un Caselle più recente, con regole che questo non conosce: aggiorna Caselle per continuare",
  });
}

/** The first release stored only seats and devices, and left a game at the limit on throws still playing. */
function upgraded(row: Row<"goose_tables">, { seats, devices, lastId }: Seating): GooseTable {
  const changedAt = row.expires_at - TABLE_HOURS * HOUR;
  const seating: Seating = {
    seats: seats.map((seat, emblem) => ({ ...seat, emblem, computer: false, wins: 0 })),
    devices,
    lastId,
    host: FOUNDER,
    hostSeenAt: changedAt,
    claims: [],
    unseated: [],
  };
  const settings = { rules: 1, choice: false, keep: "", offered: undefined, byLot: false, realDice: false };
  const table = { ...row, ...settings, seating, turnSince: changedAt };
  return row.status === "playing" ? { ...table, status: statusOf(table) } : table;
}

const select = prepared((db, { code }: { code: string }) =>
  db.selectFrom("goose_tables").selectAll().where("code", "=", code).limit(ONE_ROW),
);

export async function findTable(db: Queries, typed: string, now: Moment): Promise<GooseTable | undefined> {
  const code = tidyCode(typed);
  // The guard asks before the path has been validated.
  if (!/^\w+$/.test(code)) return undefined;
  const row = await select(db, { code });
  return row && row.expires_at > now ? tableOf(row) : undefined;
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
