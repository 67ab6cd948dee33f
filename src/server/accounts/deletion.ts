import { ERASURE } from "../database/hub.ts";
import { eraseFromLeague } from "../league/entries.ts";
import { leaveLobbies } from "../lobbies/members.ts";
import { type PlayerWrite, requireAnotherAdmin } from "../players/players.ts";
import { requireNoClasses } from "../players/school-ties.ts";
import { endSessions } from "../players/sessions.ts";
import { leaveTournaments } from "../tournaments/leaving.ts";

/** Other players keep their battles against this one, with no name and no strategy left in them. */
export async function deleteAccount(write: PlayerWrite): Promise<void> {
  const { db, announce, player } = write;
  await requireAnotherAdmin(db, player);
  await requireNoClasses(db, player);
  await endSessions(write, player.id, "deleted");
  await leaveLobbies(db, announce, player.id);
  await leaveTournaments(write);
  await eraseFromLeague(write);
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
  announce(ERASURE);
}
