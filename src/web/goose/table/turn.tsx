import type { ReactElement, ReactNode } from "react";
import { at } from "../../../base/errors.ts";
import { describeMove, type Game } from "../../../goose/index.ts";
import { hasGold, hasStrength, type Level } from "../../../goose/level.ts";
import type { Seat } from "../../../goose/seats.ts";
import { classes } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Narration } from "../../ui/notice.tsx";
import { useLanguage } from "../../ui/strings.ts";
import type { Recalled } from "./decisions.tsx";
import { Dice } from "./dice.tsx";
import { isolated } from "./isolated.ts";
import { OfferCards } from "./offer.tsx";
import { Holdings } from "./player-panel.tsx";
import { useVerdict } from "./podium.tsx";
import { useTableStrings } from "./strings.ts";
import type { Scene } from "./use-playback.ts";

export interface TurnProps {
  readonly game: Game;
  readonly seats: readonly Seat[];
  /** From `usePlayback`. */
  readonly scene: Scene;
  /** Beside the dice: whatever makes the next move happen. */
  readonly controls?: ReactNode;
  /** A button above them. */
  readonly shortcut?: ReactNode;
  /** Keeps one of the dice on offer. Undefined where this screen may only watch. */
  readonly onKeep?: ((face: number) => void) | undefined;
}

/** Whose turn it is, the dice, and what came of them. */
export function Turn(props: TurnProps & { readonly recalled: Recalled | undefined }): ReactElement {
  const { game, seats, scene, recalled } = props;
  const t = useTableStrings();
  const language = useLanguage();
  const { position, move, dice, offer, busy, tumble, shown } = scene;
  const player = position.turn ?? position.winner;
  const seat = player === null ? undefined : at(seats, player);
  const verdict = useVerdict(position, seats);
  const asked = seat && position.turn !== null && t(offer ? "choiceOf" : "turnOf", { name: seat.name });
  const status = recalled?.title ?? (asked || verdict);
  const order = t("order", { names: seats.map(({ name }) => name).join(", ") });
  const [opening = order, ...outcome] = move ? describeMove(game, move, language) : [];
  const lastShown = game.moves[shown - 1];
  const last = lastShown ? describeMove(game, lastShown, language).join(" ") : order;
  const [first = 0, second = 0] = offer?.options[0]?.dice ?? [];
  const chances = recalled && offer?.options.map(({ kept }) => (kept === offer.kept ? recalled.kept : recalled.other));
  return (
    <section className="card goose-turn" aria-label={t("turn")}>
      <div className="goose-mover">
        {seat && <Emblem index={seat.emblem} />}
        <h2 className={status.length > lettersThatFit(game.level) ? "long" : undefined}>{isolated(status)}</h2>
        {/* Keyed, or the gauge would slide from the last player's gold to this one's. */}
        {player !== null && (
          <Holdings key={player} level={game.level} board={game.board} pawn={at(position.pawns, player)} />
        )}
      </div>
      {props.shortcut}
      <div className="goose-play">
        <div className={classes("goose-hand", offer && "offering")}>
          {props.controls}
          {!offer && <Dice faces={dice ?? [5, 2].slice(0, game.dicePerThrow)} kept={move?.kept} tumble={tumble} />}
        </div>
        {offer ? (
          <OfferCards table={game} offer={offer} chances={chances} onKeep={props.onKeep} />
        ) : (
          <p className="goose-caption">
            {tumble === 0 && <b>{isolated(opening)}</b>} {!busy && isolated(outcome.join(" "))}
          </p>
        )}
      </div>
      <Narration>{`${offer ? t("thrown", { first, second }) : last} ${status}`}</Narration>
    </section>
  );
}

/** In one line of the turn's heading, beside the mover's holdings. */
const lettersThatFit = (level: Level): number => 26 - (hasGold(level) ? 5 : 0) - (hasStrength(level) ? 4 : 0);
