import type { ClassicBoard } from "./board.ts";

/** Numbers the states of one pawn: its square, or after the squares, an inn with turns still owed. */
export class PawnStates {
  /** By state: its square. */
  readonly squares: number[];
  /** By state that owes turns: the state after paying one. */
  readonly afterPaying: number[] = [];
  /** By square: the state of a pawn that has just entered it. */
  readonly onEntering: number[];

  constructor(board: ClassicBoard) {
    this.squares = Array.from({ length: board.squares }, (_, square) => square);
    this.onEntering = [...this.squares].map((square) => {
      let state = square;
      for (let owed = 0; owed < (board.inns[square] ?? 0); owed++) {
        this.afterPaying[this.squares.length] = state;
        state = this.squares.push(square) - 1;
      }
      return state;
    });
  }

  stateOf({ square, owed }: { square: number; owed: number }): number {
    return owed === 0 ? square : this.squares.indexOf(square, this.onEntering.length) + owed - 1;
  }
}
