import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from "kysely";

export type Dialect = "sqlite" | "postgres";

/** A step from one version of the database to the next. Once released, it never changes. */
export interface Migration {
  /** The tables that it adds, each after those that it refers to, with their primary keys. Backups go by this. */
  readonly tables: Readonly<Record<string, readonly string[]>>;
  apply(schema: Kysely<unknown>["schema"], dialect: Dialect): Promise<void>;
  /** Works out, from the rows that are there, what its new tables and columns hold. */
  fill?(db: Kysely<unknown>): Promise<void>;
}

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
export const unique = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().unique();
export const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();
export const fromZero = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo(0);

/** The row goes when the one that it refers to does. */
export const ownedBy = (target: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(target).onDelete("cascade");

/** The row stays when the one that it refers to goes. */
export const pointsTo = (target: string) => (column: ColumnDefinitionBuilder) =>
  column.references(target).onDelete("set null");

/** Adds an `id` that counts up and is never used twice. */
export function withId(table: CreateTableBuilder<string>, dialect: Dialect): CreateTableBuilder<string, string> {
  return dialect === "sqlite"
    ? table.addColumn("id", "integer", (column) => column.primaryKey().autoIncrement())
    : table.addColumn("id", "bigint", (column) => column.primaryKey().generatedByDefaultAsIdentity());
}
