import { sql } from "kysely";
import { looksOf } from "../name-looks.ts";
import { fromZero, key, type Migration, ownedBy, required, withId } from "./migration.ts";

const ROWS_AT_A_TIME = 500;
const HOUR = 3_600_000;

/** Answers kept for repeats, names that look alike, the order of play, and what bounds one player's cost. */
export const bounds: Migration = {
  tables: { kept_answers: ["id_hash"], name_looks: ["look", "player_id"], meetings: ["id"] },
  async apply(schema, dialect) {
    const statements = [
      schema
        .createTable("kept_answers")
        .addColumn("id_hash", "text", key)
        .addColumn("sealed", dialect === "sqlite" ? "blob" : "bytea", required)
        .addColumn("expires_at", "bigint", required),
      schema
        .createTable("name_looks")
        .addColumn("look", "text", required)
        .addColumn("player_id", "bigint", ownedBy("players.id"))
        .addPrimaryKeyConstraint("name_looks_key", ["look", "player_id"]),
      schema.createIndex("name_looks_by_player").on("name_looks").column("player_id"),
      withId(schema.createTable("meetings"), dialect)
        .addColumn("player_id", "bigint", ownedBy("players.id"))
        .addColumn("rival_id", "bigint", required)
        .addColumn("played_at", "bigint", required),
      schema.createIndex("meetings_by_player").on("meetings").columns(["player_id", "played_at"]),
      schema
        .createIndex("levels_lost_defending")
        .on("participants")
        .columns(["player_id", "played_at"])
        .where(sql.ref("role"), "=", "defender")
        .where(sql.ref("level_change"), "<", 0),
      schema.dropIndex("ranked_battles_by_time"),
      schema.alterTable("players").addColumn("fought_bytes", "bigint", fromZero),
      schema.alterTable("tournament_entrants").addColumn("play_order", "integer", fromZero),
    ];
    for (const statement of statements) await statement.execute();
  },
  async fill(db) {
    await sql`update players set fought_bytes =
      (select coalesce(sum(octet_length(source)), 0) from battle_sources where player_id = players.id)`.execute(db);
    await sql`insert into meetings (player_id, rival_id, played_at)
      select own.player_id, other.player_id, own.played_at
      from participants as own join participants as other on other.battle_id = own.battle_id
      where own.ranked = 1 and other.player_id <> own.player_id
        and own.played_at > (select max(played_at) from battles) - ${sql.lit(HOUR)}`.execute(db);

    type Names = Record<"name" | "name_key" | "tank_name" | "tank_key", string>;
    const players = await sql<Names & { id: number }>`
      select id, name, name_key, tank_name, tank_key from players`.execute(db);
    const looks = players.rows.flatMap(({ id, ...names }) =>
      looksOf(...Object.values(names)).map((look) => sql`(${look}, ${id})`),
    );
    for (let from = 0; from < looks.length; from += ROWS_AT_A_TIME) {
      const rows = sql.join(looks.slice(from, from + ROWS_AT_A_TIME));
      await sql`insert into name_looks (look, player_id) values ${rows}`.execute(db);
    }
  },
};
