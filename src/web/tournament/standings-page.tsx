import { type ReactElement, useState } from "react";
import { Link } from "react-router";
import { Pager } from "../online/states.tsx";
import { ScoreBar } from "../tanks/score-parts.tsx";
import { formatNumber, useLanguage } from "../ui/strings.ts";
import { SEARCHED_FROM, TankSearch } from "../ui/tank-search.tsx";
import { Frame } from "./frame.tsx";
import { EntrantName, pointsWriter, Rank } from "./parts.tsx";
import { battlesIn, type Placing, placingsOf } from "./results.ts";
import { useTournamentStrings } from "./strings.ts";
import type { TournamentView } from "./view.ts";
import { headToHeadPath } from "./view.ts";

const PAGE = 64;
const COUNTS = ["wins", "draws", "losses"] as const;

export function StandingsPage({ tournament }: { readonly tournament: TournamentView }): ReactElement {
  return <Frame tournament={tournament}>{tournament.hasStarted && <Standings tournament={tournament} />}</Frame>;
}

function Standings({ tournament }: { readonly tournament: TournamentView }): ReactElement {
  const t = useTournamentStrings();
  const [{ search, offset }, setQuery] = useState({ search: "", offset: 0 });
  const isFinal = tournament.status === "finished";
  const placings = placingsOf(tournament);
  const writePoints = pointsWriter(tournament, useLanguage());
  const mine = placings.find((placing) => placing.mine);
  const hasClasses = new Set(placings.flatMap(({ className }) => className ?? [])).size > 1;
  const wanted = search.trim().toLowerCase();
  const found = placings.filter(({ name, realName }) => `${name}\n${realName ?? ""}`.toLowerCase().includes(wanted));
  return (
    <section className="card stack">
      <div className="row spread">
        <div className="row">
          <h2>{t(isFinal ? "standings" : "soFar")}</h2>
          <span className={tournament.exact ? "arena-tag ready" : "arena-tag hosting"}>
            {t(tournament.exact ? "exact" : "sampled")}
          </span>
          {isFinal && mine && <p>{t("yourPlace", { rank: mine.rank, count: placings.length })}</p>}
        </div>
        {placings.length >= SEARCHED_FROM && (
          <TankSearch value={search} onChange={(typed) => setQuery({ search: typed, offset: 0 })} />
        )}
      </div>
      <p className="small soft">
        {t(tournament.exact ? "exactHelp" : "sampledHelp", { total: tournament.progress.total })} {t("scoring")}
      </p>
      <table className="data figures tournament-standings">
        <thead>
          <tr>
            <th scope="col">{t("place")}</th>
            <th scope="col" className="words">
              {t("tank")}
            </th>
            {COUNTS.map((count) => (
              <th key={count} scope="col" className="tournament-count">
                <i className={`tournament-key ${count}`} /> {t(count)}
              </th>
            ))}
            <th scope="col">{t("points")}</th>
          </tr>
        </thead>
        <tbody>
          {found.slice(offset, offset + PAGE).map((placing) => (
            <Row
              key={placing.id}
              path={tournament.path}
              placing={placing}
              points={writePoints(placing)}
              {...{ isFinal, hasClasses }}
            />
          ))}
        </tbody>
      </table>
      {found.length === 0 && wanted && <p className="soft">{t("notFound")}</p>}
      <Pager offset={offset} limit={PAGE} total={found.length} onChange={(to) => setQuery({ search, offset: to })} />
    </section>
  );
}

interface RowProps {
  readonly path: string;
  readonly placing: Placing;
  readonly points: string;
  readonly isFinal: boolean;
  /** Several of the reader's classes take part. */
  readonly hasClasses: boolean;
}

function Row({ path, placing, points, isFinal, hasClasses }: RowProps): ReactElement {
  const t = useTournamentStrings();
  const language = useLanguage();
  const { rank, position, mine, wins, draws, losses } = placing;
  const hasPlayed = battlesIn(placing) > 0;
  return (
    <tr className={mine ? "tournament-mine" : undefined}>
      <td>{isFinal ? <Rank rank={rank} /> : <span className="ladder-rank">{hasPlayed ? rank : "–"}</span>}</td>
      <th scope="row" className="words">
        <div className="tournament-entry">
          <Link to={`${headToHeadPath(path)}?row=${position}`}>
            <EntrantName entrant={placing} showsClass={hasClasses} />
          </Link>
          <ScoreBar score={placing} />
          <span className="tournament-record soft">{t("record", { wins, draws, losses })}</span>
        </div>
      </th>
      {COUNTS.map((count) => (
        <td key={count} className="tournament-count">
          {formatNumber(placing[count], language)}
        </td>
      ))}
      <td className="tournament-share">{hasPlayed ? points : "–"}</td>
    </tr>
  );
}
