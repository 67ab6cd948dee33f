import { type ReactElement, useMemo } from "react";
import { Link } from "react-router";
import { at } from "../../../base/errors.ts";
import { listOf } from "../../../base/language.ts";
import { FILE_CUP_PATH } from "../../../shared/work/paths.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { parseReplay } from "../../../tanks/battle/replay.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import type { Reading } from "../../online/states.tsx";
import { useTankStrings } from "../../tanks/strings.ts";
import type { FileProblem } from "../../ui/files.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useLanguage } from "../../ui/strings.ts";
import type { Cup } from "../cup.ts";
import { placingsOf, type Results } from "../results.ts";
import { CupRoutes } from "../routes.tsx";
import { entrantsOf } from "./entries.ts";
import type { FileLeague } from "./file-league.ts";
import { useFileCupStrings } from "./strings.ts";
import { usePlayed } from "./use-played.ts";

export const RESULTS_PATH = `${FILE_CUP_PATH}/results`;

interface ResultsProps {
  readonly league: FileLeague;
  readonly name: string;
  readonly problems: readonly FileProblem[];
}

/** The same battle for the same text, so that news of other duels does not start it again. */
function useParsed(replay: string | undefined): Reading<Battle> {
  return { data: useMemo(() => (replay ? parseReplay(replay) : undefined), [replay]) };
}

/** Plays the league here, and shows it on the screens of any tournament. */
export function ResultsPages({ league, name, problems }: ResultsProps): ReactElement {
  const t = useFileCupStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const { played, failure } = usePlayed(league);
  const results = useMemo((): Results & Pick<Cup, "progress" | "exact"> => {
    const progress = league.progress(played);
    const { exact, standings } = league.result(played);
    const status = failure ? "failed" : progress.done < progress.total ? "running" : "finished";
    return { status, progress, exact, standings: [...standings], entrants: entrantsOf(league.tanks) };
  }, [league, played, failure]);
  const leftOut = problems.map(({ file }) => file);
  const cup: Cup = {
    ...results,
    title: name.trim() || t("title"),
    path: RESULTS_PATH,
    hasStarted: true,
    level: league.level,
    entrantCount: league.tanks.length,
    fields: league.fields.map((field) => ({ id: null, name: fieldTitle(field, language) })),
    actions: (
      <Link className="button" to={FILE_CUP_PATH}>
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
  return <CupRoutes tournament={cup} />;
}
