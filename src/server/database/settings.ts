import type { Queries, Row } from "./schema.ts";

type Key = Row<"settings">["key"];

export async function readSetting(db: Queries, key: Key): Promise<string | undefined> {
  return (await db.selectFrom("settings").select("value").where("key", "=", key).executeTakeFirst())?.value;
}

export async function writeSetting(db: Queries, key: Key, value: string): Promise<void> {
  const added = db.insertInto("settings").values({ key, value });
  await added.onConflict((conflict) => conflict.column("key").doUpdateSet({ value })).execute();
}

export async function isSignUpOpen(db: Queries): Promise<boolean> {
  return (await readSetting(db, "sign-up")) !== "closed";
}

export function setSignUpOpen(db: Queries, open: boolean): Promise<void> {
  return writeSetting(db, "sign-up", open ? "open" : "closed");
}
