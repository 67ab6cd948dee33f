import { type ReactElement, useMemo } from "react";
import { Link, useNavigate, useParams, useSearchParams } from "react-router";
import { at } from "../../base/errors.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import { useAnswer } from "../online/queries.ts";
import { Loaded } from "../online/states.tsx";
import { Viewer } from "../tanks/viewer/viewer.tsx";
import { BackLink } from "../tournament/parts.tsx";
import { Icon } from "../ui/icon.tsx";
import { usePageTitle, useReducedMotion } from "../ui/page-hooks.ts";
import { formatPercent, useLanguage } from "../ui/strings.ts";
import {
  Opponents,
  type ServedBattle,
  TRIAL_PATH,
  useLeagueAddress,
  useSeasonFields,
  useServedBattle,
} from "./parts.tsx";
import { useLeagueStrings } from "./strings.ts";

/** Who beats an entry, and whom it beats. */
export function EntryPage(): ReactElement {
  const t = useLeagueStrings();
  const navigate = useNavigate();
  const id = Number(useParams().id);
  const { query, pathTo } = useLeagueAddress();
  const fields = useSeasonFields(useAnswer("GET /league", { query: { ...query, limit: 1 } }).data?.season);
  const answer = useAnswer("GET /league/entries/:id", { params: { id }, query });
  const rows = useAnswer("GET /league", { query: { ...query, search: answer.data?.name }, enabled: answer.isSuccess });
  const standing = rows.data?.standings.find((each) => each.id === id);
  const language = useLanguage();
  usePageTitle(answer.data?.name ?? t("league"));
  return (
    <div className="page stack league-entry">
      <BackLink to={pathTo()}>{t("back")}</BackLink>
      <Loaded answer={answer}>
        {({ name, isPlayer, opponents }) => (
          <>
            <div className="row spread">
              <h1>
                <bdi>{name}</bdi>
              </h1>
              {isPlayer && <Link to={`/arena/tanks/${encodeURIComponent(name)}`}>{t("tanksPage")}</Link>}
            </div>
            <p className="figures">
              <b>
                {standing?.rank && `${t("leagueRank", { rank: standing.rank })} · `}
                {standing ? formatPercent(standing.score, language) : "…"}
              </b>
            </p>
            <p className="small soft">{t("sharesHelp")}</p>
            <div className="card">
              <Opponents
                {...{ opponents, fields }}
                onWatch={({ id: opponent, shares }, field) =>
                  navigate(
                    pathTo(`/entries/${id}/battle`, {
                      opponent,
                      field,
                      outcome: at(shares, field) > 0.5 ? "win" : "loss",
                    }),
                  )
                }
              />
            </div>
          </>
        )}
      </Loaded>
    </div>
  );
}

export function BattlePage(): ReactElement {
  const t = useLeagueStrings();
  const id = Number(useParams().id);
  const [search] = useSearchParams();
  const { query, pathTo } = useLeagueAddress();
  const [opponent = 0, field = 0, example = 0] = ["opponent", "field", "example"].map((key) => Number(search.get(key)));
  const which = { opponent, field, example, outcome: search.get("outcome") === "win" ? "win" : "loss" } as const;
  const answer = useAnswer("GET /league/entries/:id/battle", {
    params: { id },
    query: { ...query, ...which },
    isFixed: true,
    keepsLast: true,
  });
  const mine = answer.data?.mine;
  const served = useServedBattle(answer.data);
  const [a = "", b = ""] = served?.battle.tanks.map(({ name }) => name) ?? [];
  usePageTitle(served ? t("versus", { a, b }) : t("league"));
  const language = useLanguage();
  return (
    <Loaded answer={answer}>
      {() =>
        served && (
          <Watch served={served} focus={mine ?? 0}>
            <BackLink to={pathTo(`/entries/${id}`)}>{a}</BackLink>
            <h1 className="tournament-pair">{t("versus", { a, b })}</h1>
            <p className="soft">{fieldTitle(served.battle.field, language)}</p>
            <div className="row">
              {mine !== undefined && (
                <Link
                  className="button primary"
                  to={`${TRIAL_PATH}&opponent=${mine === 0 ? opponent : id}&field=${field}&example=${example}`}
                >
                  {t("improve")}
                </Link>
              )}
              <Link className="button" replace to={pathTo(`/entries/${id}/battle`, { ...which, example: example + 1 })}>
                <Icon name="shuffle" /> {t("another")}
              </Link>
            </div>
          </Watch>
        )
      }
    </Loaded>
  );
}

function Watch({
  served,
  focus,
  children,
}: {
  served: ServedBattle;
  focus: number;
  children: ReactElement[];
}): ReactElement {
  const playing = !useReducedMotion();
  // It was chosen by its outcome, so that is no secret. Each battle opens afresh.
  const cue = useMemo(() => served && { playing, focus, revealed: true }, [served, playing, focus]);
  return (
    <Viewer {...served} cue={cue}>
      {children}
    </Viewer>
  );
}
