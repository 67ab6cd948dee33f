import type { ClassSummary, LoginCard } from "../../api/classes.ts";
import { MAX_PUPILS } from "../../api/limits.ts";
import type { BodyOf } from "../../api/routes.ts";
import { at } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import { deleteAccount } from "../accounts/deletion.ts";
import { NO_PASSWORD } from "../accounts/passwords.ts";
import { addPlayers } from "../accounts/sign-up.ts";
import { ERASURE, playerTopic } from "../database/hub.ts";
import { flag, isoTime, type Queries } from "../database/schema.ts";
import { leaveLeague } from "../league/entries.ts";
import { leagueTopic } from "../league/settle.ts";
import { leaveLobbies } from "../lobbies/members.ts";
import { type PlayerRow, type PlayerWrite, renameTank } from "../players/players.ts";
import { classTopic, markAbsent } from "../players/presence.ts";
import { requireTeacher } from "../players/school-ties.ts";
import { endSessions } from "../players/sessions.ts";
import { classesOf } from "../players/sight.ts";
import { Refusal } from "../refusal.ts";
import { leaveUnfinished } from "../tournaments/leaving.ts";
import { type ClassRow, type PupilRow, pupilsOf, requireClass, requireInUse } from "./access.ts";
import { newCard } from "./cards.ts";
import { announceToClass, exercisesOf, findExercise, reviseCourse } from "./course.ts";
import { storeExercise } from "./exercises.ts";
import { findAttempt } from "./marks.ts";
import { freshTankNames } from "./tank-names.ts";
import { seatTeacher } from "./teachers.ts";

export async function listClasses(db: Queries, teacher: PlayerRow): Promise<ClassSummary[]> {
  const rows = await db
    .selectFrom("classes")
    .leftJoin("players", "players.class_id", "classes.id")
    .select(({ fn }) => [
      "classes.id",
      "classes.name",
      "classes.created_at",
      "archived_at",
      fn.count<number>("players.id").as("pupils"),
    ])
    .where("classes.id", "in", classesOf(db, teacher.id))
    .groupBy("classes.id")
    .orderBy("classes.id")
    .execute();
  return rows.map(({ created_at, archived_at, ...row }) => {
    return { ...row, createdAt: isoTime(created_at), archived: archived_at !== null };
  });
}

/** Returns the class's id. */
export async function createClass(write: PlayerWrite, name: string): Promise<number> {
  const { db, player, now } = write;
  requireTeacher(player);
  const added = db.insertInto("classes").values({ teacher_id: player.id, name, created_at: now });
  const { id } = await added.returning("id").executeTakeFirstOrThrow();
  await seatTeacher(write, id, player.id);
  return id;
}

/** Archiving signs the pupils out, and their cards do not work until the class is brought back. */
export async function changeClass(
  write: PlayerWrite,
  row: ClassRow,
  { name, coach, league = row.league === 1, archived = row.archived_at !== null }: BodyOf<"PATCH /classes/:id">,
): Promise<void> {
  const { db, announce, now } = write;
  if (archived && (name !== undefined || coach !== undefined)) requireInUse(row);
  const archived_at = archived ? (row.archived_at ?? now) : null;
  await db
    .updateTable("classes")
    .set({ name, coach, league: flag(league), archived_at })
    .where("id", "=", row.id)
    .execute();
  announce(leagueTopic(row.id));
  for (const pupil of archived ? await pupilsOf(db, row.id) : []) {
    await endSessions(write, pupil.id, "archived");
    await markAbsent(db, announce, pupil);
  }
  await announceToClass(write, row.id);
}

export function requireRoomFor(pupils: number): void {
  if (pupils <= MAX_PUPILS) return;
  throw new Refusal(409, "too-many-pupils", {
    en: `a class has at most ${MAX_PUPILS} pupils`,
    it: `una classe può avere al massimo ${MAX_PUPILS} alunni`,
  });
}

/** The tanks' names must be free. */
export async function admitPupils(
  { db, now }: PlayerWrite,
  classId: number,
  pupils: readonly Pick<LoginCard, "realName" | "tankName">[],
  language: Language,
): Promise<LoginCard[]> {
  if (pupils.length === 0) return [];
  const names = pupils.map(({ tankName }) => tankName);
  const ids = await addPlayers(db, names, { password_hash: NO_PASSWORD, admin: 0, class_id: classId }, language, now);
  const cards = pupils.map((pupil, index) => ({ ...pupil, ...newCard(), pupilId: at(ids, index), cardNumber: 0 }));
  const rows = cards.map(({ pupilId, realName, hash }) => ({
    player_id: pupilId,
    real_name: realName,
    card_hash: hash,
  }));
  await db.insertInto("pupils").values(rows).execute();
  return cards.map(({ hash: _, ...card }) => card);
}

export async function enrol(
  write: PlayerWrite,
  classId: number,
  realNames: readonly string[],
  language: Language,
): Promise<LoginCard[]> {
  const classmates = (await pupilsOf(write.db, classId)).map(({ tank_name }) => tank_name);
  requireRoomFor(classmates.length + realNames.length);
  const tankNames = await freshTankNames(write.db, realNames.length, classmates, language);
  write.announce(classTopic(classId));
  const pupils = realNames.map((realName, index) => ({ realName, tankName: at(tankNames, index) }));
  return admitPupils(write, classId, pupils, language);
}

export async function changePupil(
  { db, announce }: PlayerWrite,
  pupil: PupilRow,
  { realName = pupil.real_name, tankName }: BodyOf<"PATCH /pupils/:id">,
): Promise<void> {
  await db.updateTable("pupils").set({ real_name: realName }).where("player_id", "=", pupil.id).execute();
  if (realName !== pupil.real_name) announce(ERASURE);
  if (tankName !== undefined) await renameTank({ db, announce }, pupil, tankName, "tankName");
  announce(playerTopic(pupil.id));
  announce(classTopic(pupil.class_id));
}

export async function erasePupil(write: PlayerWrite, pupil: PupilRow): Promise<void> {
  await deleteAccount({ ...write, player: pupil });
  write.announce(classTopic(pupil.class_id));
}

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
  await leaveUnfinished({ ...write, player: pupil }, ["open"]);
  await leaveLeague(write, pupil);
  await db.updateTable("players").set({ class_id: classId }).where("id", "=", pupil.id).execute();
  await reviseCourse(write, classId);
  announce(playerTopic(pupil.id));
  announce(classTopic(pupil.class_id));
}
