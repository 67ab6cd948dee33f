// For requests that need duels to have been played.
import { ARENA, type Database } from "../database/database.ts";
import type { Queries } from "../database/schema.ts";
import type { Services } from "../services.ts";
import { requireLeagueOn } from "./entries.ts";
import type { Season } from "./results.ts";
import { findOpenSeason, openSeason } from "./seasons.ts";
import { leagueTopic, settle, textsInPlay } from "./settle.ts";

/** How long the first reader of a season waits for its house tanks. */
const FIRST_LOOK_MS = 3000;
/** Announcements can be missed, such as while a connection to PostgreSQL is down. */
const LOOK_AGAIN_MS = 1000;

/** The open season, with its house tanks' duels under way. */
export async function currentSeason({ database, now }: Services, classId: number): Promise<Season> {
  const { read } = database;
  await requireLeagueOn(read, classId);
  const open = await findOpenSeason(read, classId);
  if (open && open.ends_at > now() && ((await hasHouseTanks(read, open)) || (await textsInPlay(read, open)).size > 0))
    return open;
  const season = await database.write(ARENA, async (db, announce) => {
    const write = { db, announce, now: now() };
    const started = await openSeason(write, classId);
    await settle(write, started);
    return started;
  });
  await waitForHouseTanks(database, season, AbortSignal.timeout(FIRST_LOOK_MS));
  return season;
}

async function hasHouseTanks(db: Queries, season: Season): Promise<boolean> {
  const house = db
    .selectFrom("league_entries")
    .select("id")
    .where("season_id", "=", season.id)
    .where("house", "is not", null);
  return (await house.where("score", "is", null).executeTakeFirst()) === undefined;
}

export function waitForHouseTanks(database: Database, season: Season, stop: AbortSignal): Promise<boolean> {
  return waitUntil(database, leagueTopic(season.class_id), () => hasHouseTanks(database.read, season), stop);
}

/** Looks whenever the topic is announced. False if it was stopped first. */
export async function waitUntil(
  database: Database,
  topic: string,
  isSo: () => Promise<boolean>,
  stop: AbortSignal,
): Promise<boolean> {
  let wake = (): void => {};
  const unwatch = database.hub.watch(topic, () => wake());
  const timer = setInterval(() => wake(), LOOK_AGAIN_MS);
  const onStop = (): void => wake();
  stop.addEventListener("abort", onStop);
  try {
    while (!stop.aborted) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      if (await isSo()) return true;
      await woken;
    }
    return false;
  } finally {
    unwatch();
    clearInterval(timer);
    stop.removeEventListener("abort", onStop);
  }
}
