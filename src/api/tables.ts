import { z } from "zod";
import { LEVELS } from "../goose/level.ts";
import { MAX_PLAYERS } from "../goose/players.ts";
import { ByCode, Count, Id, IdInUrl, Time } from "./common.ts";
import type { RouteTable } from "./route.ts";

const Names = z.array(z.string().max(1000)).max(MAX_PLAYERS);
const BoardChoice = z
  .union([z.string().max(200), Id, z.looseObject({})])
  .describe("The name of a built-in or published board, the id of a published one, or a whole board");

export const Seat = z.object({
  id: Id.describe("It stays the same when other seats go"),
  name: z.string(),
  device: Count.describe("Which device throws for it; the host's is 0"),
});
export type Seat = z.infer<typeof Seat>;

/** All that a screen needs: `playGame({ level, board: parseBoard(board), players, dice })` rebuilds the game. */
export const TableState = z.object({
  code: z.string(),
  revision: Id.describe("Rises with every change, so that an older state can be told from a newer"),
  round: Id.describe("Rises with every rematch"),
  status: z.enum(["waiting", "playing", "won", "drawn"]),
  level: z.enum(LEVELS),
  board: z.string().describe("A board file"),
  seats: z.array(Seat).describe("In playing order"),
  dice: z.array(z.int()).describe("Every single die thrown in this round"),
  expiresAt: Time,
});
export type TableState = z.infer<typeof TableState>;

export const Table = TableState.extend({
  winner: Count.nullable(),
  turn: Count.nullable().describe("The index of the seat that throws next"),
  moves: z.array(
    z.object({
      player: Count,
      dice: z.array(z.int()),
      square: Count,
      strength: Count.optional(),
      gold: Count.optional(),
    }),
  ),
  arrivals: z.array(Count).optional(),
  scores: z.array(z.number()).optional(),
  you: z.object({ device: Count, host: z.boolean() }).nullable().describe("Null for a spectator"),
});
export type Table = z.infer<typeof Table>;

export const TableWithToken = Table.extend({
  token: z.string().describe("This device's key to the table, to send as a bearer token"),
});
export type TableWithToken = z.infer<typeof TableWithToken>;

export const NewTable = z.strictObject({
  level: z.enum(LEVELS).default("base"),
  board: BoardChoice.optional(),
  players: Names.default([]).describe("The seats of the host's device"),
  waiting: z.boolean().default(false).describe("Open a waiting room, instead of starting at once"),
});
export type NewTable = z.input<typeof NewTable>;

export const Throw = z.strictObject({
  after: Count.describe("How many moves the caller has seen. If the game has more, nothing is thrown"),
  round: Id.optional().describe("1 by default. If the table is in a later round, nothing is thrown"),
});
export type Throw = z.infer<typeof Throw>;

const atTable = { caller: "device", params: ByCode, answer: Table } as const;

export const TABLE_ROUTES = {
  "POST /tables": {
    caller: "anyone",
    creates: "secrets",
    summary: "Open a goose table, as its host",
    body: NewTable,
    status: 201,
    answer: TableWithToken,
  },
  "GET /tables/:code": { ...atTable, caller: "anyone", summary: "A table and its game" },
  "PATCH /tables/:code": {
    ...atTable,
    summary: "Host: change the level and the board in the waiting room",
    body: z.strictObject({ level: z.enum(LEVELS), board: BoardChoice.optional() }),
  },
  "DELETE /tables/:code": { caller: "device", summary: "Host: close the table", params: ByCode },
  "POST /tables/:code/seats": {
    caller: "anyone",
    creates: "secrets",
    summary: "Take seats in the waiting room. A device that sends its token keeps it",
    params: ByCode,
    body: z.strictObject({ players: Names.min(1) }),
    status: 201,
    answer: TableWithToken,
  },
  "DELETE /tables/:code/seats/:id": {
    ...atTable,
    summary: "Give up a seat in the waiting room. The host may remove any",
    params: ByCode.extend({ id: IdInUrl }),
  },
  "POST /tables/:code/start": { ...atTable, summary: "Host: start the game. A repeat does nothing" },
  "POST /tables/:code/throws": {
    ...atTable,
    summary: "Throw for the seat whose turn it is: one's own, or any for the host",
    body: Throw,
  },
  "POST /tables/:code/rematch": {
    ...atTable,
    summary: "Host: once the game is over, play again with the same seats",
    body: z.strictObject({ waiting: z.boolean().default(false).describe("Go back to the waiting room first") }),
  },
} as const satisfies RouteTable;
