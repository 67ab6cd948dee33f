import type { ClassExport, Dashboard, Pupil, PupilWork } from "../../api/classes.ts";
import { starterSource } from "../../api/starter.ts";
import { readStrategy } from "../../tanks/language/parse.ts";
import { printRule } from "../../tanks/language/print.ts";
import { isoTime, type Moment, type Queries } from "../database/schema.ts";
import { exportGarage } from "../garage/export.ts";
import { requireStrategy, strategyWithSource } from "../garage/strategies.ts";
import type { Streamed } from "../http/json-stream.ts";
import { profileOf } from "../ladder/standings.ts";
import { isHere } from "../players/presence.ts";
import { type ClassRow, type PupilRow, pupilsOf } from "./access.ts";
import { attemptsOf } from "./lessons.ts";

export async function dashboardOf(db: Queries, { id, name }: ClassRow, now: Moment): Promise<Dashboard> {
  const pupils: Pupil[] = [];
  for (const pupil of await pupilsOf(db, id)) pupils.push(await glanceAt(db, pupil, now));
  return { id, name, pupils };
}

async function glanceAt(db: Queries, pupil: PupilRow, now: Moment): Promise<Pupil> {
  const attempts = await attemptsOf(db, pupil.id);
  const active = await requireStrategy(db, pupil, pupil.active_strategy_id);
  const latest = await db
    .selectFrom("strategies")
    .select("id")
    .where("player_id", "=", pupil.id)
    .orderBy("updated_at", "desc")
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirstOrThrow();
  return {
    id: pupil.id,
    realName: pupil.real_name,
    tankName: pupil.tank_name,
    level: pupil.level,
    here: isHere(pupil, now),
    activeAt: pupil.active_at === 0 ? null : isoTime(pupil.active_at),
    solved: attempts.filter(({ solved }) => solved).map(({ lesson }) => lesson),
    latestLesson: attempts.at(-1) ?? null,
    strategy: strategyWithSource(active, pupil),
    hasStarter: isStarter(active.source),
    hasUnusedWork: active.draft !== null || latest.id !== active.id,
  };
}

/** Far longer than the starter with a comment or two, and not worth reading at every refresh. */
const LONGEST_STARTER = 1000;

/** The same rules, in whatever language and with whatever comments. */
function isStarter(source: string): boolean {
  if (source.length > LONGEST_STARTER) return false;
  const rules = readStrategy(source).strategy.rules.map((rule) => `${printRule(rule, "en")}\n`);
  return rules.join("") === starterSource("en");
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

export function exportClass(db: Queries, { id, name }: ClassRow, now: Moment): Streamed<ClassExport> {
  async function* pupils(): AsyncGenerator<Streamed<ClassExport["pupils"][number]>> {
    for (const pupil of await pupilsOf(db, id))
      yield { ...(await progressOf(db, pupil)), strategies: exportGarage(db, pupil) };
  }
  return { format: "caselle-class", version: 1, exportedAt: isoTime(now), name, pupils: pupils() };
}
