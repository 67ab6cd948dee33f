import type { StoredField } from "../../../api/fields.ts";
import { MAX_SIDE, MIN_SIDE } from "../../../tanks/field/field.ts";
import { isSaved, type Sketch, sizeOf } from "../../tanks/painter/sketch.ts";
import { definePersonalStore } from "../../ui/owner.ts";

export interface Unsaved {
  readonly sketch: Sketch;
  /** The stored revision that the work began from; 0 for a new field. */
  readonly revision: number;
}

export const NEW_FIELD = "new";

/** Work that the server does not have yet, by the field's id or `NEW_FIELD`. */
export const unsavedStore = definePersonalStore<Readonly<Record<string, Unsaved>>>({
  key: "admin.fields",
  outlastsSignOut: true,
  version: 1,
  initial: () => ({}),
  read(stored) {
    const all = stored as Record<string, Unsaved>;
    return Object.values(all).every(isSound) ? all : undefined;
  },
});

function isSound({ sketch: { name, levels, rows, tide }, revision }: Unsaved): boolean {
  const { width, height } = sizeOf(rows);
  return (
    [revision, tide?.after ?? 0, tide?.every ?? 1].every(Number.isInteger) &&
    typeof name === "string" &&
    typeof levels === "string" &&
    [width, height].every((side) => side >= MIN_SIDE && side <= MAX_SIDE) &&
    rows.every((row) => row.length === width && /^[.#^1-8]+$/.test(row))
  );
}

export function keepUnsaved(key: string, work: Unsaved | undefined): void {
  const { [key]: _old, ...others } = unsavedStore.get();
  unsavedStore.set(work ? { ...others, [key]: work } : others);
}

/** After the server has answered: whatever it still lacks, such as a stroke made meanwhile, stays with the field. */
export function settleUnsaved(key: string, { id, source, revision }: StoredField): void {
  const sketch = unsavedStore.get()[key]?.sketch;
  keepUnsaved(key, undefined);
  if (sketch && !isSaved(sketch, source)) keepUnsaved(String(id), { sketch, revision });
}
