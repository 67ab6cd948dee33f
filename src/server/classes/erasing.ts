// A class with no teacher is seen by nobody. It is being erased, or imported, and either takes many short writes.
import { MINUTE } from "../../api/limits.ts";
import { deleteAccount } from "../accounts/deletion.ts";
import { type Announce, ARENA } from "../database/database.ts";
import { ERASURE, playerTopic } from "../database/hub.ts";
import { eraseLeague } from "../league/seasons.ts";
import { findPlayer, type PlayerWrite } from "../players/players.ts";
import { classTopic } from "../players/presence.ts";
import type { Services } from "../services.ts";
import { type ClassRow, pupilsOf } from "./access.ts";
import { eraseTournaments } from "./past-tournaments.ts";
import { requireInCharge } from "./teachers.ts";

/** As the `archived_at` of a class with no teacher, it says that no import will finish it. */
export const UNWANTED = 0;
const LONGEST_PAUSE_OF_AN_IMPORT = 5 * MINUTE;

/** From this write on the class is gone for everybody, even if the server stops before `sweepClass` is done. */
export async function giveUpClass({ db, announce, player }: PlayerWrite, row: ClassRow): Promise<void> {
  requireInCharge(row, player);
  const teachers = db.deleteFrom("class_teachers").where("class_id", "=", row.id).returning("teacher_id");
  for (const { teacher_id } of await teachers.execute()) announce(playerTopic(teacher_id));
  await db.updateTable("classes").set({ archived_at: UNWANTED }).where("id", "=", row.id).execute();
  announce(classTopic(row.id));
}

/** Erases a class, if it has no teacher, one pupil at a time. */
export async function sweepClass({ database, now }: Services, id: number): Promise<void> {
  const pupils = await database.write(ARENA, async (db, announce) => {
    const row = await db
      .updateTable("classes")
      .set({ archived_at: UNWANTED })
      .where("id", "=", id)
      .where("id", "not in", db.selectFrom("class_teachers").select("class_id"))
      .returningAll()
      .executeTakeFirst();
    if (!row) return undefined;
    await eraseTournaments(db, announce, row);
    return pupilsOf(db, id);
  });
  if (!pupils) return;
  for (const pupil of pupils) {
    await database.write(ARENA, async (db, announceAll) => {
      // The database's files are scrubbed once, at the end.
      const announce: Announce = (topic) => void (topic !== ERASURE && announceAll(topic));
      const player = await findPlayer(db, pupil.id);
      if (player) await deleteAccount({ db, announce, player, now: now() });
    });
  }
  await database.write(ARENA, async (db, announce) => {
    // Last, or a pupil's open page would start another season.
    await eraseLeague({ db, announce, now: now() }, id);
    await db.deleteFrom("classes").where("id", "=", id).execute();
    announce(ERASURE);
  });
}

/** What a server that stopped in mid-import or mid-erasure has left. */
export async function sweepAbandonedClasses(services: Services): Promise<void> {
  const { read } = services.database;
  const abandoned = read
    .selectFrom("classes")
    .select("id")
    .where("archived_at", "<", services.now() - LONGEST_PAUSE_OF_AN_IMPORT)
    .where("id", "not in", read.selectFrom("class_teachers").select("class_id"));
  for (const { id } of await abandoned.execute()) await sweepClass(services, id);
}
