import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { threadEntry } from "../../server/work/thread-entry.ts";
import type { Score } from "../../tanks/duel.ts";
import { Fixtures } from "../../tanks/fixtures.ts";
import {
  type LeagueEntrant,
  type LeagueOptions,
  type LeagueResult,
  leagueResult,
  setUpLeague,
} from "../../tanks/league.ts";
import { playShare, shareLeague } from "./league-share.ts";

/** A thread takes about as long to start as these take to play, so a smaller league first tries on its own. */
const WORTH_THREADS = { battles: 100_000, milliseconds: 100 } as const;

/** The same result as `league`. This thread plays too. */
export async function playOnThreads(
  entrants: readonly LeagueEntrant[],
  options: LeagueOptions,
  threads = availableParallelism(),
): Promise<LeagueResult> {
  const shared = shareLeague({ ...setUpLeague(entrants, options), threads });
  const fixtures = new Fixtures(shared.setup);
  const { url, execArgv } = threadEntry("league-worker", import.meta.url);
  const startThread = async (): Promise<Score[]> =>
    (await once(new Worker(url, { workerData: shared, execArgv }), "message"))[0];
  const startOthers = (): Promise<Score[]>[] => Array.from({ length: threads - 1 }, startThread);

  let others = fixtures.battles >= WORTH_THREADS.battles ? startOthers() : undefined;
  const began = performance.now();
  const own = playShare(fixtures, shared, (done) => {
    if (!others && performance.now() - began > WORTH_THREADS.milliseconds) others = startOthers();
    options.onProgress?.(done, fixtures.battles);
  });
  return leagueResult(entrants, fixtures, [own, ...(await Promise.all(others ?? []))]);
}
