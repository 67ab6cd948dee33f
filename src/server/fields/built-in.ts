// The built-in fields are loaded once. From then on they are the administrators' own, to edit or retire.
import { type Field, printField } from "../../tanks/field/field.ts";
import { hasTide } from "../../tanks/field/tide.ts";
import { builtInField, FIELD_NAMES, LAST_DRY_LEVEL } from "../../tanks/house/fields.ts";
import { type Moment, type Queries, wordsOf } from "../database/schema.ts";
import { readSetting, writeSetting } from "../database/settings.ts";
import { addField, changeField, listFields } from "./store.ts";

const builtIn = (withTide: boolean): Field[] =>
  FIELD_NAMES.map(builtInField).filter((field) => hasTide(field) === withTide);

/** A server that has fields already gets those with a tide as drafts, and an offer. A new one takes the offer at once. */
export async function loadBuiltInFields(db: Queries, now: Moment): Promise<void> {
  if ((await readSetting(db, "offered-fields")) !== undefined) return;
  const isNew = (await readSetting(db, "built-in-fields")) === undefined;
  for (const field of isNew ? builtIn(false) : []) await addField(db, printField(field), "published", now);
  const drafts: number[] = [];
  for (const field of builtIn(true)) drafts.push((await addField(db, printField(field), "draft", now)).id);
  await writeSetting(db, "built-in-fields", "loaded");
  await writeSetting(db, "offered-fields", drafts.join(" "));
  if (isNew) await takeOffer(db, now);
}

/** The ids of the offered fields that are still drafts. */
export async function offeredFields(db: Queries): Promise<number[]> {
  const offered = wordsOf((await readSetting(db, "offered-fields")) ?? "").map(Number);
  const drafts = await db.selectFrom("fields").select("id").where("status", "=", "draft").orderBy("id").execute();
  return drafts.map(({ id }) => id).filter((id) => offered.includes(id));
}

/** Publishes them, and keeps the dry built-in fields to the first levels. What administrators drew or edited stays. */
export async function takeOffer(db: Queries, now: Moment): Promise<void> {
  const offered = await offeredFields(db);
  if (offered.length === 0) return;
  for (const id of offered) await changeField(db, id, { status: "published" }, now);
  const dry = new Map(builtIn(false).map((field) => [printField(field), field]));
  for (const { id, source, levels } of await listFields(db, "published")) {
    const field = dry.get(source);
    if (!field || levels.to <= LAST_DRY_LEVEL) continue;
    const shortened = printField({ ...field, levels: { from: levels.from, to: LAST_DRY_LEVEL } });
    await changeField(db, id, levels.from > LAST_DRY_LEVEL ? { status: "retired" } : { source: shortened }, now);
  }
  await closeOffer(db);
}

export function closeOffer(db: Queries): Promise<void> {
  return writeSetting(db, "offered-fields", "");
}
