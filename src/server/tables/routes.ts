import { tidyCode } from "../../api/codes.ts";
import { LivePing, LiveThrow } from "../../api/live.ts";
import type { Since, Table, TableWithToken } from "../../api/tables.ts";
import { tableTopic } from "../database/hub.ts";
import { isoTime, type Queries } from "../database/schema.ts";
import type { Once } from "../http/repeats.ts";
import type { Router } from "../http/router.ts";
import { requireValid } from "../http/validation.ts";
import type { Services } from "../services.ts";
import { type Change, changeTable } from "./change.ts";
import { withAnswer, withClaim } from "./claims.ts";
import { requireDevice, requireHost, withComputer, withDevice, withoutSeat, withSeats } from "./company.ts";
import { closeTable, openTable, withSettings } from "./hosting.ts";
import { afterRealThrow, afterThrow, FIRST_ROUND, takenBack } from "./play.ts";
import { notePresence } from "./presence.ts";
import { rematched, requireWaiting, started } from "./rounds.ts";
import { findTable, type GooseTable, requireTable } from "./store.ts";
import { isUpcoming, withoutUpcoming, withUpcoming } from "./upcoming.ts";
import { stateOf, tableFor } from "./views.ts";

interface TableCall<Token> {
  readonly params: { readonly code: string };
  readonly query: Since;
  readonly token: Token;
}

type GuestCall = TableCall<string | undefined> & { readonly once: Once<TableWithToken> };

type Act = (table: GooseTable, device: number, db: Queries) => GooseTable | Promise<GooseTable>;

/** Refuses a token that is not one of this table's devices. */
export async function admitDevice({ database, now }: Services, code: string, token: string): Promise<void> {
  requireDevice((await requireTable(database.read, code, now())).company, token);
}

function withCompany(table: GooseTable, company: GooseTable["company"]): GooseTable {
  return company === table.company ? table : { ...table, company };
}

export function tableRoutes(router: Router, services: Services): void {
  const { database, now } = services;
  const change = (code: string, token: string, act: Act): Promise<GooseTable> =>
    changeTable(services, code, (table, db) => act(table, requireDevice(table.company, token), db));
  const asDevice = async ({ params, query, token }: TableCall<string>, act: Act): Promise<Table> =>
    tableFor(await change(params.code, token, act), token, query);
  const asHost = (call: TableCall<string>, act: Act): Promise<Table> =>
    asDevice(call, (table, device, db) => {
      requireHost(table.company, device);
      return act(table, device, db);
    });
  /** For a caller that may be new to the table, and then gets a token. */
  const asGuest = (call: GuestCall, act: Act): Promise<TableWithToken> => {
    let token = "";
    const admit: Change = (table, db) => {
      const guest = withDevice(table.company, call.token);
      token = guest.token;
      return act(withCompany(table, guest.company), requireDevice(guest.company, token), db);
    };
    return call.once(
      (keeping) => changeTable(keeping, call.params.code, admit),
      (table) => ({ ...tableFor(table, token, call.query), token }),
    );
  };

  router.on("POST /tables", ({ once, body, address }) =>
    once(
      (services) => openTable(services, body, address),
      ({ table, token }) => ({ ...tableFor(table, token), token }),
    ),
  );

  router.on("GET /tables/:code", async ({ params, query, token }) =>
    tableFor(await requireTable(database.read, params.code, now()), token, query),
  );

  router.live("GET /tables/:code/live", ({ params }) => ({
    topic: tableTopic(tidyCode(params.code)),
    isShared: true,
    async current() {
      const table = await findTable(database.read, params.code, now());
      return table && { type: "table", table: stateOf(table) };
    },
    async hear(said) {
      if (LivePing.shape.type.value === (said as LivePing | null)?.type) return { type: "heartbeat" };
      const asked = requireValid(LiveThrow, said);
      await change(params.code, asked.token, (table, device) => afterThrow(table, device, asked, now()));
      return undefined;
    },
  }));

  router.on("PATCH /tables/:code", (call) => asHost(call, (table, _, db) => withSettings(db, table, call.body)));

  router.on("DELETE /tables/:code", ({ params, token }) => closeTable(services, params.code, token));

  router.on("PUT /tables/:code/presence", async ({ params, token }) => {
    await notePresence(services, params.code, token);
    return { now: isoTime(now()) };
  });

  router.on("POST /tables/:code/seats", (call) =>
    asGuest(call, (table, device) => {
      const { players, orNext } = call.body;
      if (!orNext) requireWaiting(table);
      const seat = table.status === "waiting" ? withSeats : withUpcoming;
      return withCompany(table, seat(table.company, device, players));
    }),
  );

  router.on("PATCH /tables/:code/seats/:id", (call) =>
    asDevice(call, (table, device) =>
      withCompany(table, withComputer(table.company, device, call.params.id, call.body.computer)),
    ),
  );

  router.on("DELETE /tables/:code/seats/:id", (call) =>
    asDevice(call, (table, device) => {
      const { id } = call.params;
      if (isUpcoming(table.company, id)) return withCompany(table, withoutUpcoming(table.company, device, id));
      requireWaiting(table);
      return withCompany(table, withoutSeat(table.company, device, id));
    }),
  );

  router.on("POST /tables/:code/claims", (call) =>
    asGuest(call, (table, device) => withCompany(table, withClaim(table.company, device, call.body.seat))),
  );

  router.on("PUT /tables/:code/claims/:id", (call) =>
    asDevice(call, (table, device) =>
      withCompany(table, withAnswer(table.company, device, call.params.id, call.body.granted)),
    ),
  );

  router.on("POST /tables/:code/start", (call) => asHost(call, (table) => started(table, now())));

  router.on("POST /tables/:code/throws", ({ query, body, ...call }) =>
    asDevice({ ...call, query: { round: body.round ?? FIRST_ROUND, ...query } }, (table, device) =>
      afterThrow(table, device, body, now()),
    ),
  );

  router.on("POST /tables/:code/real-throws", (call) =>
    asHost(call, (table) => afterRealThrow(table, call.body, now())),
  );

  router.on("POST /tables/:code/take-back", (call) => asHost(call, (table) => takenBack(table, call.body, now())));

  router.on("POST /tables/:code/rematch", (call) => asHost(call, (table) => rematched(table, call.body, now())));
}
