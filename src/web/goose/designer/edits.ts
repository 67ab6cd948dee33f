import { type ClassicBoard, type FullBoard, isClassic, type Look, lookOf } from "../../../goose/board.ts";
import { cleared, without } from "../../../goose/board-faults.ts";

export const PICKUP_TOOLS = ["gold", "strength", "erase"] as const;
export const CLASSIC_TOOLS = [
  "goose",
  "bridge",
  "inn",
  "well",
  "maze",
  "prison",
  "death",
  "ladder",
  "snake",
  "erase",
] as const;
export type Tool = (typeof PICKUP_TOOLS)[number] | (typeof CLASSIC_TOOLS)[number];

/** A jump takes two taps: where it starts, and where it leads. */
export const isJump = (tool: Tool): boolean => ["bridge", "maze", "death", "ladder", "snake"].includes(tool);
export const canTrap = (tool: Tool): boolean => tool === "well" || tool === "prison";

export interface Placing {
  readonly tool: Tool;
  readonly square: number;
  /** The size of a pickup, the turns lost at an inn, or the target of a jump. */
  readonly amount: number;
  /** For a well or a prison: hold the pawn until another comes, in place of costing turns. */
  readonly trap: boolean;
}

/** Puts a thing on a square, in place of any other role. Placing what is already there takes it away. */
export function placed(board: FullBoard, placing: Placing): FullBoard {
  const { tool, square, amount } = placing;
  const bare = cleared(board, (each) => each === square);
  if (tool === "erase") return bare;
  if (tool === "gold" || tool === "strength") {
    if (isClassic(board)) return board;
    const rest = without(board[tool], (each) => each === square);
    return { ...board, [tool]: board[tool][square] === amount ? rest : { ...rest, [square]: amount } };
  }
  if (!isClassic(bare) || !isClassic(board)) return board;
  const next = withRole(bare, tool, placing);
  const role = (each: ClassicBoard): string => String([lookOf(each, square), each.inns[square], each.jumps[square]]);
  return role(next) === role(board) ? bare : next;
}

function withRole(board: ClassicBoard, look: Look, { square, amount, trap }: Placing): ClassicBoard {
  const adding = (squares: readonly number[]): number[] => [...squares, square].sort((a, b) => a - b);
  if (look === "goose") return { ...board, geese: adding(board.geese) };
  const pictures = look === "ladder" || look === "snake" ? board.pictures : { ...board.pictures, [square]: look };
  if (isJump(look)) return { ...board, pictures, jumps: { ...board.jumps, [square]: amount } };
  if (trap && canTrap(look)) return { ...board, pictures, traps: adding(board.traps) };
  return { ...board, pictures, inns: { ...board.inns, [square]: amount } };
}
