import { z } from "zod";
import { Account, Name, Password } from "./accounts.ts";
import { ById, Count, Id, PageQuery } from "./common.ts";
import type { RouteTable } from "./route.ts";

export const ManagedAccount = Account.extend({
  suspended: z.boolean(),
  tank: z.object({ name: z.string(), level: Id }),
});
export type ManagedAccount = z.infer<typeof ManagedAccount>;

export const AccountPage = z.object({ total: Count, accounts: z.array(ManagedAccount).describe("By name") });
export type AccountPage = z.infer<typeof AccountPage>;

export const SiteSettings = z.strictObject({ signUpOpen: z.boolean() });
export type SiteSettings = z.infer<typeof SiteSettings>;

export const ADMIN_ROUTES = {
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
