import type { FieldStatus, StoredField } from "../../api/fields.ts";
import type { BodyOf } from "../../api/routes.ts";
import { type Field, parseField } from "../../tanks/field/field.ts";
import { MAX_LEVEL } from "../../tanks/field/figures.ts";
import { isoTime, type Moment, type Queries, type Row } from "../database/schema.ts";
import { inKey, Refusal, staleRevision } from "../refusal.ts";
import { requireEveryLevelCovered } from "./coverage.ts";

type FieldRow = Row<"fields">;

/** The name is copied into every battle on the field. */
const MAX_FIELD_NAME = 80;

export function readField(source: string): Field {
  const field = inKey("source", () => parseField(source));
  if ([...(field.name ?? "")].length <= MAX_FIELD_NAME) return field;
  const text = {
    en: `a field's name has at most ${MAX_FIELD_NAME} characters`,
    it: `il nome di un campo può avere al massimo ${MAX_FIELD_NAME} caratteri`,
  };
  throw new Refusal(400, "long-name", text, { key: "source" });
}

function columnsOf(source: string): Pick<FieldRow, "name" | "source" | "level_from" | "level_to" | "seats"> {
  const { name = null, levels = { from: 1, to: MAX_LEVEL }, zones } = readField(source);
  return { name, source, level_from: levels.from, level_to: levels.to, seats: zones.length };
}

function storedField({ level_from, level_to, updated_at, ...row }: FieldRow): StoredField {
  return { ...row, levels: { from: level_from, to: level_to }, updatedAt: isoTime(updated_at) };
}

/** `all` takes in drafts and retired fields. */
export type Scope = "published" | "all";

export async function listFields(db: Queries, scope: Scope): Promise<StoredField[]> {
  const fields = db.selectFrom("fields").selectAll().orderBy("id");
  return (await (scope === "all" ? fields : fields.where("status", "=", scope)).execute()).map(storedField);
}

export async function requireField(db: Queries, id: number, scope: Scope): Promise<StoredField> {
  const row = await db.selectFrom("fields").selectAll().where("id", "=", id).executeTakeFirst();
  if (row && (scope === "all" || row.status === scope)) return storedField(row);
  throw new Refusal(404, "no-such-field", {
    en: "there is no such field, or it is not published",
    it: "questo campo non esiste o non è pubblicato",
  });
}

/** In the order given, each once. */
export async function requireFields(db: Queries, ids: readonly number[], scope: Scope): Promise<StoredField[]> {
  if (new Set(ids).size < ids.length) {
    const text = { en: "a field is listed twice", it: "un campo compare due volte" };
    throw new Refusal(400, "repeated-field", text, { key: "fields" });
  }
  const fields: StoredField[] = [];
  for (const id of ids) fields.push(await requireField(db, id, scope));
  return fields;
}

export async function addField(db: Queries, source: string, status: FieldStatus, now: Moment): Promise<StoredField> {
  const added = db.insertInto("fields").values({ ...columnsOf(source), status, revision: 1, updated_at: now });
  return storedField(await added.returningAll().executeTakeFirstOrThrow());
}

export async function changeField(
  db: Queries,
  id: number,
  change: BodyOf<"PATCH /fields/:id">,
  now: Moment,
): Promise<StoredField> {
  const old = await requireField(db, id, "all");
  const { source = old.source, status = old.status, revision = old.revision } = change;
  if (revision !== old.revision) throw staleRevision();
  const columns = { ...columnsOf(source), status, revision: revision + 1, updated_at: now };
  await db.updateTable("fields").set(columns).where("id", "=", id).execute();
  await requireEveryLevelCovered(db);
  return storedField({ id, ...columns });
}

export async function deleteField(db: Queries, id: number): Promise<void> {
  if ((await requireField(db, id, "all")).status === "published") {
    throw new Refusal(409, "field-published", {
      en: "retire this field before deleting it",
      it: "ritira questo campo prima di eliminarlo",
    });
  }
  await db.deleteFrom("fields").where("id", "=", id).execute();
}
