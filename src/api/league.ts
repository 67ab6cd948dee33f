import { z } from "zod";
import { MAX_LEVEL } from "../tanks/field/figures.ts";
import { ById, Count, Id, IdInUrl, numberInUrl, Time } from "./common.ts";
import { Replay } from "./ladder.ts";
import { LiveMessage } from "./live.ts";
import type { RouteTable } from "./route.ts";
import { MAX_LEAGUE_PLAYERS, MAX_SEASON_FIELDS } from "./tournament-limits.ts";
import { DuelOutcome } from "./tournaments.ts";

const Share = z.number().describe("From 0 to 1");
const Source = z.string().describe("A strategy's text, with no errors");

export const SeasonChoice = z.strictObject({
  level: Id.max(MAX_LEVEL).optional(),
  fields: z.array(Id).min(1).max(MAX_SEASON_FIELDS).optional(),
});
export type SeasonChoice = z.infer<typeof SeasonChoice>;

const ChoiceFor = SeasonChoice.extend({ classId: Id.optional().describe("For a teacher: that class's league") });

export const Standing = z.object({
  id: Id.describe("The entry's"),
  name: z.string(),
  score: Share,
  rank: Id.nullable().describe("Null for a house tank"),
  house: z.boolean(),
  move: z.int().nullable().describe("The places that it gained when its rank last changed"),
  mine: z.boolean(),
  deleted: z.boolean(),
  pending: z.boolean().describe("Newer rules are about to replace these"),
  realName: z.string().optional().describe("Only for the pupil's own teacher"),
});
export type Standing = z.infer<typeof Standing>;

export const League = z.object({
  season: z.object({
    number: Id,
    level: Id,
    fields: z.array(Id),
    fieldFiles: z.array(z.string()).describe("Those fields, as they were when the season began"),
    endsAt: Time,
    ended: z.boolean(),
    classId: Id.nullable(),
    next: z.object(SeasonChoice.shape).describe("What has been chosen for the next season"),
  }),
  pending: Count.describe("The entries that are not yet in the table"),
  players: Count.describe("Those in the table"),
  total: Count.describe("The rows that match the search"),
  standings: z.array(Standing).describe("Best first"),
});
export type League = z.infer<typeof League>;

const InLeague = z.strictObject({ class: IdInUrl.optional().describe("For a teacher: that class's league") });

export const LeagueQuery = InLeague.extend({
  search: z.string().max(100).optional().describe("Part of a name, in any letter case"),
  offset: numberInUrl(0, 2 * MAX_LEAGUE_PLAYERS).optional(),
  limit: numberInUrl(1, 2 * MAX_LEAGUE_PLAYERS)
    .optional()
    .describe("All of them by default"),
});
export type LeagueQuery = z.output<typeof LeagueQuery>;

export const PastSeason = z.object({ number: Id, level: Id, endsAt: Time, winners: z.array(z.string()) });
export type PastSeason = z.infer<typeof PastSeason>;

export const LeagueOpponent = z.object({
  id: Id.describe("Its entry's"),
  name: z.string(),
  house: z.boolean(),
  share: Share.describe("Against it, from 0 to 1"),
  shares: z.array(Share).describe("The same, by field"),
});
export type LeagueOpponent = z.infer<typeof LeagueOpponent>;

export const LeagueEntry = z.object({ name: z.string(), isPlayer: z.boolean(), opponents: z.array(LeagueOpponent) });
export type LeagueEntry = z.infer<typeof LeagueEntry>;

export const Trial = z.object({
  score: Share,
  rank: Id,
  players: Id.describe("With the caller"),
  opponents: z.array(LeagueOpponent.extend({ entered: Share.nullable().describe("The share of the caller's entry") })),
});
export type Trial = z.infer<typeof Trial>;

export const OwnLeague = z.object({
  entry: z
    .object({
      id: Id,
      rank: Id.nullable(),
      score: Share.nullable(),
      rules: z.string().describe("As last entered, in English and with no comments"),
      pending: z.boolean(),
      carried: z.boolean().describe("It leaves at the end of this season, unless it is entered again"),
    })
    .nullable(),
  passedBy: z.array(z.object({ id: Id, name: z.string() })).describe("Since the caller last looked"),
  ended: z.object({ season: Id, rank: Id, players: Id, winners: z.array(z.string()) }).nullable(),
});
export type OwnLeague = z.infer<typeof OwnLeague>;

