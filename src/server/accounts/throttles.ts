import { sql } from "kysely";
import type { Queries } from "../database/schema.ts";
import type { Throttle } from "../database/throttles.ts";
import { digestOf } from "../secrets.ts";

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

/** Forgets an account's wrong passwords, from every address. */
export async function forgiveWrongPasswords(db: Queries, nameKey: string): Promise<void> {
  const prefix = accountKey(nameKey);
  const start = sql<string>`substr(${sql.ref("key")}, 1, ${sql.lit(prefix.length)})`;
  await db.deleteFrom("throttles").where(start, "=", prefix).execute();
}
