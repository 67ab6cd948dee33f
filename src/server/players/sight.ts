import type { SelectQueryBuilder } from "kysely";
import type { Queries, Row, Schema } from "../database/schema.ts";

/** The `class_id` of every tank that is not a pupil's. */
export const OPEN_ARENA = 0;

export type Viewer = Pick<Row<"players">, "id" | "class_id"> | undefined;

/** Tanks see and meet only those of their own class, or of the open arena. A stranger looks at the open arena. */
export function classOf(viewer: Viewer): number {
  return viewer?.class_id ?? OPEN_ARENA;
}

/** The ids of the classes that somebody teaches, as a query to run or to nest. */
export function classesOf(
  db: Pick<Queries, "selectFrom">,
  teacherId: number,
): SelectQueryBuilder<Schema, "class_teachers", { class_id: number }> {
  return db
    .selectFrom("class_teachers")
    .select("class_teachers.class_id")
    .where("class_teachers.teacher_id", "=", teacherId);
}

export async function teaches(db: Queries, viewer: Viewer, classId: number): Promise<boolean> {
  if (!viewer || classId === OPEN_ARENA) return false;
  return (await classesOf(db, viewer.id).where("class_id", "=", classId).executeTakeFirst()) !== undefined;
}

/** Whether the viewer may know of a tank, battle or lobby of this class. */
export async function canSee(db: Queries, viewer: Viewer, classId: number): Promise<boolean> {
  return classId === classOf(viewer) || teaches(db, viewer, classId);
}

export interface Enrolment {
  readonly realName: string;
  readonly className: string;
}

/** Who this teacher's own pupils are, by player. Nobody else is ever told their real names. */
export async function pupilsKnownTo(db: Queries, teacherId: number): Promise<Map<number | null, Enrolment>> {
  const pupils = await db
    .selectFrom("classes")
    .innerJoin("players", "players.class_id", "classes.id")
    .innerJoin("pupils", "pupils.player_id", "players.id")
    .select(["player_id", "real_name as realName", "classes.name as className"])
    .where("classes.id", "in", classesOf(db, teacherId))
    .execute();
  return new Map(pupils.map(({ player_id, ...enrolment }) => [player_id, enrolment]));
}
