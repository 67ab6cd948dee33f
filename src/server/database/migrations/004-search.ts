import type { Migration } from "./migration.ts";

/** With the name in the index, a search of the leaderboard reads only the rows that it finds. */
export const search: Migration = {
  tables: {},
  async apply(schema) {
    await schema.dropIndex("players_by_standing").execute();
    await schema
      .createIndex("players_by_standing")
      .on("players")
      .columns(["class_id", "suspended", "level desc", "wins desc", "id", "protected_until", "tank_key"])
      .execute();
  },
};
