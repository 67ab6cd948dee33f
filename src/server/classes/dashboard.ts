import type { ClassExport, Dashboard, Pupil, PupilWork } from "../../api/classes.ts";
import { isStarter } from "../../api/starter.ts";
import type { Language } from "../../base/language.ts";
import { SET_ASIDE } from "../../shared/work/merge-lessons.ts";
import { readStrategy } from "../../tanks/language/parse.ts";
import { printRule } from "../../tanks/language/print.ts";
import { parseExercise, printExercise } from "../../tanks/lessons/exercise-file.ts";
import { isoTime, type Moment, type Queries } from "../database/schema.ts";
import type { Streamed } from "../http/json-stream.ts";
import { profileOf } from "../ladder/standings.ts";
import { findEntry, rulesOfEntry } from "../league/entries.ts";
import { findOpenSeason } from "../league/seasons.ts";
import { entriesOf } from "../league/settle.ts";
import { filesOf } from "../players/files.ts";
import { isHere } from "../players/presence.ts";
import { exportStrategies } from "../strategies/export.ts";
import { requireStrategy, strategyWithSource } from "../strategies/store.ts";
import { type ClassRow, type PupilRow, pupilsOf } from "./access.ts";
import { exercisesOf, workSetFor } from "./course.ts";
import { exportSeasons } from "./league.ts";
import { attemptsOf } from "./lessons.ts";
import { exportTournaments, tournamentsOf } from "./past-tournaments.ts";
import { teachersOf } from "./teachers.ts";

interface DashboardQuery {
  readonly teacherId: number;
  readonly now: Moment;
  readonly lesson?: string | undefined;
}

export async function dashboardOf(db: Queries, row: ClassRow, query: DashboardQuery): Promise<Dashboard> {
  const { id, name, coach } = row;
  const pupils: Pupil[] = [];
  const season = row.league ? await findOpenSeason(db, id) : undefined;
  const ranks = new Map((season && (await entriesOf(db, season)))?.map(({ player_id, rank }) => [player_id, rank]));
  for (const pupil of await pupilsOf(db, id))
    pupils.push({ ...(await glanceAt(db, pupil, query)), leagueRank: ranks.get(pupil.id) ?? null });
  return {
    id,
    name,
    coach,
    league: row.league === 1,
    archived: row.archived_at !== null,
    teachers: await teachersOf(db, row, query.teacherId),
    courseRevision: row.course_revision,
    tournaments: await tournamentsOf(db, id),
    pupils,
  };
}

async function glanceAt(
  db: Queries,
  pupil: PupilRow,
  { now, lesson: asked }: DashboardQuery,
): Promise<Omit<Pupil, "leagueRank">> {
  const attempts = await attemptsOf(db, pupil.id);
  const active = await requireStrategy(db, pupil, pupil.active_strategy_id);
  const latest = await db
    .selectFrom("strategies")
    .select("id")
    .where("player_id", "=", pupil.id)
    // A lesson's text that a merge has set aside is not work on the tank.
    .where((eb) =>
      eb("id", "=", active.id)
        .or("revision", ">", 1)
        .or(eb.and(Object.values(SET_ASIDE).map((start) => eb("name", "not like", `${start}%`)))),
    )
    .orderBy("updated_at", "desc")
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirstOrThrow();
  return {
    id: pupil.id,
    realName: pupil.real_name,
    tankName: pupil.tank_name,
    level: pupil.level,
    cardNumber: pupil.card_number,
    here: isHere(pupil, now),
    activeAt: pupil.active_at === 0 ? null : isoTime(pupil.active_at),
    solved: attempts.filter(({ solved }) => solved).map(({ lesson }) => lesson),
    scores: Object.fromEntries(attempts.map(({ lesson, best }) => [lesson, best ? best.achieved / best.battles : 0])),
    latestLesson: attempts.findLast(({ lesson }) => lesson === (asked ?? lesson)) ?? null,
    strategy: strategyWithSource(active, pupil),
    hasStarter: hasStarterRules(active.source),
    hasUnusedWork: active.draft !== null || latest.id !== active.id,
  };
}

/** A longer text is taken not to be the starter, without parsing it at every refresh. */
const LONGEST_STARTER = 1000;

/** The same rules, in whatever language and with whatever comments. */
function hasStarterRules(source: string): boolean {
  if (source.length > LONGEST_STARTER) return false;
  const rules = readStrategy(source).strategy.rules.map((rule) => `${printRule(rule, "en")}\n`);
  return isStarter(rules.join(""));
}

async function progressOf(db: Queries, pupil: PupilRow): Promise<Omit<PupilWork, "strategies">> {
  return {
    id: pupil.id,
    realName: pupil.real_name,
    tank: await profileOf(db, pupil),
    lessons: await attemptsOf(db, pupil.id),
  };
}

export async function workOf(db: Queries, pupil: PupilRow): Promise<PupilWork> {
  const rows = await db.selectFrom("strategies").selectAll().where("player_id", "=", pupil.id).orderBy("id").execute();
  return { ...(await progressOf(db, pupil)), strategies: rows.map((row) => strategyWithSource(row, pupil)) };
}

export async function exportClass(
  db: Queries,
  row: ClassRow,
  language: Language,
  now: Moment,
): Promise<Streamed<ClassExport>> {
  const { id, name, coach } = row;
  async function* pupils(): AsyncGenerator<Streamed<ClassExport["pupils"][number]>> {
    const season = await findOpenSeason(db, id);
    for (const pupil of await pupilsOf(db, id)) {
      const entry = season && (await findEntry(db, season, pupil.id));
      const leagueRules = entry ? await rulesOfEntry(db, entry) : null;
      const files = await filesOf(db, pupil.id);
      yield { ...(await progressOf(db, pupil)), leagueRules, files, strategies: exportStrategies(db, pupil) };
    }
  }
  const exercises = await exercisesOf(db, id);
  return {
    format: "caselle-class",
    version: 1,
    exportedAt: isoTime(now),
    name,
    coach,
    work: row.course === null ? null : workSetFor(row),
    exercises: exercises.map(({ source, solution }) => printExercise({ ...parseExercise(source), solution })),
    tournaments: exportTournaments(db, id, language),
    league: row.league === 1,
    seasons: await exportSeasons(db, id),
    pupils: pupils(),
  };
}
