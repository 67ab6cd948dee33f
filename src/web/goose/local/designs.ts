import {
  BOARD_KINDS,
  type BoardKind,
  type ClassicBoard,
  type FullBoard,
  isClassic,
  kindOf,
} from "../../../goose/board.ts";
import { parseUnfinishedBoard } from "../../../goose/board-file.ts";
import type { Level } from "../../../goose/level.ts";
import { ownedStore, parseVersioned, printVersioned } from "../../ui/owner.ts";
import { defineStore } from "../../ui/storage.ts";

/** A board from the designer. It may be unplayable. */
export interface Design {
  readonly id: number;
  readonly board: FullBoard;
  /** The opening throws for the other number of dice, which come back with it. */
  readonly spareOpening?: ClassicBoard["opening"] | undefined;
}

export interface OwnDesigns {
  readonly designs: readonly Design[];
  /** The id of the one that the designer shows. */
  readonly open: number;
}

export const kindFor = (level: Level): BoardKind => (level === "classic" ? "classic" : "pickups");
export const kindOfDraft = (board: FullBoard): BoardKind => (isClassic(board) ? "classic" : "pickups");
export const keyOfDesign = (id: number): string => `own-${id}`;

/** Version 1 held one draft of each kind, and these are their ids now. */
export const FIRST_IDS: Readonly<Record<BoardKind, number>> = { classic: 1, pickups: 2 };

const inBrowser = defineStore<OwnDesigns>({
  key: "goose.drafts",
  version: 2,
  initial: () => ({ designs: [], open: 1 }),
  read(stored, version) {
    if (version === 2)
      return { designs: (stored as OwnDesigns).designs.map(readDesign), open: Number((stored as OwnDesigns).open) };
    const drafts = stored as { kind: BoardKind } & Partial<Record<BoardKind, FullBoard>>;
    const designs = BOARD_KINDS.toReversed().flatMap((kind) => {
      const board = drafts[kind];
      return board ? [{ id: FIRST_IDS[kind], board: readDraft(board, kind) }] : [];
    });
    return { designs, open: FIRST_IDS[drafts.kind] ?? 1 };
  },
});

export const designStore = ownedStore<OwnDesigns, Design>(inBrowser, {
  kind: "board",
  itemsOf: ({ designs }) => designs,
  valueOf: (designs, last) => ({ designs: designs.sort((one, other) => one.id - other.id), open: last?.open ?? 0 }),
  print: ({ id, ...design }) => ({ key: id, title: design.board.name, text: printVersioned(design) }),
  parse: (text, key) => readDesign({ ...parseVersioned<Design>(text), id: Number(key) }),
});

/** Never that of a deleted board, which undoing may bring back, nor one that another device has given out. */
export const freshDesignId = ({ designs }: OwnDesigns): number =>
  Math.max(Date.now(), ...designs.map(({ id }) => id + 1));

export function readDesign({ id, board: stored, spareOpening }: Design): Design {
  if (!Number.isInteger(id)) throw new TypeError("a design has no id");
  const board = readDraft(stored, kindOf(stored) ?? "pickups");
  if (!spareOpening || !isClassic(board)) return { id, board };
  const spare = readDraft({ dice: board.dice === 1 ? 2 : 1, opening: spareOpening }, "classic") as ClassicBoard;
  return { id, board, spareOpening: spare.opening };
}

function readDraft(stored: Partial<FullBoard>, kind: BoardKind): FullBoard {
  return parseUnfinishedBoard(JSON.stringify(stored), kind);
}
