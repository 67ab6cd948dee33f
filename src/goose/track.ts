import { type ClassicBoard, openingKey } from "./board.ts";
import type { MoveEvent } from "./move.ts";

/** In place of a target: the move would pass the finish, on a board where that cancels it. */
export const CANCELLED = -1;

/** Where a throw takes a pawn that has the classic board to itself. */
export function targetOf(board: ClassicBoard, from: number, dice: readonly number[], events?: MoveEvent[]): number {
  const opened = from === 0 ? board.opening[openingKey(dice)] : undefined;
  if (opened !== undefined) {
    events?.push({ type: "opening", from, to: opened });
    return opened;
  }
  const finish = board.squares;
  let stride = dice.reduce((sum, die) => sum + die, 0);
  let square = from;
  for (;;) {
    const reach = Math.max(0, board.overshoot === "win" ? Math.min(square + stride, finish) : square + stride);
    if (reach > finish && board.overshoot === "stay") {
      events?.push({ type: "overshoot" });
      return CANCELLED;
    }
    events?.push({ type: "walk", from: square, to: Math.min(reach, finish) });
    square = reach;
    if (reach > finish) {
      square = 2 * finish - reach;
      stride = -stride;
      events?.push({ type: "bounce", from: finish, to: square });
    }
    if (!board.geese.includes(square)) break;
    events?.push({ type: "goose", square });
  }
  const jump = board.jumps[square];
  if (jump !== undefined) events?.push({ type: "jump", from: square, to: jump });
  return jump ?? square;
}

const FACES = [1, 2, 3, 4, 5, 6];

/** Every equally likely throw. */
export function throwsOf(board: ClassicBoard): number[][] {
  return FACES.flatMap((first) => (board.dice === 1 ? [[first]] : FACES.map((second) => [first, second])));
}

export interface Exit {
  readonly target: number;
  readonly chance: number;
}

/** For each square before the finish, the different targets of a throw from it. */
export function exitsOf(board: ClassicBoard): Exit[][] {
  const throws = throwsOf(board);
  return Array.from({ length: board.squares }, (_, square) => {
    const ways = new Map<number, number>();
    for (const dice of throws) {
      const target = targetOf(board, square, dice);
      ways.set(target, (ways.get(target) ?? 0) + 1);
    }
    return [...ways].map(([target, count]) => ({ target, chance: count / throws.length }));
  });
}

/** The squares that a lone pawn can reach, traps aside, but never finish from; the lowest first. */
export function deadEnds(board: ClassicBoard): number[] {
  const onward = exitsOf(board).map((exits) => exits.map(({ target }) => target).filter((to) => to !== CANCELLED));
  const reached = closure(0, (square) => onward[square] ?? []);
  const finishing = closure(board.squares, (square) => onward.flatMap((to, from) => (to.includes(square) ? from : [])));
  return [...reached].filter((square) => !finishing.has(square)).sort((a, b) => a - b);
}

function closure(start: number, neighbours: (square: number) => number[]): Set<number> {
  const found = new Set([start]);
  for (const square of found) for (const next of neighbours(square)) found.add(next);
  return found;
}

/** Numbers the states of one pawn: its square, or after the squares, an inn with turns still owed. */
export class PawnStates {
  /** By state: its square. */
  readonly squares: number[];
  /** By state that owes turns: the state after paying one. */
  readonly afterPaying: number[] = [];
  /** By square: the state of a pawn that has just entered it. */
  readonly onEntering: number[];

  constructor(board: ClassicBoard) {
    this.squares = Array.from({ length: board.squares }, (_, square) => square);
    this.onEntering = [...this.squares].map((square) => {
      let state = square;
      for (let owed = 0; owed < (board.inns[square] ?? 0); owed++) {
        this.afterPaying[this.squares.length] = state;
        state = this.squares.push(square) - 1;
      }
      return state;
    });
  }

  stateOf({ square, owed }: { square: number; owed: number }): number {
    return owed === 0 ? square : this.squares.indexOf(square, this.onEntering.length) + owed - 1;
  }
}
