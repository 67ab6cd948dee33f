import { fromZero, type Migration, ownedBy, pointsTo, required, withId } from "./migration.ts";

export const tournaments: Migration = {
  tables: {
    tournaments: ["id"],
    tournament_fields: ["tournament_id", "position"],
    tournament_entrants: ["id"],
    tournament_batches: ["id"],
  },
  async apply(schema, dialect) {
    const statements = [
      withId(schema.createTable("tournaments"), dialect)
        .addColumn("owner_id", "bigint", ownedBy("players.id"))
        .addColumn("code", "text", (column) => column.unique())
        .addColumn("name", "text")
        .addColumn("level", "integer", required)
        .addColumn("status", "text", required)
        .addColumn("exact", "integer", required)
        .addColumn("battles", "bigint", fromZero)
        .addColumn("played", "bigint", fromZero)
        .addColumn("owner_time", "bigint", fromZero)
        .addColumn("created_at", "bigint", required)
        .addColumn("started_at", "bigint")
        .addColumn("ended_at", "bigint"),
      schema.createIndex("tournaments_by_owner").on("tournaments").column("owner_id"),
      schema.createIndex("tournaments_by_status").on("tournaments").column("status"),
      schema
        .createTable("tournament_fields")
        .addColumn("tournament_id", "bigint", ownedBy("tournaments.id"))
        .addColumn("position", "integer", required)
        .addColumn("field_id", "bigint")
        .addColumn("name", "text")
        .addColumn("source", "text", required)
        .addPrimaryKeyConstraint("tournament_fields_key", ["tournament_id", "position"]),
      withId(schema.createTable("tournament_entrants"), dialect)
        .addColumn("tournament_id", "bigint", ownedBy("tournaments.id"))
        .addColumn("player_id", "bigint", pointsTo("players.id"))
        .addColumn("position", "integer", required)
        .addColumn("name", "text")
        .addColumn("source", "text")
        .addColumn("has_chance", "integer", fromZero)
        .addColumn("wins", "bigint", fromZero)
        .addColumn("draws", "bigint", fromZero)
        .addColumn("losses", "bigint", fromZero)
        .addUniqueConstraint("tournament_entrants_once", ["tournament_id", "player_id"]),
      schema.createIndex("entrants_by_player").on("tournament_entrants").column("player_id"),
      withId(schema.createTable("tournament_batches"), dialect)
        .addColumn("tournament_id", "bigint", ownedBy("tournaments.id"))
        .addColumn("field", "integer", required)
        .addColumn("entrant", "integer", required)
        .addColumn("first_rival", "integer", required)
        .addColumn("rivals", "integer", required)
        .addColumn("scores", "text", required)
        .addColumn("examples", "text", required)
        .addColumn("duels", "integer", fromZero)
        .addColumn("played", "integer", fromZero)
        .addColumn("done", "integer", fromZero)
        .addColumn("failures", "integer", fromZero)
        .addColumn("offered_at", "bigint", fromZero)
        .addUniqueConstraint("tournament_batches_once", ["tournament_id", "entrant", "field", "first_rival"]),
      schema.createIndex("batches_to_play").on("tournament_batches").columns(["tournament_id", "done", "id"]),
    ];
    for (const statement of statements) await statement.execute();
  },
};
