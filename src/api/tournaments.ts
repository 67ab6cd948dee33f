import { z } from "zod";
import { MAX_LEVEL } from "../tanks/field/figures.ts";
import { ByCode, ById, Count, Id, IdInUrl, numberInUrl, Time } from "./common.ts";
import { Replay } from "./ladder.ts";
import { LiveMessage } from "./live.ts";
import type { RouteTable } from "./route.ts";
import {
  DUEL_EXAMPLES,
  MAX_NAMED_ENTRANTS,
  MAX_TOURNAMENT_FIELDS,
  MAX_TOURNAMENT_NAME_LENGTH,
  MIN_ENTRANTS,
} from "./tournament-limits.ts";

export const TournamentStatus = z.enum(["open", "running", "finished", "cancelled", "failed"]);
export type TournamentStatus = z.infer<typeof TournamentStatus>;

export const Audience = z
  .enum(["classes", "arena"])
  .describe("The pupils of the owner's classes, or anybody but pupils");
export type Audience = z.infer<typeof Audience>;

export const DuelOutcome = z.enum(["win", "draw", "loss"]);
export type DuelOutcome = z.infer<typeof DuelOutcome>;

const SCORE = { wins: Count, draws: Count, losses: Count };

export const TournamentStanding = z.object({ name: z.string(), ...SCORE });
export type TournamentStanding = z.infer<typeof TournamentStanding>;

export const TournamentEntrant = z.object({
  id: Id.describe("For removing it"),
  name: z.string().describe("The tank's, as in the standings. No two are the same"),
  mine: z.boolean(),
  deleted: z.boolean().describe("Its account has gone, so its battles cannot be watched"),
  realName: z.string().optional().describe("Only for the pupil's own teacher"),
  className: z.string().optional().describe("Likewise"),
});
export type TournamentEntrant = z.infer<typeof TournamentEntrant>;

export const TournamentSummary = z.object({
  id: Id,
  name: z.string().nullable(),
  status: TournamentStatus,
  owner: z.object({ name: z.string().describe("The owner's tank"), mine: z.boolean() }),
  level: Id,
  entrantCount: Count,
  progress: z.object({ done: Count, total: Count }).describe("In battles; both 0 until the start"),
  createdAt: Time,
  startedAt: Time.nullable(),
  endedAt: Time.nullable(),
});
export type TournamentSummary = z.infer<typeof TournamentSummary>;

export const Tournament = TournamentSummary.extend({
  code: z.string().nullable().describe("What others join by, while it is open"),
  audience: Audience.nullable().describe("Whom its code lets in. Null if it never had one"),
  fields: z.array(
    z.object({
      id: Id.nullable().describe("Null for the default"),
      name: z.string().describe("In the Accept-Language"),
    }),
  ),
  exact: z.boolean().describe("False if some duel is a sample"),
  entrants: z.array(TournamentEntrant).describe("In the order given, or of arrival. Other routes take indexes in it"),
  standings: z.array(TournamentStanding).describe("Of the duels played so far, best first. Empty until the start"),
});
export type Tournament = z.infer<typeof Tournament>;

export const TournamentInvitation = Tournament.pick({
  id: true,
  name: true,
  owner: true,
  level: true,
  entrantCount: true,
  fields: true,
});
export type TournamentInvitation = z.infer<typeof TournamentInvitation>;

export const TournamentSettings = z.strictObject({
  name: z.string().trim().max(MAX_TOURNAMENT_NAME_LENGTH).optional(),
  level: Id.max(MAX_LEVEL).optional().describe("Everybody's; 1 by default"),
  fields: z
    .array(Id)
    .max(MAX_TOURNAMENT_FIELDS)
    .optional()
    .describe("Published fields. With none, the built-in `open`"),
});
export type TournamentSettings = z.infer<typeof TournamentSettings>;

export const NewTournament = TournamentSettings.extend({
  entrants: z
    .array(z.string().max(200))
    .min(MIN_ENTRANTS)
    .max(MAX_NAMED_ENTRANTS)
    .optional()
    .describe("Tank names: any for an administrator, and their own pupils' for a teacher. It starts at once"),
  enter: z.boolean().optional().describe("Without `entrants`: whether the owner's tank takes part; true by default"),
  audience: Audience.optional().describe(
    "Without `entrants`: whom the code lets in. By default `classes` for a pupil or a teacher with a class, else `arena`",
  ),
});
export type NewTournament = z.infer<typeof NewTournament>;

const Triangle = z.array(z.array(Count));

/** For entrants `a < b`, `wins[a][b - a - 1]` is how often `a` beat `b`. All three are 0 until the duel is played. */
export const HeadToHead = z
  .object({ wins: Triangle, draws: Triangle, losses: Triangle })
  .describe("For entrants a < b, from a's side, at [a][b - a - 1]. All three are 0 until the duel is played");
