import { useRef } from "react";
import { type BoardKind, type FullBoard, isClassic, withDefaults } from "../../../goose/board.ts";
import { builtInBoard } from "../../../goose/index.ts";
import { definePersonalStore } from "../../ui/owner.ts";
import { useStore } from "../../ui/storage.ts";
import { type Design, designStore, freshDesignId, type OwnDesigns, readDesign } from "../local/designs.ts";

export interface DraftEditor {
  readonly designs: readonly Design[];
  /** The open design's. */
  readonly id: number;
  readonly board: FullBoard;
  open(id: number): void;
  /** Changes that follow one another under the same `topic`, such as typing a name, are undone as one. */
  edit(board: FullBoard, topic?: string): void;
  /** Changes the number of dice, and keeps the opening throws of the other number for when it comes back. */
  setDice(dice: number): void;
  add(board: FullBoard): void;
  /** Stores the first board, even if nothing has been done to it. */
  keep(): void;
  readonly remove: (() => void) | undefined;
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
}

/** What was stored under one id: a design, or nothing. */
interface Step {
  readonly id: number;
  readonly design: Design | null;
}

type History = Readonly<Record<"past" | "future", readonly Step[]>>;

const MOST_STEPS = 100;

/** It is stored, so that it outlasts a game and a reload, and so that all tabs undo along one line. */
export const historyStore = definePersonalStore<History>({
  key: "goose.undo",
  beginsEmpty: true,
  version: 1,
  initial: () => ({ past: [], future: [] }),
  read(stored) {
    const steps = (list: readonly Step[]): Step[] =>
      list.map(({ id, design }) => ({ id: Number(id), design: design && readDesign(design) }));
    return { past: steps((stored as History).past), future: steps((stored as History).future) };
  },
});

export function startingBoard(kind: BoardKind, name: string): FullBoard {
  return withDefaults({ ...builtInBoard(kind === "classic" ? "family" : "meadow"), name }, kind);
}

/** On show while no design is stored. */
const FIRST: Design = { id: 1, board: startingBoard("classic", "") };

/** Stores a step and opens its design. Gives the step that undoes that. */
function take({ id, design }: Step, { designs }: OwnDesigns): Step {
  const others = designs.filter((each) => each.id !== id);
  designStore.set({ designs: design ? [...others, design].sort((a, b) => a.id - b.id) : others, open: id });
  return { id, design: designs.find((each) => each.id === id) ?? null };
}

export function useDraft(): DraftEditor {
  const [ownDesigns, setOwnDesigns] = useStore(designStore);
  const [{ past, future }, setHistory] = useStore(historyStore);
  const lastTopic = useRef<string>(undefined);
  const current = ownDesigns.designs.find((each) => each.id === ownDesigns.open) ?? ownDesigns.designs.at(-1) ?? FIRST;
  const { id, board } = current;
  const change = (step: Step, topic?: string): void => {
    const undoing = take(step, ownDesigns);
    const subject = topic && `${step.id} ${topic}`;
    const goesOn = subject && subject === lastTopic.current;
    lastTopic.current = subject;
    setHistory({ past: goesOn ? past : [...past, undoing].slice(-MOST_STEPS), future: [] });
  };
  const travel = (step: Step | undefined, next: (back: Step) => History): (() => void) | undefined =>
    step &&
    (() => {
      lastTopic.current = undefined;
      setHistory(next(take(step, ownDesigns)));
    });
  return {
    designs: current === FIRST ? [FIRST] : ownDesigns.designs,
    id,
    board,
    open: (open) => setOwnDesigns({ ...ownDesigns, open }),
    edit(next, topic) {
      const keepsDice = isClassic(board) && isClassic(next) && board.dice === next.dice;
      change({ id, design: { id, board: next, spareOpening: keepsDice ? current.spareOpening : undefined } }, topic);
    },
    setDice(dice) {
      if (!isClassic(board) || dice === board.dice) return;
      const opening = current.spareOpening ?? {};
      change({ id, design: { id, board: { ...board, dice, opening }, spareOpening: board.opening } });
    },
    add(added) {
      const fresh = freshDesignId(ownDesigns);
      change({ id: fresh, design: { id: fresh, board: added } });
    },
    keep: () => current === FIRST && take({ id, design: { ...FIRST } }, ownDesigns),
    remove: current === FIRST ? undefined : () => change({ id, design: null }),
    undo: travel(past.at(-1), (back) => ({ past: past.slice(0, -1), future: [back, ...future] })),
    redo: travel(future[0], (back) => ({ past: [...past, back], future: future.slice(1) })),
  };
}
