import "./league.css";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { Link, useSearchParams } from "react-router";
import type { League, LeagueOpponent, OwnLeague, Sparring } from "../../api/league.ts";
import { listOf } from "../../base/language.ts";
import { LEAGUE_PATH } from "../../shared/work/paths.ts";
import type { Battle } from "../../tanks/battle/record.ts";
import { parseReplay } from "../../tanks/battle/replay.ts";
import { type Field, parseField } from "../../tanks/field/field.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import { useAnswer } from "../online/queries.ts";
import { useLive } from "../online/use-live.ts";
import { Change } from "../tanks/score-parts.tsx";
import { wholePercent } from "../tanks/whole-percent.ts";
import { Button, classes } from "../ui/button.tsx";
import { formatPercent, useLanguage } from "../ui/strings.ts";
import { useLeagueStrings } from "./strings.ts";

/** A teacher's address names the class. Everybody else has only one league. */
export function useLeagueAddress(): {
  query: { class: number | undefined };
  pathTo(path?: string, more?: Record<string, number | string>): string;
} {
  const classId = Number(useSearchParams()[0].get("class")) || undefined;
  return {
    query: { class: classId },
    pathTo(path = "", more = {}) {
      const search = new URLSearchParams(
        Object.entries({ ...(classId && { class: classId }), ...more }).map(([key, value]) => [key, String(value)]),
      );
      return `${LEAGUE_PATH}${path}${String(search) && `?${search}`}`;
    },
  };
}

/** Calls back whenever the league of that season changes. */
export function useLeagueLive(season: League["season"] | undefined, onChange: () => unknown): { isDown: boolean } {
  const path = season && `/league/live${season.classId ? `?class=${season.classId}` : ""}`;
  return useLive(path, ({ type }) => type === "heartbeat" || void onChange());
}

export function useSeasonFields(season: League["season"] | undefined): Field[] {
  const files = season?.fieldFiles;
  return useMemo(() => files?.map((file) => parseField(file)) ?? [], [files]);
}

export interface ServedBattle {
  readonly battle: Battle;
  readonly whatIf: Battle | null | undefined;
}

export function useServedBattle(answer: Sparring | undefined): ServedBattle | undefined {
  return useMemo(() => {
    const read = (replay: object): Battle => parseReplay(JSON.stringify(replay));
    return answer && { battle: read(answer.replay), whatIf: answer.whatIf && read(answer.whatIf) };
  }, [answer]);
}

const SHOWN_AT_FIRST = 8;
const SHOWN_MORE = 50;

interface OpponentsProps {
  readonly opponents: readonly (LeagueOpponent & { readonly entered?: number | null })[];
  readonly fields: readonly Field[];
  readonly chosen?: { readonly opponent: number; readonly field: number } | undefined;
  readonly onWatch: (opponent: LeagueOpponent, field: number) => void;
}