export const TankLeague = z.object({ rank: Id.nullable(), medals: z.array(z.object({ season: Id, rank: Id })) });
export type TankLeague = z.infer<typeof TankLeague>;

/** Names a start of a duel, and its luck, whatever rules play it. */
export const DuelStart = z.strictObject({ battle: Count.max(2 ** 31), sampled: z.boolean() });
export type DuelStart = z.infer<typeof DuelStart>;

export const Sparring = z.object({
  replay: Replay,
  whatIf: Replay.nullish().describe("What would have followed the caller's turning point; null if there is none"),
  mine: Count.optional().describe("The caller's tank"),
  start: DuelStart.optional(),
});
export type Sparring = z.infer<typeof Sparring>;

const WhichBattle = {
  opponent: IdInUrl.describe("An entry"),
  field: numberInUrl(0, MAX_SEASON_FIELDS - 1).default(0),
  outcome: DuelOutcome.default("loss").describe("For the first tank, or else the nearest that there is"),
  example: numberInUrl(0, 1_000_000).default(0),
};

const table = { caller: "anyone", query: LeagueQuery, answer: League } as const;

export const LEAGUE_ROUTES = {
  "GET /league": { ...table, summary: "The open season's table. A pupil gets the class's" },
  "GET /league/seasons": {
    caller: "anyone",
    summary: "The seasons that have ended, newest first",
    query: InLeague,
    answer: z.object({ seasons: z.array(PastSeason) }),
  },
  "GET /league/seasons/:number": {
    ...table,
    summary: "A season's table, which is final once it has ended and nothing is pending",
    params: z.object({ number: numberInUrl(1, 1_000_000) }),
  },
  "POST /league/seasons": {
    caller: "player",
    creates: true,
    summary: "Administrator or teacher: end the season, and start the next",
    body: ChoiceFor,
    status: 201,
    answer: z.object({ number: Id }),
  },
  "PUT /league/next": {
    caller: "player",
    summary: "Administrator or teacher: choose the next season's level and fields",
    body: ChoiceFor,
  },
  "GET /league/entries/:id": {
    caller: "anyone",
    summary: "An entry's share against each other, by field",
    params: ById,
    query: InLeague,
    answer: LeagueEntry,
  },
  "GET /league/entries/:id/battle": {
    caller: "anyone",
    summary: "One of its battles, with no player's rules but the caller's",
    params: ById,
    query: InLeague.extend(WhichBattle),
    answer: Sparring,
  },
  "GET /league/me": { caller: "player", summary: "The caller's entry and news", answer: OwnLeague },
  "PUT /league/me": {
    caller: "player",
    summary: "Enter a strategy's saved text, in place of any earlier entry",
    body: z.strictObject({ strategyId: Id }),
  },
  "DELETE /league/me": { caller: "player", summary: "Withdraw" },
  "PUT /league/me/seen": { caller: "player", summary: "Mark the news as seen" },
  "POST /league/trials": {
    caller: "player",
    slow: true,
    summary: "The score and rank that a text would have in place of the caller's entry",
    body: z.strictObject({ source: Source }),
    answer: Trial,
  },
  "POST /league/battles": {
    caller: "player",
    summary: "A battle of a text against an entry, from an earlier answer's `start` if one is given",
    body: z.strictObject({ source: Source, ...WhichBattle, start: DuelStart.optional() }),
    answer: Sparring,
  },
  "POST /battles/:id/again": {
    caller: "player",
    summary: "One of the caller's ladder battles, played again with another text if one is given. It changes nothing",
    params: ById,
    body: z.strictObject({ source: Source.optional() }),
    answer: Sparring,
  },
  "GET /tanks/:name/league": {
    caller: "anyone",
    summary: "A tank's rank in the league, and its medals",
    params: z.object({ name: z.string().max(200) }),
    answer: TankLeague,
  },
  "GET /league/live": {
    caller: "anyone",
    summary: "WebSocket: the server's league, or that of `class`, has changed",
    query: InLeague,
    answer: LiveMessage,
  },
} as const satisfies RouteTable;
