/** The code of a table, lobby, tournament or card as it is stored: people type it in any case, and in groups. */
export function tidyCode(typed: string): string {
  return typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}
