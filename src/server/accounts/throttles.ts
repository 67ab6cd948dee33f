import { sql } from "kysely";
import { MINUTE } from "../../api/limits.ts";
import type { Moment, Queries } from "../database/schema.ts";
import { Refusal } from "../refusal.ts";
import { digestOf } from "../secrets.ts";

const WINDOW = 5 * MINUTE;

/** So many of something in five minutes. It is counted in the database, so a restart forgives nothing. */
export interface Throttle {
  readonly key: string;
  readonly most: number;
}

const accountKey = (nameKey: string): string => `account:${digestOf(nameKey)}`;

/** One address shuts out only itself, so a prank cannot lock the owner out. The second limit is for many addresses. */
export function wrongPasswordsFor(nameKey: string, address: string): Throttle[] {
  return [
    { key: `${accountKey(nameKey)}:${digestOf(address)}`, most: 10 },
    { key: accountKey(nameKey), most: 50 },
  ];
}

// A whole school may share one address.
export const wrongPasswordsFrom = (address: string): Throttle => ({ key: `guess:${digestOf(address)}`, most: 600 });
export const signUpsFrom = (address: string): Throttle => ({ key: `sign-up:${digestOf(address)}`, most: 600 });

export async function requireRoom(db: Queries, { key, most }: Throttle, now: Moment): Promise<void> {
  const row = await db.selectFrom("throttles").selectAll().where("key", "=", key).executeTakeFirst();
  if (!row || row.resets_at <= now || row.count < most) return;
  const minutes = Math.ceil((row.resets_at - now) / MINUTE);
  const text = {
    en: `too many attempts: try again in ${minutes === 1 ? "a minute" : `${minutes} minutes`}`,
    it: `troppi tentativi: riprova tra ${minutes === 1 ? "un minuto" : `${minutes} minuti`}`,
  };
  throw new Refusal(429, "too-many-attempts", text, { retryAfterSeconds: Math.ceil((row.resets_at - now) / 1000) });
}

export async function countAttempt(db: Queries, { key }: Throttle, now: Moment): Promise<void> {
  await db.deleteFrom("throttles").where("key", "=", key).where("resets_at", "<=", now).execute();
  await db
    .insertInto("throttles")
    .values({ key, count: 1, resets_at: now + WINDOW })
    .onConflict((conflict) => conflict.column("key").doUpdateSet((eb) => ({ count: eb("throttles.count", "+", 1) })))
    .execute();
}

/** Forgets an account's wrong passwords, from every address. */
export async function forgiveWrongPasswords(db: Queries, nameKey: string): Promise<void> {
  const prefix = accountKey(nameKey);
  const start = sql<string>`substr(${sql.ref("key")}, 1, ${sql.lit(prefix.length)})`;
  await db.deleteFrom("throttles").where(start, "=", prefix).execute();
}
