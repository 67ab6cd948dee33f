import type { ClassSummary, LoginCard } from "../../api/classes.ts";
import { MAX_CLASSES_PER_TEACHER, MAX_PUPILS } from "../../api/limits.ts";
import type { BodyOf } from "../../api/routes.ts";
import type { Language } from "../../base/language.ts";
import { deleteAccount } from "../accounts/deletion.ts";
import { NO_PASSWORD } from "../accounts/passwords.ts";
import { createPlayer } from "../accounts/sign-up.ts";
import { ERASURE, playerTopic } from "../database/hub.ts";
import { isoTime, type Queries } from "../database/schema.ts";
import { type PlayerRow, type PlayerWrite, renameTank } from "../players/players.ts";
import { classTopic } from "../players/presence.ts";
import { Refusal } from "../refusal.ts";
import { type PupilRow, pupilsOf, requireTeacher } from "./access.ts";
import { newCard } from "./cards.ts";
import { freshTankName } from "./tank-names.ts";

export async function listClasses(db: Queries, teacher: PlayerRow): Promise<ClassSummary[]> {
  const rows = await db
    .selectFrom("classes")
    .leftJoin("players", "players.class_id", "classes.id")
    .select(({ fn }) => [
      "classes.id",
      "classes.name",
      "classes.created_at",
      fn.count<number>("players.id").as("pupils"),
    ])
    .where("teacher_id", "=", teacher.id)
    .groupBy("classes.id")
    .orderBy("classes.id")
    .execute();
  return rows.map(({ id, name, pupils, created_at }) => ({ id, name, pupils, createdAt: isoTime(created_at) }));
}

/** Returns the class's id. */
export async function createClass({ db, player, now }: PlayerWrite, name: string): Promise<number> {
  requireTeacher(player);
  if ((await listClasses(db, player)).length >= MAX_CLASSES_PER_TEACHER) {
    throw new Refusal(409, "too-many-classes", {
      en: `a teacher has at most ${MAX_CLASSES_PER_TEACHER} classes: erase an old one first`,
      it: `un insegnante può avere al massimo ${MAX_CLASSES_PER_TEACHER} classi: prima cancellane una vecchia`,
    });
  }
  const added = db.insertInto("classes").values({ teacher_id: player.id, name, created_at: now });
  return (await added.returning("id").executeTakeFirstOrThrow()).id;
}

export async function enrol(
  { db, announce, now }: PlayerWrite,
  classId: number,
  realNames: readonly string[],
  language: Language,
): Promise<LoginCard[]> {
  const tankNames = (await pupilsOf(db, classId)).map(({ tank_name }) => tank_name);
  if (tankNames.length + realNames.length > MAX_PUPILS) {
    throw new Refusal(409, "too-many-pupils", {
      en: `a class has at most ${MAX_PUPILS} pupils`,
      it: `una classe può avere al massimo ${MAX_PUPILS} alunni`,
    });
  }
  const cards: LoginCard[] = [];
  for (const realName of realNames) {
    const tankName = await freshTankName(db, tankNames, language);
    const pupilId = await createPlayer(db, { name: tankName, passwordHash: NO_PASSWORD, language }, false, now);
    const { code, hash } = newCard();
    await db.updateTable("players").set({ class_id: classId }).where("id", "=", pupilId).execute();
    await db.insertInto("pupils").values({ player_id: pupilId, real_name: realName, card_hash: hash }).execute();
    tankNames.push(tankName);
    cards.push({ pupilId, realName, tankName, code });
  }
  announce(classTopic(classId));
  return cards;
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

export async function eraseClass(write: PlayerWrite, id: number): Promise<void> {
  for (const pupil of await pupilsOf(write.db, id)) await erasePupil(write, pupil);
  await write.db.deleteFrom("classes").where("id", "=", id).execute();
  write.announce(classTopic(id));
  write.announce(ERASURE);
}
