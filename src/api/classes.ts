import { z } from "zod";
import { MAX_LEVEL } from "../tanks/field/figures.ts";
import { CoachSetting, Name, Session } from "./accounts.ts";
import { ById, Count, Id, IdInUrl, Time } from "./common.ts";
import { Comment, LessonAttempt, LessonId, SetWork } from "./courses.ts";
import { TankProfile } from "./ladder.ts";
import {
  MAX_CLASS_FILE_BYTES,
  MAX_EXERCISES,
  MAX_FILES,
  MAX_PUPILS,
  MAX_REAL_NAME_LENGTH,
  MAX_STRATEGIES,
} from "./limits.ts";
import { LiveMessage } from "./live.ts";
import type { RouteTable } from "./route.ts";
import { StrategyName, StrategyVersion, StrategyWithSource } from "./strategies.ts";
import {
  MAX_ENDED_TOURNAMENTS,
  MAX_NAMED_ENTRANTS,
  MAX_SEASON_FIELDS,
  MAX_TOURNAMENT_FIELDS,
  MAX_TOURNAMENT_NAME_LENGTH,
  MIN_ENTRANTS,
} from "./tournament-limits.ts";
import { TournamentStanding, TournamentSummary } from "./tournaments.ts";
import { PlayerFile } from "./work.ts";

const RealName = z.string().trim().min(1).max(MAX_REAL_NAME_LENGTH);
const RealNames = z.array(RealName).min(1).max(MAX_PUPILS).describe("Two pupils may have one name");

export const ClassSummary = z.object({
  id: Id,
  name: z.string(),
  pupils: Count,
  createdAt: Time,
  archived: z.boolean(),
});
export type ClassSummary = z.infer<typeof ClassSummary>;

const CardNumber = Count.describe("How many cards the pupil had before. Only the latest works");

export const LoginCard = z.object({
  pupilId: Id,
  realName: z.string(),
  tankName: z.string(),
  code: z.string().describe("Given only here: the server keeps a hash"),
  cardNumber: CardNumber,
});
export type LoginCard = z.infer<typeof LoginCard>;
const Cards = z.object({ cards: z.array(LoginCard) });

export const Pupil = z.object({
  id: Id,
  realName: z.string(),
  tankName: z.string(),
  level: Id,
  leagueRank: Id.nullable(),
  cardNumber: CardNumber,
  here: z.boolean(),
  activeAt: Time.nullable().describe("When the pupil last changed something"),
  solved: z.array(z.string()).describe("Lesson ids"),
  scores: z.record(z.string(), z.number()).describe("By lesson begun: the best share of its starts, from 0 to 1"),
  latestLesson: LessonAttempt.nullable().describe("Or, if the query names a lesson, the attempt at that one"),
  strategy: StrategyWithSource.describe("The active one"),
  hasStarter: z.boolean().describe("The active strategy still has the rules that every account begins with"),
  hasUnusedWork: z.boolean().describe("The strategy last worked on is a draft, or is not the active one"),
});
export type Pupil = z.infer<typeof Pupil>;

export const Dashboard = z.object({
  id: Id,
  name: z.string(),
  coach: CoachSetting,
  league: z.boolean().describe("Its league is switched on"),
  archived: z.boolean(),
  teachers: z.array(z.object({ id: Id, name: z.string(), inCharge: z.boolean(), mine: z.boolean() })),
  courseRevision: Count.describe("When it changes, read the course again"),
  tournaments: z
    .array(TournamentSummary.pick({ id: true, name: true, status: true }).extend({ startedAt: Time }))
    .describe("Those that its pupils played in, newest first"),
  pupils: z.array(Pupil).describe("In the list's order"),
});
export type Dashboard = z.infer<typeof Dashboard>;

export const PupilWork = z.object({
  id: Id,
  realName: z.string(),
  tank: TankProfile,
  lessons: z.array(LessonAttempt),
  strategies: z.array(StrategyWithSource),
});
export type PupilWork = z.infer<typeof PupilWork>;

