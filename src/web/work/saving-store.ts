import { defineStore } from "../ui/storage.ts";

interface Saving {
  /** Whose work the browser holds: the name on the file that was last saved or opened. */
  readonly owner: string;
  /** Of the browser's work, as it was last saved. */
  readonly fingerprint: string;
  /** No reminder before this time. */
  readonly quietUntil: number;
}

export const savingStore = defineStore<Saving>({
  key: "work.saving",
  version: 1,
  initial: () => ({ owner: "", fingerprint: "", quietUntil: 0 }),
  read(stored) {
    const { owner, fingerprint, quietUntil } = stored as Saving;
    return { owner: String(owner), fingerprint: String(fingerprint), quietUntil: Number(quietUntil) };
  },
});

/** In any letter case, and with the words in any order. */
export function isSameOwner(one: string, other = ""): boolean {
  const wordsOf = (name: string): string =>
    name
      .normalize()
      .toLowerCase()
      .split(/[\s,]+/)
      .sort()
      .join(" ")
      .trim();
  return wordsOf(one) === wordsOf(other);
}
