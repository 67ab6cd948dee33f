import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router";
import type { Tournament, TournamentEntrant } from "../../api/tournaments.ts";
import type { Language } from "../../base/language.ts";
import { pointsOf, type Score, shareOf } from "../../tanks/duel/duel.ts";
import { Icon } from "../ui/icon.tsx";
import { formatNumber, formatPercent, useLanguage } from "../ui/strings.ts";
import { Trophy } from "./art.tsx";
import { battlesIn, type Results } from "./results.ts";
import { useTournamentStrings } from "./strings.ts";

export function BackLink({ to, children }: { readonly to: string; readonly children: ReactNode }): ReactElement {
  return (
    <Link className="tournament-back" to={to}>
      <Icon name="previous" />
      {children}
    </Link>
  );
}

export function Banner({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactElement {
  return (
    <header className="tournament-banner">
      <Trophy />
      <div>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        {children}
      </div>
    </header>
  );
}

/** How many tanks, at what level, and where. */
export function Terms({
  tournament,
}: {
  readonly tournament: Pick<Tournament, "entrantCount" | "level" | "fields">;
}): ReactElement {
  const t = useTournamentStrings();
  const { entrantCount, level, fields } = tournament;
  const where =
    fields.length > 3 ? t("fieldCount", { count: fields.length }) : fields.map(({ name }) => name).join(", ");
  return (
    <p className="tournament-terms soft">
      {[t("tanks", { count: entrantCount }), t("atLevel", { level }), where].join(" · ")}
    </p>
  );
}

interface EntrantNameProps {
  readonly entrant: TournamentEntrant;
  readonly showsClass?: boolean;
}

export function EntrantName({ entrant, showsClass }: EntrantNameProps): ReactElement {
  const t = useTournamentStrings();
  return (
    <span className="tournament-name">
      <bdi>{entrant.name}</bdi> {entrant.realName && <bdi className="tournament-real-name">{entrant.realName}</bdi>}{" "}
      {showsClass && entrant.className && <bdi className="arena-tag">{entrant.className}</bdi>}
      {entrant.mine && <span className="arena-tag hosting">{t("you")}</span>}
    </span>
  );
}

export function Rank({ rank }: { readonly rank: number }): ReactElement {
  return <span className={`ladder-rank rank-${rank}`}>{rank}</span>;
}

/** A row of squares that fills as the battles are played. */
export function Progress({ progress: { done, total } }: Pick<Tournament, "progress">): ReactElement {
  const t = useTournamentStrings();
  const language = useLanguage();
  const share = done / (total || 1);
  const figures = done === 0 ? t("queued", { total }) : t("played", { done, total });
  return (
    <div className="tournament-progress">
      <div
        role="progressbar"
        aria-label={t("progress")}
        aria-valuenow={Math.floor(share * 100)}
        aria-valuetext={figures}
      >
        <span style={{ width: `${share * 100}%` }} />
      </div>
      <p className="row spread figures">
        {figures} <b>{formatPercent(share, language, 0)}</b>
      </p>
    </div>
  );
}

/** As a share, unless in the end some have fought more battles than others: then only the points themselves explain the order. */
export function pointsWriter({ status, standings }: Results, language: Language): (score: Score) => string {
  if (status !== "finished" || new Set(standings.map(battlesIn)).size === 1)
    return (score) => formatPercent(shareOf(score), language);
  return (score) => formatNumber(pointsOf(score), language, 1);
}
