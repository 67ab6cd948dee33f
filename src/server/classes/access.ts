import type { Queries, Row } from "../database/schema.ts";
import { type PlayerRow, type PlayerWrite, writeAs } from "../players/players.ts";
import { classesOf, teaches } from "../players/sight.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";

export type ClassRow = Row<"classes">;
export type PupilRow = PlayerRow & Row<"pupils">;

/** Another teacher's class is answered like one that does not exist. */
export async function requireClass(db: Queries, teacher: PlayerRow, id: number): Promise<ClassRow> {
  const own = db.selectFrom("classes").selectAll().where("id", "in", classesOf(db, teacher.id));
  const row = await own.where("id", "=", id).executeTakeFirst();
  if (row) return row;
  throw new Refusal(404, "no-such-class", { en: "you have no such class", it: "questa classe non è tra le tue" });
}

export function requireInUse(row: ClassRow): ClassRow {
  if (row.archived_at === null) return row;
  throw new Refusal(409, "class-archived", {
    en: "this class is archived, so it cannot change: bring it back first",
    it: "questa classe è in archivio, quindi non si può modificare: prima ripristinala",
  });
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

/** A teacher's request about the class or the pupil in its path. */
interface TeacherRequest {
  readonly player: PlayerRow;
  readonly params: { readonly id: number };
}

export function inClass<Result>(
  services: Services,
  { player, params }: TeacherRequest,
  work: (write: PlayerWrite, row: ClassRow) => Promise<Result>,
  evenIf?: "archived",
): Promise<Result> {
  return writeAs(services, player, async (write) => {
    const row = await requireClass(write.db, player, params.id);
    return work(write, evenIf ? row : requireInUse(row));
  });
}

export function forPupil<Result>(
  services: Services,
  { player, params }: TeacherRequest,
  work: (write: PlayerWrite, pupil: PupilRow) => Promise<Result>,
  evenIf?: "archived",
): Promise<Result> {
  return writeAs(services, player, async (write) => {
    const pupil = await requirePupil(write.db, player, params.id);
    if (!evenIf) requireInUse(await requireClass(write.db, player, pupil.class_id));
    return work(write, pupil);
  });
}
