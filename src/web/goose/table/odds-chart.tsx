import type { ReactElement } from "react";
import { marginOfSample } from "../../../base/random.ts";
import type { Outlook } from "../../../goose/outlook.ts";
import type { Seat } from "../../../goose/seats.ts";
import { Emblem, playerColour } from "../../ui/emblem.tsx";
import { formatNumber, formatPercent, useLanguage } from "../../ui/strings.ts";
import type { LineReply } from "../../workers/jobs/odds-line.ts";
import { useTableStrings } from "./strings.ts";

interface OddsChartProps {
  readonly line: LineReply;
  readonly seats: readonly Seat[];
  /** The line is drawn up to this many moves. */
  readonly shown: number;
  /** How the sampled games were played, where there is a choice. */
  readonly method?: string | undefined;
}

const FEWEST_MOVES = 12;

/** Each player's chance to win, as a line through the game. */
export function OddsChart({ line, seats, shown, method }: OddsChartProps): ReactElement {
  const t = useTableStrings();
  const language = useLanguage();
  const known = line.points.slice(0, shown + 1).flatMap((point, moves) => (point ? [{ ...point, moves }] : []));
  const now = known.at(-1);
  const highest = known.reduce((most, point) => Math.max(most, point.draw, ...point.wins), 0);
  const top = highest > 0.45 ? 1 : 0.5;
  const x = (moves: number): number => (100 * moves) / Math.max(FEWEST_MOVES, shown);
  const y = (chance = 0): number => 100 - (100 * chance) / top;
  const trace = (chanceOf: (point: Outlook) => number | undefined): string =>
    known.map((point) => `${x(point.moves).toFixed(2)},${y(chanceOf(point)).toFixed(2)}`).join(" ");
  const margin = (games: number): string => formatPercent(marginOfSample(games), language);
  const smallest = known.reduce((least, { games }) => Math.min(least, games ?? least), Number.POSITIVE_INFINITY);

  // The last point of a finished game is certain, which does not make the line exact.
  const games = known.findLast((point) => point.games)?.games;

  const notes: string[] = [];
  if (line.problem) notes.push(t("noOdds", { cause: line.problem[language] }));
  else if (!now) notes.push(t("working"));
  else if (games) notes.push(t("sampled", { games: formatNumber(games, language), margin: margin(games) }));
  else notes.push(t("exact"));
  if (games && smallest < games) notes.push(t("earlier", { margin: margin(smallest) }));
  if (now && method) notes.push(method);
  if (now && now.draw > 0)
    notes.push(t(seats.length > 1 ? "drawChance" : "trapChance", { chance: formatPercent(now.draw, language) }));

  return (
    <figure className="goose-chart">
      <div className="axis figures" aria-hidden="true">
        <span>{top * 100}%</span>
        <span>{top * 50}%</span>
        <span>0</span>
      </div>
      <div className="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={t("chart")}>
          <path className="grid" d="M0 0H100M0 50H100M0 100H100" />
          {known.some((point) => point.draw > 0) && <polyline className="draw" points={trace((point) => point.draw)} />}
          {seats.map(({ emblem }, seat) => (
            <polyline key={emblem} stroke={playerColour(emblem)} points={trace((point) => point.wins[seat])} />
          ))}
        </svg>
        {now &&
          seats.map(({ emblem }, seat) => (
            <span key={emblem} style={{ left: `${x(now.moves)}%`, top: `${y(now.wins[seat])}%` }}>
              <Emblem index={emblem} />
            </span>
          ))}
      </div>
      <figcaption className="soft">{notes.join(" ")}</figcaption>
    </figure>
  );
}