/** Who beats a text and whom it beats, hardest first, with a way into a battle on each field. */
export function Opponents({ opponents, fields, chosen, onWatch }: OpponentsProps): ReactElement {
  const t = useLeagueStrings();
  const language = useLanguage();
  const [limits, setLimits] = useState<Readonly<Record<string, number>>>({});
  const hardestFirst = opponents.toSorted((one, other) => one.share - other.share);
  const sideOf = (share: number): number => Math.sign(Math.round((share - 0.5) * 1e9));
  const hasGains = opponents.some(
    ({ share, entered }) => typeof entered === "number" && Math.abs(share - entered) > 1e-9,
  );
  const columns = 1 + fields.length + Number(hasGains);
  return (
    <table className="data figures league-opponents">
      {(["beatenBy", "levelWith", "beats"] as const).map((group, index) => {
        const all = hardestFirst.filter(({ share }) => sideOf(share) === index - 1);
        const limit = limits[group] ?? SHOWN_AT_FIRST;
        return (
          all.length > 0 && (
            <tbody key={group}>
              <tr className="league-group">
                <th scope="col">
                  {t(group)} <span className="soft">({all.length})</span>
                </th>
                {[...fields.entries()].map(([place, field]) => (
                  <th key={place} scope="col">
                    {fieldTitle(field, language)}
                  </th>
                ))}
                {hasGains && <th scope="col">±</th>}
              </tr>
              {all.slice(0, limit).map((opponent) => (
                <tr key={opponent.id}>
                  <th scope="row">
                    <bdi>{opponent.name}</bdi>
                  </th>
                  {[...fields.entries()].map(([place, field]) => {
                    const share = opponent.shares[place] ?? 0;
                    const label = {
                      name: opponent.name,
                      field: fieldTitle(field, language),
                      share: formatPercent(share, language),
                    };
                    return (
                      <td key={place}>
                        <button
                          type="button"
                          className={classes("league-share", ["losses", "draws", "wins"][sideOf(share) + 1])}
                          aria-label={t("watchOn", label)}
                          aria-current={chosen?.opponent === opponent.id && chosen.field === place}
                          onClick={() => onWatch(opponent, place)}
                        >
                          {wholePercent(share, 1)}
                        </button>
                      </td>
                    );
                  })}
                  {hasGains && (
                    <td>
                      <Change gain={opponent.share - (opponent.entered ?? opponent.share)} />
                    </td>
                  )}
                </tr>
              ))}
              {all.length > limit && (
                <tr>
                  <td colSpan={columns}>
                    <Button
                      look="quiet"
                      size="compact"
                      onClick={() => setLimits({ ...limits, [group]: limit + SHOWN_MORE })}
                    >
                      {t("more", { count: Math.min(SHOWN_MORE, all.length - limit) })}
                    </Button>
                  </td>
                </tr>
              )}
            </tbody>
          )
        );
      })}
    </table>
  );
}

const MOST_NAMED = 3;

export const hasNews = (own: OwnLeague | undefined): own is OwnLeague => Boolean(own?.ended || own?.passedBy.length);

/** Who has passed the player, and how the last season ended. */
export function News({
  own: { ended, passedBy },
  children,
}: {
  readonly own: OwnLeague;
  readonly children?: ReactNode;
}): ReactElement {
  const t = useLeagueStrings();
  const language = useLanguage();
  const namesOf = (names: readonly string[]): string => {
    const rest = names.length > MOST_NAMED ? [t("others", { count: names.length - MOST_NAMED })] : [];
    return listOf([...names.slice(0, MOST_NAMED), ...rest], "and", language);
  };
  return (
    <>
      {ended && (
        <p>
          {t(ended.rank === 1 ? "youWon" : "seasonEnded", {
            season: ended.season,
            rank: ended.rank,
            players: ended.players,
            names: namesOf(ended.winners),
          })}{" "}
          <Link to={`${LEAGUE_PATH}/seasons/${ended.season}`}>{t("seeTable")}</Link>
        </p>
      )}
      {passedBy.length > 0 && (
        <p>
          {t("passedBy", { count: passedBy.length, names: namesOf(passedBy.map(({ name }) => name)) })} {children}
        </p>
      )}
    </>
  );
}

export const TRIAL_PATH = "/tanks/workshop?league";

/** On a tank's card: its rank in the league, and its medals. */
export function Honours({ name }: { readonly name: string }): ReactElement | null {
  const t = useLeagueStrings();
  const { rank = null, medals = [] } = useAnswer("GET /tanks/:name/league", { params: { name } }).data ?? {};
  if (rank === null && medals.length === 0) return null;
  return (
    <p className="tank-card-foot league-honours">
      {rank !== null && <span>{t("leagueRank", { rank })}</span>}
      {medals.map(({ season, rank: place }) => (
        <span key={season}>
          <span className={`ladder-rank rank-${place}`}>{place}</span> {t("season", { number: season })}
        </span>
      ))}
    </p>
  );
}
