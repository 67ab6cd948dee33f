import { at, InputError, requireWhole } from "../base/errors.ts";
import { refuseUnknownKeys } from "../base/suggest.ts";
import { type Board, type FullBoard, isClassic } from "./board.ts";
import { boardFor } from "./board-file.ts";
import { ClassicEngine } from "./classic-engine.ts";
import { imaginedDie, keptBy, type Skill, skillNamed } from "./computers.ts";
import { type Engine, type Log, MAX_THROWS, requireDie, seededDie } from "./engine.ts";
import { type Level, levelNamed } from "./level.ts";
import { eventOf, type Move, type Position, type Status } from "./move.ts";
import { PickupEngine } from "./pickup-engine.ts";
import { namesOf } from "./players.ts";

export interface Setup {
  /** `"base"` if left out. */
  readonly level?: Level;
  /** A board, or the name of a built-in one. If left out, `"meadow"`, or `"family"` for the classic game. */
  readonly board?: Board | string;
  /** 1 to 8 names in seat order, or just how many. */
  readonly players: number | readonly string[];
  /** The seats that a computer plays, from 0. They change no rule, but a replay keeps them. */
  readonly computers?: readonly number[];
  /** Two dice, keep one. Only at the four levels, and off if left out. */
  readonly choice?: boolean;
  /** With a choice, how each seat chooses in a sample, or when it is left to the computer. `"steady"` if left out. */
  readonly skills?: readonly Skill[];
}

const SETUP_KEYS = ["level", "board", "players", "computers", "choice", "skills"];

export interface MoveSummary {
  player: number;
  dice: number[];
  kept?: number;
  square: number;
  strength?: number;
  gold?: number;
  /** After a swap, the other pawn's seat. */
  displaced?: number;
}

/** A game in short: what `caselle goose play --json` prints. `arrivals` and `scores` belong to the four levels. */
export interface GameSummary {
  status: Status;
  winner: number | null;
  moves: MoveSummary[];
  arrivals?: number[];
  scores?: number[];
}

/** A game in progress. It throws no dice itself: its whole state follows from the setup and the dice given to `play`. */
export class Game {
  readonly level: Level;
  readonly board: FullBoard;
  readonly players: readonly string[];
  readonly computers: readonly number[];
  readonly choice: boolean;
  /** By seat; empty without a choice. */
  readonly skills: readonly Skill[];
  readonly dicePerThrow: number;
  readonly #engine: Engine;
  readonly #moves: Move[] = [];

  constructor(setup: Setup) {
    refuseUnknownKeys(setup, SETUP_KEYS);
    this.level = levelNamed(setup.level ?? "base");
    this.board = boardFor(this.level, setup.board);
    this.players = namesOf(setup.players);
    const seat = { en: "a computer's seat", it: "il posto di un computer" };
    const computers = setup.computers?.map((each) => requireWhole(each, 0, this.players.length - 1, seat));
    this.computers = [...this.players.keys()].filter((player) => computers?.includes(player));
    this.choice = requireChoice(this.level, setup.choice ?? false);
    this.skills = skillsOf(this, setup.skills);
    this.#engine = newEngine(this);
    this.dicePerThrow = this.choice ? 2 : this.#engine.dicePerThrow;
  }

  /** What starts this game again. */
  get setup(): Required<Setup> & { readonly board: FullBoard } {
    const { level, board, players, computers, choice, skills } = this;
    return { level, board, players, computers, choice, skills };
  }

  get status(): Status {
    return this.#engine.status;
  }

  /** Who throws next; null when the game is over. */
  get turn(): number | null {
    return this.status === "playing" ? this.#engine.turn : null;
  }

  get moves(): readonly Move[] {
    return this.#moves;
  }

  /** Every single die thrown so far. */
  get dice(): number[] {
    return this.#moves.flatMap((move) => move.dice);
  }

