import { type ReactElement, useEffect, useMemo, useState } from "react";
import { Link } from "react-router";
import { at } from "../../../base/errors.ts";
import { listOf } from "../../../base/language.ts";
import { FILE_TOURNAMENT_PATH } from "../../../shared/work/paths.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { parseReplay } from "../../../tanks/battle/replay.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import type { Reading } from "../../online/states.tsx";
import { useTankStrings } from "../../tanks/strings.ts";
import type { FileProblem } from "../../ui/files.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { runJobs } from "../../workers/run-jobs.ts";
import { placingsOf, type Results } from "../results.ts";
import { TournamentViewRoutes } from "../routes.tsx";
import type { TournamentView } from "../view.ts";
import { entrantsOf } from "./entrants.ts";
import type { FileLeague, Played } from "./file-league.ts";
import { useFilesStrings } from "./strings.ts";

export const RESULTS_PATH = `${FILE_TOURNAMENT_PATH}/results`;

interface ResultsProps {
  readonly league: FileLeague;
  readonly name: string;
  readonly problems: readonly FileProblem[];
}

/** Drawing the standings at every report would take a core from the workers. */
const REDRAW_MS = 400;

/** So that a league goes on from where it was when its pages were left. */
const kept = new WeakMap<FileLeague, Played>();

const playedOf = (league: FileLeague): Played => kept.get(league) ?? league.batches.map(({ progress }) => progress);

/** Plays a league in workers, for as long as it is mounted. The league must not change. */
function usePlayed(league: FileLeague): { played: Played; failure: string | undefined } {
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

/** The same battle for the same text, so that news of other duels does not start it again. */
function useParsed(replay: string | undefined): Reading<Battle> {
  return { data: useMemo(() => (replay ? parseReplay(replay) : undefined), [replay]) };
}

/** Plays the league here, and shows it on the screens of any tournament. */
export function ResultsPages({ league, name, problems }: ResultsProps): ReactElement {
  const t = useFilesStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const { played, failure } = usePlayed(league);
  const results = useMemo((): Results & Pick<TournamentView, "progress" | "exact"> => {
    const progress = league.progress(played);
    const { exact, standings } = league.result(played);
    const status = failure ? "failed" : progress.done < progress.total ? "running" : "finished";
    return { status, progress, exact, standings: [...standings], entrants: entrantsOf(league.tanks) };
  }, [league, played, failure]);
  const leftOut = problems.map(({ file }) => file);
  const view: TournamentView = {
    ...results,
    title: name.trim() || t("title"),
    path: RESULTS_PATH,
    hasStarted: true,
    level: league.level,
    entrantCount: league.tanks.length,
    fields: league.fields.map((field) => ({ id: null, name: fieldTitle(field, language) })),
    actions: (
      <Link className="button" to={FILE_TOURNAMENT_PATH}>
        <Icon name="settings" />
        {t("change")}
      </Link>
    ),
    news: (
      <>
        {failure && <Notice tone="error">{shared("jobFailed", { cause: failure })}</Notice>}
        {leftOut.length > 0 && (
          <Notice tone="warning">
            {t("leftOut", { count: leftOut.length, files: listOf(leftOut, "and", language) })}
          </Notice>
        )}
      </>
    ),

    useHeadToHead(field) {
      return { data: league.headToHead(played, field) };
    },

    useDuel(a, b) {
      return { data: league.duel(played, a, b) };
    },

    useBattle(a, b, query) {
      return useParsed(query && league.replay(played, a, b, query));
    },

    useFinal() {
      const placings = placingsOf(results);
      return useParsed(league.final(played, at(placings, 0).index, at(placings, 1).index));
    },
  };
  return <TournamentViewRoutes tournament={view} />;
}
