import { type RawBuilder, type SqlBool, sql } from "kysely";

/** Whether a column holds a text, in which `%` and `_` stand only for themselves. */
export function contains(column: string, text: string): RawBuilder<SqlBool> {
  return sql<SqlBool>`${sql.ref(column)} like ${`%${text.replace(/[!%_]/g, "!$&")}%`} escape '!'`;
}
