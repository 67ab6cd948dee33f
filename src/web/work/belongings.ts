import { parseUnfinishedBoard } from "../../goose/unfinished-board.ts";
import type { Work } from "../../shared/work/work.ts";
import { parseField } from "../../tanks/arena/field.ts";
import { idsInHistory } from "../goose/designer/use-draft.ts";
import { shelfStore } from "../goose/local/shelf.ts";
import { keepField, ownFields } from "../tanks/field-picker.tsx";

/** What stays in the browser, whoever is signed in. */
export type Belongings = Pick<Work, "fields" | "boards">;

export function belongings(): Belongings {
  return { fields: ownFields.get(), boards: shelfStore.get().designs.map(({ board }) => board) };
}

/** Gives how many of each were new. */
export function mergeBelongings({ fields, boards }: Belongings): Record<keyof Belongings, number> {
  const fieldsBefore = ownFields.get().length;
  for (const text of fields) keepField(parseField(text));

  const shelf = shelfStore.get();
  const held = new Set(shelf.designs.map(({ board }) => sameness(board)));
  const fresh = boards.filter((board) => !held.has(sameness(board)));
  // A deleted board's id is still in the designer's history, and undoing would put it back over the new one.
  const firstId = 1 + Math.max(0, ...shelf.designs.map(({ id }) => id), ...idsInHistory());
  const added = fresh.map((board, index) => ({ id: firstId + index, board }));
  if (added.length > 0) shelfStore.set({ ...shelf, designs: [...shelf.designs, ...added] });
  return { fields: ownFields.get().length - fieldsBefore, boards: added.length };
}

/** The order of a board's keys and squares depends on how it was edited. */
function sameness(board: object): string {
  return JSON.stringify(parseUnfinishedBoard(JSON.stringify(board)));
}