export type HeadToHead = z.infer<typeof HeadToHead>;

export const TournamentDuel = z.object({
  fields: z
    .array(z.object(SCORE).nullable())
    .describe(`By field, from a's side; null until played. Up to ${DUEL_EXAMPLES} of each outcome can be watched`),
});
export type TournamentDuel = z.infer<typeof TournamentDuel>;

const EntrantIndex = numberInUrl(0, MAX_NAMED_ENTRANTS - 1).describe("An index in `entrants`");
const FieldIndex = numberInUrl(0, MAX_TOURNAMENT_FIELDS - 1).describe("An index in `fields`");
const ByPair = ById.extend({ a: EntrantIndex, b: EntrantIndex });

export const ExampleQuery = z.strictObject({
  field: FieldIndex.default(0),
  outcome: DuelOutcome.optional().describe("From a's side; by default the commonest"),
  example: numberInUrl(0, DUEL_EXAMPLES - 1).default(0),
});
export type ExampleQuery = z.output<typeof ExampleQuery>;

const inTournament = { caller: "player", params: ById, answer: Tournament } as const;

export const TOURNAMENT_ROUTES = {
  "GET /tournaments": {
    caller: "player",
    summary: "The newest 200 tournaments that the caller owns, is in, or has a pupil in",
    answer: z.object({ tournaments: z.array(TournamentSummary) }),
  },
  "POST /tournaments": {
    caller: "player",
    creates: true,
    summary: "Open a tournament for others to join, or start one between named tanks",
    body: NewTournament,
    bodyBytes: 128 * 1024,
    status: 202,
    answer: z.object({ id: Id }),
  },
  "GET /tournaments/join/:code": {
    caller: "player",
    summary: "What a code leads to, for a player whom it would let in. It enters nobody",
    params: ByCode,
    answer: TournamentInvitation,
  },
  "GET /tournaments/join/:code/door": {
    caller: "anyone",
    summary: "Whether whoever is invited by this code should sign in with a card",
    params: ByCode,
    answer: z.object({ byCard: z.boolean() }),
  },
  "POST /tournaments/join": {
    caller: "player",
    creates: true,
    summary: "Enter an open tournament by its code. A repeat does nothing",
    body: z.strictObject(ByCode.shape),
    answer: Tournament,
  },
  "GET /tournaments/:id": { ...inTournament, summary: "A tournament, for its owner, its entrants and their teacher" },
  "PATCH /tournaments/:id": {
    ...inTournament,
    summary: "Owner: set the name, level or fields, while it is open",
    body: TournamentSettings,
  },
  "DELETE /tournaments/:id": { caller: "player", summary: "Owner: delete it, with its results", params: ById },
  "DELETE /tournaments/:id/me": { caller: "player", summary: "Leave, while it is open", params: ById },
  "DELETE /tournaments/:id/entrants/:entrant": {
    ...inTournament,
    summary: "Owner: remove an entrant by its `id`, while it is open",
    params: ById.extend({ entrant: IdInUrl }),
  },
  "POST /tournaments/:id/start": {
    ...inTournament,
    summary: "Owner: freeze the entries and play. A repeat does nothing",
  },
  "POST /tournaments/:id/cancel": { ...inTournament, summary: "Owner: stop it for good. A repeat does nothing" },
  "GET /tournaments/:id/head-to-head": {
    ...inTournament,
    summary: "Every pair's score, on one field or summed over all",
    query: z.strictObject({ field: FieldIndex.optional() }),
    answer: HeadToHead,
  },
  "GET /tournaments/:id/duels/:a/:b": {
    caller: "player",
    summary: "One pair's score on each field",
    params: ByPair,
    answer: TournamentDuel,
  },
  "GET /tournaments/:id/duels/:a/:b/battle": {
    caller: "player",
    summary: "The replay of one of a pair's battles, with a first, and no strategy but the caller's",
    params: ByPair,
    query: ExampleQuery,
    answer: Replay,
  },
  "GET /tournaments/:id/final": {
    ...inTournament,
    summary: "Once finished: the replay of a battle between the top two, won by the champion if any was",
    answer: Replay,
  },
  "GET /tournaments/:id/standings.csv": {
    ...inTournament,
    summary: "The standings for a spreadsheet, with real names for the pupils' teacher",
    answerType: "text/csv",
    answer: z.string(),
  },
  "GET /tournaments/:id/live": { ...inTournament, summary: "WebSocket: a tournament has changed", answer: LiveMessage },
} as const satisfies RouteTable;
