import type { AccountExport } from "../../api/accounts.ts";
import type { BattleSummary } from "../../api/ladder.ts";
import type { Language } from "../../base/language.ts";
import { isoTime, type Moment, type Queries } from "../database/schema.ts";
import type { Streamed } from "../http/json-stream.ts";
import { battlesOf } from "../ladder/history.ts";
import { profileOf } from "../ladder/standings.ts";
import { exportEntries } from "../league/entries.ts";
import { filesOf } from "../players/files.ts";
import { accountOf, type PlayerRow } from "../players/players.ts";
import { exportStrategies } from "../strategies/export.ts";

const BATTLES_AT_A_TIME = 200;
const TEXTS_AT_A_TIME = 20;

export async function exportAccount(
  db: Queries,
  player: PlayerRow,
  language: Language,
  now: Moment,
): Promise<Streamed<AccountExport>> {
  return {
    format: "caselle-account",
    version: 1,
    exportedAt: isoTime(now),
    account: accountOf(player),
    tank: await profileOf(db, player),
    strategies: exportStrategies(db, player),
    files: await filesOf(db, player.id),
    league: await exportEntries(db, player.id),
    foughtWith: textsFoughtWith(db, player),
    battles: everyBattle(db, player, language),
    tournaments: everyEntry(db, player),
  };
}

async function* textsFoughtWith(db: Queries, player: PlayerRow): AsyncGenerator<string> {
  const texts = db.selectFrom("battle_sources").orderBy("id");
  const ids = (await texts.select("id").where("player_id", "=", player.id).execute()).map(({ id }) => id);
  while (ids.length > 0) {
    const rows = await texts.select("source").where("id", "in", ids.splice(0, TEXTS_AT_A_TIME)).execute();
    yield* rows.map(({ source }) => source);
  }
}

async function* everyBattle(db: Queries, { id }: PlayerRow, language: Language): AsyncGenerator<BattleSummary> {
  for (let before: number | null | undefined; before !== null; ) {
    const page = await battlesOf(db, id, { before, limit: BATTLES_AT_A_TIME }, { id, language });
    yield* page.battles;
    before = page.next;
  }
}

async function* everyEntry(db: Queries, player: PlayerRow): AsyncGenerator<AccountExport["tournaments"][number]> {
  const entries = db
    .selectFrom("tournament_entrants")
    .select(["tournament_id as id", "source"])
    .where("player_id", "=", player.id)
    .orderBy("tournament_id")
    .limit(TEXTS_AT_A_TIME);
  for (let after: number | undefined = 0; after !== undefined; ) {
    const rows: AccountExport["tournaments"] = await entries.where("tournament_id", ">", after).execute();
    yield* rows;
    after = rows.at(-1)?.id;
  }
}
