import { type ReactElement, useState } from "react";
import { Link, useParams } from "react-router";
import type { League, Standing } from "../../api/league.ts";
import { DAY } from "../../api/limits.ts";
import { listOf } from "../../base/language.ts";
import { FIGHT_PATH } from "../../shared/work/paths.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import { useAction, useAnswer } from "../online/queries.ts";
import { Loaded, Pager, Refusal, sentenceOf } from "../online/states.tsx";
import { FieldPicture } from "../tanks/board/field-picture.tsx";
import { BackLink, Banner, EntrantName, Rank } from "../tournament/parts.tsx";
import { Projector } from "../tournament/projector/projector-page.tsx";
import { Lanes } from "../tournament/projector/race.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { Notice } from "../ui/notice.tsx";
import { usePageTitle } from "../ui/page-hooks.ts";
import { formatDate, formatPercent, useLanguage } from "../ui/strings.ts";
import { SEARCHED_FROM, TankSearch } from "../ui/tank-search.tsx";
import { NextSeason } from "./next-season.tsx";
import { hasNews, News, TRIAL_PATH, useLeagueAddress, useSeasonFields } from "./parts.tsx";
import { useLeagueStrings } from "./strings.ts";

const PAGE = 50;
const LANES = 10;

/** A season's table: the open one, or one that the address names. */
export function TablePage(): ReactElement {
  const t = useLeagueStrings();
  const number = Number(useParams().number);
  const { query: which, pathTo } = useLeagueAddress();
  const [{ search, offset }, setQuery] = useState({ search: "", offset: 0 });
  const query = { ...which, search: search.trim(), offset, limit: PAGE };
  const open = useAnswer("GET /league", { query, keepsLast: true, enabled: !number });
  const past = useAnswer("GET /league/seasons/:number", {
    params: { number },
    query,
    keepsLast: true,
    enabled: Boolean(number),
  });
  const answer = number ? past : open;
  const title = t(answer.data?.season.classId ? "classLeague" : "league");
  usePageTitle(title);
  const toClass = which.class && <BackLink to={`${FIGHT_PATH}/classes/${which.class}`}>{t("toClass")}</BackLink>;
  if (answer.error?.problem.code === "league-off")
    return (
      <div className="page stack league-entry">
        {toClass}
        <Banner title={t("classLeague")}>
          <p className="soft">{sentenceOf(answer.error)}</p>
        </Banner>
      </div>
    );
  return (
    <div className="page league">
      <Loaded answer={answer}>
        {({ season, standings, total, players, pending }) => (
          <>
            <div className="stack league-head">
              {season.ended ? <BackLink to={pathTo()}>{t("back")}</BackLink> : toClass}
              <Banner title={title}>
                <Terms season={season} />
              </Banner>
            </div>
            {!season.ended && <Own {...{ season, players }} />}
            <section className="card stack league-table">
              {(search !== "" || total >= SEARCHED_FROM) && (
                <TankSearch value={search} onChange={(typed) => setQuery({ search: typed, offset: 0 })} />
              )}
              <table className="data figures tournament-standings">
                <thead>
                  <tr>
                    <th scope="col">{t("place")}</th>
                    <th scope="col" className="words">
                      {t("tank")}
                    </th>
                    <th scope="col">{t("score")}</th>
                  </tr>
                </thead>
                <tbody>
                  {standings.map((standing) => (
                    <Row
                      key={standing.id}
                      standing={standing}
                      to={season.ended ? undefined : pathTo(`/entries/${standing.id}`)}
                    />
                  ))}
                </tbody>
              </table>
              {total === 0 && search && <p className="soft">{t("notFound")}</p>}
              <p className="small soft" role="status">
                {pending > 0 ? t("pending", { count: pending }) : t("how")}
              </p>
              <Pager offset={offset} limit={PAGE} total={total} onChange={(to) => setQuery({ search, offset: to })} />
            </section>
            <About season={season} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Terms({ season: { number, level, endsAt, ended } }: Pick<League, "season">): ReactElement {
  const t = useLeagueStrings();
  const language = useLanguage();
  const end = Date.parse(endsAt);
  const when = ended
    ? t("endedOn", { day: formatDate(new Date(end - 1), language, { dateStyle: "long" }) })
    : t("daysLeft", { count: Math.max(1, Math.ceil((end - Date.now()) / DAY)) });
  return <p className="soft">{[t("season", { number }), t("level", { level }), when].join(" · ")}</p>;
}

function Row({ standing, to }: { readonly standing: Standing; readonly to: string | undefined }): ReactElement {
  const t = useLeagueStrings();
  const { rank, score, move, mine, house } = standing;
  const name = <EntrantName entrant={standing} />;
  return (
    <tr className={mine ? "tournament-mine" : house ? "league-house" : undefined}>
      <td>{rank !== null && <Rank rank={rank} />}</td>
      <th scope="row" className="words">
        <div className="tournament-entry">
          <span>
            {to ? <Link to={to}>{name}</Link> : name}{" "}
            {move ? (
              <span
                className={`change league-move ${move > 0 ? "gained" : "dropped"}`}
                role="img"
                aria-label={t(move > 0 ? "rose" : "fell", { count: Math.abs(move) })}
              >
                <Icon name={move > 0 ? "up" : "down"} />
                {Math.abs(move)}
              </span>
            ) : null}
          </span>
          <span className="league-bar" aria-hidden="true">
            <i style={{ width: `${100 * score}%` }} />
          </span>
        </div>
      </th>
      <td className="tournament-share">{formatPercent(score, useLanguage())}</td>
    </tr>
  );
}

/** The reader's place and the way to a better one, or for whoever runs the league, the ways to. */
function Own({ season, players }: Pick<League, "season" | "players">): ReactElement {
  const t = useLeagueStrings();
  const action = useAction();
  const { query, pathTo } = useLeagueAddress();
  const player = useAnswer("GET /me").data?.player;
  const own = useAnswer("GET /league/me", { enabled: Boolean(player) && !query.class }).data;
  const [dialog, setDialog] = useState<"withdraw" | "next">();
  const close = (): void => setDialog(undefined);
  const entry = own?.entry;
  const isInCharge = query.class ? !player?.className : player?.account.admin;
  const { level, fields } = season.next;
  const chosen = [level && t("level", { level }), fields && t("fieldCount", { count: fields.length })].filter(Boolean);
  return (
    <section className="card stack league-own">
      {!query.class && (
        <>
          <h2>
            {!entry
              ? t("invitation")
              : entry.rank === null || entry.pending
                ? t("yourDuels")
                : t("yourRank", { rank: entry.rank, players })}
          </h2>
          {hasNews(own) && (
            <Notice onClose={() => action.run((call) => call("PUT /league/me/seen"))}>
              <News own={own} />
            </Notice>
          )}
          {entry?.carried && <p className="small soft">{t("carried")}</p>}
          <Link className="button primary" to={player ? TRIAL_PATH : "/arena/account"} state={{ landing: TRIAL_PATH }}>
            {t(!player ? "signIn" : entry ? "improve" : "tryRules")}
          </Link>
        </>
      )}
      <Refusal action={action} />
      {(entry || isInCharge) && (
        <div className="row">
          {isInCharge && (
            <>
              <Link className={query.class ? "button primary" : "button compact"} to={pathTo("/projector")}>
                <Icon name="play" /> {t("projector")}
              </Link>
              <Button size={query.class ? "normal" : "compact"} icon="settings" onClick={() => setDialog("next")}>
                {t("manage")}
              </Button>
            </>
          )}
          {entry?.rank && (
            <Link className="button compact" to={pathTo(`/entries/${entry.id}`)}>
              {t("ownRow")}
            </Link>
          )}
          {entry && (
            <Button look="quiet" size="compact" onClick={() => setDialog("withdraw")}>
              {t("withdraw")}
            </Button>
          )}
        </div>
      )}
      {isInCharge && chosen.length > 0 && (
        <p className="small soft" role="status">
          {t("nextChosen", { choice: chosen.join(", ") })}
        </p>
      )}
      {dialog === "next" && <NextSeason season={season} onClose={close} />}
      {dialog === "withdraw" && (
        <Confirm
          title={t("withdraw")}
          action={t("withdraw")}
          onConfirm={() => action.run((call) => call("DELETE /league/me"))}
          onClose={close}
        >
          {t("withdrawHelp")}
        </Confirm>
      )}
    </section>
  );
}

function About({ season }: Pick<League, "season">): ReactElement {
  const t = useLeagueStrings();
  const language = useLanguage();
  const { query, pathTo } = useLeagueAddress();
  const past = useAnswer("GET /league/seasons", { query }).data?.seasons ?? [];
  return (
    <div className="stack league-about">
      <section className="card stack">
        <h2>{t("fields")}</h2>
        <div className="league-fields">
          {[...useSeasonFields(season).entries()].map(([place, field]) => (
            <figure key={place}>
              <FieldPicture field={field} tanks={2} />
              <figcaption>{fieldTitle(field, language)}</figcaption>
            </figure>
          ))}
        </div>
      </section>
      {past.length > 0 && (
        <section className="card stack">
          <h2>{t("past")}</h2>
          <ul className="plain-list stack">
            {past.map(({ number, winners }) => (
              <li key={number}>
                <Link to={pathTo(`/seasons/${number}`)}>{t("season", { number })}</Link>{" "}
                {winners.length > 0 && t("wonBy", { names: listOf(winners, "and", language) })}
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

/** The leaders for a whole room. Nothing here shows a pupil's real name. */
export function ProjectorPage(): ReactElement {
  const t = useLeagueStrings();
  const language = useLanguage();
  const { query, pathTo } = useLeagueAddress();
  const answer = useAnswer("GET /league", { query: { ...query, limit: PAGE } });
  return (
    <Projector title={t(query.class ? "classLeague" : "league")} path={pathTo()}>
      <Loaded answer={answer}>
        {({ season, standings, players, pending }) => (
          <div className="tournament-scene tournament-race">
            <Terms season={season} />
            <Lanes
              lanes={standings
                // House tanks give a small class somebody to chase.
                .filter(({ house }) => !house || players < LANES)
                .slice(0, LANES)
                .map(({ id, name, rank, score }, index) => ({
                  id,
                  name: rank === null ? name : `${rank}. ${name}`,
                  index,
                  // Short of the figure at the end of the lane.
                  reach: 0.88 * score,
                  figure: formatPercent(score, language),
                }))}
            />
            <p role="status">{pending > 0 ? t("pending", { count: pending }) : "\u00a0"}</p>
          </div>
        )}
      </Loaded>
    </Projector>
  );
}
