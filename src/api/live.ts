import { z } from "zod";
import { ByCode, Problem } from "./common.ts";
import type { RouteTable } from "./route.ts";
import { TableState, Throw } from "./tables.ts";

/** What the server says on a WebSocket. Clients should ignore types that they do not know. */
export const LiveMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("changed") }).describe("Read the lobby, or `/me`, again"),
  z.object({ type: z.literal("table"), table: TableState }).describe("The table as it is now"),
  z.object({ type: z.literal("gone") }).describe("The table, lobby or session has ended: do not reconnect"),
  z.object({ type: z.literal("heartbeat") }).describe("Nothing has happened, and the connection is alive"),
  z.object({ type: z.literal("refused"), problem: Problem }).describe("What this client said has changed nothing"),
]);
export type LiveMessage = z.infer<typeof LiveMessage>;

/** On a table's WebSocket, it asks for a heartbeat at once. */
export const LivePing = z.object({ type: z.literal("ping") });
export type LivePing = z.infer<typeof LivePing>;

/** On a table's WebSocket, the next `table` message shows this throw. */
export const LiveThrow = Throw.extend({ type: z.literal("throw"), token: z.string() });
export type LiveThrow = z.infer<typeof LiveThrow>;

/** Each sends a message as soon as it opens, so reconnecting is all that it takes to catch up. */
export const LIVE_ROUTES = {
  "GET /me/live": {
    caller: "player",
    summary: "WebSocket: the caller's tank has fought or been renamed, or a tournament has started with it",
    answer: LiveMessage,
  },
  "GET /lobbies/:code/live": {
    caller: "anyone",
    summary: "WebSocket: a lobby has changed",
    params: ByCode,
    answer: LiveMessage,
  },
  "GET /tables/:code/live": {
    caller: "anyone",
    summary:
      'WebSocket: a table\'s state after every change. It also takes `{ type: "throw", token, after, round? }` and `{ type: "ping" }`',
    params: ByCode,
    answer: LiveMessage,
  },
} as const satisfies RouteTable;
