import "./podium.css";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { at } from "../../../base/errors.ts";
import { type Game, moralOf, type Position } from "../../../goose/index.ts";
import { hasGold } from "../../../goose/level.ts";
import { standingsOf } from "../../../goose/move.ts";
import type { Seat } from "../../../goose/seats.ts";
import { Button } from "../../ui/button.tsx";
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
  /** Opens the figures that the podium leaves out. */
  readonly onDetails: () => void;
  /** What became of the players' choices. */
  readonly children: ReactNode;
}

/** How a game that is over has ended, in a word or two. */
export function useVerdict({ status, winner }: Position, seats: readonly Seat[]): string {
  const t = useTableStrings();
  if (winner !== null) return t("wins", { name: at(seats, winner).name });
  if (status === "playing") return t("noWinner");
  return t(seats.length > 1 ? "drawn" : "trapped");
}

/** A moral is a fact and then a proverb. The podium joins them. */
function inOneSentence(moral: string): string {
  return moral.replace(/\. (\p{Lu})([^.]*\.)$/u, (_, first: string, rest: string) => `: ${first.toLowerCase()}${rest}`);
}

export function Podium({ game, seats, stopped, onClose, actions, onDetails, children }: PodiumProps): ReactElement {
  const t = useTableStrings();
  const language = useLanguage();
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading and not a button, or one more tap on the space bar would sweep the ending away.
  useEffect(() => heading.current?.focus(), []);
  const { position } = game;
  return (
    <section className="goose-cover goose-podium" aria-label={t("result")}>
      <Button look="quiet" icon="close" label={t("seeBoard")} onClick={onClose} />
      <h2 ref={heading} tabIndex={-1}>
        {isolated(useVerdict(position, seats))}
      </h2>
      {position.winner === null ? <ArtIcon name="well" /> : <Steps game={game} seats={seats} />}
      <p className="moral">{stopped ?? isolated(inOneSentence(moralOf(game)?.text[language] ?? ""))}</p>
      <div className="row">
        {actions}
        <Button onClick={onDetails}>{t("howItWent")}</Button>
      </div>
      {children}
    </section>
  );
}

const STEPS = 3;

function Steps({ game: { level, position }, seats }: Pick<PodiumProps, "game" | "seats">): ReactElement {
  const t = useTableStrings();
  return (
    <ol className="steps plain-list">
      {standingsOf(level, position)
        .slice(0, STEPS)
        .map(({ player, rank, score }) => (
          <li key={player} data-rank={rank}>
            <svg viewBox="-30 -42 60 80" aria-hidden="true">
              <g className={rank === 1 ? "cheering" : undefined}>
                <Figure emblem={at(seats, player).emblem} />
              </g>
            </svg>
            <div>
              <b>{rank}</b>
              <bdi>{at(seats, player).name}</bdi>
              {hasGold(level) && <span>{t("points", { count: score })}</span>}
            </div>
          </li>
        ))}
    </ol>
  );
}
