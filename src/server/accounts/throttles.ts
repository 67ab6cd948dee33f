import { sql } from "kysely";
import type { Queries } from "../database/schema.ts";
import type { Throttle } from "../database/throttles.ts";
import { digestOf } from "../secrets.ts";

const accountKey = (nameKey: string): string => `account:${digestOf(nameKey)}`;

/**
 * Wrong passwords block only the browser that sent them, so a classmate cannot lock the owner out. The wider limits
 * are for many browsers, and do not hold for one that has signed in with this password before.
 */
export function wrongPasswordLimits(nameKey: string, address: string, browser: string, isKnown: boolean): Throttle[] {
  if (isKnown) return [{ key: `${accountKey(nameKey)}:known:${digestOf(browser)}`, most: 10 }];
  return [
    { key: `${accountKey(nameKey)}:${digestOf(address + browser)}`, most: 10 },
    { key: accountKey(nameKey), most: 50 },
    { key: `guess:${digestOf(address)}`, most: 600 },
  ];
}

// A whole school may share one address.
export const signUpsFrom = (address: string): Throttle => ({ key: `sign-up:${digestOf(address)}`, most: 600 });

/** Forgets an account's wrong passwords, from every address. */
export async function forgiveWrongPasswords(db: Queries, nameKey: string): Promise<void> {
  const prefix = accountKey(nameKey);
  const start = sql<string>`substr(${sql.ref("key")}, 1, ${sql.lit(prefix.length)})`;
  await db.deleteFrom("throttles").where(start, "=", prefix).execute();
}
