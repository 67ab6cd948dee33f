import type { WebSocket } from "@fastify/websocket";
import type { FastifyRequest } from "fastify";
import type { LiveMessage } from "../../api/live.ts";
import { parseJson } from "./body.ts";
import { deliver, type Feed } from "./feed.ts";
import { problemOf } from "./problems.ts";

const UNSUPPORTED_DATA = 1003;
const POLICY_VIOLATION = 1008;
/** A page has one throw under way at a time. Without a limit, a runaway script would fill the queue of writes. */
const MOST_UNDER_WAY = 8;

/** Passes what a client says to its feed, and tells the client of any refusal. */
export function listen(socket: WebSocket, feed: Feed, request: FastifyRequest): void {
  let underWay = 0;
  socket.on("message", async (data: Buffer) => {
    if (socket.readyState !== socket.OPEN) return;
    if (!feed.hear) return socket.close(UNSUPPORTED_DATA, "only the server speaks here");
    if (underWay === MOST_UNDER_WAY) return socket.close(POLICY_VIOLATION, "too many messages at once");
    underWay++;
    try {
      const reply = await feed.hear(parseJson(data));
      if (reply) deliver(socket, JSON.stringify(reply));
    } catch (error) {
      deliver(socket, JSON.stringify({ type: "refused", problem: problemOf(error, request) } satisfies LiveMessage));
    } finally {
      underWay--;
    }
  });
}
