import { type Kysely, sql } from "kysely";
import {
  type Dialect,
  fromZero,
  key,
  type Migration,
  ownedBy,
  pointsTo,
  required,
  unique,
  withId,
} from "./migration.ts";

type Builder = Kysely<unknown>["schema"];

export const arena: Migration = {
  tables: {
    settings: ["key"],
    throttles: ["key"],
    setup_links: ["token_hash"],
    players: ["id"],
    sessions: ["token_hash"],
    strategies: ["id"],
    strategy_versions: ["strategy_id", "version"],
    fields: ["id"],
    battles: ["id"],
    battle_sources: ["id"],
    participants: ["battle_id", "position"],
    lobbies: ["code"],
    lobby_members: ["id"],
    boards: ["id"],
    goose_tables: ["code"],
  },
  async apply(schema, dialect) {
    for (const part of [site, accounts, garage, ladder, lobbies, goose]) {
      for (const statement of part(schema, dialect)) await statement.execute();
    }
  },
};

interface Statement {
  execute(): Promise<void>;
}

function site(schema: Builder): Statement[] {
  return [
    schema.createTable("settings").addColumn("key", "text", key).addColumn("value", "text", required),
    schema
      .createTable("throttles")
      .addColumn("key", "text", key)
      .addColumn("count", "integer", required)
      .addColumn("resets_at", "bigint", required),
    schema.createTable("setup_links").addColumn("token_hash", "text", key),
  ];
}

function accounts(schema: Builder, dialect: Dialect): Statement[] {
  return [
    withId(schema.createTable("players"), dialect)
      .addColumn("name", "text", required)
      .addColumn("name_key", "text", unique)
      .addColumn("password_hash", "text", required)
      .addColumn("admin", "integer", required)
      .addColumn("suspended", "integer", fromZero)
      .addColumn("created_at", "bigint", required)
      .addColumn("tank_name", "text", required)
      .addColumn("tank_key", "text", unique)
      .addColumn("level", "integer", required)
      .addColumn("wins", "integer", fromZero)
      .addColumn("draws", "integer", fromZero)
      .addColumn("defeats", "integer", fromZero)
      .addColumn("protected_until", "bigint", fromZero)
      .addColumn("active_strategy_id", "bigint", fromZero)
      .addColumn("seen_battle_id", "bigint", fromZero),
    schema
      .createIndex("players_by_standing")
      .on("players")
      .columns(["suspended", "level desc", "wins desc", "id", "protected_until"]),
    schema.createIndex("administrators").on("players").column("id").where(sql.ref("admin"), "=", 1),
    schema
      .createTable("sessions")
      .addColumn("token_hash", "text", key)
      .addColumn("player_id", "bigint", ownedBy("players.id"))
      .addColumn("expires_at", "bigint", required),
    schema.createIndex("sessions_by_player").on("sessions").column("player_id"),
  ];
}

function garage(schema: Builder, dialect: Dialect): Statement[] {
  return [
    withId(schema.createTable("strategies"), dialect)
      .addColumn("player_id", "bigint", ownedBy("players.id"))
      .addColumn("name", "text", required)
      .addColumn("source", "text", required)
      .addColumn("draft", "text")
      .addColumn("version", "integer", required)
      .addColumn("revision", "integer", required)
      .addColumn("updated_at", "bigint", required),
    schema.createIndex("strategies_by_player").on("strategies").column("player_id"),
    schema
      .createTable("strategy_versions")
      .addColumn("strategy_id", "bigint", ownedBy("strategies.id"))
      .addColumn("version", "integer", required)
      .addColumn("source", "text", required)
      .addColumn("saved_at", "bigint", required)
      .addPrimaryKeyConstraint("strategy_versions_key", ["strategy_id", "version"]),
  ];
}

