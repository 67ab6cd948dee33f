import { z } from "zod";
import { BOARD_KINDS } from "../goose/board.ts";
import { ById, Id, Time } from "./common.ts";
import type { RouteTable } from "./route.ts";

export const PublishedBoard = z.object({
  id: Id,
  name: z.string(),
  kind: z.enum(BOARD_KINDS).nullable().describe("Null for a bare track, which fits every level"),
  source: z.string().describe("A board file, for `parseBoard`"),
  publishedAt: Time,
});
export type PublishedBoard = z.infer<typeof PublishedBoard>;

export const BOARD_ROUTES = {
  "GET /boards": {
    caller: "anyone",
    summary: "The goose boards that administrators have published",
    answer: z.object({ boards: z.array(PublishedBoard) }),
  },
  "POST /boards": {
    caller: "admin",
    creates: true,
    summary: "Publish a goose board, which needs a name of its own",
    body: z.strictObject({ source: z.string().describe("A board file") }),
    status: 201,
    answer: PublishedBoard,
  },
  "DELETE /boards/:id": { caller: "admin", summary: "Withdraw a board. Games on it go on", params: ById },
} as const satisfies RouteTable;
