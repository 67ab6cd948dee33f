import type { ReactElement } from "react";
import { Link } from "react-router";
import { LEAGUE_PATH } from "../../shared/work/paths.ts";
import { useAnswer } from "../online/queries.ts";
import { useHomeStrings } from "./strings.ts";

/** Enough to find three players, even below every house tank. */
const ROWS = 15;

/** The league's top three. */
export function Leaders(): ReactElement {
  const t = useHomeStrings();
  const leaders = useAnswer("GET /league", { query: { limit: ROWS } }).data?.standings.filter(({ house }) => !house);
  return (
    <p className="home-leaders">
      {leaders && <Link to={LEAGUE_PATH}>{t(leaders.length > 0 ? "leaders" : "noLeaders")}</Link>}
      {leaders?.slice(0, 3).map(({ id, rank, name }) => (
        <span key={id}>
          <span className={`ladder-rank rank-${rank}`}>{rank}</span> <bdi>{name}</bdi>
        </span>
      ))}
    </p>
  );
}