function ladder(schema: Builder, dialect: Dialect): Statement[] {
  const byPlayer = (name: string, order: string) =>
    schema.createIndex(name).on("participants").columns(["player_id", order]);
  return [
    withId(schema.createTable("fields"), dialect)
      .addColumn("name", "text")
      .addColumn("source", "text", required)
      .addColumn("status", "text", required)
      .addColumn("level_from", "integer", required)
      .addColumn("level_to", "integer", required)
      .addColumn("seats", "integer", required)
      .addColumn("revision", "integer", required)
      .addColumn("updated_at", "bigint", required),
    withId(schema.createTable("battles"), dialect)
      .addColumn("kind", "text", required)
      .addColumn("played_at", "bigint", required)
      .addColumn("friendly_reasons", "text", required)
      .addColumn("field_name", "text")
      .addColumn("turns", "integer", required)
      .addColumn("seed", "bigint", required)
      .addColumn("replay", dialect === "sqlite" ? "blob" : "bytea", required),
    withId(schema.createTable("battle_sources"), dialect)
      .addColumn("player_id", "bigint", ownedBy("players.id"))
      .addColumn("digest", "text", required)
      .addColumn("source", "text", required)
      .addUniqueConstraint("battle_sources_once", ["player_id", "digest"]),
    schema
      .createTable("participants")
      .addColumn("battle_id", "bigint", ownedBy("battles.id"))
      .addColumn("position", "integer", required)
      .addColumn("player_id", "bigint", pointsTo("players.id"))
      .addColumn("house", "text")
      .addColumn("role", "text", required)
      .addColumn("ranked", "integer", required)
      .addColumn("played_at", "bigint", required)
      .addColumn("level", "integer", required)
      .addColumn("level_change", "integer", required)
      .addColumn("place", "integer", required)
      .addColumn("outcome", "text", required)
      .addColumn("source_id", "bigint")
      .addColumn("draw_count", "integer", required)
      .addPrimaryKeyConstraint("participants_key", ["battle_id", "position"]),
    byPlayer("battles_by_player", "battle_id"),
    byPlayer("ranked_battles_by_time", "played_at").where(sql.ref("ranked"), "=", 1),
    byPlayer("level_changes", "battle_id").where(sql.ref("level_change"), "<>", 0),
    byPlayer("defences", "battle_id").where(sql.ref("role"), "=", "defender"),
  ];
}

function lobbies(schema: Builder, dialect: Dialect): Statement[] {
  return [
    schema
      .createTable("lobbies")
      .addColumn("code", "text", key)
      .addColumn("house_tanks", "text", required)
      .addColumn("equal_level", "integer")
      .addColumn("field_id", "bigint", pointsTo("fields.id"))
      .addColumn("battle_id", "bigint", pointsTo("battles.id"))
      .addColumn("starts_at", "bigint")
      .addColumn("expires_at", "bigint", required),
    withId(schema.createTable("lobby_members"), dialect)
      .addColumn("lobby_code", "text", ownedBy("lobbies.code"))
      .addColumn("player_id", "bigint", ownedBy("players.id"))
      .addColumn("strategy_id", "bigint", pointsTo("strategies.id"))
      .addColumn("ready", "integer", required)
      .addUniqueConstraint("lobby_members_once", ["lobby_code", "player_id"]),
    schema.createIndex("lobbies_by_player").on("lobby_members").column("player_id"),
  ];
}

function goose(schema: Builder, dialect: Dialect): Statement[] {
  return [
    withId(schema.createTable("boards"), dialect)
      .addColumn("name", "text", required)
      .addColumn("name_key", "text", unique)
      .addColumn("kind", "text")
      .addColumn("source", "text", required)
      .addColumn("published_at", "bigint", required),
    schema
      .createTable("goose_tables")
      .addColumn("code", "text", key)
      .addColumn("revision", "integer", required)
      .addColumn("round", "integer", required)
      .addColumn("status", "text", required)
      .addColumn("level", "text", required)
      .addColumn("board", "text", required)
      .addColumn("company", "text", required)
      .addColumn("dice", "text", required)
      .addColumn("address_hash", "text", required)
      .addColumn("expires_at", "bigint", required),
    schema.createIndex("goose_tables_by_address").on("goose_tables").column("address_hash"),
  ];
}
