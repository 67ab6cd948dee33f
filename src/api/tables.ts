import { z } from "zod";
import { SKILLS } from "../goose/computers.ts";
import { LEVELS } from "../goose/level.ts";
import { MAX_PLAYERS } from "../goose/players.ts";
import { ByCode, Count, Id, IdInUrl, numberInUrl, Time } from "./common.ts";
import { MAX_TABLE_THROWS } from "./limits.ts";
import type { RouteTable } from "./route.ts";

const Name = z.string().max(1000);
const Emblem = Count.max(MAX_PLAYERS - 1).describe("The shape and colour of the pawn");
const Wins = Count.max(1_000_000);
const Skill = z.enum(SKILLS).describe("How the computer chooses between two dice. Steady if left out");
const NewSeat = z.strictObject({
  name: Name,
  computer: z.boolean().optional(),
  skill: Skill.optional(),
  emblem: Emblem.optional(),
  wins: Wins.optional(),
});
const Players = z.array(z.union([Name, NewSeat])).max(MAX_PLAYERS);
const Face = z.int().min(1).max(6);
const Dice = z.array(Face);
const Choice = z.boolean().describe("Two dice, keep one. Not at the level classic");
const BoardChoice = z
  .union([z.string().max(200), Id, z.looseObject({})])
  .describe("The name of a built-in or published board, the id of a published one, or a whole board");

export const Seat = z.object({
  id: Id.describe("It stays the same when other seats go"),
  name: z.string(),
  device: Count.describe("Which device throws for it; the one that opened the table is 0"),
  emblem: Emblem,
  computer: z.boolean().describe("Any seated device may throw for it at once, and the pages do"),
  skill: Skill.optional(),
  handedOver: z.boolean().optional().describe("Another device gave it to the computer"),
  wins: Count.describe("Games won at this table before the present one"),
});
export type Seat = z.infer<typeof Seat>;

export const Claim = z.object({ id: Id, seat: Id, device: Count.describe("The device that asks for the seat") });
export type Claim = z.infer<typeof Claim>;

export const Unseated = z.object({
  device: Count,
  name: z.string().describe("The seat's"),
  cause: z.enum(["removed", "moved", "declined"]).describe("By the host; to another device; or its claim was"),
});
export type Unseated = z.infer<typeof Unseated>;

/** All that a screen needs: `playGame({ level, board: parseBoard(board), players, choice, dice, keep })` rebuilds the game. */
export const TableState = z.object({
  code: z.string(),
  revision: Id.describe("Rises with every change, so that an older state can be told from a newer"),
  round: Id.describe("Rises with every rematch, and every throw that is taken back"),
  rules: Id.describe("The version of the rules that the game is played by"),
  status: z.enum(["waiting", "playing", "won", "drawn"]),
  level: z.enum(LEVELS),
  board: z.string().describe("A board file"),
  choice: Choice,
  byLot: z.boolean().describe("The order is drawn at the start"),
  realDice: z.boolean().describe("The host types in the throws"),
  seats: z.array(Seat).describe("In playing order"),
  upcoming: z.array(Seat).describe("Those who came during this game, and are seated at the next rematch"),
  host: Count.describe("The device that has the host's role"),
  claims: z.array(Claim).describe("Requests for a seat that await an answer"),
  unseated: z.array(Unseated).describe("The latest devices to have lost a seat, or been refused one"),
  dice: z.array(z.int()).describe("Every single die of this round's moves"),
  keep: z.array(z.int()).describe("With a choice, the face kept at each move"),
  offered: z.array(z.int()).optional().describe("Two dice that are thrown, and wait for one to be kept"),
  turnSince: Time.describe("When the present turn began"),
  expiresAt: Time,
});
export type TableState = z.infer<typeof TableState>;

