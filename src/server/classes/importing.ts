// A class may be hundreds of megabytes, so it is stored as it is read, in many short writes. Until the last of them it
// has no teacher, and so nobody sees it. If that one is never reached, `sweepClass` takes the rest away.
import { setImmediate } from "node:timers/promises";
import type { FastifyRequest } from "fastify";
import { ClassImport, ImportedPupil, type LoginCard } from "../../api/classes.ts";
import { HOUR, MAX_IMPORTED_BYTES_AN_HOUR } from "../../api/limits.ts";
import { at } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import { describeSize } from "../../base/text.ts";
import { parseStrategy } from "../../tanks/language/parse.ts";
import { flag, type Moment, type Queries } from "../database/schema.ts";
import { countAttempt, requireRoom, storedBytes, type Throttle } from "../database/throttles.ts";
import { readStreamed } from "../http/body.ts";
import { requireValid } from "../http/validation.ts";
import { rulesIn } from "../league/results.ts";
import { storeFiles } from "../players/files.ts";
import { requireName } from "../players/names.ts";
import { isNameTaken, type PlayerRow, type PlayerWrite, writeAs } from "../players/players.ts";
import { inKey, Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { PORTION_BYTES, requireDraftSize } from "../strategies/merge.ts";
import { newestThatFit, type SavedText } from "../strategies/versions.ts";
import { requireClass } from "./access.ts";
import { isBuiltIn, noSuchLesson, setWork } from "./course.ts";
import { sweepClass, UNWANTED } from "./erasing.ts";
import { judgeExercise, storeExercise } from "./exercises.ts";
import { importEntry, importSeason } from "./league.ts";
import { importTournament } from "./past-tournaments.ts";
import { admitPupils, requireRoomFor } from "./roll.ts";
import { freshTankNames } from "./tank-names.ts";
import { requireRoomForClass, seatTeacher } from "./teachers.ts";

interface Asked {
  readonly player: PlayerRow;
  readonly request: FastifyRequest;
  readonly language: Language;
}

/** One of an import's writes. */
type Step = <Result>(work: (write: PlayerWrite) => Promise<Result>) => Promise<Result>;

const Heading = ClassImport.pick({ format: true, version: true }).partial();

function importedBy({ id }: PlayerRow): Throttle {
  const size = describeSize(MAX_IMPORTED_BYTES_AN_HOUR);
  const text = {
    en: `a teacher imports at most ${size} an hour`,
    it: `un insegnante può importare al massimo ${size} all'ora`,
  };
  return {
    key: `imported:${id}`,
    most: MAX_IMPORTED_BYTES_AN_HOUR,
    within: HOUR,
    refusal: { code: "too-many-saves", text },
  };
}

/** Makes a new class, with new cards. Only the last write goes through `finishing`. */
export async function importClass(
  services: Services,
  finishing: Services,
  { player, request, language }: Asked,
): Promise<{ id: number; cards: LoginCard[] }> {
  const { id } = await writeAs(services, player, async ({ db, now }) => {
    await requireRoom(db, importedBy(player), now);
    await requireRoomForClass(db, player.id);
    const unseen = { teacher_id: player.id, name: "", created_at: now, archived_at: now };
    return db.insertInto("classes").values(unseen).returning("id").executeTakeFirstOrThrow();
  });
  const stepThrough =
    (through: Services): Step =>
    (work) =>
      writeAs(through, player, async (write) => {
        await keepFromSweeping(write, id);
        return work(write);
      });
  const step = stepThrough(services);
  try {
    const cards: LoginCard[] = [];
    const byOldId = new Map<number, LoginCard>();
    const lessons = new Set<string>();
    const entries = new Map<number, string>();
    const take = async (item: unknown, before: unknown): Promise<void> => {
      requireValid(Heading, before);
      requireRoomFor(cards.length + 1);
      const pupil = requireValid(ImportedPupil, item, ["pupils", cards.length]);
      const card = await importPupil(step, id, pupil, cards, language);
      cards.push(card);
      byOldId.set(pupil.id, card);
      if (typeof pupil.leagueRules === "string") entries.set(card.pupilId, rulesIn(pupil.leagueRules, "leagueRules"));
      for (const { lesson } of pupil.lessons) lessons.add(lesson);
    };
    const file = requireValid(ClassImport, await readStreamed(request, { key: "pupils", take }));
    for (const [index, source] of file.exercises.entries()) {
      const exercise = await judgeExercise(services.workers, id, source, `exercises.${index}`);
      await step((write) => storeExercise(write, id, exercise));
      lessons.delete(exercise.lesson);
    }
    for (const lesson of lessons) if (!isBuiltIn(lesson)) throw noSuchLesson(lesson);
    for (const tournament of file.tournaments) await step(({ db }) => importTournament(db, id, tournament, byOldId));
    for (const season of file.seasons)
      await step((write) => importSeason(write, id, season, season === file.seasons.at(-1), byOldId));
    for (const [pupilId, rules] of entries) await step((write) => importEntry(write, id, pupilId, rules));

    return await stepThrough(finishing)(async (write) => {
      const { db } = write;
      await db
        .updateTable("classes")
        .set({ name: file.name, coach: file.coach, league: flag(file.league), archived_at: null })
        .where("id", "=", id)
        .execute();
      await seatTeacher(write, id, player.id);
      const played = db.selectFrom("class_tournaments").select("tournament_id").where("class_id", "=", id);
      await db.updateTable("tournaments").set({ owner_id: player.id }).where("id", "in", played).execute();
      if (file.work) await setWork(write, await requireClass(db, player, id), { work: file.work });
      return { id, cards };
    });
  } catch (error) {
    // If the database is what failed, housekeeping sweeps later.
    await sweepClass(services, id).catch(() => undefined);
    throw error;
  }
}

/** Housekeeping leaves a class with no teacher alone while its `archived_at` is recent. */
async function keepFromSweeping({ db, now }: PlayerWrite, id: number): Promise<void> {
  const touched = db
    .updateTable("classes")
    .set({ archived_at: now })
    .where("id", "=", id)
    .where("archived_at", "<>", UNWANTED);
  if (await touched.returning("id").executeTakeFirst()) return;
  throw new Refusal(408, "cancelled", {
    en: "the import stalled for too long: try again",
    it: "l'importazione è rimasta ferma troppo a lungo: riprova",
  });
}

/** A tank keeps its name if that is free. */
async function importPupil(
  step: Step,
  classId: number,
  { realName, tank, strategies, lessons, files = [] }: ImportedPupil,
  classmates: readonly LoginCard[],
  language: Language,
): Promise<LoginCard> {
  const key = `pupils.${classmates.length}`;
  const wanted = requireName(tank.name, key);
  const { level, wins, draws, defeats } = tank;
  const active_at = lessons.reduce((latest, { updatedAt }) => Math.max(latest, Date.parse(updatedAt)), 0);
  const card = await step(async (write) => {
    const { db } = write;
    const taken = classmates.map(({ tankName }) => tankName);
    const tankName = (await isNameTaken(db, wanted)) ? at(await freshTankNames(db, 1, taken, language), 0) : wanted;
    const card = at(await admitPupils(write, classId, [{ realName, tankName }], language), 0);
    await db.deleteFrom("strategies").where("player_id", "=", card.pupilId).execute();
    await db.updateTable("players").set({ level, wins, draws, defeats }).where("id", "=", card.pupilId).execute();
    await db.updateTable("pupils").set({ active_at }).where("player_id", "=", card.pupilId).execute();
    return card;
  });
  const store = (bytes: number, work: (db: Queries, now: Moment) => Promise<unknown>): Promise<void> =>
    step(async ({ db, player, now }) => {
      await work(db, now);
      await countAttempt(db, importedBy(player), now, bytes);
    });

  const active = strategies.findLast((strategy) => strategy.active) ?? strategies[0];
  for await (const [portion, bytes] of portionsOf(strategies, key, ({ source, draft, versions }) => {
    parseStrategy(source);
    return withinSize(source, draft ?? "", ...versions.map((version) => version.source));
  }))
    await store(bytes, (db, now) => addStrategies(db, card.pupilId, portion, active, now));
  for await (const [portion, bytes] of portionsOf(lessons, key, ({ source, best }) =>
    withinSize(source, best?.source ?? ""),
  ))
    await store(bytes, (db) => addAttempts(db, card.pupilId, portion));
  // An export gives the files in order, with no dates. A name that is there twice keeps its last text.
  const byName = new Map(files.map((file, index) => [file.name, { ...file, created_at: index }]));
  for await (const [portion, bytes] of portionsOf([...byName.values()], key, ({ source }) => [source]))
    await store(bytes, (db) => storeFiles(db, card.pupilId, portion));
  return card;
}

function withinSize(...strategyTexts: string[]): string[] {
  for (const text of strategyTexts) requireDraftSize(text);
  return strategyTexts;
}

/** Gathers the items for one write at a time. `textsOf` may refuse one. */
async function* portionsOf<Item>(
  items: readonly Item[],
  key: string,
  textsOf: (item: Item) => string[],
): AsyncGenerator<[portion: Item[], bytes: number]> {
  let [from, bytes] = [0, 0];
  for (const [index, item] of items.entries()) {
    for (const text of inKey(key, () => textsOf(item))) bytes += storedBytes(text);
    await setImmediate();
    if (bytes < PORTION_BYTES && index < items.length - 1) continue;
    yield [items.slice(from, index + 1), bytes];
    [from, bytes] = [index + 1, 0];
  }
}

type ImportedStrategy = ImportedPupil["strategies"][number];

async function addStrategies(
  db: Queries,
  player_id: number,
  strategies: readonly ImportedStrategy[],
  active: ImportedStrategy | undefined,
  now: Moment,
): Promise<void> {
  const histories = strategies.map(({ source, versions }): SavedText[] => {
    const saved = versions.map((version) => ({ source: version.source, savedAt: Date.parse(version.savedAt) }));
    if (saved.at(-1)?.source !== source) saved.push({ source, savedAt: now });
    return newestThatFit(saved, (version) => version.source.length);
  });
  const rows = strategies.map(({ name, source, draft, updatedAt }, index) => {
    return {
      player_id,
      name,
      source,
      draft,
      version: at(histories, index).length,
      revision: 1,
      updated_at: Date.parse(updatedAt),
    };
  });
  const added = await db.insertInto("strategies").values(rows).returning("id").execute();
  // Ids rise in the order of the rows, but need not be returned in it.
  const ids = added.map(({ id }) => id).sort((one, other) => one - other);
  const versions = histories.flatMap((history, index) =>
    history.map(({ source, savedAt }, age) => ({
      strategy_id: at(ids, index),
      version: age + 1,
      source,
      saved_at: savedAt,
    })),
  );
  await db.insertInto("strategy_versions").values(versions).execute();
  const active_strategy_id = active && ids[strategies.indexOf(active)];
  if (active_strategy_id)
    await db.updateTable("players").set({ active_strategy_id }).where("id", "=", player_id).execute();
}

/** They come in unjudged, and are judged when they are first read. */
function addAttempts(db: Queries, player_id: number, lessons: ImportedPupil["lessons"]): Promise<unknown> {
  const rows = lessons.map(({ lesson, source, solved, updatedAt, best, comment = null }) => {
    const { source: best_source = null, achieved = 0, battles = 0 } = best ?? {};
    return {
      player_id,
      lesson,
      source,
      updated_at: Date.parse(updatedAt),
      comment,
      // An export with no `best` at all is from a release that did not keep the text which solved a lesson.
      solved: flag(solved && best === undefined),
      best_source,
      achieved,
      battles,
    };
  });
  return db
    .insertInto("lesson_attempts")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
