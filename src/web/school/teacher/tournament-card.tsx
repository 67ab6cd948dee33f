import type { ReactElement } from "react";
import { Link } from "react-router";
import type { Dashboard } from "../../../api/classes.ts";
import { LEAGUE_PATH } from "../../../shared/work/paths.ts";
import { NEW_TOURNAMENT_PATH, tournamentPath } from "../../arena/tournaments/paths.ts";
import { isInRoom, Readiness } from "../../arena/tournaments/pupils.tsx";
import { useTitle } from "../../arena/tournaments/strings.ts";
import { Icon } from "../../ui/icon.tsx";
import { formatMoment, useLanguage } from "../../ui/strings.ts";
import { useSchoolStrings } from "../strings.ts";

export function TournamentCard({ dashboard }: { readonly dashboard: Dashboard }): ReactElement | null {
  const t = useSchoolStrings();
  const language = useLanguage();
  const titleOf = useTitle();
  const { id, pupils, archived, league, tournaments } = dashboard;
  if (archived && tournaments.length === 0) return null;
  return (
    <section className="card stack">
      <h2>{t("tournament")}</h2>
      {!archived && (
        <>
          <Readiness entrants={pupils.filter(isInRoom)} all={pupils} />
          <Link className="button primary" to={`${NEW_TOURNAMENT_PATH}?class=${id}`}>
            <Icon name="play" /> {t("newTournament")}
          </Link>
          {league && (
            <Link className="button" to={`${LEAGUE_PATH}?class=${id}`}>
              <Icon name="flag" /> {t("leagueOf", { count: pupils.filter(({ leagueRank }) => leagueRank).length })}
            </Link>
          )}
        </>
      )}
      {tournaments.length > 0 && (
        <details className="past-tournaments" open={archived}>
          <summary>{t("past", { count: tournaments.length })}</summary>
          <ul className="plain-list arena-rows">
            {tournaments.map((each) => (
              <li key={each.id} className="row spread">
                <Link to={tournamentPath(each.id)}>{titleOf(each)}</Link>
                <span className="small soft">{formatMoment(each.startedAt, language)}</span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
