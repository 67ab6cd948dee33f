import { type Kysely, sql } from "kysely";
import { type Migration, ownedBy, required } from "./migration.ts";

/** The fields, boards and exercises that an account has made or opened. */
export const playerFiles: Migration = {
  tables: { player_files: ["player_id", "name"] },
  async apply(schema) {
    await schema
      .createTable("player_files")
      .addColumn("player_id", "bigint", ownedBy("players.id"))
      .addColumn("name", "text", required)
      .addColumn("source", "text", required)
      .addColumn("created_at", "bigint", required)
      .addPrimaryKeyConstraint("player_files_key", ["player_id", "name"])
      .execute();
  },
  async fill(db) {
    await settleAudiences(db);
  },
};

/** An open tournament could leave its audience to its guests. Those who have joined keep their places. */
async function settleAudiences(db: Kysely<unknown>): Promise<void> {
  await sql`update tournaments set audience = case
      when exists (select 1 from tournament_entrants join players on players.id = player_id
        where tournament_id = tournaments.id and player_id <> owner_id and class_id = 0) then 'arena'
      when owner_id in (select id from players where class_id <> 0) then 'classes'
      when owner_id in (select class_teachers.teacher_id from class_teachers
        join classes on classes.id = class_id where archived_at is null) then 'classes'
      else 'arena' end
    where status = 'open' and audience is null`.execute(db);
}