const Tally = Count.max(2 ** 31 - 1);

const PastTournament = z.object({
  name: z.string().max(MAX_TOURNAMENT_NAME_LENGTH).nullable(),
  level: Id.max(MAX_LEVEL),
  exact: z.boolean(),
  startedAt: Time,
  fields: z.array(z.string()).min(1).max(MAX_TOURNAMENT_FIELDS).describe("Field files"),
  standings: z
    .array(TournamentStanding.extend({ wins: Tally, draws: Tally, losses: Tally, pupilId: Id.nullable() }))
    .min(MIN_ENTRANTS)
    .max(MAX_NAMED_ENTRANTS),
});

const ExportedSeason = z.object({
  number: Id.max(1_000_000),
  level: Id.max(MAX_LEVEL),
  fields: z
    .array(z.object({ id: Id, source: z.string() }))
    .min(1)
    .max(MAX_SEASON_FIELDS),
  endsAt: Time,
  standings: z
    .array(
      z.object({
        pupilId: Id.nullable(),
        house: z.string().nullable(),
        score: z.number().min(0).max(1),
        rank: Tally.min(1).nullable(),
      }),
    )
    .max(2 * MAX_PUPILS),
});

const LeagueRules = z.string().nullable().describe("What the pupil has entered in the open season");
const Files = z.array(PlayerFile).max(MAX_FILES).describe("The pupil's own fields, boards and exercises, oldest first");

export const ClassExport = z.object({
  format: z.literal("caselle-class"),
  version: z.literal(1),
  exportedAt: Time,
  name: z.string(),
  coach: CoachSetting,
  work: SetWork.nullable().describe("Null stands for every built-in lesson"),
  exercises: z.array(z.string()).describe("Exercise files, with their solutions"),
  tournaments: z.array(PastTournament).describe("Those that finished, oldest first"),
  league: z.boolean(),
  seasons: z.array(ExportedSeason).describe("Of its league, oldest first. The last is the open one"),
  pupils: z.array(
    PupilWork.extend({
      leagueRules: LeagueRules,
      files: Files,
      strategies: z.array(StrategyWithSource.extend({ versions: z.array(StrategyVersion) })),
    }),
  ),
});
export type ClassExport = z.infer<typeof ClassExport>;

export const ImportedPupil = z.object({
  id: Id,
  realName: RealName,
  leagueRules: LeagueRules.optional(),
  files: Files.optional(),
  tank: z.object({ name: Name, level: Id.max(MAX_LEVEL), wins: Tally, draws: Tally, defeats: Tally }),
  lessons: z.array(
    LessonAttempt.extend({
      lesson: LessonId,
      best: z.object({ source: z.string(), achieved: Tally, battles: Tally.min(1) }).nullish(),
      comment: Comment.nullish(),
    }),
  ),
  strategies: z
    .array(
      StrategyWithSource.pick({ source: true, draft: true, active: true, updatedAt: true }).extend({
        name: StrategyName,
        versions: z.array(StrategyVersion),
      }),
    )
    .min(1)
    .max(MAX_STRATEGIES),
});

export type ImportedPupil = z.infer<typeof ImportedPupil>;

/** An export, from this release or an earlier one. */
export const ClassImport = ClassExport.pick({ format: true, version: true }).extend({
  name: RealName,
  pupils: z.array(ImportedPupil).max(MAX_PUPILS),
  coach: CoachSetting.optional(),
  work: SetWork.nullish(),
  exercises: z.array(z.string()).max(MAX_EXERCISES).default([]),
  tournaments: z.array(PastTournament).max(MAX_ENDED_TOURNAMENTS).default([]),
  league: z.boolean().default(true),
  seasons: z
    .array(ExportedSeason)
    .refine((all) => all.every(({ number }, index) => number > (all[index - 1]?.number ?? 0)), "must be in order")
    .default([]),
});
export type ClassImport = z.infer<typeof ClassImport>;

