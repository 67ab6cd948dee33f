import "./podium.css";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { at } from "../../../base/errors.ts";
import { type Game, moralOf, type Position } from "../../../goose/index.ts";
import { hasGold } from "../../../goose/level.ts";
import { type Standing, standingsOf } from "../../../goose/move.ts";
import { ordinal } from "../../../goose/narration.ts";
import { eveningScore, type Seat } from "../../../goose/seats.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { ArtIcon } from "../board/art.tsx";
import { Figure } from "../board/pawns.tsx";
import { isolated } from "./isolated.ts";
import { useTableStrings } from "./strings.ts";

export interface Ending {
  /** Why a game that the rules have not ended is over all the same. */
  readonly stopped?: string | undefined;
  readonly onClose: () => void;
  /** What to do next, such as a rematch. */
  readonly actions: ReactNode;
}

interface PodiumProps extends Ending {
  /** A game that is over. */
  readonly game: Game;
  readonly seats: readonly Seat[];
  /** Its story. */
  readonly children: ReactNode;
}

/** How a game that is over has ended, in a word or two. */
export function useVerdict({ status, winner }: Position, seats: readonly Seat[]): string {
  const t = useTableStrings();
  if (winner !== null) return t("wins", { name: at(seats, winner).name });
  if (status === "playing") return t("noWinner");
  return t(seats.length > 1 ? "drawn" : "trapped");
}

export function Podium({ game, seats, stopped, onClose, actions, children }: PodiumProps): ReactElement {
  const t = useTableStrings();
  const language = useLanguage();
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading and not a button, or one more tap on the space bar would sweep the ending away.
  useEffect(() => heading.current?.focus(), []);
  const { position, level } = game;
  const standings = standingsOf(level, position);
  return (
    <section className="goose-cover goose-podium" aria-label={t("result")}>
      <Button look="quiet" icon="close" label={t("seeBoard")} onClick={onClose} />
      <div className="outcome">
        <h2 ref={heading} tabIndex={-1}>
          {isolated(useVerdict(position, seats))}
        </h2>
        {position.winner === null ? <ArtIcon name="well" /> : <Steps standings={standings} seats={seats} />}
        <p className="moral">{stopped ?? isolated(moralOf(game)?.text[language] ?? "")}</p>
        <Scores
          standings={standings}
          seats={eveningScore(seats, position.winner)}
          scored={hasGold(level) && !stopped}
        />
        <div className="row">{actions}</div>
      </div>
      {children}
    </section>
  );
}

interface StandingsProps {
  readonly standings: readonly Standing[];
  readonly seats: readonly Seat[];
}

const STEPS = [
  { x: 0, fill: "#f0b92f" },
  { x: -96, fill: "#d5d2cb" },
  { x: 96, fill: "#d69a62" },
] as const;

function Steps({ standings, seats }: StandingsProps): ReactElement {
  const left = standings.length === 2 ? -198 : -150;
  return (
    <svg className="steps" viewBox={`${left} -168 300 172`} aria-hidden="true">
      {standings.slice(0, STEPS.length).map(({ player, rank }, index) => {
        const { x } = at(STEPS, index);
        const height = 96 - rank * 18;
        return (
          <g key={player} transform={`translate(${x} ${-height})`}>
            <rect x="-48" width="96" height={height} rx="3" fill={at(STEPS, rank - 1).fill} />
            <text y={height / 2 + 10}>{rank}</text>
            <g transform="translate(0 -35)">
              <g className={rank === 1 ? "cheering" : undefined}>
                <Figure emblem={at(seats, player).emblem} />
              </g>
            </g>
          </g>
        );
      })}
    </svg>
  );
}

function Scores({ standings, seats, scored }: StandingsProps & { readonly scored: boolean }): ReactElement {
  const t = useTableStrings();
  const language = useLanguage();
  const titles = scored ? [t("arrived"), t("gold"), t("medal"), t("score")] : [t("square")];
  const isEvening = seats.some(({ wins }) => wins > 0);
  if (isEvening) titles.push(t("won"));
  return (
    <table className="figures">
      <thead>
        <tr>
          {[t("player"), ...titles].map((title) => (
            <th key={title} scope="col" className="caption">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ player, place, gold, medal, score, square }) => (
          <tr key={player}>
            <th scope="row">
              <Emblem index={at(seats, player).emblem} /> <bdi>{at(seats, player).name}</bdi>
            </th>
            {scored ? (
              <>
                <td>{ordinal(place ?? 0, language)}</td>
                <td>{gold}</td>
                <td>+ {medal}</td>
                <td>
                  = <b>{score}</b>
                </td>
              </>
            ) : (
              <td>{square}</td>
            )}
            {isEvening && <td className="won">{at(seats, player).wins}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
