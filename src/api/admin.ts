import { z } from "zod";
import { Account, Name, Password } from "./accounts.ts";
import { ById, Count, Id, PageQuery, Time } from "./common.ts";
import type { RouteTable } from "./route.ts";

export const ManagedAccount = Account.extend({
  suspended: z.boolean(),
  tank: z.object({ name: z.string(), level: Id }),
});
export type ManagedAccount = z.infer<typeof ManagedAccount>;

export const AccountPage = z.object({ total: Count, accounts: z.array(ManagedAccount).describe("By name") });
export type AccountPage = z.infer<typeof AccountPage>;

const SiteSettings = z.strictObject({ signUpOpen: z.boolean() });
export type SiteSettings = z.infer<typeof SiteSettings>;

export const BackupKind = z
  .enum(["daily", "manual", "upgrade", "empty"])
  .describe("`upgrade` is from just before one, and `empty` from before there was any account or game");
export type BackupKind = z.infer<typeof BackupKind>;

export const ServerStatus = z.object({
  version: z.string(),
  database: z.object({ kind: z.enum(["sqlite", "postgres"]), bytes: Count }),
  freeBytes: Count.nullable().describe("On the disk of the data folder, or with PostgreSQL of the backups"),
  backups: z
    .object({
      folder: z.string(),
      days: Id,
      lastAt: Time.nullable().describe("Of the newest that is sound, whichever server took it"),
      failure: z.object({ at: Time, cause: z.string() }).nullable().describe("Of the latest try"),
      files: z
        .array(z.object({ name: z.string(), kind: BackupKind, takenAt: Time, bytes: Count }))
        .describe("In this server's folder, newest first"),
    })
    .nullable()
    .describe("Null if they are off"),
  waiting: z.object({ tournaments: Count, battles: Count, leagueEntries: Count }).describe("Left to play"),
  devices: Count.describe("With a live connection to this server"),
});
export type ServerStatus = z.infer<typeof ServerStatus>;

const ByBackup = z.object({ name: z.string().max(100) });

export const ADMIN_ROUTES = {
  "GET /admin/status": { caller: "admin", summary: "How the server is doing, with its backups", answer: ServerStatus },
  "POST /admin/backups": {
    caller: "admin",
    slow: true,
    summary: "Take a backup now",
    status: 201,
    answer: z.object({ name: z.string() }),
  },
  "GET /admin/backups/:name": {
    caller: "admin",
    summary: "Download a backup",
    params: ByBackup,
    answerType: "application/octet-stream",
    answer: z.string(),
  },
  "DELETE /admin/backups/:name": { caller: "admin", summary: "Delete a backup", params: ByBackup },
  "POST /admin/invitations": {
    caller: "admin",
    creates: "secrets",
    summary: "A token with which one person can sign up while sign-up is closed",
    status: 201,
    answer: z.object({ token: z.string(), expiresAt: Time }),
  },
  "GET /admin/accounts": {
    caller: "admin",
    summary: "The accounts, pupils aside. A search looks at the account's name and the tank's",
    query: PageQuery,
    answer: AccountPage,
  },
  "PATCH /admin/accounts/:id": {
    caller: "admin",
    summary: "Suspend an account or let it back, name an administrator or a teacher, or rename a tank",
    params: ById,
    body: z.strictObject({
      suspended: z.boolean().optional(),
      admin: z.boolean().optional(),
      teacher: z.boolean().optional(),
      tankName: Name.optional(),
    }),
    answer: ManagedAccount,
  },
  "POST /admin/accounts/:id/password": {
    caller: "admin",
    summary: "Reset a password, to the one given or to a random one, and end the account's sessions",
    params: ById,
    body: z.strictObject({ password: Password.optional() }),
    answer: z.object({ password: z.string() }),
  },
  "PATCH /admin/settings": {
    caller: "admin",
    summary: "Open or close sign-up",
    body: SiteSettings.partial(),
    answer: SiteSettings,
  },
} as const satisfies RouteTable;
