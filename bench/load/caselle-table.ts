import { isDeepStrictEqual } from "node:util";
import WebSocket from "ws";
import type { LiveMessage } from "../../src/api/live.ts";
import type { Table } from "../../src/api/tables.ts";
import { at } from "../../src/base/errors.ts";
import { Api } from "../support/api.ts";
import { Audience, DEVICES, type LoadTable } from "./throws.ts";

export interface CaselleTable extends LoadTable {
  /** Whether a server has the table exactly as it was last acknowledged. */
  isKeptBy(api: Api): Promise<boolean>;
}

/** A Base game with a seat for each device, set up as the pages do it. A finished game is followed by a rematch. */
export async function openCaselleTable(url: string): Promise<CaselleTable> {
  const stranger = new Api(url);
  const { code, token } = await stranger.call("POST /tables", { body: { players: ["P0"], waiting: true } });
  const host = stranger.bearing(token);
  const devices = [host];
  while (devices.length < DEVICES) {
    const body = { players: [`P${devices.length}`] };
    devices.push(stranger.bearing((await stranger.call("POST /tables/:code/seats", { at: code, body })).token));
  }
  let table: Table = await host.call("POST /tables/:code/start", { at: code });
  await Promise.all(devices.map((device) => device.call("GET /tables/:code", { at: code })));

  const audience = new Audience();
  const sockets = devices.map((_, device) =>
    new WebSocket(`${url.replace("http", "ws")}/api/v1/tables/${code}/live`).on("message", (data) => {
      const message: LiveMessage = JSON.parse(String(data));
      if (message.type === "table") audience.hear(device, message.table.revision);
    }),
  );
  await audience.heard(table.revision);

  return {
    async throwOnce() {
      const { turn, moves, round, revision } = table;
      const thrower = turn ?? 0;
      const body = { after: moves.length, round };
      const answer = at(devices, thrower).call("POST /tables/:code/throws", { at: code, body });
      const [thrown, heard] = await Promise.all([answer, audience.heard(revision + 1, thrower)]);
      if (thrown.moves.length !== moves.length + 1) throw new Error("a throw was not made");
      table = thrown.turn === null ? await host.call("POST /tables/:code/rematch", { at: code }) : thrown;
      return heard;
    },
    async isKeptBy(api) {
      const kept = await api.call("GET /tables/:code", { at: code });
      return isDeepStrictEqual({ ...kept, you: null }, { ...table, you: null });
    },
    close() {
      for (const socket of sockets) socket.terminate();
    },
  };
}
