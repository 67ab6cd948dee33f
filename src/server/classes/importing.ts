import { setImmediate } from "node:timers/promises";
import type { ClassImport, LoginCard } from "../../api/classes.ts";
import type { Language } from "../../base/language.ts";
import { parseStrategy } from "../../tanks/language/parse.ts";
import { flag } from "../database/schema.ts";
import { spend, storedBytes } from "../database/throttles.ts";
import { savedBy } from "../garage/allowance.ts";
import { addStrategy } from "../garage/strategies.ts";
import { requireDraftSize } from "../garage/take-over.ts";
import { newestThatFit } from "../garage/versions.ts";
import { requireName } from "../players/names.ts";
import { isNameTaken, type PlayerWrite } from "../players/players.ts";
import { inKey } from "../refusal.ts";
import type { Workers } from "../threads/workers.ts";
import { requireClass } from "./access.ts";
import { setWork } from "./course.ts";
import { type JudgedExercise, judgeExercise, storeExercise } from "./exercises.ts";
import { requireCriteria } from "./marks.ts";
import { importTournament } from "./past-tournaments.ts";
import { admitPupil, createClass } from "./roll.ts";
import { freshTankName } from "./tank-names.ts";

type Newcomer = ClassImport["pupils"][number];

/** All the slow part of an import, which needs no lock: it reads every text, and judges the exercises. */
export async function checkImport(workers: Workers, { pupils, exercises }: ClassImport): Promise<JudgedExercise[]> {
  for (const [index, { tank, strategies, lessons }] of pupils.entries()) {
    const key = `pupils.${index}`;
    requireName(tank.name, key);
    const texts = [
      ...strategies.flatMap(({ draft, versions }) => [draft ?? "", ...versions.map(({ source }) => source)]),
      ...lessons.flatMap(({ source, best }) => [source, best?.source ?? ""]),
    ];
    for (const text of texts) inKey(key, () => requireDraftSize(text));
    for (const { source } of strategies) {
      inKey(key, () => parseStrategy(source));
      await setImmediate();
    }
  }
  const judged: JudgedExercise[] = [];
  for (const [index, file] of exercises.entries())
    judged.push(await judgeExercise(workers, file, `exercises.${index}`));
  return judged;
}

/** Makes a new class, with new cards. A tank keeps its name if that is free. */
export async function importClass(
  write: PlayerWrite,
  file: ClassImport,
  exercises: readonly JudgedExercise[],
  language: Language,
): Promise<{ id: number; cards: LoginCard[] }> {
  const { db, player, now } = write;
  await spend(db, savedBy(player.id), now, storedBytes(JSON.stringify(file.pupils)));
  const id = await createClass(write, file.name, file.coach);
  for (const exercise of exercises) await storeExercise(write, id, exercise);
  if (file.work) await setWork(write, await requireClass(db, player, id), { work: file.work });
  const cards: LoginCard[] = [];
  const byOldId = new Map<number, LoginCard>();
  for (const pupil of file.pupils) {
    const wanted = requireName(pupil.tank.name);
    const taken = file.pupils.map(({ tank }) => tank.name);
    const tankName = (await isNameTaken(db, wanted)) ? await freshTankName(db, taken, language) : wanted;
    const card = await admitPupil(write, id, { realName: pupil.realName, tankName }, language);
    await importGarage(write, card.pupilId, pupil);
    await importLessons(write, id, card.pupilId, pupil);
    cards.push(card);
    byOldId.set(pupil.id, card);
    // SQLite never yields by itself, and a large import must not hold up those who only read.
    await setImmediate();
  }
  for (const tournament of file.tournaments) await importTournament(write, id, tournament, byOldId);
  return { id, cards };
}

async function importGarage({ db, now }: PlayerWrite, id: number, { tank, strategies }: Newcomer): Promise<void> {
  await db.deleteFrom("strategies").where("player_id", "=", id).execute();
  let active_strategy_id = 0;
  for (const { name, source, draft, active, updatedAt, versions } of strategies) {
    const saved = versions.map((version) => ({ source: version.source, savedAt: Date.parse(version.savedAt) }));
    if (saved.at(-1)?.source !== source) saved.push({ source, savedAt: now });
    const history = newestThatFit(saved, (version) => version.source.length);
    const added = await addStrategy(db, id, { name, source, draft, history }, Date.parse(updatedAt));
    if (active || active_strategy_id === 0) active_strategy_id = added.id;
  }
  const { level, wins, draws, defeats } = tank;
  await db
    .updateTable("players")
    .set({ level, wins, draws, defeats, active_strategy_id })
    .where("id", "=", id)
    .execute();
}

/** They come in unjudged, and are judged when they are first read. */
async function importLessons({ db }: PlayerWrite, classId: number, id: number, { lessons }: Newcomer): Promise<void> {
  for (const { lesson, source, solved, updatedAt, best, comment } of lessons) {
    await requireCriteria(db, classId, lesson);
    const mark = { solved: flag(solved), best_source: best?.source, achieved: best?.achieved, battles: best?.battles };
    await db
      .insertInto("lesson_attempts")
      .values({ player_id: id, lesson, source, updated_at: Date.parse(updatedAt), comment, ...mark })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const active_at = Math.max(0, ...lessons.map(({ updatedAt }) => Date.parse(updatedAt)));
  await db.updateTable("pupils").set({ active_at }).where("player_id", "=", id).execute();
}
