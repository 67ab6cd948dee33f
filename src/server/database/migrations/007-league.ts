import { type Kysely, sql } from "kysely";
import { type Dialect, fromZero, key, ownedBy, pointsTo, required, unique, withId } from "./migration.ts";

export const LEAGUE_TABLES = {
  work_turns: ["owner_id"],
  league_seasons: ["id"],
  league_texts: ["id"],
  league_results: ["text_id", "terms"],
  league_entries: ["id"],
};

export async function addLeague(schema: Kysely<unknown>["schema"], dialect: Dialect): Promise<void> {
  const statements = [
    schema.createTable("work_turns").addColumn("owner_id", "bigint", key).addColumn("time", "bigint", required),
    withId(schema.createTable("league_seasons"), dialect)
      .addColumn("class_id", "bigint", required)
      .addColumn("number", "integer", required)
      .addColumn("level", "integer", required)
      .addColumn("rule_book", "integer", fromZero)
      .addColumn("fields", "text", required)
      .addColumn("next", "text")
      .addColumn("ends_at", "bigint", required)
      .addColumn("ended", "integer", fromZero)
      .addUniqueConstraint("league_seasons_once", ["class_id", "number"]),
    withId(schema.createTable("league_texts"), dialect)
      .addColumn("digest", "text", unique)
      .addColumn("rules", "text", required)
      .addColumn("used_at", "bigint", required),
    schema
      .createTable("league_results")
      .addColumn("text_id", "bigint", ownedBy("league_texts.id"))
      .addColumn("terms", "text", required)
      .addColumn("duels", dialect === "sqlite" ? "blob" : "bytea", required)
      .addPrimaryKeyConstraint("league_results_key", ["text_id", "terms"]),
    withId(schema.createTable("league_entries"), dialect)
      .addColumn("season_id", "bigint", ownedBy("league_seasons.id"))
      .addColumn("player_id", "bigint", pointsTo("players.id"))
      .addColumn("house", "text")
      .addColumn("text_id", "bigint")
      .addColumn("waiting_id", "bigint")
      .addColumn("carried", "integer", fromZero)
      .addColumn("score", "double precision")
      .addColumn("rank", "integer")
      .addColumn("last_rank", "integer")
      .addColumn("seen_above", "text")
      .addColumn("seen_end", "integer", fromZero)
      .addUniqueConstraint("league_entries_once", ["player_id", "season_id"]),
    schema.createIndex("entries_by_score").on("league_entries").columns(["season_id", "score desc", "id"]),
    schema.alterTable("classes").addColumn("league", "integer", (column) => column.notNull().defaultTo(1)),
    // SQLite cannot make a column optional, so the rows of work move to a new table, which then takes the old name.
    withId(schema.createTable("batches"), dialect)
      .addColumn("tournament_id", "bigint", (column) => column.references("tournaments.id").onDelete("cascade"))
      .addColumn("season_id", "bigint")
      .addColumn("owner_id", "bigint")
      .addColumn("size", "bigint", fromZero)
      .addColumn("field", "integer", required)
      .addColumn("entrant", "bigint", required)
      .addColumn("first_rival", "integer", fromZero)
      .addColumn("rival_texts", "text")
      .addColumn("rivals", "integer", required)
      .addColumn("scores", "text", required)
      .addColumn("examples", "text", required)
      .addColumn("duels", "integer", fromZero)
      .addColumn("played", "integer", fromZero)
      .addColumn("failures", "integer", fromZero)
      .addColumn("offered_at", "bigint", fromZero),
    schema.createIndex("batches_of_tournament").on("batches").columns(["tournament_id", "entrant"]),
    schema.createIndex("batches_of_season").on("batches").columns(["season_id", "entrant"]),
    schema.createIndex("batches_in_turn").on("batches").columns(["owner_id", "size", "id"]),
  ];
  for (const statement of statements) await statement.execute();
}

export async function moveBatches(db: Kysely<unknown>): Promise<void> {
  const kept = sql.raw("tournament_id, field, entrant, first_rival, rivals, scores, examples, duels");
  await sql`insert into batches (${kept}, played, size, owner_id)
    select ${kept}, old.played, battles, case when status = 'running' and done = 0 then owner_id end
    from tournament_batches as old join tournaments on tournaments.id = tournament_id order by old.id`.execute(db);
  await sql`insert into work_turns select distinct owner_id, 0 from batches where owner_id is not null`.execute(db);
  await db.schema.dropTable("tournament_batches").execute();
  await db.schema.alterTable("batches").renameTo("tournament_batches").execute();
  await db.schema.alterTable("tournaments").dropColumn("owner_time").execute();
}
