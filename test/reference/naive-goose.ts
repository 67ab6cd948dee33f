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
  choice?: boolean;
  /** The face kept at each throw. Without it, the seats' computers choose. */
  keep?: readonly number[];
  skills?: readonly ("careless" | "steady")[];
}

export interface NaiveMove {
  player: number;
  dice: number[];
  kept?: number;
  square: number;
  strength?: number;
  gold?: number;
  displaced?: number;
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

function playLevel({ level, board, players, dice, choice, keep, skills }: NaiveGooseSetup): NaiveGooseResult {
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

  type Pawn = (typeof pawns)[number];

  const stopOf = (pawn: Pawn, die: number): number => {
    const boost = Math.min(pawn.strength, 6);
    const drag = Math.ceil(pawn.gold / goldPerStep);
    const square = pawn.square + Math.max(1, die + boost - drag);
    return square > finish ? finish - (square - finish) : square;
  };
  const steady = (pawn: Pawn, first: number, second: number): number => {
    const wishes = [
      (square: number) => Number(pawn.gold + (goldLeft[square] ?? 0) < overload),
      (square: number) => Number(square === finish),
      (square: number) => goldLeft[square] ?? 0,
      (square: number) => strengthLeft[square] ?? 0,
      (square: number) => square,
    ];
    for (const wish of wishes) {
      const [a, b] = [wish(stopOf(pawn, first)), wish(stopOf(pawn, second))];
      if (a !== b) return a > b ? first : second;
    }
    return first;
  };

  for (const pawn of inSeatOrder(pawns)) {
    if (isOver()) break;
    if (arrivals.includes(pawn.player)) continue;
    if (unthrown.length < (choice ? 2 : 1) || moves.length === keep?.length) break;
    const thrown = unthrown.splice(0, choice ? 2 : 1);
    const [first = 0, second = 0] = thrown;
    let die = first;
    if (keep) die = keep[moves.length] ?? 0;
    else if (choice && skills?.[pawn.player] !== "careless") die = steady(pawn, first, second);

    pawn.square = stopOf(pawn, die);

    pawn.strength += strengthLeft[pawn.square] ?? 0;
    pawn.gold += goldLeft[pawn.square] ?? 0;
    strengthLeft[pawn.square] = 0;
    goldLeft[pawn.square] = 0;
    if (pawn.gold >= overload) {
      pawn.square = 0;
      pawn.gold = 0;
    }

    if (pawn.square === finish) arrivals.push(pawn.player);
    const { player, square, strength, gold } = pawn;
    moves.push({ player, dice: thrown, ...(choice && { kept: die }), square, strength, gold });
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
    const displaced =
      occupied === "swap" && target !== 0
        ? pawns.find((other) => other !== pawn && other.square === target)
        : undefined;
    if (displaced) {
      displaced.square = pawn.square;
      displaced.owed = 0;
    }
    if (target !== "cancelled") {
      const alwaysAdmits = target === finish || traps.includes(target);
      if (alwaysAdmits || occupied !== "block" || !holdsAnother(target, pawn)) {
        pawn.square = target;
        pawn.owed = inns[target] ?? 0;
      }
    }

    moves.push({
      player: pawn.player,
      dice: thrown,
      square: pawn.square,
      ...(displaced && { displaced: displaced.player }),
    });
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
      if (overshoot === "win") return finish;
      square = finish - (square - finish);
      forward = false;
    }
  } while (geese.includes(square));
  return jumps[square] ?? square;
}
