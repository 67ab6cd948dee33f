import { at } from "../base/errors.ts";
import type { ClassicBoard } from "./board.ts";
import { Chain, DRAWN, MAX_CHAIN_PLAYERS, MAX_CHAIN_STATES, WON } from "./chain.ts";
import type { Position } from "./move.ts";
import type { Chances } from "./race.ts";

// A node's row of values: the chance to win of the mover and of the two after it, a draw, and the throws to come.
const [MOVER, SECOND, THIRD, DRAW, THROWS, ROW] = [0, 1, 2, 3, 4, 5];

const TOLERANCE = 1e-10;
const RATIO_TOLERANCE = 0.02;
/** In transitions visited: about a minute of work, beyond which a sample is the better answer. */
const MAX_WORK = 4e9;

type Solution = (position: Position) => Chances;

/** One solution answers for every position, so it is kept for as long as its board is. */
const solutions = new WeakMap<ClassicBoard, Map<number, Solution | undefined>>();

/** Exact odds when pawns can block, displace or free each other. Undefined if the chain is too large or too slow to settle. */
export function chainOdds(
  board: ClassicBoard,
  position: Position,
  onProgress?: (done: number) => void,
): Chances | undefined {
  const players = position.pawns.length;
  if (players > MAX_CHAIN_PLAYERS) return undefined;
  const byPlayers = solutions.get(board) ?? new Map<number, Solution | undefined>();
  solutions.set(board, byPlayers);
  if (!byPlayers.has(players)) byPlayers.set(players, solve(new Chain(board, players), onProgress));
  return byPlayers.get(players)?.(position);
}

function solve(chain: Chain, onProgress?: (done: number) => void): Solution | undefined {
  if (chain.states > MAX_CHAIN_STATES) return undefined;
  const matrix = matrixOf(chain);
  const values = settle(matrix, chain.players, onProgress);
  if (!values) return undefined;
  return (position) => {
    const row = at(matrix.rowOf, chain.nodeOf(position));
    const offsetOf = (seat: number): number => (seat - (position.turn ?? 0) + chain.players) % chain.players;
    const wins = position.pawns.map((_, seat) => Math.max(0, at(values, row + offsetOf(seat))));
    return { wins, draw: Math.max(0, at(values, row + DRAW)), meanThrows: at(values, row + THROWS) };
  };
}

/** A multiple of every number of players, so that each stride ends with the seats as it found them. */
const SWEEPS_PER_STRIDE = 6;

/**
 * Gauss–Seidel sweeps from the finish backwards. The error soon shrinks by a steady ratio at every stride:
 * that ratio tells how much is left, and lets the values leap over it (Aitken's extrapolation).
 */
function settle(matrix: Matrix, players: number, onProgress?: (done: number) => void): Float64Array | undefined {
  const values = new Float64Array(matrix.constants.length);
  const workPerStride = SWEEPS_PER_STRIDE * (matrix.targets.length + values.length);
  let [earlierChange, earlierRatio, slowestRatio] = [Number.NaN, Number.NaN, 0];
  for (let work = 0; work < MAX_WORK; work += workPerStride) {
    const before = values.slice();
    let gap = 0;
    for (let count = 0; count < SWEEPS_PER_STRIDE; count++) gap = sweep(matrix, values, players);
    let change = 0;
    for (let cell = 0; cell < values.length; cell++) {
      change = Math.max(change, Math.abs((values[cell] ?? 0) - (before[cell] ?? 0)));
    }
    const error = Math.max(gap, change / (1 - slowestRatio));
    if (error < TOLERANCE) return values;
    onProgress?.(Math.max(0, Math.min(1, Math.log(error) / Math.log(TOLERANCE))));
    const ratio = change / earlierChange;
    const steady = ratio < 1 && Math.abs(ratio - earlierRatio) < RATIO_TOLERANCE * (1 - ratio);
    [earlierChange, earlierRatio] = steady ? [Number.NaN, Number.NaN] : [change, ratio];
    if (!steady) continue;
    slowestRatio = Math.max(slowestRatio, ratio);
    const leap = ratio / (1 - ratio);
    for (let cell = 0; cell < values.length; cell++) {
      values[cell] = (values[cell] ?? 0) + leap * ((values[cell] ?? 0) - (before[cell] ?? 0));
    }
  }
  return undefined;
}

/** The chain in flat arrays, in the order of the sweep. */
interface Matrix {
  readonly rowOf: Int32Array;
  /** What each row gets from this very turn. */
  readonly constants: Float64Array;
  /** Where each row's transitions end. */
  readonly ends: Int32Array;
  readonly targets: Int32Array;
  readonly chances: Float64Array;
}

function matrixOf(chain: Chain): Matrix {
  const progress = Array.from({ length: chain.states }, (_, node) => chain.progressOf(node));
  const passes = progress.map((_, node) => chain.passesFrom(node));
  // A node comes after those that it leads to, so that one sweep carries values through all forward play.
  const order = [...progress.keys()].sort((a, b) => at(progress, b) - at(progress, a) || at(passes, a) - at(passes, b));
  const rowOf = new Int32Array(order.length);
  order.forEach((node, rank) => {
    rowOf[node] = rank * ROW;
  });
  const { transitions } = chain;
  const constants = new Float64Array(order.length * ROW);
  const ends = new Int32Array(order.length);
  const targets = new Int32Array(transitions);
  const chances = new Float64Array(transitions);
  let count = 0;
  order.forEach((node, rank) => {
    const turn = chain.turnAt(node);
    constants[rank * ROW + THROWS] = Number(turn.throws);
    turn.next.forEach((next, index) => {
      const chance = turn.chances[index] ?? 0;
      if (next === WON || next === DRAWN) {
        const cell = rank * ROW + (next === WON ? MOVER : DRAW);
        constants[cell] = at(constants, cell) + chance;
      } else {
        targets[count] = rowOf[next] ?? 0;
        chances[count++] = chance;
      }
    });
    ends[rank] = count;
  });
  return { rowOf, constants, ends, targets, chances };
}

/** Returns the most by which any node's chances miss a total of 1. */
function sweep(matrix: Matrix, values: Float64Array, players: number): number {
  const { constants, ends, targets, chances } = matrix;
  // After the turn the line-up shifts by one: the mover goes last, and the others move up.
  const [moverNext, secondNext, thirdNext] = [players - 1, players > 1 ? MOVER : SECOND, players > 2 ? SECOND : THIRD];
  let gap = 0;
  let index = 0;
  for (let rank = 0; rank < ends.length; rank++) {
    const row = rank * ROW;
    let mover = constants[row + MOVER] ?? 0;
    let second = 0;
    let third = 0;
    let draw = constants[row + DRAW] ?? 0;
    let throws = constants[row + THROWS] ?? 0;
    for (const end = ends[rank] ?? 0; index < end; index++) {
      const target = targets[index] ?? 0;
      const chance = chances[index] ?? 0;
      mover += chance * (values[target + moverNext] ?? 0);
      second += chance * (values[target + secondNext] ?? 0);
      third += chance * (values[target + thirdNext] ?? 0);
      draw += chance * (values[target + DRAW] ?? 0);
      throws += chance * (values[target + THROWS] ?? 0);
    }
    values[row + MOVER] = mover;
    values[row + SECOND] = second;
    values[row + THIRD] = third;
    values[row + DRAW] = draw;
    values[row + THROWS] = throws;
    gap = Math.max(gap, Math.abs(1 - mover - second - third - draw));
  }
  return gap;
}
