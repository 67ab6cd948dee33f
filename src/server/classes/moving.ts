import { playerTopic } from "../database/hub.ts";
import { leaveLobbies } from "../lobbies/members.ts";
import type { PlayerWrite } from "../players/players.ts";
import { classTopic } from "../players/presence.ts";
import { leaveOpenTournaments } from "../tournaments/leaving.ts";
import { type PupilRow, pupilsOf, requireClass, requireInUse } from "./access.ts";
import { exercisesOf, findExercise, reviseCourse } from "./course.ts";
import { storeExercise } from "./exercises.ts";
import { findAttempt } from "./marks.ts";
import { requireRoomFor } from "./roll.ts";

/** The card, the tank and all the work go along. So do the exercises that were worked on, without being set. */
export async function movePupil(write: PlayerWrite, pupil: PupilRow, classId: number): Promise<void> {
  const { db, announce, player } = write;
  if (classId === pupil.class_id) return;
  requireInUse(await requireClass(db, player, classId));
  requireRoomFor((await pupilsOf(db, classId)).length + 1);
  for (const exercise of await exercisesOf(db, pupil.class_id)) {
    const { lesson } = exercise;
    if ((await findAttempt(db, pupil.id, lesson)) && !(await findExercise(db, classId, lesson)))
      await storeExercise(write, classId, exercise);
  }
  await leaveLobbies(db, announce, pupil.id);
  await leaveOpenTournaments({ ...write, player: pupil });
  await db.updateTable("players").set({ class_id: classId }).where("id", "=", pupil.id).execute();
  await reviseCourse(write, classId);
  announce(playerTopic(pupil.id));
  announce(classTopic(pupil.class_id));
}
