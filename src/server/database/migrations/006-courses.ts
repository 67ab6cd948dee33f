import { type ColumnDefinitionBuilder, sql } from "kysely";
import { fromZero, type Migration, ownedBy, required } from "./migration.ts";

const byDefault = (text: string) => (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(text);

/** Exercises and the work set, marks and comments, colleagues, archives, and whose a tournament is. */
export const courses: Migration = {
  tables: {
    class_teachers: ["class_id", "teacher_id"],
    exercises: ["class_id", "lesson"],
    class_tournaments: ["class_id", "tournament_id"],
  },
  async apply(schema) {
    const statements = [
      schema.alterTable("classes").addColumn("coach", "text", byDefault("full")),
      schema.alterTable("classes").addColumn("archived_at", "bigint"),
      schema.alterTable("classes").addColumn("course", "text"),
      schema.alterTable("classes").addColumn("course_revision", "integer", fromZero),
      schema.alterTable("pupils").addColumn("card_number", "integer", fromZero),
      schema.alterTable("lesson_attempts").addColumn("terms", "text", byDefault("")),
      schema.alterTable("lesson_attempts").addColumn("best_source", "text"),
      schema.alterTable("lesson_attempts").addColumn("achieved", "integer", fromZero),
      schema.alterTable("lesson_attempts").addColumn("battles", "integer", fromZero),
      schema.alterTable("lesson_attempts").addColumn("comment", "text"),
      schema.alterTable("tournaments").addColumn("audience", "text"),
      schema
        .createTable("class_teachers")
        .addColumn("class_id", "bigint", ownedBy("classes.id"))
        .addColumn("teacher_id", "bigint", ownedBy("players.id"))
        .addPrimaryKeyConstraint("class_teachers_key", ["class_id", "teacher_id"]),
      schema.createIndex("classes_by_teacher").on("class_teachers").column("teacher_id"),
      schema
        .createTable("exercises")
        .addColumn("class_id", "bigint", ownedBy("classes.id"))
        .addColumn("lesson", "text", required)
        .addColumn("source", "text", required)
        .addColumn("terms", "text", required)
        .addColumn("solution", "text", required)
        .addColumn("proven", "integer", required)
        .addColumn("revision", "integer", required)
        .addColumn("created_at", "bigint", required)
        .addPrimaryKeyConstraint("exercises_key", ["class_id", "lesson"]),
      schema
        .createTable("class_tournaments")
        .addColumn("class_id", "bigint", ownedBy("classes.id"))
        .addColumn("tournament_id", "bigint", ownedBy("tournaments.id"))
        .addPrimaryKeyConstraint("class_tournaments_key", ["class_id", "tournament_id"]),
      schema.createIndex("classes_by_tournament").on("class_tournaments").column("tournament_id"),
    ];
    for (const statement of statements) await statement.execute();
  },
  async fill(db) {
    await sql`insert into class_teachers (class_id, teacher_id) select id, teacher_id from classes`.execute(db);
    await sql`insert into class_tournaments (class_id, tournament_id)
      select distinct class_id, tournament_id from tournament_entrants
      join players on players.id = player_id join tournaments on tournaments.id = tournament_id
      where class_id <> 0 and started_at is not null`.execute(db);
  },
};
