import type { ReactElement } from "react";
import type { LevelHistory } from "../../../api/ladder.ts";
import { at } from "../../../base/errors.ts";
import { formatMoment, useLanguage } from "../../ui/strings.ts";
import { useLadderStrings } from "./strings.ts";

const [WIDTH, HEIGHT, MARGIN] = [400, 150, 26];
const MOST_GRID_LINES = 5;

/** A staircase with one tread for each level held. Battles come in bursts, so a time axis would hide them. */
export function LevelChart({ points }: LevelHistory): ReactElement {
  const t = useLadderStrings();
  const language = useLanguage();
  const levels = points.map(({ level }) => level);
  const highest = Math.max(...levels);
  const spacing = Math.ceil((highest + 1) / MOST_GRID_LINES);
  const top = spacing * Math.max(3, Math.ceil(highest / spacing));
  const y = (level: number): number => HEIGHT - ((HEIGHT - 10) * level) / top;
  const tread = (WIDTH - MARGIN - 6) / levels.length;
  const stairs = `M${MARGIN} ${y(at(levels, 0))}${levels.map((level) => `V${y(level)}h${tread}`).join("")}`;
  const [first, last] = [at(points, 0), at(points, points.length - 1)];
  return (
    <figure className="level-chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t("chartLabel", { first: first.level, last: last.level, highest })}
      >
        <path className="level-area" d={`${stairs}V${HEIGHT}H${MARGIN}z`} />
        {Array.from({ length: top / spacing }, (_, line) => (line + 1) * spacing).map((level) => (
          <g key={level}>
            <path className="level-grid" d={`M${MARGIN} ${y(level)}H${WIDTH}`} />
            <text x={MARGIN - 6} y={y(level) + 4}>
              {level}
            </text>
          </g>
        ))}
        <path className="level-line" d={stairs} />
        <circle cx={WIDTH - 6} cy={y(last.level)} r="4.5" />
      </svg>
      <figcaption className="row spread small soft">
        <span>{formatMoment(first.at, language)}</span>
        {last !== first && <span>{formatMoment(last.at, language)}</span>}
      </figcaption>
    </figure>
  );
}
