import { useMemo, useState } from "react";
import { type BoardKind, type FullBoard, withDefaults } from "../../../goose/board.ts";
import { builtInBoard } from "../../../goose/index.ts";
import { useStore } from "../../ui/storage.ts";
import { type Drafts, draftStore, kindOfDraft } from "../local/board-drafts.ts";

export interface DraftEditor {
  readonly kind: BoardKind;
  readonly board: FullBoard;
  setKind(kind: BoardKind): void;
  /** Changes that follow one another under the same `topic`, such as typing a name, are undone as one. */
  edit(board: FullBoard, topic?: string): void;
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
}

interface History {
  readonly past: readonly Drafts[];
  readonly future: readonly Drafts[];
  readonly topic?: string | undefined;
}

export function useDraft(): DraftEditor {
  const [drafts, setDrafts] = useStore(draftStore);
  const [{ past, future, topic: lastTopic }, setHistory] = useState<History>({ past: [], future: [] });
  const { kind } = drafts;
  const saved = drafts[kind];
  const board = useMemo(
    () => saved ?? withDefaults({ ...builtInBoard(kind === "classic" ? "family" : "meadow"), name: "" }, kind),
    [saved, kind],
  );
  const travel = (to: Drafts | undefined, history: History): (() => void) | undefined =>
    to &&
    (() => {
      setDrafts(to);
      setHistory(history);
    });
  return {
    kind,
    board,
    setKind: (chosen) => setDrafts({ ...drafts, kind: chosen }),
    edit(next, topic) {
      setHistory({ past: topic && topic === lastTopic ? past : [...past, drafts], future: [], topic });
      setDrafts({ ...drafts, kind: kindOfDraft(next), [kindOfDraft(next)]: next });
    },
    undo: travel(past.at(-1), { past: past.slice(0, -1), future: [drafts, ...future] }),
    redo: travel(future[0], { past: [...past, drafts], future: future.slice(1) }),
  };
}
