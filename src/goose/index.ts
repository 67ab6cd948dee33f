/** `caselle/goose`: the Game of the Goose at five levels, with its boards, odds and replays. See docs/goose.md. */

export { InputError } from "../base/errors.ts";
export type { Language, Localized } from "../base/language.ts";
export type { Board, BoardKind, BySquare, ClassicBoard, FullBoard, PickupBoard, Picture } from "./board.ts";
export { parseBoard, printBoard } from "./board-file.ts";
export { BOARD_NAMES, builtInBoard } from "./built-in-boards.ts";
export type { Skill } from "./computers.ts";
export { Game, type GameSummary, type PlayOptions, playGame, type Setup } from "./game.ts";
export { type GeneratorOptions, generateBoard } from "./generator.ts";
export { LEVELS, type Level } from "./level.ts";
export { type Moral, moralOf } from "./moral.ts";
export type { Move, MoveEvent, Pass, Pawn, Position, Status } from "./move.ts";
export { describeMove } from "./narration.ts";
export { type ExactOdds, type Odds, oddsOf } from "./odds.ts";
export { parseReplay, printReplay } from "./replay.ts";
export type { SampledOdds, SampleOptions } from "./sample.ts";
export { type Survey, surveyBoard } from "./sample.ts";
