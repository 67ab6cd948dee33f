import { tidyCode } from "../../api/codes.ts";
import { tableTopic } from "../database/hub.ts";
import type { Queries } from "../database/schema.ts";
import type { Services } from "../services.ts";
import { expiryFrom, type GooseTable, requireTable, saveTable } from "./store.ts";
import { stateOf } from "./views.ts";

/** Returns the very same table to leave it as it is. */
export type Change = (table: GooseTable, db: Queries) => GooseTable | Promise<GooseTable>;

/** Changes a table under its own lock, and commits. */
export function changeTable({ database, now }: Services, code: string, change: Change): Promise<GooseTable> {
  const topic = tableTopic(tidyCode(code));
  return database.write(topic, async (db, announce) => {
    const old = await requireTable(db, code, now());
    const changed = await change(old, db);
    if (changed === old) return old;
    const table = { ...changed, revision: old.revision + 1, expires_at: expiryFrom(now()) };
    await saveTable(db, table);
    announce(topic, { type: "table", table: stateOf(table) });
    return table;
  });
}
