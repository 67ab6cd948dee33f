import { at } from "../../../base/errors.ts";
import type { Move, MoveEvent, Pawn, Position } from "../../../goose/move.ts";
import type { Tune } from "../../ui/sound.tsx";
import type { Motion } from "../board/pawns.tsx";

export type Cue = "dice" | "keep" | "hop" | "bounce" | "goose" | "up" | "down" | "gold" | "strength" | "stuck" | "home";

/** One beat of a move's animation. */
export interface Frame {
  readonly position: Position;
  /** Whose pawn acts. */
  readonly player: number;
  readonly kind: Motion["kind"] | "tumble" | "keep";
  readonly milliseconds: number;
  readonly cue: Cue;
}

const TUMBLE_MS = 650;

/** The first beat of every move, which two dice on offer show ahead of the rest. */
export const tumbleOf = (player: number, position: Position): Frame => ({
  position,
  player,
  kind: "tumble",
  milliseconds: TUMBLE_MS,
  cue: "dice",
});

/** A move, beat by beat, drawn from its events alone. */
export function framesOf(move: Move, before: Position): Frame[] {
  let position = before;
  const frames = [tumbleOf(move.player, before)];
  const pawn = (): Pawn => at(position.pawns, move.player);
  const beat = (
    kind: Frame["kind"],
    milliseconds: number,
    cue: Cue,
    change: Partial<Pawn> = {},
    player = move.player,
  ): void => {
    position = { ...position, pawns: position.pawns.with(player, { ...at(position.pawns, player), ...change }) };
    frames.push({ position, player, kind, milliseconds, cue });
  };
  const walk = (from: number, to: number): void => {
    for (let square = from; square !== to; ) {
      square += Math.sign(to - from);
      beat("hop", 190, "hop", { square });
    }
  };
  const take = (kind: "strength" | "gold", square: number, amount: number): void => {
    if (amount === 0) return;
    const { [square]: _taken, ...left } = position[kind];
    position = { ...position, [kind]: left };
    beat(kind, 650, kind, { [kind]: pawn()[kind] + amount });
  };
  const show = (event: MoveEvent): void => {
    if (event.type === "bounce") beat("bounce", 420, "bounce");
    if (event.type === "walk" || event.type === "bounce") walk(event.from, event.to);
    if (event.type === "goose") beat("hop", 450, "goose");
    if (event.type === "jump") beat("shake", 400, "hop");
    if (event.type === "jump" || event.type === "opening") {
      beat("fly", 850, event.to > event.from ? "up" : "down", { square: event.to });
    }
    if (event.type === "overshoot" || event.type === "blocked") {
      beat("shake", 450, "stuck");
      if (pawn().square !== move.from) beat("fly", 600, "down", { square: move.from });
    }
    if (event.type === "swap") beat("fly", 850, "down", { square: event.to, owed: 0 }, event.displaced);
    if (event.type === "take") {
      take("strength", event.square, event.strength);
      take("gold", event.square, event.gold);
    }
    if (event.type === "overload") {
      beat("shake", 700, "stuck");
      beat("fly", 1000, "down", { square: 0, gold: 0 });
    }
    if (event.type === "inn" || event.type === "trap") beat("shake", 500, "stuck");
    if (event.type === "arrive") beat("fly", 800, "home");
  };
  if (move.kept && move.dice[0] !== move.dice[1]) beat("keep", 700, "keep");
  move.events.forEach(show);
  return frames;
}

export const TUNES: Readonly<Record<Cue, Tune>> = {
  dice: { wave: "triangle", hertz: [210, 340, 180, 300, 240, 160], noteSeconds: 0.06 },
  keep: { wave: "sine", hertz: [523, 659], noteSeconds: 0.07 },
  hop: { wave: "sine", hertz: [440], noteSeconds: 0.06 },
  bounce: { wave: "triangle", hertz: [330, 165, 247], noteSeconds: 0.08 },
  goose: { wave: "sawtooth", hertz: [392, 349], noteSeconds: 0.13 },
  up: { wave: "sine", hertz: [392, 494, 587, 784], noteSeconds: 0.09 },
  down: { wave: "triangle", hertz: [440, 370, 311, 220], noteSeconds: 0.13 },
  gold: { wave: "sine", hertz: [988, 1319], noteSeconds: 0.12 },
  strength: { wave: "triangle", hertz: [196, 294, 392], noteSeconds: 0.09 },
  stuck: { wave: "triangle", hertz: [147, 131], noteSeconds: 0.16 },
  home: { wave: "triangle", hertz: [523, 659, 784, 1047, 784, 1047], noteSeconds: 0.12 },
};