export const Table = TableState.extend({
  winner: Count.nullable(),
  turn: Count.nullable().describe("The index of the seat that throws next"),
  since: Count.describe("How many moves are left out at the start of `moves`, `dice` and `keep`"),
  moves: z.array(
    z.object({
      player: Count,
      dice: z.array(z.int()),
      kept: Face.optional(),
      square: Count,
      displaced: Count.optional(),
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
  choice: Choice.default(false),
  players: Players.default([]).describe("The seats of the host's device"),
  waiting: z.boolean().default(false).describe("Open a waiting room, instead of starting at once"),
  byLot: z.boolean().default(false),
  realDice: z.boolean().default(false),
  dice: Dice.max(2 * MAX_TABLE_THROWS)
    .default([])
    .describe("The single dice of a game that was begun elsewhere"),
  keep: Dice.max(MAX_TABLE_THROWS)
    .default([])
    .describe("With a choice, the face kept at each of its throws. Two dice more than these are on offer"),
});
export type NewTable = z.input<typeof NewTable>;

export const Throw = z.strictObject({
  after: Count.describe("How many moves the caller has seen. If the game has more, nothing is thrown"),
  round: Id.optional().describe("1 by default. If the table is in a later round, nothing is thrown"),
});
export type Throw = z.infer<typeof Throw>;

export const Since = z.object({
  since: numberInUrl(0, Number.MAX_SAFE_INTEGER).optional().describe("Leave out this many moves, and their dice"),
  round: IdInUrl.optional().describe("If the table is in another round, nothing is left out"),
});
export type Since = z.infer<typeof Since>;

const atTable = { caller: "device", params: ByCode, query: Since, answer: Table } as const;
const atTableById = { ...atTable, params: ByCode.extend({ id: IdInUrl }) } as const;
const asGuest = { ...atTable, caller: "anyone", creates: "secrets", status: 201, answer: TableWithToken } as const;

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
    summary: "Host: change how the table plays. The level, the board and the choice change only in the waiting room",
    body: z.strictObject({
      level: z.enum(LEVELS).optional(),
      board: BoardChoice.optional(),
      choice: Choice.optional(),
      byLot: z.boolean().optional(),
      realDice: z.boolean().optional(),
    }),
  },
  "DELETE /tables/:code": { caller: "device", summary: "Host: close the table", params: ByCode },
  "PUT /tables/:code/presence": {
    caller: "device",
    summary: "Say that this device is here. If it is seated and the host is gone, it becomes the host",
    params: ByCode,
    answer: z.object({ now: Time.describe("The server's clock, to read `turnSince` by") }),
  },
  "POST /tables/:code/seats": {
    ...asGuest,
    summary: "Take seats in the waiting room, or for the next game. A device that sends its token keeps it",
    body: z.strictObject({
      players: Players.min(1),
      orNext: z.boolean().default(false).describe("If the game has started, take them for the next one"),
    }),
  },
  "PATCH /tables/:code/seats/:id": {
    ...atTableById,
    summary: "Hand a seat to the computer, or take it back. The host may do so with any",
    body: z.strictObject({ computer: z.boolean(), skill: Skill.optional() }),
  },
  "DELETE /tables/:code/seats/:id": {
    ...atTableById,
    summary: "Give up a seat in the waiting room, or one for the next game. The host may remove any",
  },
  "POST /tables/:code/claims": {
    ...asGuest,
    summary: "Ask for a seat that another device holds",
    body: z.strictObject({ seat: Id }),
  },
  "PUT /tables/:code/claims/:id": {
    ...atTableById,
    summary: "Grant or decline a claim, or withdraw one's own",
    body: z.strictObject({ granted: z.boolean() }),
  },
  "POST /tables/:code/start": { ...atTable, summary: "Host: start the game. A repeat does nothing" },
  "POST /tables/:code/throws": {
    ...atTable,
    summary: "Throw for the seat whose turn it is: one's own, a computer's, one that has waited, or any for the host",
    body: Throw,
  },
  "POST /tables/:code/keeps": {
    ...atTable,
    summary: "Keep one of the two dice on offer, and so make the move. For whoever may throw for that seat",
    body: Throw.extend({ face: Face }),
  },
  "POST /tables/:code/real-throws": {
    ...atTable,
    summary: "Host: type in a throw of real dice",
    body: Throw.extend({ dice: Dice.max(2) }),
  },
  "POST /tables/:code/take-back": {
    ...atTable,
    summary: "Host: with real dice, take back the last throw of a person, kept or not",
    body: Throw,
  },
  "POST /tables/:code/rematch": {
    ...atTable,
    summary: "Host: play again with the same seats, and any upcoming ones",
    body: z.strictObject({
      waiting: z.boolean().default(false).describe("Go back to the waiting room first"),
      abandon: z.boolean().default(false).describe("Give up a game that is not over"),
      rotate: z.boolean().default(false).describe("The first seat goes last"),
      round: Id.optional().describe("If the table is in a later round, nothing is done"),
    }),
  },
} as const satisfies RouteTable;
