import { type Kysely, sql } from "kysely";
import { addLeague, LEAGUE_TABLES, moveBatches } from "./007-league.ts";
import { key, type Migration, ownedBy, pointsTo, required } from "./migration.ts";

/** The fields, boards and exercises that an account has made or opened. */
export const playerFiles: Migration = {
  tables: { player_files: ["player_id", "name"], endings: ["key"], invitations: ["token_hash"], ...LEAGUE_TABLES },
  async apply(schema, dialect) {
    await schema
      .createTable("player_files")
      .addColumn("player_id", "bigint", ownedBy("players.id"))
      .addColumn("name", "text", required)
      .addColumn("source", "text", required)
      .addColumn("created_at", "bigint", required)
      .addPrimaryKeyConstraint("player_files_key", ["player_id", "name"])
      .execute();
    await addEndings(schema);
    await addLeague(schema, dialect);
    await addInvitations(schema);
    await schema
      .alterTable("lesson_attempts")
      .addColumn("history", "text", (column) => column.notNull().defaultTo(""))
      .execute();
  },
  async fill(db) {
    await moveBatches(db);
    await settleAudiences(db);
    await outliveOwners(db);
    await withdrawSuspended(db);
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

async function addEndings(schema: Kysely<unknown>["schema"]): Promise<void> {
  await schema
    .createTable("endings")
    .addColumn("key", "text", key)
    .addColumn("cause", "text", required)
    .addColumn("expires_at", "bigint", required)
    .execute();
}

/** A tournament stays when its owner's account goes. SQLite cannot alter a column, so a new one takes its place. */
async function outliveOwners(db: Kysely<unknown>): Promise<void> {
  const table = db.schema.alterTable("tournaments");
  await db.schema.dropIndex("tournaments_by_owner").execute();
  await table.renameColumn("owner_id", "old_owner_id").execute();
  await table.addColumn("owner_id", "bigint", pointsTo("players.id")).execute();
  await sql`update tournaments set owner_id = old_owner_id`.execute(db);
  await table.dropColumn("old_owner_id").execute();
  await db.schema.createIndex("tournaments_by_owner").on("tournaments").column("owner_id").execute();
}

async function withdrawSuspended(db: Kysely<unknown>): Promise<void> {
  const suspended = sql`(select id from players where suspended = 1)`;
  await sql`delete from tournament_entrants where player_id in ${suspended}
    and tournament_id in (select id from tournaments where status = 'open')`.execute(db);
  await sql`update tournaments set status = 'cancelled', code = null, ended_at = created_at
    where status = 'open' and owner_id in ${suspended}`.execute(db);
}

async function addInvitations(schema: Kysely<unknown>["schema"]): Promise<void> {
  await schema
    .createTable("invitations")
    .addColumn("token_hash", "text", key)
    .addColumn("expires_at", "bigint", required)
    .execute();
}
