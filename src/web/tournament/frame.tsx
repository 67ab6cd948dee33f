import type { ReactElement, ReactNode } from "react";
import { Link, NavLink } from "react-router";
import { Button } from "../ui/button.tsx";
import { downloadText } from "../ui/download.ts";
import { Icon } from "../ui/icon.tsx";
import { Narration, Notice } from "../ui/notice.tsx";
import { usePageTitle } from "../ui/page-hooks.ts";
import { useLanguage } from "../ui/strings.ts";
import { Banner, Progress, Terms } from "./parts.tsx";
import { placingsOf, standingsSheet } from "./results.ts";
import { useTournamentStrings } from "./strings.ts";
import type { TournamentView } from "./view.ts";
import { headToHeadPath, projectorPath } from "./view.ts";

interface Props {
  readonly tournament: TournamentView;
}

/** What a tournament's pages share: its name, how far it has got, and what can be done with it. */
export function Frame({ tournament, children }: Props & { readonly children: ReactNode }): ReactElement {
  const t = useTournamentStrings();
  const { title, path, status, hasStarted } = tournament;
  usePageTitle(title);
  const isHalted = status === "cancelled" || status === "failed";
  return (
    <div className="page stack tournament-page">
      <div className="row spread">
        <Banner title={title}>
          <Terms tournament={tournament} />
        </Banner>
        <div className="row">
          {!isHalted && (
            <Link className={status === "finished" ? "button primary" : "button"} to={projectorPath(path)}>
              <Icon name="play" />
              {t("projector")}
            </Link>
          )}
          {status === "finished" && <Export tournament={tournament} />}
          {tournament.actions}
        </div>
      </div>
      <Narration>{t(status)}</Narration>
      {tournament.news}
      {status === "running" && (
        <section className="card stack">
          <div className="row spread">
            <h2>{t("underWay")}</h2>
            {tournament.cancel}
          </div>
          <Progress progress={tournament.progress} />
        </section>
      )}
      {isHalted && (
        <Notice tone="warning">
          {t(status === "failed" ? "hasFailed" : "wasCancelled")} {hasStarted && t("partial")}
        </Notice>
      )}
      {hasStarted && (
        <nav className="tournament-views" aria-label={t("results")}>
          <NavLink to={path} end>
            {t("standings")}
          </NavLink>
          <NavLink to={headToHeadPath(path)}>{t("headToHead")}</NavLink>
        </nav>
      )}
      {children}
    </div>
  );
}

function Export({ tournament }: Props): ReactElement {
  const t = useTournamentStrings();
  const language = useLanguage();
  return (
    <Button
      icon="download"
      onClick={() => downloadText(`${tournament.title}.csv`, standingsSheet(placingsOf(tournament), language))}
    >
      {t("export")}
    </Button>
  );
}
