import { useEffect, useState } from "react";
import { runJobs } from "../../workers/run-jobs.ts";
import type { FileLeague, Played } from "./file-league.ts";

/** Drawing the standings at every report would take a core from the workers. */
const REDRAW_MS = 400;

/** So that a league goes on from where it was when its pages were left. */
const kept = new WeakMap<FileLeague, Played>();

const playedOf = (league: FileLeague): Played => kept.get(league) ?? league.batches.map(({ progress }) => progress);

/** Plays a league in workers, for as long as it is mounted. The league must not change. */
export function usePlayed(league: FileLeague): { played: Played; failure: string | undefined } {
  const [played, setPlayed] = useState(() => playedOf(league));
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const mounted = new AbortController();
    const redraw = (): void => setPlayed(playedOf(league));
    const timer = setInterval(redraw, REDRAW_MS);
    void runJobs(
      "duels",
      league.unfinished(playedOf(league)),
      (progress, { index }) =>
        kept.set(
          league,
          playedOf(league).map((old, each) => (each === index ? progress : old)),
        ),
      mounted.signal,
    )
      .then(redraw, (error: Error) => setFailure(error.message))
      .finally(() => clearInterval(timer));
    return () => mounted.abort();
  }, [league]);
  return { played, failure };
}
