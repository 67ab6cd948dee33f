import { tidyCode } from "../../api/codes.ts";
import { LiveThrow } from "../../api/live.ts";
import type { Table } from "../../api/tables.ts";
import { tableTopic } from "../database/hub.ts";
import type { Router } from "../http/router.ts";
import { requireValid } from "../http/validation.ts";
import type { Services } from "../services.ts";
import { type Change, changeTable } from "./change.ts";
import { requireDevice, requireHost, withDevice, withoutSeat, withSeats } from "./company.ts";
import { boardText, closeTable, openTable } from "./hosting.ts";
import { afterThrow, rematched, requireWaiting, started } from "./play.ts";
import { findTable, requireTable } from "./store.ts";
import { stateOf, tableFor } from "./views.ts";

interface DeviceCall {
  readonly params: { readonly code: string };
  readonly token: string;
}

/** Refuses a token that is not one of this table's devices. */
export async function admitDevice({ database, now }: Services, code: string, token: string): Promise<void> {
  requireDevice((await requireTable(database.read, code, now())).company, token);
}

export function tableRoutes(router: Router, services: Services): void {
  const asDevice = async ({ params, token }: DeviceCall, change: Change): Promise<Table> =>
    tableFor(await changeTable(services, params.code, change), token);
  const asHost = (call: DeviceCall, change: Change): Promise<Table> =>
    asDevice(call, (table, db) => {
      requireHost(table.company, call.token);
      return change(table, db);
    });

  router.on("POST /tables", ({ once, body, address }) =>
    once(
      (services) => openTable(services, body, address),
      ({ table, token }) => ({ ...tableFor(table, token), token }),
    ),
  );

  router.on("GET /tables/:code", async ({ params, token }) =>
    tableFor(await requireTable(services.database.read, params.code, services.now()), token),
  );

  router.live("GET /tables/:code/live", ({ params }) => ({
    topic: tableTopic(tidyCode(params.code)),
    isShared: true,
    async current() {
      const table = await findTable(services.database.read, params.code, services.now());
      return table && { type: "table", table: stateOf(table) };
    },
    async hear(said) {
      const asked = requireValid(LiveThrow, said);
      await changeTable(services, params.code, (table) => afterThrow(table, asked.token, asked));
    },
  }));

  router.on("PATCH /tables/:code", (call) =>
    asHost(call, async (table, db) => {
      requireWaiting(table);
      return { ...table, level: call.body.level, board: await boardText(db, call.body) };
    }),
  );

  router.on("DELETE /tables/:code", ({ params, token }) => closeTable(services, params.code, token));

  router.on("POST /tables/:code/seats", (call) => {
    let token = "";
    const seated: Change = (table) => {
      requireWaiting(table);
      const guest = withDevice(table.company, call.token);
      token = guest.token;
      return { ...table, company: withSeats(guest.company, requireDevice(guest.company, token), call.body.players) };
    };
    return call.once(
      (services) => changeTable(services, call.params.code, seated),
      (joined) => ({ ...tableFor(joined, token), token }),
    );
  });

  router.on("DELETE /tables/:code/seats/:id", (call) =>
    asDevice(call, (table) => {
      requireWaiting(table);
      return {
        ...table,
        company: withoutSeat(table.company, requireDevice(table.company, call.token), call.params.id),
      };
    }),
  );

  router.on("POST /tables/:code/start", (call) => asHost(call, started));

  router.on("POST /tables/:code/throws", (call) => asDevice(call, (table) => afterThrow(table, call.token, call.body)));

  router.on("POST /tables/:code/rematch", (call) => asHost(call, (table) => rematched(table, call.body.waiting)));
}
