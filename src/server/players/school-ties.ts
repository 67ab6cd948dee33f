import type { Player } from "../../api/accounts.ts";
import type { Queries } from "../database/schema.ts";
import { Refusal } from "../refusal.ts";
import type { PlayerRow } from "./players.ts";
import { classesOf, OPEN_ARENA } from "./sight.ts";

export function requireTeacher(player: PlayerRow): PlayerRow {
  if (player.teacher || player.admin) return player;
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

export async function classTermsOf(db: Queries, { class_id }: PlayerRow): Promise<Pick<Player, "className" | "coach">> {
  const row = await db.selectFrom("classes").select(["name", "coach"]).where("id", "=", class_id).executeTakeFirst();
  return { className: row?.name ?? null, coach: row?.coach ?? "full" };
}

export async function requireNoClasses(db: Queries, leaving: PlayerRow): Promise<void> {
  // One that is being imported or erased has no teachers, but would still go with this account and leave its pupils.
  const classes = db
    .selectFrom("classes")
    .select("id")
    .where((eb) => eb("teacher_id", "=", leaving.id).or("id", "in", classesOf(db, leaving.id)));
  if (!(await classes.executeTakeFirst())) return;
  throw new Refusal(409, "has-classes", {
    en: "this teacher still has classes, which must first be erased or left to a colleague",
    it: "questo insegnante ha ancora delle classi, che prima vanno cancellate o lasciate a un collega",
  });
}
