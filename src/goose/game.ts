import { at, InputError, requireWhole } from "../base/errors.ts";
import { refuseUnknownKeys } from "../base/suggest.ts";
import { type Board, type FullBoard, isClassic } from "./board.ts";
import { boardFor } from "./board-file.ts";
import { ClassicEngine } from "./classic-engine.ts";
import { type Engine, type Log, MAX_THROWS, requireDie, seededDie } from "./engine.ts";
import { type Level, levelNamed } from "./level.ts";
import type { Move, Position, Status } from "./move.ts";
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
}

/** A game in short: what `caselle goose play --json` prints. The optional keys belong to the four levels. */
export interface GameSummary {
  status: Status;
  winner: number | null;
  moves: { player: number; dice: number[]; square: number; strength?: number; gold?: number }[];
  arrivals?: number[];
  scores?: number[];
}

/** A game in progress. It throws no dice itself: its whole state follows from the setup and the dice given to `play`. */
export class Game {
  readonly level: Level;
  readonly board: FullBoard;
  readonly players: readonly string[];
  readonly computers: readonly number[];
  readonly dicePerThrow: number;
  readonly #engine: Engine;
  readonly #moves: Move[] = [];

  constructor(setup: Setup) {
    refuseUnknownKeys(setup, ["level", "board", "players", "computers"]);
    this.level = levelNamed(setup.level ?? "base");
    this.board = boardFor(this.level, setup.board);
    this.players = namesOf(setup.players);
    const seat = { en: "a computer's seat", it: "il posto di un computer" };
    const computers = setup.computers?.map((each) => requireWhole(each, 0, this.players.length - 1, seat));
    this.computers = [...this.players.keys()].filter((player) => computers?.includes(player));
    this.#engine = newEngine(this);
    this.dicePerThrow = this.#engine.dicePerThrow;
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

  get position(): Position {
    return this.#engine.position();
  }

  /** Refuses what `play` would, without playing. */
  requireThrow(dice: readonly number[]): void {
    if (this.status !== "playing") {
      throw new InputError("game-over", { en: "the game is over", it: "la partita è finita" });
    }
    if (dice.length !== this.dicePerThrow) {
      throw new InputError("wrong-dice", {
        en: `a throw on this board is ${this.dicePerThrow === 1 ? "one die" : "two dice"}`,
        it: `su questo tabellone si ${this.dicePerThrow === 1 ? "tira un dado" : "tirano due dadi"}`,
      });
    }
    for (const die of dice) requireDie(die);
  }

  /** Plays one throw, of `dicePerThrow` dice, for the player whose turn it is. A refused throw changes nothing. */
  play(dice: readonly number[]): Move {
    this.requireThrow(dice);
    const [first = 0, second = 0] = dice;
    const player = this.#engine.turn;
    const from = this.#moves.findLast((move) => move.player === player)?.square ?? 0;
    const log: Log = { events: [], passes: [] };
    this.#engine.play(first, second, log);
    const { square, strength, gold } = at(this.position.pawns, player);
    const move: Move = { player, dice: [...dice], from, square, strength, gold, ...log };
    this.#moves.push(move);
    return move;
  }

  /** A separate game, as this one stood after its first `moves` moves. */
  after(moves: number): Game {
    const { level, board, players, computers } = this;
    const game = new Game({ level, board, players, computers });
    for (const move of this.#moves.slice(0, moves)) game.play(move.dice);
    return game;
  }

  toJSON(): GameSummary {
    return this.summary(0);
  }

  /** The game in short, with its first `since` moves left out. */
  summary(since: number): GameSummary {
    const { status, winner, pawns } = this.position;
    const classic = this.level === "classic";
    const moves = this.#moves.slice(since).map(({ player, dice, square, strength, gold }) => ({
      player,
      dice: [...dice],
      square,
      ...(classic ? {} : { strength, gold }),
    }));
    if (classic) return { status, winner, moves };
    const arrivals = this.#moves.filter(({ square }) => square === this.board.squares).map(({ player }) => player);
    return { status, winner, moves, arrivals, scores: pawns.map((pawn) => pawn.score) };
  }
}

function newEngine({ level, board, players }: Game): Engine {
  return isClassic(board) ? new ClassicEngine(board, players.length) : new PickupEngine(level, board, players.length);
}

/** A new engine in the game's present position. */
export function engineAt(game: Game): Engine {
  const engine = newEngine(game);
  for (const { dice } of game.moves) engine.play(at(dice, 0), dice[1] ?? 0);
  return engine;
}

export interface PlayOptions extends Setup {
  /** Throws the dice from this seed. */
  readonly seed?: number;
  /** Single dice in the order thrown. If they run out the game is still `"playing"`; any left over are not used. */
  readonly dice?: readonly number[];
}

/** Plays a whole game, from a seed or from given dice. */
export function playGame(options: PlayOptions): Game {
  refuseUnknownKeys(options, ["level", "board", "players", "computers", "seed", "dice"]);
  const { seed, dice, ...setup } = options;
  if ((seed === undefined) === (dice === undefined)) {
    throw new InputError("seed-or-dice", { en: "give either a seed or the dice", it: "indica il seme oppure i dadi" });
  }
  const game = new Game(setup);
  const faces = dice?.map(requireDie);
  let used = 0;
  const nextDie = faces ? () => at(faces, used++) : seededDie(seed ?? 0);
  const throws = faces ? Math.floor(faces.length / game.dicePerThrow) : MAX_THROWS;
  while (game.status === "playing" && game.moves.length < throws) {
    game.play(Array.from({ length: game.dicePerThrow }, nextDie));
  }
  return game;
}
