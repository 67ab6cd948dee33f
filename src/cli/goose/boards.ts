import { kindOf } from "../../goose/board.ts";
import { inventedName } from "../../goose/board-titles.ts";
import { BOARD_NAMES, type BoardKind, builtInBoard, generateBoard, LEVELS, printBoard } from "../../goose/index.ts";
import { freshSeed } from "../options.ts";
import { Output, type OutputOptions } from "../output.ts";
import { printTable } from "../table.ts";
import { loadBoard } from "./setup.ts";

export function boards(argument: string | undefined, options: OutputOptions): void {
  const output = new Output(options);
  if (argument !== undefined) {
    output.line(printBoard(loadBoard(argument)).trimEnd());
    return;
  }
  const list = BOARD_NAMES.map((key) => {
    const board = builtInBoard(key);
    const levels = LEVELS.filter((level) => (level === "classic") === (kindOf(board) === "classic"));
    return { board: key, name: board.name ?? key, squares: board.squares, levels };
  });
  if (output.wantsJson) {
    output.json(list);
    return;
  }
  printTable(
    output,
    [
      { title: "--board" },
      { title: { en: "Name", it: "Nome" } },
      { title: { en: "Squares", it: "Caselle" }, align: "right" },
      { title: "--level" },
    ],
    list.map(({ board, name, squares, levels }) => [board, name, String(squares), levels.join(", ")]),
  );
}

interface GenerateOptions extends OutputOptions {
  readonly kind: BoardKind;
  readonly squares: number;
  readonly seed?: number;
}

export function generate({ kind, squares, seed: given, ...options }: GenerateOptions): void {
  const output = new Output(options);
  const seed = given ?? freshSeed();
  const board = generateBoard({ kind, squares, seed });
  output.line(printBoard({ ...board, name: output.pick(inventedName(seed)) }).trimEnd());
  if (given !== undefined) return;
  // Standard output must hold nothing but the file.
  const hint = { en: `--seed ${seed} makes this board again.`, it: `Con --seed ${seed} rifai questo tabellone.` };
  process.stderr.write(`${output.pick(hint)}\n`);
}
