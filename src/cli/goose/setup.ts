import { InputError } from "../../base/errors.ts";
import type { FullBoard } from "../../goose/board.ts";
import { boardFor, MAX_BOARD_BYTES, parseBoard } from "../../goose/board-file.ts";
import { boardTitle } from "../../goose/board-titles.ts";
import { type Skill, skillNamed } from "../../goose/computers.ts";
import { BOARD_NAMES, type Board, builtInBoard } from "../../goose/index.ts";
import { CHOICE_NAME, LEVEL_NAMES, type Level, levelNamed } from "../../goose/level.ts";
import { inFile } from "../failures.ts";
import { loadInput } from "../files.ts";
import { type Output, type OutputOptions, printable } from "../output.ts";

export interface SetupOptions extends OutputOptions {
  readonly level?: string;
  readonly board?: string;
  readonly choice?: boolean;
  readonly skill?: readonly string[];
  readonly keep?: readonly number[];
}

export interface Rules {
  readonly level: Level;
  readonly board: FullBoard;
  readonly choice: boolean;
  readonly skills: readonly Skill[] | undefined;
}

export function loadBoard(argument: string): Board {
  return loadInput(argument, {
    builtInLabel: { en: "built-in board", it: "un tabellone predefinito" },
    builtInNames: BOARD_NAMES,
    builtIn: builtInBoard,
    parse: parseBoard,
    limit: MAX_BOARD_BYTES,
  });
}

export function loadRules(options: SetupOptions): Rules {
  const level = levelNamed(options.level ?? "base");
  const { choice = false, skill, keep } = options;
  if (!choice && (skill || keep)) {
    const flag = skill ? "--skill" : "--keep";
    throw new InputError("no-choice", { en: `${flag} needs --choice`, it: `${flag} richiede --choice` });
  }
  const rules = { level, choice, skills: skill?.map(skillNamed) };
  if (options.board === undefined) return { ...rules, board: boardFor(level) };
  const board = loadBoard(options.board);
  return { ...rules, board: inFile(options.board, () => boardFor(level, board)) };
}

export function printHeading(output: Output, { level, board, choice }: Rules, seed?: number): void {
  const parts = [
    output.paint.bold(output.pick(LEVEL_NAMES[level])),
    choice ? output.pick(CHOICE_NAME) : "",
    printable(output.language === "it" && board.name ? boardTitle(board, "it") : board.name),
    output.pick({ en: `${board.squares} squares`, it: `${board.squares} caselle` }),
    seed === undefined ? "" : output.pick({ en: `seed ${seed}`, it: `seme ${seed}` }),
  ];
  output.line(parts.filter(Boolean).join(" · "));
  output.line();
}
