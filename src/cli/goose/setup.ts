import type { FullBoard } from "../../goose/board.ts";
import { boardFor, MAX_BOARD_BYTES, parseBoard } from "../../goose/board-file.ts";
import { boardTitle } from "../../goose/board-titles.ts";
import { BOARD_NAMES, type Board, builtInBoard } from "../../goose/index.ts";
import { LEVEL_NAMES, type Level, levelNamed } from "../../goose/level.ts";
import { inFile } from "../failures.ts";
import { loadInput } from "../files.ts";
import { type Output, type OutputOptions, printable } from "../output.ts";

export interface SetupOptions extends OutputOptions {
  readonly level?: string;
  readonly board?: string;
}

export interface Rules {
  readonly level: Level;
  readonly board: FullBoard;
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
  if (options.board === undefined) return { level, board: boardFor(level) };
  const board = loadBoard(options.board);
  return { level, board: inFile(options.board, () => boardFor(level, board)) };
}

export function printHeading(output: Output, { level, board }: Rules, seed?: number): void {
  const parts = [
    output.paint.bold(output.pick(LEVEL_NAMES[level])),
    printable(output.language === "it" && board.name ? boardTitle(board, "it") : board.name),
    output.pick({ en: `${board.squares} squares`, it: `${board.squares} caselle` }),
    seed === undefined ? "" : output.pick({ en: `seed ${seed}`, it: `seme ${seed}` }),
  ];
  output.line(parts.filter(Boolean).join(" · "));
  output.line();
}