  /** With a choice, the face kept at each throw so far. */
  get keep(): number[] {
    return this.#moves.flatMap((move) => move.kept ?? []);
  }

  get position(): Position {
    return this.#engine.position();
  }

  /** Refuses the dice that `play` would, without playing. */
  requireThrow(dice: readonly number[]): void {
    if (this.status !== "playing") {
      throw new InputError("game-over", { en: "the game is over", it: "la partita è finita" });
    }
    if (this.choice && dice.length !== 2) {
      throw new InputError("wrong-dice", {
        en: "with a choice, a throw is two dice",
        it: "con la scelta si tirano due dadi",
      });
    }
    if (dice.length !== this.dicePerThrow) {
      throw new InputError("wrong-dice", {
        en: `a throw on this board is ${this.dicePerThrow === 1 ? "one die" : "two dice"}`,
        it: `su questo tabellone si ${this.dicePerThrow === 1 ? "tira un dado" : "tirano due dadi"}`,
      });
    }
    for (const die of dice) requireDie(die);
  }

  /**
   * Plays one throw, of `dicePerThrow` dice, for the player whose turn it is. With a choice, `kept` is the face that
   * counts, which equal dice do not need. A refused throw changes nothing.
   */
  play(dice: readonly number[], kept?: number): Move {
    const move = this.#move(dice, kept);
    this.#moves.push(move);
    return move;
  }

  /** The move that `play` would make, without making it. */
  preview(dice: readonly number[], kept?: number): Move {
    const restore = this.#engine.mark();
    const move = this.#move(dice, kept);
    restore();
    return move;
  }

