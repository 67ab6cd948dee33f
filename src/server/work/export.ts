import type { AccountWork } from "../../api/work.ts";
import { historyWith } from "../../shared/work/merge-lessons.ts";
import { WORK_FORMAT } from "../../shared/work/work.ts";
import { ownCourse } from "../classes/course.ts";
import { attemptsOf } from "../classes/lessons.ts";
import { catchUpMarks } from "../classes/marks.ts";
import { ARENA } from "../database/database.ts";
import { isoTime, type Queries } from "../database/schema.ts";
import { isDiskFull } from "../database/storage-error.ts";
import type { Streamed } from "../http/json-stream.ts";
import type { PlayerRow } from "../players/players.ts";
import { OPEN_ARENA } from "../players/sight.ts";
import type { Services } from "../services.ts";
import { versionsOf } from "../strategies/versions.ts";
import { historiesOf, keepHistories } from "./lessons.ts";

export async function exportWork(services: Services, player: PlayerRow): Promise<Streamed<AccountWork>> {
  const { database, now } = services;
  await catchUpMarks(services, "players.id", player.id);
  const db = database.read;
  const attempts = await attemptsOf(db, player.id);
  const held = await historiesOf(db, player.id);
  const lessons = attempts.map(({ lesson, source, solved, best }) => ({
    id: lesson,
    source,
    solution: solved ? (best?.source ?? source) : undefined,
    history: historyWith(source, held.get(lesson)),
  }));
  // So that this file, if it comes back unchanged, is known to be older. Saving it matters more, if the disk is full.
  const changed = lessons.filter(({ id, history }) => history.join() !== held.get(id)?.join());
  if (changed.length > 0) {
    await database
      .write(ARENA, (db) =>
        keepHistories(
          db,
          player.id,
          changed.map(({ id, history }) => [id, history]),
        ),
      )
      .catch((error) => isDiskFull(error) || Promise.reject(error));
  }
  const { work, exercises } = await ownCourse(db, player);
  const course = {
    savedAt: isoTime(now()),
    work: (work ?? []).map(({ lesson, due }) => ({ lesson, due: due ?? undefined })),
    comments: attempts.flatMap(({ lesson, comment }) => (comment ? { lesson, text: comment } : [])),
  };
  const strategies = activeFirst(db, player);
  return {
    ...WORK_FORMAT,
    owner: player.tank_name,
    strategies,
    lessons,
    exercises,
    ...(player.class_id !== OPEN_ARENA && { course }),
  };
}

async function* activeFirst(db: Queries, player: PlayerRow): AsyncGenerator<AccountWork["strategies"][number]> {
  const owned = db.selectFrom("strategies").where("player_id", "=", player.id);
  const ids = (await owned.select("id").orderBy("id").execute()).map(({ id }) => id);
  for (const id of new Set([player.active_strategy_id, ...ids])) {
    const row = await owned.select(["name", "source", "draft"]).where("id", "=", id).executeTakeFirst();
    const versions = (await versionsOf(db, id)).map(({ source, savedAt }) => ({ source, savedAt }));
    if (row) yield { name: row.name, source: row.draft ?? row.source, versions };
  }
}