/** Only its own teachers are answered about a class or a pupil; to anybody else it does not exist. */
const teachers = { caller: "player", params: ById } as const;

export const CLASS_ROUTES = {
  "GET /classes": {
    caller: "player",
    summary: "The caller's classes",
    answer: z.object({ classes: z.array(ClassSummary) }),
  },
  "POST /classes": {
    caller: "teacher",
    creates: "secrets",
    summary: "Make a class, with a tank and a login card for each pupil",
    body: z.strictObject({ name: RealName, pupils: RealNames }),
    status: 201,
    answer: Cards.extend({ id: Id }),
  },
  "POST /classes/import": {
    caller: "teacher",
    creates: "secrets",
    slow: true,
    summary: "Make a class from an export, with new cards",
    body: ClassImport,
    bodyBytes: MAX_CLASS_FILE_BYTES,
    streamed: true,
    status: 201,
    answer: Cards.extend({ id: Id }),
  },
  "GET /classes/:id": {
    ...teachers,
    summary: "Teacher: the dashboard",
    query: z.object({ lesson: LessonId.optional() }),
    answer: Dashboard,
  },
  "GET /classes/:id/live": { ...teachers, summary: "WebSocket: a class's dashboard has changed", answer: LiveMessage },
  "PATCH /classes/:id": {
    ...teachers,
    summary: "Teacher: rename a class, limit its coach, switch its league, archive it or bring it back",
    body: z.strictObject({
      name: RealName.optional(),
      coach: CoachSetting.optional(),
      league: z.boolean().optional(),
      archived: z.boolean().optional(),
    }),
  },
  "DELETE /classes/:id": { ...teachers, summary: "Teacher in charge: erase a class, its pupils and all their work" },
  "PUT /classes/:id/teachers": {
    ...teachers,
    summary: "Teacher: add a colleague, by the name that they sign in with",
    body: z.strictObject({ name: Name }),
  },
  "DELETE /classes/:id/teachers/:teacher": {
    ...teachers,
    summary: "Teacher: leave a class or, if in charge of it, remove a colleague",
    params: ById.extend({ teacher: IdInUrl }),
  },
  "GET /classes/:id/export": {
    ...teachers,
    slow: true,
    summary: "Teacher: all of a class's work",
    answer: ClassExport,
  },
  "POST /classes/:id/pupils": {
    ...teachers,
    creates: "secrets",
    summary: "Teacher: add pupils",
    body: z.strictObject({ pupils: RealNames }),
    status: 201,
    answer: Cards,
  },
  "POST /classes/:id/cards": {
    ...teachers,
    creates: "secrets",
    summary: "Teacher: issue new cards to the whole class. The old ones stop working, but nobody is signed out",
    status: 201,
    answer: Cards,
  },
  "GET /pupils/:id": { ...teachers, summary: "Teacher: a pupil's lessons and strategies", answer: PupilWork },
  "PATCH /pupils/:id": {
    ...teachers,
    summary: "Teacher: change a pupil's name or the tank's, or move them to another of the caller's classes",
    body: z.strictObject({ realName: RealName.optional(), tankName: Name.optional(), classId: Id.optional() }),
  },
  "DELETE /pupils/:id": { ...teachers, summary: "Teacher: erase a pupil" },
  "POST /pupils/:id/card": {
    ...teachers,
    creates: "secrets",
    summary: "Teacher: issue a new card. The old one stops working, and whoever used it is signed out",
    status: 201,
    answer: LoginCard,
  },
  "POST /sessions/card": {
    caller: "anyone",
    summary: "Sign in with a login card",
    body: z.strictObject({ code: z.string().max(100).describe("In any letter case, with or without the dash") }),
    status: 201,
    answer: Session,
  },
  "PUT /me/presence": { caller: "player", summary: "Pupil: say that a page is open" },
} as const satisfies RouteTable;
