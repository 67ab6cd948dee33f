import WebSocket from "ws";
import type { LiveMessage, LiveThrow } from "../../src/api/live.ts";
import type { TableState } from "../../src/api/tables.ts";
import { at } from "../../src/base/errors.ts";
import { Api } from "../support/api.ts";
import { Audience, DEVICES, type LoadTable } from "./throws.ts";

export interface CaselleTable extends LoadTable {
  /** Whether a server has the table exactly as its devices last saw it. */
  isKeptBy(api: Api): Promise<boolean>;
}

/**
 * A Base game with a seat for each device. A finished game is followed by a rematch.
 * The pages throw on their socket, and a script by a request.
 */
export async function openCaselleTable(url: string, by: "socket" | "request" = "socket"): Promise<CaselleTable> {
  const stranger = new Api(url);
  const { code, token } = await stranger.call("POST /tables", { body: { players: ["P0"], waiting: true } });
  const tokens = [token];
  while (tokens.length < DEVICES) {
    const body = { players: [`P${tokens.length}`] };
    tokens.push((await stranger.call("POST /tables/:code/seats", { at: code, body })).token);
  }
  const devices = tokens.map((each) => stranger.bearing(each));
  const host = at(devices, 0);
  let table: TableState = await host.call("POST /tables/:code/start", { at: code });
  await Promise.all(devices.map((device) => device.call("GET /tables/:code", { at: code })));

  const audience = new Audience();
  const sockets = devices.map((_, device) =>
    new WebSocket(`${url.replace("http", "ws")}/api/v1/tables/${code}/live`).on("message", (data) => {
      const message: LiveMessage = JSON.parse(String(data));
      if (message.type === "refused") throw new Error(message.problem.detail);
      if (message.type !== "table") return;
      if (message.table.revision > table.revision) table = message.table;
      audience.hear(device, message.table.revision);
    }),
  );
  await audience.heard(table.revision);

  function ask(thrower: number): Promise<unknown> | undefined {
    const body = { after: table.dice.length, round: table.round };
    if (by === "request") return at(devices, thrower).call("POST /tables/:code/throws", { at: code, body });
    at(sockets, thrower).send(
      JSON.stringify({ type: "throw", token: at(tokens, thrower), ...body } satisfies LiveThrow),
    );
    return undefined;
  }

  return {
    async throwOnce() {
      const { dice, revision } = table;
      // At Base nobody misses a turn.
      const thrower = dice.length % DEVICES;
      const [heard] = await Promise.all([audience.heard(revision + 1, thrower), ask(thrower)]);
      if (table.dice.length !== dice.length + 1) throw new Error("a throw was not made");
      if (table.status !== "playing") {
        await audience.heard((await host.call("POST /tables/:code/rematch", { at: code })).revision);
      }
      return heard;
    },
    async isKeptBy(api) {
      const kept = await api.call("GET /tables/:code", { at: code });
      return kept.revision === table.revision && kept.dice.join() === table.dice.join();
    },
    close() {
      for (const socket of sockets) socket.terminate();
    },
  };
}
