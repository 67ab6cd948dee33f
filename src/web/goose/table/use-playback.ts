import { useEffect, useMemo, useState } from "react";
import type { Game, Move, Position } from "../../../goose/index.ts";
import { useReducedMotion } from "../../ui/page-hooks.ts";
import { playTune } from "../../ui/sound.tsx";
import type { Motion } from "../board/pawns.tsx";
import { framesOf } from "./frames.ts";
import { TUNES } from "./sound.ts";

export interface Pace {
  readonly fast: boolean;
}

/** What the table shows at one instant, which trails the game while a move is acted out. */
export interface Scene {
  /** How many moves have been shown to their end. */
  readonly shown: number;
  readonly position: Position;
  /** The move being acted out, or else the last one shown. */
  readonly move: Move | undefined;
  readonly busy: boolean;
  /** How long the dice tumble, in milliseconds; 0 once they lie still. */
  readonly tumble: number;
  readonly motion: Motion | undefined;
}

const FAST_FACTOR = 5;
/** Further behind than this, the table skips to the present. */
const MOST_MOVES_BEHIND = 3;

/** Acts out the moves of `game` up to `target`. A step back, or a leap forward, is shown at once. */
export function usePlayback(game: Game, target: number, { fast }: Pace): Scene {
  const still = useReducedMotion();
  const [progress, setProgress] = useState({ shown: target, beat: 0 });
  const lost = target < progress.shown || target - progress.shown > MOST_MOVES_BEHIND;
  const cutShort = target === progress.shown && progress.beat > 0;
  if (lost || cutShort) setProgress({ shown: target, beat: 0 });
  const { shown, beat } = lost ? { shown: target, beat: 0 } : progress;
  const settled = useMemo(() => game.after(shown).position, [game, shown]);
  const acting = shown < target ? game.moves[shown] : undefined;
  const frames = useMemo(() => {
    const all = acting ? framesOf(acting, settled) : [];
    return still ? all.slice(-1).map((last) => ({ ...last, milliseconds: 0 })) : all;
  }, [acting, settled, still]);
  const frame = frames[Math.min(beat, frames.length - 1)];
  const milliseconds = (frame?.milliseconds ?? 0) / (fast ? FAST_FACTOR : 1);
  const cue = frame?.cue;
  const isLast = beat + 1 >= frames.length;

  useEffect(() => {
    if (!cue) return undefined;
    playTune(TUNES[cue]);
    const next = isLast ? { shown: shown + 1, beat: 0 } : { shown, beat: beat + 1 };
    const timer = setTimeout(() => setProgress(next), milliseconds);
    return () => clearTimeout(timer);
  }, [cue, isLast, shown, beat, milliseconds]);

  if (!acting || !frame) {
    const { turn } = settled;
    const motion: Motion | undefined =
      turn === null ? undefined : { player: turn, kind: "wait", milliseconds: 0, key: `${shown}` };
    return { shown, position: settled, move: game.moves[shown - 1], busy: false, tumble: 0, motion };
  }
  const tumbling = frame.kind === "tumble";
  const kind = frame.kind === "tumble" ? "hop" : frame.kind;
  return {
    shown,
    position: frame.position,
    move: acting,
    busy: true,
    tumble: tumbling ? milliseconds : 0,
    motion: { player: frame.player, kind, milliseconds: tumbling ? 0 : milliseconds, key: `${shown}.${beat}` },
  };
}
