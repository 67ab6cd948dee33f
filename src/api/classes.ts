import { z } from "zod";
import { LESSONS } from "../tanks/lessons/lessons.ts";
import { Name, Session } from "./accounts.ts";
import { ById, Count, Id, Time } from "./common.ts";
import { StrategyVersion, StrategyWithSource } from "./garage.ts";
import { TankProfile } from "./ladder.ts";
import { MAX_PUPILS, MAX_REAL_NAME_LENGTH } from "./limits.ts";
import { LiveMessage } from "./live.ts";
import type { RouteTable } from "./route.ts";

const RealName = z.string().trim().min(1).max(MAX_REAL_NAME_LENGTH);
const RealNames = z.array(RealName).min(1).max(MAX_PUPILS).describe("Two pupils may have one name");

export const ClassSummary = z.object({ id: Id, name: z.string(), pupils: Count, createdAt: Time });
export type ClassSummary = z.infer<typeof ClassSummary>;

export const LoginCard = z.object({
  pupilId: Id,
  realName: z.string(),
  tankName: z.string(),
  code: z.string().describe("Given only here: the server keeps a hash"),
});
export type LoginCard = z.infer<typeof LoginCard>;
const Cards = z.object({ cards: z.array(LoginCard) });

export const LessonAttempt = z.object({ lesson: z.string(), source: z.string(), solved: z.boolean(), updatedAt: Time });
export type LessonAttempt = z.infer<typeof LessonAttempt>;

export const Pupil = z.object({
  id: Id,
  realName: z.string(),
  tankName: z.string(),
  level: Id,
  here: z.boolean(),
  activeAt: Time.nullable().describe("When the pupil last changed something"),
  solved: z.array(z.string()).describe("Lesson ids"),
  latestLesson: LessonAttempt.nullable(),
  strategy: StrategyWithSource.describe("The active one"),
  hasStarter: z.boolean().describe("The active strategy still has the rules that every account begins with"),
  hasUnusedWork: z.boolean().describe("The strategy last worked on is a draft, or is not the active one"),
});
export type Pupil = z.infer<typeof Pupil>;

export const Dashboard = z.object({ id: Id, name: z.string(), pupils: z.array(Pupil).describe("In the list's order") });
export type Dashboard = z.infer<typeof Dashboard>;

export const PupilWork = z.object({
  id: Id,
  realName: z.string(),
  tank: TankProfile,
  lessons: z.array(LessonAttempt),
  strategies: z.array(StrategyWithSource),
});
export type PupilWork = z.infer<typeof PupilWork>;

export const ClassExport = z.object({
  format: z.literal("caselle-class"),
  version: z.literal(1),
  exportedAt: Time,
  name: z.string(),
  pupils: z.array(
    PupilWork.extend({ strategies: z.array(StrategyWithSource.extend({ versions: z.array(StrategyVersion) })) }),
  ),
});
export type ClassExport = z.infer<typeof ClassExport>;

/** Only its own teacher is answered about a class or a pupil; to anybody else it does not exist. */
const teachers = { caller: "player", params: ById } as const;

export const CLASS_ROUTES = {
  "GET /classes": {
    caller: "player",
    summary: "The caller's classes",
    answer: z.object({ classes: z.array(ClassSummary) }),
  },
  "POST /classes": {
    caller: "player",
    creates: "secrets",
    summary: "Teacher: make a class, with a tank and a login card for each pupil",
    body: z.strictObject({ name: RealName, pupils: RealNames }),
    status: 201,
    answer: Cards.extend({ id: Id }),
  },
  "GET /classes/:id": { ...teachers, summary: "Teacher: the dashboard", answer: Dashboard },
  "GET /classes/:id/live": { ...teachers, summary: "WebSocket: a class's dashboard has changed", answer: LiveMessage },
  "PATCH /classes/:id": { ...teachers, summary: "Teacher: rename a class", body: z.strictObject({ name: RealName }) },
  "DELETE /classes/:id": { ...teachers, summary: "Teacher: erase a class, its pupils and all their work" },
  "GET /classes/:id/export": { ...teachers, summary: "Teacher: all of a class's work", answer: ClassExport },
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
    summary: "Teacher: change a pupil's name, or the tank's",
    body: z.strictObject({ realName: RealName.optional(), tankName: Name.optional() }),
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
  "GET /me/lessons": {
    caller: "player",
    summary: "The caller's work on the lessons",
    answer: z.object({ attempts: z.array(LessonAttempt) }),
  },
  "PUT /me/lessons/:id": {
    caller: "player",
    summary: "Keep work on a lesson. Once solved, it stays solved",
    params: z.object({ id: z.enum(LESSONS.map(({ id }) => id)) }),
    body: z.strictObject({
      source: z.string(),
      solved: z.boolean(),
      replaces: z
        .string()
        .nullable()
        .optional()
        .describe("The stored text, or null for none. If it is another, the answer is 409 `stale-revision`"),
    }),
  },
} as const satisfies RouteTable;
