import { requireWhole } from "../base/errors.ts";
import { type Random, seededRandom, shuffled } from "../base/random.ts";
import { refuseUnknownKeys, unknownWord } from "../base/suggest.ts";
import {
  BOARD_KINDS,
  type BoardKind,
  CLASSIC_DEFAULTS,
  type ClassicBoard,
  type FullBoard,
  MAX_SQUARES,
  MIN_SQUARES,
  PICKUP_DEFAULTS,
  type PickupBoard,
  type Picture,
} from "./board.ts";
import { deadEnds } from "./track.ts";

export interface GeneratorOptions {
  readonly kind: BoardKind;
  readonly seed: number;
  /** 63 if left out. */
  readonly squares?: number;
}

/** A playable board, always the same for the same options. */
export function generateBoard(options: GeneratorOptions): FullBoard {
  refuseUnknownKeys(options, ["kind", "seed", "squares"]);
  const { kind, seed, squares = PICKUP_DEFAULTS.squares } = options;
  if (!BOARD_KINDS.includes(kind)) {
    const problem = { en: "unknown kind of board", it: "tipo di tabellone sconosciuto" };
    throw unknownWord("unknown-kind", problem, String(kind), BOARD_KINDS);
  }
  requireWhole(squares, MIN_SQUARES, MAX_SQUARES, { en: "the number of squares", it: "il numero di caselle" });
  const random = seededRandom(seed);
  if (kind === "pickups") return pickupBoard(squares, random);
  for (;;) {
    const board = classicBoard(squares, random);
    if (deadEnds(board).length === 0) return board;
  }
}

/** One square from each of `count` equal stretches of the track, so that nothing bunches up. */
function spreadOut(count: number, squares: number, random: Random): number[] {
  const edge = (stretch: number): number => 2 + Math.floor((stretch * (squares - 2)) / count);
  return Array.from({ length: count }, (_, stretch) => edge(stretch) + random.below(edge(stretch + 1) - edge(stretch)));
}

/** As dense as the meadow, with richer piles towards the finish, and a limit at half of all the gold. */
function pickupBoard(squares: number, random: Random): PickupBoard {
  const strength: Record<number, number> = {};
  const gold: Record<number, number> = {};
  spreadOut(Math.max(4, Math.round(squares * 0.27)), squares, random).forEach((square, index) => {
    if (index % 2 === 1) strength[square] = random.below(4) === 0 ? 2 : 1;
    else gold[square] = 2 + random.below(3) + Math.round((3 * square) / squares);
  });
  const piles = Object.values(gold);
  const overload = Math.max(Math.ceil(piles.reduce((sum, pile) => sum + pile, 0) / 2), Math.max(...piles) + 1);
  return { ...PICKUP_DEFAULTS, squares, strength, gold, overload, goldPerStep: Math.max(2, Math.round(overload / 4)) };
}

const HAZARDS = ["bridge", "inn", "well", "maze", "prison", "ladder", "snake", "ladder", "snake"] as const;
const TURNS_LOST = { inn: 1, well: 2, prison: 3 };

/** Geese alternate with hazards, and death waits near the end. Nothing traps for good, so no game is drawn. */
function classicBoard(squares: number, random: Random): ClassicBoard {
  const geese: number[] = [];
  const jumps: Record<number, number> = {};
  const inns: Record<number, number> = {};
  const pictures: Record<number, Picture> = {};
  const spots = spreadOut(Math.max(4, Math.round(squares * 0.3)), squares, random);
  const plain = [...Array(squares).keys()].filter((square) => square > 0 && !spots.includes(square));
  let hazards: (typeof HAZARDS)[number][] = [];
  spots.forEach((square, index) => {
    if (index === spots.length - 1) {
      jumps[square] = 1;
      pictures[square] = "death";
      return;
    }
    if (index % 2 === 0) {
      geese.push(square);
      return;
    }
    if (hazards.length === 0) hazards = shuffled(HAZARDS, random);
    const hazard = hazards.pop() ?? "inn";
    if (hazard === "inn" || hazard === "well" || hazard === "prison") inns[square] = TURNS_LOST[hazard];
    else {
      const direction = hazard === "bridge" || hazard === "ladder" ? 1 : -1;
      const near = plain.filter((to) => (to - square) * direction >= 2 && Math.abs(to - square) <= 14);
      if (near.length === 0) return;
      jumps[square] = near[random.below(near.length)] ?? 1;
    }
    if (hazard !== "ladder" && hazard !== "snake") pictures[square] = hazard;
  });
  return { ...CLASSIC_DEFAULTS, squares, dice: squares < 40 ? 1 : 2, geese, jumps, inns, pictures };
}
