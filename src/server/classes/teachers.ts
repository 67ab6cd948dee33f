import type { Dashboard } from "../../api/classes.ts";
import { MAX_CLASSES_PER_TEACHER, MAX_TEACHERS } from "../../api/limits.ts";
import { quote } from "../../base/errors.ts";
import { playerTopic } from "../database/hub.ts";
import type { Queries } from "../database/schema.ts";
import { findPlayerNamed, type PlayerRow, type PlayerWrite } from "../players/players.ts";
import { classTopic } from "../players/presence.ts";
import { classesOf, teaches } from "../players/sight.ts";
import { Refusal } from "../refusal.ts";
import type { ClassRow } from "./access.ts";

export async function teachersOf(db: Queries, row: ClassRow, readerId: number): Promise<Dashboard["teachers"]> {
  const teachers = await db
    .selectFrom("class_teachers")
    .innerJoin("players", "players.id", "teacher_id")
    .select(["id", "name"])
    .where("class_teachers.class_id", "=", row.id)
    .orderBy("id")
    .execute();
  return teachers.map(({ id, name }) => ({ id, name, inCharge: id === row.teacher_id, mine: id === readerId }));
}

export function requireInCharge({ teacher_id }: ClassRow, teacher: PlayerRow): void {
  if (teacher_id === teacher.id) return;
  throw new Refusal(403, "owner-only", {
    en: "only the teacher in charge of the class can do this",
    it: "può farlo solo l'insegnante responsabile della classe",
  });
}

export async function requireRoomForClass(db: Queries, teacherId: number): Promise<void> {
  if ((await classesOf(db, teacherId).execute()).length >= MAX_CLASSES_PER_TEACHER) {
    throw new Refusal(409, "too-many-classes", {
      en: `a teacher has at most ${MAX_CLASSES_PER_TEACHER} classes: erase an old one first`,
      it: `un insegnante può avere al massimo ${MAX_CLASSES_PER_TEACHER} classi: prima cancellane una vecchia`,
    });
  }
}

export async function seatTeacher({ db, announce }: PlayerWrite, classId: number, teacherId: number): Promise<void> {
  await requireRoomForClass(db, teacherId);
  await db.insertInto("class_teachers").values({ class_id: classId, teacher_id: teacherId }).execute();
  announce(playerTopic(teacherId));
  announce(classTopic(classId));
}

export async function addTeacher(write: PlayerWrite, row: ClassRow, name: string): Promise<void> {
  const { db, player } = write;
  const colleague = await findPlayerNamed(db, name);
  if (!colleague || !(colleague.teacher || colleague.admin) || colleague.suspended) {
    const text = {
      en: `no teacher signs in as ${quote(name)}: check the name, or ask an administrator to make them a teacher`,
      it: `nessun insegnante accede come ${quote(name)}: controlla il nome, o chiedi a un amministratore di nominarlo`,
    };
    throw new Refusal(404, "no-such-teacher", text, { key: "name" });
  }
  if (await teaches(db, colleague, row.id)) return;
  if ((await teachersOf(db, row, player.id)).length >= MAX_TEACHERS) {
    throw new Refusal(409, "too-many-teachers", {
      en: `a class has at most ${MAX_TEACHERS} teachers`,
      it: `una classe può avere al massimo ${MAX_TEACHERS} insegnanti`,
    });
  }
  await seatTeacher(write, row.id, colleague.id);
}

/** Anybody may leave but the last. What they were in charge of passes to one who stays. */
export async function removeTeacher({ db, announce, player }: PlayerWrite, row: ClassRow, id: number): Promise<void> {
  if (id !== player.id) requireInCharge(row, player);
  const teachers = await teachersOf(db, row, player.id);
  const staying = teachers.filter((teacher) => teacher.id !== id);
  if (staying.length === teachers.length) return;
  const heir = staying.find(({ inCharge }) => inCharge) ?? staying[0];
  if (!heir) {
    throw new Refusal(409, "last-teacher", {
      en: "a class needs a teacher: add another one first",
      it: "una classe deve avere un insegnante: prima aggiungine un altro",
    });
  }
  await db.deleteFrom("class_teachers").where("class_id", "=", row.id).where("teacher_id", "=", id).execute();
  await db.updateTable("classes").set({ teacher_id: heir.id }).where("id", "=", row.id).execute();
  // The class's tournaments pass to a teacher who stays.
  const played = db.selectFrom("class_tournaments").select("tournament_id");
  await db
    .updateTable("tournaments")
    .set({ owner_id: heir.id })
    .where("owner_id", "=", id)
    .where("id", "in", played.where("class_id", "=", row.id))
    .where("id", "not in", played.where("class_id", "in", classesOf(db, id)))
    .execute();
  announce(playerTopic(id));
  announce(classTopic(row.id));
}
