import { FOUNDER, TABLE_PATIENCE_SECONDS } from "../../api/limits.ts";
import type { Services } from "../services.ts";
import { changeTable } from "./change.ts";
import { isSeated, requireDevice } from "./company.ts";
import { saveTable } from "./store.ts";

/**
 * A device says that it is here. The role of a host that has stopped saying so passes to the next seated device that
 * does, and goes back to the founder when that returns. It is all in the row, so every server sees the same.
 */
export async function notePresence(services: Services, code: string, token: string): Promise<void> {
  await changeTable(services, code, async (table, db) => {
    const { company } = table;
    const device = requireDevice(company, token);
    const now = services.now();
    const hosted = { ...table, company: { ...company, host: device, hostSeenAt: now } };
    if (device === company.host) {
      // This is no news to anybody, and a screen that is left on must not keep its table for ever.
      if (device === FOUNDER || isSeated(company, device)) await saveTable(db, hosted);
      return table;
    }
    const isHostGone = now - company.hostSeenAt >= TABLE_PATIENCE_SECONDS * 1000;
    return device === FOUNDER || (isHostGone && isSeated(company, device)) ? hosted : table;
  });
}
