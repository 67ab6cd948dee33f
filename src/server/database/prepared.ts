import { type Compilable, type CompiledQuery, type RawBuilder, sql } from "kysely";
import type { Queries } from "./schema.ts";

/** As a limit, it lets the SQLite driver take the row in one call. */
export const ONE_ROW: RawBuilder<number> = sql.lit(1);

/**
 * A query that is built once, for where building it would cost as much as running it. `build` gets stand-ins for the
 * values, and may only pass them to the query as they are. It gives the first row, if any.
 */
export function prepared<Values extends object, Row>(
  build: (db: Queries, values: Values) => Compilable<Row>,
): (db: Queries, values: Values) => Promise<Row | undefined> {
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();
  return async (db, values) => {
    const { adapter } = db.getExecutor();
    let query = byDialect.get(adapter);
    if (!query) {
      query = build(
        db,
        Object.fromEntries(Object.keys(values).map((key) => [key, new Placeholder(key)])) as Values,
      ).compile();
      byDialect.set(adapter, query);
    }
    const parameters = query.parameters.map((each) =>
      each instanceof Placeholder ? values[each.key as keyof Values] : each,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows[0];
  };
}

class Placeholder {
  readonly key: string;

  constructor(key: string) {
    this.key = key;
  }
}
