import type { Queries, Row } from "../database/schema.ts";

/** The `class_id` of every tank that is not a pupil's. */
export const OPEN_ARENA = 0;

export type Viewer = Pick<Row<"players">, "id" | "class_id"> | undefined;

/** Tanks see and meet only those of their own class, or of the open arena. A stranger looks at the open arena. */
export function classOf(viewer: Viewer): number {
  return viewer?.class_id ?? OPEN_ARENA;
}

export async function teaches(db: Queries, viewer: Viewer, classId: number): Promise<boolean> {
  if (!viewer || classId === OPEN_ARENA) return false;
  const own = db.selectFrom("classes").select("id").where("teacher_id", "=", viewer.id);
  return (await own.where("id", "=", classId).executeTakeFirst()) !== undefined;
}

/** Whether the viewer may know of a tank, battle or lobby of this class. */
export async function canSee(db: Queries, viewer: Viewer, classId: number): Promise<boolean> {
  return classId === classOf(viewer) || teaches(db, viewer, classId);
}

/** The real names of this teacher's own pupils, by player. Nobody else is ever told them. */
export async function realNamesFor(db: Queries, teacherId: number): Promise<Map<number, string>> {
  const pupils = await db
    .selectFrom("classes")
    .innerJoin("players", "players.class_id", "classes.id")
    .innerJoin("pupils", "pupils.player_id", "players.id")
    .select(["player_id", "real_name"])
    .where("teacher_id", "=", teacherId)
    .execute();
  return new Map(pupils.map(({ player_id, real_name }) => [player_id, real_name]));
}
