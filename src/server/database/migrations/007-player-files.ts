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
};
