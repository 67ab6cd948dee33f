import type { Migration } from "./migration.ts";

export const tournaments: Migration = { tables: {}, async apply() {} };
