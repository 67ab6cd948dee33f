import { tidyCode } from "../../api/codes.ts";
import { LivePing, LiveThrow } from "../../api/live.ts";
import type { Since, Table, TableWithToken } from "../../api/tables.ts";
import { tableTopic } from "../database/hub.ts";
import { isoTime, type Queries } from "../database/schema.ts";
import type { Once } from "../http/repeats.ts";
import type { Router } from "../http/router.ts";
import { requireValid } from "../http/validation.ts";
import type { Services } from "../services.ts";
import { type Change, changeTable, notePresence } from "./change.ts";
import { closeTable, openTable, withSettings } from "./hosting.ts";
import { afterKeep, afterRealThrow, afterThrow, FIRST_ROUND, takenBack } from "./play.ts";
import { rematched, requireWaiting, started } from "./rounds.ts";
import {
  isUpcoming,
  requireDevice,
  requireHost,
  withAnswer,
  withClaim,
  withComputer,
  withDevice,
  withoutSeat,
  withoutUpcoming,
  withSeats,
  withUpcoming,
} from "./seating.ts";
import { findTable, type GooseTable, requireTable } from "./store.ts";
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
  requireDevice((await requireTable(database.read, code, now())).seating, token);
}

function withSeating(table: GooseTable, seating: GooseTable["seating"]): GooseTable {
  return seating === table.seating ? table : { ...table, seating };
}

export function tableRoutes(router: Router, services: Services): void {
  const { database, now } = services;
  const change = (code: string, token: string, act: Act): Promise<GooseTable> =>
    changeTable(services, code, (table, db) => act(table, requireDevice(table.seating, token), db));
  const asDevice = async ({ params, query, token }: TableCall<string>, act: Act): Promise<Table> =>
    tableFor(await change(params.code, token, act), token, query);
  const asHost = (call: TableCall<string>, act: Act): Promise<Table> =>
    asDevice(call, (table, device, db) => {
      requireHost(table.seating, device);
      return act(table, device, db);
    });
  /** For a caller that may be new to the table, and then gets a token. */
  const asGuest = (call: GuestCall, act: Act): Promise<TableWithToken> => {
    let token = "";
    const admit: Change = (table, db) => {
      const guest = withDevice(table.seating, call.token);
      token = guest.token;
      return act(withSeating(table, guest.seating), requireDevice(guest.seating, token), db);
    };
    return call.once(
      (services) => changeTable(services, call.params.code, admit),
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
      return withSeating(table, seat(table.seating, device, players));
    }),
  );

  router.on("PATCH /tables/:code/seats/:id", (call) =>
    asDevice(call, (table, device) =>
      withSeating(table, withComputer(table.seating, device, call.params.id, call.body)),
    ),
  );

  router.on("DELETE /tables/:code/seats/:id", (call) =>
    asDevice(call, (table, device) => {
      const { id } = call.params;
      if (isUpcoming(table.seating, id)) return withSeating(table, withoutUpcoming(table.seating, device, id));
      requireWaiting(table);
      return withSeating(table, withoutSeat(table.seating, device, id));
    }),
  );

  router.on("POST /tables/:code/claims", (call) =>
    asGuest(call, (table, device) => withSeating(table, withClaim(table.seating, device, call.body.seat))),
  );

  router.on("PUT /tables/:code/claims/:id", (call) =>
    asDevice(call, (table, device) =>
      withSeating(table, withAnswer(table.seating, device, call.params.id, call.body.granted)),
    ),
  );

  router.on("POST /tables/:code/start", (call) => asHost(call, (table) => started(table, now())));

  router.on("POST /tables/:code/throws", ({ query, body, ...call }) =>
    asDevice({ ...call, query: { round: body.round ?? FIRST_ROUND, ...query } }, (table, device) =>
      afterThrow(table, device, body, now()),
    ),
  );

  router.on("POST /tables/:code/keeps", ({ query, body, ...call }) =>
    asDevice({ ...call, query: { round: body.round ?? FIRST_ROUND, ...query } }, (table, device) =>
      afterKeep(table, device, body, now()),
    ),
  );

  router.on("POST /tables/:code/real-throws", (call) =>
    asHost(call, (table) => afterRealThrow(table, call.body, now())),
  );

  router.on("POST /tables/:code/take-back", (call) => asHost(call, (table) => takenBack(table, call.body, now())));

  router.on("POST /tables/:code/rematch", (call) => asHost(call, (table) => rematched(table, call.body, now())));
}