  /** The face that a computer keeps of these two dice: by default, that of the seat whose turn it is. */
  choose(dice: readonly number[], skill: Skill | undefined = this.skills[this.#engine.turn]): number {
    const engine = this.#engine;
    if (!this.choice || !(engine instanceof PickupEngine)) throw needsChoice();
    this.requireThrow(dice);
    return keptBy(skillNamed(skill ?? "steady"), engine, at(dice, 0), at(dice, 1), imaginedDie(this.#moves.length));
  }

  #move(dice: readonly number[], face: number | undefined): Move {
    this.requireThrow(dice);
    if (!this.choice && face !== undefined) throw needsChoice();
    const [first = 0, second = 0] = dice;
    const kept = this.choice ? requireKept(first, second, face, this.#moves.length + 1) : undefined;
    const player = this.#engine.turn;
    const from = this.#engine.pawn(player).square;
    const log: Log = { events: [], passes: [] };
    this.#engine.play(kept ?? first, second, log);
    const { square, strength, gold } = this.#engine.pawn(player);
    return { player, dice: [...dice], ...(kept && { kept }), from, square, strength, gold, ...log };
  }

  /** A separate game, as this one stood after its first `moves` moves. */
  after(moves: number): Game {
    const game = new Game(this.setup);
    for (const { dice, kept } of this.#moves.slice(0, moves)) game.play(dice, kept);
    return game;
  }

  toJSON(): GameSummary {
    return this.summary(0);
  }

  /** The game in short, with its first `since` moves left out. */
  summary(since: number): GameSummary {
    const { status, winner, pawns } = this.position;
    const classic = this.level === "classic";
    const moves = this.#moves.slice(since).map((move): MoveSummary => {
      const { player, dice, kept, square, strength, gold } = move;
      if (!classic) return { player, dice: [...dice], ...(kept && { kept }), square, strength, gold };
      const swap = eventOf(move, "swap");
      return { player, dice: [...dice], square, ...(swap && { displaced: swap.displaced }) };
    });
    if (classic) return { status, winner, moves };
    const arrivals = this.#moves.filter(({ square }) => square === this.board.squares).map(({ player }) => player);
    return { status, winner, moves, arrivals, scores: pawns.map((pawn) => pawn.score) };
  }
}

export function requireChoice(level: Level, choice: boolean): boolean {
  if (typeof choice !== "boolean") {
    throw new InputError("wrong-value", { en: '"choice" is true or false', it: '"choice" è true oppure false' });
  }
  if (!choice || level !== "classic") return choice;
  throw new InputError("no-choice", {
    en: "the classic game has no choice of dice: that is for the levels base, strength, gold and strength-gold",
    it: "nel gioco classico non si sceglie il dado: si può ai livelli base, strength, gold e strength-gold",
  });
}

function needsChoice(): InputError {
  return new InputError("no-choice", {
    en: "this game has no choice of dice, so there is no die to keep",
    it: "in questa partita non c'è la scelta, quindi nessun dado da tenere",
  });
}

function skillsOf({ choice, players }: Game, given: readonly Skill[] = []): Skill[] {
  if (given.length === 0) return choice ? players.map(() => "steady") : [];
  if (!choice) throw needsChoice();
  if (Array.isArray(given) && given.length === players.length) return given.map(skillNamed);
  throw new InputError("wrong-skills", {
    en: `name one computer for each seat: the players are ${players.length}`,
    it: `indica un computer per ogni posto: i giocatori sono ${players.length}`,
  });
}

function requireKept(first: number, second: number, face: number | undefined, number: number): number {
  if (face === first || face === second) return face;
  if (face === undefined && first === second) return first;
  throw new InputError("wrong-keep", {
    en: `throw ${number} is a ${first} and a ${second}: keep one of those${face === undefined ? "" : `, not a ${face}`}`,
    it: `al tiro ${number} sono usciti ${first} e ${second}: tieni uno di quelli${face === undefined ? "" : `, non un ${face}`}`,
  });
}

function newEngine({ level, board, players }: Game): Engine {
  return isClassic(board) ? new ClassicEngine(board, players.length) : new PickupEngine(level, board, players.length);
}

/** A new engine in the game's present position. */
export function engineAt(game: Game): Engine {
  const engine = newEngine(game);
  for (const { dice, kept } of game.moves) engine.play(kept ?? at(dice, 0), dice[1] ?? 0);
  return engine;
}

export interface PlayOptions extends Setup {
  /** Throws the dice from this seed. */
  readonly seed?: number;
  /** Single dice in the order thrown. If they run out the game is still `"playing"`; any left over are not used. */
  readonly dice?: readonly number[];
  /** With a choice, the face kept at each throw, equal dice included. If left out, the seats' `skills` choose. */
  readonly keep?: readonly number[];
}

/** Plain data from which `playGame` makes the same game, such as in another thread. */
export function recordOf(game: Game): PlayOptions {
  return { ...game.setup, dice: game.dice, keep: game.keep };
}

/** Plays a whole game, from a seed or from given dice. */
export function playGame(options: PlayOptions): Game {
  refuseUnknownKeys(options, [...SETUP_KEYS, "seed", "dice", "keep"]);
  const { seed, dice, keep, ...setup } = options;
  if ((seed === undefined) === (dice === undefined)) {
    throw new InputError("seed-or-dice", { en: "give either a seed or the dice", it: "indica il seme oppure i dadi" });
  }
  const game = new Game(setup);
  if (keep?.length && !game.choice) throw needsChoice();
  const kept = game.choice ? keep?.map(requireDie) : undefined;
  const faces = dice?.map(requireDie);
  let used = 0;
  const nextDie = faces ? () => at(faces, used++) : seededDie(seed ?? 0);
  const throws = faces ? Math.floor(faces.length / game.dicePerThrow) : MAX_THROWS;
  while (game.status === "playing" && game.moves.length < Math.min(throws, kept?.length ?? throws)) {
    const thrown = Array.from({ length: game.dicePerThrow }, nextDie);
    game.play(thrown, game.choice ? (kept?.[game.moves.length] ?? game.choose(thrown)) : undefined);
  }
  return game;
}
