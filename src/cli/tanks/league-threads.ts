import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { THREAD_LIMITS, threadEntry } from "../../server/threads/thread-entry.ts";
import { Batches } from "../../tanks/duel/batches.ts";
import { pointsOf, type Score, sumScores } from "../../tanks/duel/duel.ts";
import {
  type LeagueEntrant,
  type LeagueOptions,
  type LeagueResult,
  leagueResult,
  setUpLeague,
} from "../../tanks/duel/league.ts";
import { playShare, shareLeague } from "./league-share.ts";

/** A thread takes about this long to start, or so many battles' time. A league gets one for each, as it goes. */
const WORTH_A_THREAD = { battles: 100_000, milliseconds: 100 } as const;

/** The same result as `league`. This thread plays too, and all progress is reported before the call returns. */
export async function playOnThreads(
  entrants: readonly LeagueEntrant[],
  options: LeagueOptions,
  threads = availableParallelism(),
): Promise<LeagueResult> {
  const shared = shareLeague(setUpLeague(entrants, options));
  const batches = new Batches(shared.setup);
  const url = threadEntry("league-worker");
  const startThread = async (): Promise<Score[]> =>
    (await once(new Worker(url, { resourceLimits: THREAD_LIMITS, workerData: shared }), "message"))[0];
  const others: Promise<Score[]>[] = [];
  const began = performance.now();
  const startThreadsWorthHaving = (): void => {
    const worth = batches.battles / WORTH_A_THREAD.battles + (performance.now() - began) / WORTH_A_THREAD.milliseconds;
    while (others.length < Math.min(threads - 1, Math.floor(worth))) others.push(startThread());
  };

  startThreadsWorthHaving();
  const own = playShare(batches, shared, (done) => {
    startThreadsWorthHaving();
    options.onProgress?.(done, batches.battles);
  });
  return leagueResult(entrants, batches, await allShares(own, others, batches.battles));
}

/** A thread that failed before it claimed anything, as when the system allows no more, has lost nothing. */
async function allShares(own: Score[], others: readonly Promise<Score[]>[], battles: number): Promise<Score[][]> {
  const ended = await Promise.allSettled(others);
  const shares = [own, ...ended.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []))];
  // Each battle gives out one point.
  if (pointsOf(sumScores(shares.flat())) < battles) await Promise.all(others);
  return shares;
}
