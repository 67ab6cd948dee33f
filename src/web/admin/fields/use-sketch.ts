import { useMemo } from "react";
import type { StoredField } from "../../../api/fields.ts";
import { parseField } from "../../../tanks/field/field.ts";
import { type History, useHistory, useUndoKeys } from "../../tanks/editor/use-history.ts";
import { FIRST_SKETCH, isSaved, type Review, reviewOf, type Sketch, sketchOf } from "../../tanks/painter/sketch.ts";
import { useStore } from "../../ui/storage.ts";
import { keepUnsaved, unsavedStore } from "./unsaved.ts";

export interface SketchEditor {
  /** The field's id, or `NEW_FIELD`. */
  readonly key: string;
  readonly stored: StoredField | undefined;
  readonly sketch: Sketch;
  readonly review: Review;
  readonly isUnsaved: boolean;
  /** The stored revision that the sketch began from. */
  readonly revision: number;
  readonly history: History;
  change(change: Partial<Sketch>): void;
  /** Like `change`, but joins the typing just before it in one step. */
  type(change: Partial<Sketch>): void;
  /** Goes back to the stored field. It can be undone. */
  discard(): void;
}

/** Every change goes to the browser's storage at once, so leaving the page loses nothing. */
export function useSketch(key: string, stored: StoredField | undefined): SketchEditor {
  const work = useStore(unsavedStore)[0][key];
  const source = stored?.source;
  const original = useMemo(() => (source === undefined ? FIRST_SKETCH : sketchOf(parseField(source))), [source]);
  const sketch = work?.sketch ?? original;
  const review = useMemo(() => reviewOf(sketch), [sketch]);
  const isUnsaved = work !== undefined && (source === undefined || !isSaved(sketch, source));
  const revision = isUnsaved ? work.revision : (stored?.revision ?? 0);
  const keep = (text: string): void =>
    keepUnsaved(key, text === JSON.stringify(original) ? undefined : { sketch: JSON.parse(text), revision });
  const history = useHistory(JSON.stringify(sketch), keep);
  useUndoKeys(history);
  return {
    key,
    stored,
    sketch,
    review,
    isUnsaved,
    revision,
    history,
    change: (change) => keep(JSON.stringify({ ...sketch, ...change })),
    type: (change) => history.type(JSON.stringify({ ...sketch, ...change })),
    discard: () => keepUnsaved(key, undefined),
  };
}
