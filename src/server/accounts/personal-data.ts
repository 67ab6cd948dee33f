import { setImmediate } from "node:timers/promises";
import type { AccountExport } from "../../api/accounts.ts";
import type { BattleSummary } from "../../api/ladder.ts";
import type { Language } from "../../base/language.ts";
import { playerTopic } from "../database/hub.ts";
import { isoTime } from "../database/schema.ts";
import { strategyWithSource } from "../garage/strategies.ts";
import { versionsOf } from "../garage/versions.ts";
import { battlesOf } from "../ladder/history.ts";
import { profileOf } from "../ladder/standings.ts";
import { leaveLobbies } from "../lobbies/members.ts";
import { accountOf, type PlayerRow, type PlayerWrite, requireAnotherAdmin } from "../players/players.ts";
import { requireNoClasses } from "../players/school-ties.ts";
import type { Services } from "../services.ts";
import { leaveTournaments } from "../tournaments/leaving.ts";

const BATTLES_AT_A_TIME = 500;

export async function exportAccount(services: Services, player: PlayerRow, language: Language): Promise<AccountExport> {
  const db = services.database.read;
  const rows = await db.selectFrom("strategies").selectAll().where("player_id", "=", player.id).orderBy("id").execute();
  const strategies: AccountExport["strategies"] = [];
  for (const row of rows)
    strategies.push({ ...strategyWithSource(row, player), versions: await versionsOf(db, row.id) });

  const battles: BattleSummary[] = [];
  for (let before: number | null | undefined; before !== null; ) {
    const page = await battlesOf(db, player.id, { before, limit: BATTLES_AT_A_TIME }, { id: player.id, language });
    battles.push(...page.battles);
    before = page.next;
    // SQLite never yields by itself, and a long history must not hold up other requests.
    await setImmediate();
  }

  const entries = db.selectFrom("tournament_entrants").select(["tournament_id as id", "source"]);
  const sources = db.selectFrom("battle_sources").select("source").where("player_id", "=", player.id).orderBy("id");
  return {
    format: "caselle-account",
    version: 1,
    exportedAt: isoTime(services.now()),
    account: accountOf(player),
    tank: await profileOf(db, player),
    strategies,
    foughtWith: (await sources.execute()).map(({ source }) => source),
    battles,
    tournaments: await entries.where("player_id", "=", player.id).orderBy("tournament_id").execute(),
  };
}

/** Other players keep their battles against this one, with no name and no strategy left in them. */
export async function deleteAccount(write: PlayerWrite): Promise<void> {
  const { db, announce, player } = write;
  await requireAnotherAdmin(db, player);
  await requireNoClasses(db, player);
  await leaveLobbies(db, announce, player.id);
  await leaveTournaments(write);
  const unshared = db
    .selectFrom("participants as own")
    .select("own.battle_id")
    .where("own.player_id", "=", player.id)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("participants as other")
            .select("other.position")
            .whereRef("other.battle_id", "=", "own.battle_id")
            .where("other.player_id", "<>", player.id),
        ),
      ),
    );
  await db.deleteFrom("battles").where("id", "in", unshared).execute();
  await db.updateTable("participants").set({ source_id: null }).where("player_id", "=", player.id).execute();
  await db.deleteFrom("players").where("id", "=", player.id).execute();
  announce(playerTopic(player.id));
}
