import type { PlayerRow } from "../accounts/players.ts";
import type { Queries, Row } from "../database/schema.ts";
import { Refusal } from "../refusal.ts";
import { OPEN_ARENA, teaches } from "./sight.ts";

export type ClassRow = Row<"classes">;
export type PupilRow = PlayerRow & Row<"pupils">;

export function requireTeacher(player: PlayerRow): void {
  if (player.teacher || player.admin) return;
  throw new Refusal(403, "teacher-only", {
    en: "only a teacher can do this: ask an administrator to name you as one",
    it: "può farlo solo un insegnante: chiedi a un amministratore di nominarti",
  });
}

/** A pupil's account belongs to the class, so its teacher looks after it. */
export function refusePupil(player: PlayerRow): void {
  if (player.class_id === OPEN_ARENA) return;
  throw new Refusal(403, "ask-teacher", {
    en: "your teacher looks after this for you",
    it: "di questo si occupa il tuo insegnante",
  });
}

/** Another teacher's class is answered like one that does not exist. */
export async function requireClass(db: Queries, teacher: PlayerRow, id: number): Promise<ClassRow> {
  const own = db.selectFrom("classes").selectAll().where("teacher_id", "=", teacher.id);
  const row = await own.where("id", "=", id).executeTakeFirst();
  if (row) return row;
  throw new Refusal(404, "no-such-class", { en: "you have no such class", it: "questa classe non è tra le tue" });
}

export function pupilsOf(db: Queries, classId: number): Promise<PupilRow[]> {
  const pupils = db.selectFrom("players").innerJoin("pupils", "pupils.player_id", "players.id").selectAll();
  return pupils.where("class_id", "=", classId).orderBy("id").execute();
}

export async function requirePupil(db: Queries, teacher: PlayerRow, id: number): Promise<PupilRow> {
  const pupils = db.selectFrom("players").innerJoin("pupils", "pupils.player_id", "players.id").selectAll();
  const pupil = await pupils.where("id", "=", id).executeTakeFirst();
  if (pupil && (await teaches(db, teacher, pupil.class_id))) return pupil;
  throw new Refusal(404, "no-such-pupil", { en: "you have no such pupil", it: "questo alunno non è tra i tuoi" });
}

/** Whose garage a strategy is read from: its owner's if the reader teaches them, and otherwise the reader's own. */
export async function garageFor(db: Queries, reader: PlayerRow, strategyId: number): Promise<PlayerRow> {
  const owner = await db
    .selectFrom("strategies")
    .innerJoin("players", "players.id", "strategies.player_id")
    .selectAll("players")
    .where("strategies.id", "=", strategyId)
    .executeTakeFirst();
  return owner && (await teaches(db, reader, owner.class_id)) ? owner : reader;
}

export async function classNameOf(db: Queries, { class_id }: PlayerRow): Promise<string | null> {
  const row = await db.selectFrom("classes").select("name").where("id", "=", class_id).executeTakeFirst();
  return row?.name ?? null;
}

export async function requireNoClasses(db: Queries, leaving: PlayerRow): Promise<void> {
  if (!(await db.selectFrom("classes").select("id").where("teacher_id", "=", leaving.id).executeTakeFirst())) return;
  throw new Refusal(409, "has-classes", {
    en: "this teacher still has classes, which must be erased first",
    it: "questo insegnante ha ancora delle classi, che prima vanno cancellate",
  });
}
