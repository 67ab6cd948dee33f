// The goose games straight from the rule book, as an independent check on the real engine. Boards are taken as valid.

type BySquare = Readonly<Record<string, number>>;

/** The JSON of a board file, of either kind. */
export interface NaiveBoard {
  name?: string;
  squares?: number;
  strength?: BySquare;
  gold?: BySquare;
  goldPerStep?: number;
  overload?: number;
  medals?: readonly number[];
  dice?: number;
  geese?: readonly number[];
  jumps?: BySquare;
  inns?: BySquare;
  traps?: readonly number[];
  opening?: Readonly<Record<string, number>>;
  overshoot?: string;
  occupied?: string;
  pictures?: Readonly<Record<string, string>>;
}

export interface NaiveGooseSetup {
  level: "base" | "strength" | "gold" | "strength-gold" | "classic";
  board: NaiveBoard;
  players: number;
  /** Single dice, in the order thrown. */
  dice: readonly number[];
}

export interface NaiveMove {
  player: number;
  dice: number[];
  square: number;
  strength?: number;
  gold?: number;
}

export interface NaiveGooseResult {
  status: "playing" | "won" | "drawn";
  winner: number | null;
  moves: NaiveMove[];
  arrivals?: number[];
  scores?: number[];
}

export function naiveGoose(setup: NaiveGooseSetup): NaiveGooseResult {
  return setup.level === "classic" ? playClassic(setup) : playLevel(setup);
}

function* inSeatOrder<Pawn>(pawns: Pawn[]): Generator<Pawn, never> {
  for (;;) yield* pawns;
}

function playLevel({ level, board, players, dice }: NaiveGooseSetup): NaiveGooseResult {
  const { squares: finish = 63, goldPerStep = 5, overload = 20, medals = [10, 6, 3, 1] } = board;
  const withStrength = level === "strength" || level === "strength-gold";
  const withGold = level === "gold" || level === "strength-gold";
  const strengthLeft: Record<string, number> = withStrength ? { ...board.strength } : {};
  const goldLeft: Record<string, number> = withGold ? { ...board.gold } : {};
  const pawns = Array.from({ length: players }, (_, player) => ({ player, square: 0, strength: 0, gold: 0 }));
  const unthrown = [...dice];
  const moves: NaiveMove[] = [];
  const arrivals: number[] = [];
  const isOver = () => arrivals.length === (withGold ? players : 1);

  for (const pawn of inSeatOrder(pawns)) {
    if (isOver()) break;
    if (arrivals.includes(pawn.player)) continue;
    const die = unthrown.shift();
    if (die === undefined) break;

    const boost = Math.min(pawn.strength, 6);
    const drag = Math.ceil(pawn.gold / goldPerStep);
    pawn.square += Math.max(1, die + boost - drag);
    if (pawn.square > finish) pawn.square = finish - (pawn.square - finish);

    pawn.strength += strengthLeft[pawn.square] ?? 0;
    pawn.gold += goldLeft[pawn.square] ?? 0;
    strengthLeft[pawn.square] = 0;
    goldLeft[pawn.square] = 0;
    if (pawn.gold >= overload) {
      pawn.square = 0;
      pawn.gold = 0;
    }

    if (pawn.square === finish) arrivals.push(pawn.player);
    moves.push({ player: pawn.player, dice: [die], square: pawn.square, strength: pawn.strength, gold: pawn.gold });
  }

  const medalOf = (player: number) => (arrivals.includes(player) ? (medals[arrivals.indexOf(player)] ?? 0) : 0);
  const scores = pawns.map((pawn) => pawn.gold + medalOf(pawn.player));
  if (!isOver()) return { status: "playing", winner: null, moves, arrivals, scores };
  // Searching in order of arrival gives equal scores to the earlier one.
  const winner = withGold ? arrivals.find((player) => scores[player] === Math.max(...scores)) : arrivals[0];
  return { status: "won", winner: winner ?? null, moves, arrivals, scores };
}

function playClassic({ board, players, dice }: NaiveGooseSetup): NaiveGooseResult {
  const { squares: finish = 63, dice: diceCount = 2, inns = {}, traps = [], occupied = "share" } = board;
  const pawns = Array.from({ length: players }, (_, player) => ({ player, square: 0, owed: 0 }));
  type Pawn = (typeof pawns)[number];
  const unthrown = [...dice];
  const moves: NaiveMove[] = [];
  const holdsAnother = (square: number, pawn: Pawn) => pawns.some((other) => other !== pawn && other.square === square);
  const isTrapped = (pawn: Pawn) => traps.includes(pawn.square) && !holdsAnother(pawn.square, pawn);

  for (const pawn of inSeatOrder(pawns)) {
    if (isTrapped(pawn)) continue;
    if (pawn.owed > 0) {
      pawn.owed--;
      continue;
    }
    if (unthrown.length < diceCount) break;
    const thrown = unthrown.splice(0, diceCount);

    const target = classicTarget(board, pawn.square, thrown);
    if (target !== "cancelled") {
      const alwaysAdmits = target === finish || traps.includes(target);
      if (alwaysAdmits || occupied === "share" || !holdsAnother(target, pawn)) {
        pawn.square = target;
        pawn.owed = inns[target] ?? 0;
      }
    }

    moves.push({ player: pawn.player, dice: thrown, square: pawn.square });
    if (pawn.square === finish) return { status: "won", winner: pawn.player, moves };
    if (pawns.every(isTrapped)) return { status: "drawn", winner: null, moves };
  }
  return { status: "playing", winner: null, moves };
}

/** Steps 3 to 6 of a classic turn. */
function classicTarget(board: NaiveBoard, from: number, thrown: number[]): number | "cancelled" {
  const { squares: finish = 63, geese = [], jumps = {}, opening = {}, overshoot = "bounce" } = board;
  const opened = opening[thrown.join("+")] ?? opening[[...thrown].reverse().join("+")];
  if (from === 0 && opened !== undefined) return opened;

  const total = thrown.reduce((sum, die) => sum + die, 0);
  let square = from;
  let forward = true;
  do {
    square = forward ? square + total : Math.max(0, square - total);
    if (square > finish) {
      if (overshoot === "stay") return "cancelled";
      square = finish - (square - finish);
      forward = false;
    }
  } while (geese.includes(square));
  return jumps[square] ?? square;
}
