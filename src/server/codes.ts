import { randomInt } from "node:crypto";
import { CODE_LENGTH } from "../api/limits.ts";
import type { Queries } from "./database/schema.ts";

/** No vowels, which would spell words, and nothing that looks like something else. */
const ALPHABET = "BCDFGHJKMNPQRTVWXZ2346789";

export function randomCode(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

export async function unusedCode(db: Queries, table: "lobbies" | "goose_tables" | "tournaments"): Promise<string> {
  for (;;) {
    const code = randomCode(CODE_LENGTH);
    if (!(await db.selectFrom(table).select("code").where("code", "=", code).executeTakeFirst())) return code;
  }
}
