import { fromZero, type Migration, ownedBy, required, unique, withId } from "./migration.ts";

export const classes: Migration = {
  tables: { classes: ["id"], pupils: ["player_id"], lesson_attempts: ["player_id", "lesson"] },
  async apply(schema, dialect) {
    const statements = [
      schema.alterTable("players").addColumn("teacher", "integer", fromZero),
      schema.alterTable("players").addColumn("class_id", "bigint", fromZero),
      schema.alterTable("battles").addColumn("class_id", "bigint", fromZero),
      schema.dropIndex("players_by_standing"),
      schema
        .createIndex("players_by_standing")
        .on("players")
        .columns(["class_id", "suspended", "level desc", "wins desc", "id", "protected_until"]),
      withId(schema.createTable("classes"), dialect)
        .addColumn("teacher_id", "bigint", ownedBy("players.id"))
        .addColumn("name", "text", required)
        .addColumn("created_at", "bigint", required),
      schema
        .createTable("pupils")
        .addColumn("player_id", "bigint", (column) => ownedBy("players.id")(column).primaryKey())
        .addColumn("real_name", "text", required)
        .addColumn("card_hash", "text", unique)
        .addColumn("seen_at", "bigint", fromZero)
        .addColumn("active_at", "bigint", fromZero),
      schema
        .createTable("lesson_attempts")
        .addColumn("player_id", "bigint", ownedBy("players.id"))
        .addColumn("lesson", "text", required)
        .addColumn("source", "text", required)
        .addColumn("solved", "integer", required)
        .addColumn("updated_at", "bigint", required)
        .addPrimaryKeyConstraint("lesson_attempts_key", ["player_id", "lesson"]),
    ];
    for (const statement of statements) await statement.execute();
  },
};
