import type { Localized } from "../../base/language.ts";
import type { RowCounts } from "../../server/backup/format.ts";
import type { Output } from "../output.ts";

/** Says what a backup holds, after a headline. */
export function reportBackup(
  output: Output,
  headline: Localized,
  place: { file: string } | { folder: string },
  counts: RowCounts,
): void {
  const {
    players: accounts = 0,
    strategies = 0,
    battles = 0,
    goose_tables: tables = 0,
    fields = 0,
    classes = 0,
  } = counts;
  if (output.wantsJson) {
    output.json({ ...place, accounts, strategies, battles, tables });
    return;
  }
  const [a, s, b, t, f, c] = [accounts, strategies, battles, tables, fields, classes].map((count) =>
    output.number(count),
  );
  output.line(headline);
  output.line({
    en: `Accounts: ${a}. Strategies: ${s}. Battles: ${b}. Fields: ${f}. Classes: ${c}. Goose tables: ${t}.`,
    it: `Account: ${a}. Strategie: ${s}. Battaglie: ${b}. Campi: ${f}. Classi: ${c}. Tavoli dell'Oca: ${t}.`,
  });
}
