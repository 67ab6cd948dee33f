import { tidyCode } from "../../api/codes.ts";
import { FOUNDER, TABLE_PATIENCE_SECONDS } from "../../api/limits.ts";
import { tableTopic } from "../database/hub.ts";
import type { Queries } from "../database/schema.ts";
import type { Services } from "../services.ts";
import { isSeated, requireDevice } from "./seating.ts";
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

/**
 * Records that a device is still connected. When the host has been silent too long, the next seated device to report
 * becomes the host, until the founder returns. All of this is in the table's row, so every server sees the same.
 */
export async function notePresence(services: Services, code: string, token: string): Promise<void> {
  await changeTable(services, code, async (table, db) => {
    const { seating } = table;
    const device = requireDevice(seating, token);
    const now = services.now();
    const hosted = { ...table, seating: { ...seating, host: device, hostSeenAt: now } };
    if (device === seating.host) {
      // Saved without a new revision or expiry: nobody needs telling, and a screen left on must not keep a table open.
      if (device === FOUNDER || isSeated(seating, device)) await saveTable(db, hosted);
      return table;
    }
    const isHostGone = now - seating.hostSeenAt >= TABLE_PATIENCE_SECONDS * 1000;
    return device === FOUNDER || (isHostGone && isSeated(seating, device)) ? hosted : table;
  });
}
