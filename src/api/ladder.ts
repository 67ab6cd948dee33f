import { z } from "zod";
import { ById, Count, Id, IdInUrl, numberInUrl, PageQuery, Time } from "./common.ts";
import type { RouteTable } from "./route.ts";

const Level = z.int().min(1);
const ByName = z.object({ name: z.string().max(200) });

export const Outcome = z.enum(["win", "draw", "defeat"]);
export type Outcome = z.infer<typeof Outcome>;

/** Why a battle changes no level. */
export const FriendlyReason = z.enum([
  /** The challenged tank is of a lower level. */
  "lower-level",
  /** It is more than two levels higher. */
  "much-higher-level",
  /** The two have had three ranked battles in the last hour. */
  "met-too-often",
  /** It has lost five levels to others' challenges in the last 24 hours. */
  "opponent-protected",
  /** From level 20, house tanks alone do not count. */
  "only-house-tanks",
  "lobby",
]);
export type FriendlyReason = z.infer<typeof FriendlyReason>;

export const TankProfile = z.object({
  name: z.string(),
  level: Level,
  rank: Id.describe("Tanks of one level share a rank"),
  wins: Count.describe("In ranked battles, like draws and defeats"),
  draws: Count,
  defeats: Count,
  createdAt: Time,
});
export type TankProfile = z.infer<typeof TankProfile>;

export const Leaderboard = z.object({
  total: Count.describe("How many tanks match the search"),
  tanks: z.array(TankProfile).describe("By level, then by wins"),
});
export type Leaderboard = z.infer<typeof Leaderboard>;

export const LevelHistory = z.object({
  points: z
    .array(z.object({ at: Time, level: Level, battleId: Id.nullable() }))
    .describe("Oldest first: the level to begin with, which has no battle, and then the last 1,000 changes"),
});
export type LevelHistory = z.infer<typeof LevelHistory>;

export const BattleTank = z.object({
  name: z.string().describe("As it is today. A house tank's and a deleted tank's end in a label in brackets"),
  house: z.string().nullable().describe("For a house tank, the name of its built-in strategy"),
  deleted: z.boolean(),
  mine: z.boolean(),
  level: Level.describe("The level that it fought at"),
  levelChange: z.int().describe("−1, 0 or 1"),
  place: Id,
  outcome: Outcome,
});
export type BattleTank = z.infer<typeof BattleTank>;

export const BattleSummary = z.object({
  id: Id,
  kind: z.enum(["duel", "melee", "lobby"]),
  playedAt: Time,
  ranked: z.boolean(),
  friendlyReasons: z.array(FriendlyReason),
  fieldName: z.string().nullable(),
  turns: Id,
  tanks: z.array(BattleTank).describe("In the replay's order. Outside a lobby, the first is the challenger"),
});
export type BattleSummary = z.infer<typeof BattleSummary>;

export const BattlePage = z.object({
  battles: z.array(BattleSummary).describe("Newest first"),
  next: Id.nullable().describe("The `before` of the next page"),
});
export type BattlePage = z.infer<typeof BattlePage>;

export const Challenge = z.strictObject({
  opponent: z.string().max(200).optional().describe("A tank's name; if left out, a random tank of the same level"),
  kind: z.enum(["duel", "melee"]).default("duel").describe("A melee takes no opponent"),
});
export type Challenge = z.input<typeof Challenge>;

export const BattlePreview = z.object({
  ranked: z.boolean(),
  friendlyReasons: z.array(FriendlyReason),
  opponent: z.object({ name: z.string(), level: Level }).nullable().describe("Null for a random draw"),
  houseTanks: Count.describe("How many house tanks would step in"),
});
export type BattlePreview = z.infer<typeof BattlePreview>;

export const FoughtBattle = BattleSummary.extend({
  outcome: Outcome,
  level: Level.describe("The challenger's, afterwards"),
});
export type FoughtBattle = z.infer<typeof FoughtBattle>;

/** A replay file: `parseReplay(JSON.stringify(replay))` opens it. */
export const Replay = z.object({
  format: z.string(),
  version: Id,
  rules: Id,
  field: z.string(),
  settings: z.object({ turns: Id, bombs: Count, shots: Count.nullable() }),
  tanks: z.array(
    z.object({
      name: z.string(),
      level: Level,
      seat: Id,
      x: Count,
      y: Count,
      heading: z.string(),
      actions: z.string(),
      strategy: z
        .object({ source: z.string(), draws: z.string(), changedTurn: Id.optional() })
        .optional()
        .describe("Only the reader's own"),
    }),
  ),
  result: z.object({ winner: Count.nullable(), turns: Id, places: z.array(Id) }),
});
export type Replay = z.infer<typeof Replay>;

/** The challenges that the tank has met since its player last looked. */
export const Away = z.object({
  total: Count,
  wins: Count,
  draws: Count,
  defeats: Count,
  levelChange: z.int(),
  battles: z.array(BattleSummary).describe("The newest 50, newest first"),
});
export type Away = z.infer<typeof Away>;

export const LADDER_ROUTES = {
  "GET /tanks": {
    caller: "anyone",
    summary: "The leaderboard, of the tanks that have fought a ranked battle",
    query: PageQuery.extend({ all: z.enum(["true"]).optional().describe("Those that have not, too") }),
    answer: Leaderboard,
  },
  "GET /tanks/:name": { caller: "anyone", summary: "A tank", params: ByName, answer: TankProfile },
  "GET /tanks/:name/levels": {
    caller: "anyone",
    summary: "A tank's level over time",
    params: ByName,
    answer: LevelHistory,
  },
  "GET /tanks/:name/battles": {
    caller: "anyone",
    summary: "A tank's battles",
    params: ByName,
    query: z.strictObject({ before: IdInUrl.optional(), limit: numberInUrl(1, 100).default(25) }),
    answer: BattlePage,
  },
  "GET /battles/preview": {
    caller: "player",
    summary: "Whether a challenge would be ranked, and if not, why",
    query: Challenge,
    answer: BattlePreview,
  },
  "POST /battles": {
    caller: "player",
    creates: true,
    summary: "Fight",
    body: Challenge.extend({
      expectRanked: z
        .boolean()
        .optional()
        .describe("What the preview said. If that no longer holds, the answer is 409 `preview-outdated`"),
    }),
    status: 201,
    answer: FoughtBattle,
  },
  "GET /battles/:id": {
    caller: "anyone",
    summary: "A battle's replay, with no strategy but the reader's own",
    params: ById,
    answer: Replay,
  },
  "GET /battles/:id/summary": {
    caller: "anyone",
    summary: "A battle's date, tanks and level changes",
    params: ById,
    answer: BattleSummary,
  },
  "GET /me/away": { caller: "player", summary: "While you were away", answer: Away },
  "PUT /me/away/seen": {
    caller: "player",
    summary: "Mark the battles up to this one as seen",
    body: z.strictObject({ battleId: Id }),
  },
} as const satisfies RouteTable;
