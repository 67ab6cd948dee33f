import { z } from "zod";
import { Count, Id, Time } from "./common.ts";
import { BattleSummary, TankProfile } from "./ladder.ts";
import { COACH_SETTINGS, MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "./limits.ts";
import type { RouteTable } from "./route.ts";
import { SESSION_ENDS, type SessionEnd } from "./session-ends.ts";
import { StrategySummary, StrategyVersion, StrategyWithSource } from "./strategies.ts";
import { PlayerFile } from "./work.ts";

export const Name = z
  .string()
  .max(1000)
  .describe(`Up to ${MAX_NAME_LENGTH} letters, digits, spaces and - _ . ' with a letter or a digit among them`);
export const Password = z.string().max(MAX_PASSWORD_LENGTH).describe(`At least ${MIN_PASSWORD_LENGTH} characters`);

export const Credentials = z.strictObject({ name: Name, password: Password });
export type Credentials = z.infer<typeof Credentials>;

/** The same answer sets the session cookie, so a page can ignore the token. */
export const Session = z.object({ token: z.string() });
export type Session = z.infer<typeof Session>;

export const Account = z.object({
  id: Id,
  name: z.string(),
  admin: z.boolean(),
  teacher: z.boolean().describe("Named as one. An administrator may teach without it"),
  createdAt: Time,
});
export type Account = z.infer<typeof Account>;

export const CoachSetting = z.enum(COACH_SETTINGS).describe("The coach's three steps, the first two only, or none");
export type CoachSetting = z.infer<typeof CoachSetting>;

export const Player = z.object({
  account: Account,
  tank: TankProfile,
  activeStrategy: StrategySummary,
  className: z.string().nullable().describe("Null unless the player is a pupil"),
  coach: CoachSetting.describe("As the teacher set it for the class; `full` unless the player is a pupil"),
  unseenBattles: Count.describe("How many battles `GET /me/away` would count"),
});
export type Player = z.infer<typeof Player>;

export const Me = z.object({
  player: Player.nullable().describe("Null for a stranger"),
  ended: z
    .enum(Object.keys(SESSION_ENDS) as SessionEnd[])
    .optional()
    .describe("Why the caller's token no longer works"),
});
export type Me = z.infer<typeof Me>;

export const AccountExport = z.object({
  format: z.literal("caselle-account"),
  version: z.literal(1),
  exportedAt: Time,
  account: Account,
  tank: TankProfile,
  strategies: z.array(StrategyWithSource.extend({ versions: z.array(StrategyVersion) })),
  files: z.array(PlayerFile),
  league: z.array(
    z.object({ season: Id, rank: Id.nullable(), score: z.number().nullable(), rules: z.string().nullable() }),
  ),
  foughtWith: z.array(z.string()).describe("Every strategy text that is kept for a replay"),
  battles: z.array(BattleSummary),
  tournaments: z.array(
    z.object({ id: Id, source: z.string().nullable().describe("As entered; null before the start") }),
  ),
});
export type AccountExport = z.infer<typeof AccountExport>;

export const ACCOUNT_ROUTES = {
  "POST /accounts": {
    caller: "anyone",
    creates: "password",
    summary: "Sign up, with a tank of the same name and a working strategy",
    body: Credentials.extend({ invitation: z.string().max(200).optional().describe("Needed while sign-up is closed") }),
    status: 201,
    answer: Session,
  },
  "POST /setup": {
    caller: "anyone",
    creates: "password",
    summary: "Make the first administrator, with the token of the one-time link",
    body: Credentials.extend({ token: z.string().max(200) }),
    status: 201,
    answer: Session,
  },
  "POST /sessions": { caller: "anyone", summary: "Sign in", body: Credentials, status: 201, answer: Session },
  "DELETE /sessions/current": { caller: "anyone", summary: "Sign out" },
  "GET /me": { caller: "anyone", summary: "Who is signed in, if anybody", answer: Me },
  "PUT /me/tank": {
    caller: "player",
    summary: "Rename the tank",
    body: z.strictObject({ name: Name }),
    answer: TankProfile,
  },
  "PUT /me/password": {
    caller: "player",
    creates: "password",
    summary: "Change the password, and end every other session",
    body: z.strictObject({ current: Password, password: Password }),
  },
  "GET /me/export": { caller: "player", slow: true, summary: "Download the account's data", answer: AccountExport },
  "DELETE /me": {
    caller: "player",
    summary: "Delete the account, its tank and its strategies",
    body: z.strictObject({ password: Password }),
  },
} as const satisfies RouteTable;
