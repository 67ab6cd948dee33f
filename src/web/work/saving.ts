import { printWork } from "../../shared/work/work-file.ts";
import { downloadText } from "../ui/files.tsx";
import { fingerprintOf } from "../ui/fingerprint.ts";
import { defineStore } from "../ui/storage.ts";
import { browserStrategies, storedWork, type WorkHome } from "./browser-work.ts";

interface Saving {
  /** The name that was last put on a file. */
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

/** Empty if there is no work. Which strategy is open makes no difference. */
function browserFingerprint(): string {
  const { lessons, fields, boards } = storedWork();
  const parts = [
    ...browserStrategies()
      .map(({ name, source }) => `${name}\n${source}`)
      .sort(),
    ...lessons,
    ...fields,
    ...boards,
  ];
  return parts.length === 0 ? "" : fingerprintOf(JSON.stringify(parts));
}

/** The browser holds work that is in no file. */
export function hasUnsavedWork(): boolean {
  return !["", savingStore.get().fingerprint].includes(browserFingerprint());
}

export interface SavedWork {
  readonly file: string;
  readonly leftOut: number;
  readonly lacksAccount: boolean;
}

/** `unnamed` names the file of somebody who gives no name and has no tank. */
export async function saveWork(home: WorkHome, typedName: string, unnamed: string): Promise<SavedWork> {
  const work = await home.gather();
  const owner = typedName.trim() || work.owner;
  const { text, leftOut } = printWork({ ...work, owner });
  const file = `${owner ?? unnamed}.caselle.json`;
  downloadText(file, text);
  if (home.kind === "browser")
    savingStore.set({ owner: typedName.trim(), fingerprint: browserFingerprint(), quietUntil: 0 });
  return { file, leftOut, lacksAccount: work.lacksAccount === true };
}
