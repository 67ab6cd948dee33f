import { useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Game, Move, Position } from "../../../goose/index.ts";
import { isLastPawn } from "../../../goose/move.ts";
import { useReducedMotion } from "../../ui/page-hooks.ts";
import { playTune } from "../../ui/sound.tsx";
import type { Motion } from "../board/pawns.tsx";
import { framesOf, TUNES, tumbleOf } from "./frames.ts";

export interface Pace {
  readonly fast: boolean;
}

/** Two dice to choose between. */
export interface Offer {
  /** The move that each would make. */
  readonly options: readonly Move[];
  /** Undefined while the choice is open. */
  readonly kept: number | undefined;
}

export function offerOf(game: Game, dice: readonly number[], kept?: number): Offer {
  return { options: dice.map((face) => game.preview(dice, face)), kept };
}

/** What the table shows at one instant, which trails the game while a move is acted out. */
export interface Scene {
  /** How many moves have been shown to their end. */
  readonly shown: number;
  readonly position: Position;
  /** The move being acted out, or else the last one shown. */
  readonly move: Move | undefined;
  /** The last that were thrown. */
  readonly dice: readonly number[] | undefined;
  readonly offer: Offer | undefined;
  readonly busy: boolean;
  /** How long the dice tumble, in milliseconds; 0 once they lie still. */
  readonly tumble: number;
  readonly motion: Motion | undefined;
}

const FAST_FACTOR = 5;
/** Further behind than this, the table skips to the present. */
const MOST_MOVES_BEHIND = 3;

/**
 * Acts out the moves of `game` up to `target`, and then any dice that are `offered`.
 * A step back, or a leap forward, is shown at once.
 */
export function usePlayback(game: Game, target: number, { fast }: Pace, offered?: readonly number[]): Scene {
  const still = useReducedMotion();
  // Dice on offer have had their first beat, the tumble, and their move goes on from there.
  const atRest = { shown: target, beat: offered ? 1 : 0 };
  const [progress, setProgress] = useState(atRest);
  const lost = target < progress.shown || target - progress.shown > MOST_MOVES_BEHIND;
  const cutShort = target === progress.shown && progress.beat > atRest.beat;
  if (lost || cutShort) setProgress(atRest);
  const { shown, beat } = lost ? atRest : progress;
  const before = useMemo(() => game.after(shown), [game, shown]);
  const settled = useMemo(() => before.position, [before]);
  const { turn } = settled;
  const acting = shown < target ? game.moves[shown] : undefined;
  const frames = useMemo(() => {
    const all = acting ? framesOf(acting, settled) : [];
    return still ? all.slice(-1).map((last) => ({ ...last, milliseconds: 0 })) : all;
  }, [acting, settled, still]);
  const tumble = offered && beat === 0 && !still && turn !== null ? tumbleOf(turn, settled) : undefined;
  const frame = acting ? frames[Math.min(beat, frames.length - 1)] : tumble;
  // A screen that has fallen behind, as when another plays the last pawn home, hurries to catch up.
  const isBehind = target - shown > 1;
  const milliseconds = (frame?.milliseconds ?? 0) / (fast || (isBehind && isLastPawn(settled)) ? FAST_FACTOR : 1);
  const cue = frame?.cue;
  const isLast = acting !== undefined && beat + 1 >= frames.length;

  const sound = useEffectEvent(() => cue && playTune(TUNES[cue]));
  const hasBeat = frame !== undefined;
  useEffect(() => {
    if (!hasBeat) return undefined;
    sound();
    const next = isLast ? { shown: shown + 1, beat: 0 } : { shown, beat: beat + 1 };
    const timer = setTimeout(() => setProgress(next), milliseconds);
    return () => clearTimeout(timer);
  }, [hasBeat, isLast, shown, beat, milliseconds]);

  if (!frame) {
    const motion: Motion | undefined =
      turn === null ? undefined : { player: turn, kind: "wait", milliseconds: 0, key: `${shown}` };
    const move = game.moves[shown - 1];
    const offer = offered && offerOf(before, offered);
    return { shown, position: settled, move, dice: move?.dice, offer, busy: false, tumble: 0, motion };
  }
  const isWalking = frame.kind !== "tumble" && frame.kind !== "keep";
  return {
    shown,
    position: frame.position,
    move: acting,
    dice: acting?.dice ?? offered,
    offer: acting && frame.kind === "keep" ? offerOf(before, acting.dice, acting.kept) : undefined,
    busy: true,
    tumble: frame.kind === "tumble" ? milliseconds : 0,
    motion: {
      player: frame.player,
      kind: isWalking ? frame.kind : "hop",
      milliseconds: isWalking ? milliseconds : 0,
      key: `${shown}.${beat}`,
    },
  };
}
