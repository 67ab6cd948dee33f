import { fingerprintOf } from "../../base/fingerprint.ts";
import type { Work } from "../../shared/work/work.ts";
import { printWork } from "../../shared/work/work-file.ts";
import { historyStore } from "../goose/designer/use-draft.ts";
import { designStore } from "../goose/local/designs.ts";
import { ownFields } from "../tanks/field-picker.tsx";
import { carriedCourse, exerciseStore } from "../tanks/lessons/course.ts";
import { attemptStore } from "../tanks/lessons/progress.ts";
import { strategyStore } from "../tanks/strategies/browser.ts";
import { choicesStore } from "../tanks/workshop/choices.ts";
import { downloadText } from "../ui/download.ts";
import { BROWSER_HOME, browserStrategies, type MergeCounts, storedWork, type WorkHome } from "./browser-work.ts";
import { savingStore } from "./saving-store.ts";

/** Empty if there is no work. Which strategy is open makes no difference. */
function browserFingerprint(): string {
  const { lessons, fields, boards } = storedWork();
  const parts = [
    ...browserStrategies()
      .map(({ name, source }) => `${name}\n${source}`)
      .sort(),
    ...lessons.map(({ id, source, solution }) => ({ id, source, solution })),
    ...fields,
    ...boards,
  ];
  return parts.length === 0 ? "" : fingerprintOf(JSON.stringify(parts));
}

export const holdsWork = (): boolean => browserFingerprint() !== "";

/** The browser holds work that is in no file. */
export function hasUnsavedWork(): boolean {
  return !["", savingStore.get().fingerprint].includes(browserFingerprint());
}

export interface SavedWork {
  readonly files: readonly string[];
  readonly lacksAccount: boolean;
}

/** `unnamed` names the file of somebody who gives no name and has no tank. */
export async function saveWork(home: WorkHome, typedName: string, unnamed: string): Promise<SavedWork> {
  const work = await home.gather();
  const owner = typedName.trim() || work.owner;
  const parts = printWork({ ...work, owner });
  const files = parts.map((text, index) =>
    downloadText(`${owner ?? unnamed}${parts.length > 1 ? ` ${index + 1}-${parts.length}` : ""}.caselle.json`, text),
  );
  if (home.kind === "browser")
    savingStore.set({ owner: typedName.trim(), fingerprint: browserFingerprint(), quietUntil: 0 });
  return { files, lacksAccount: work.lacksAccount === true };
}

/** The file's name stays with the work, so that the school knows whose it is when it comes back. */
export async function openInBrowser(work: Work): Promise<MergeCounts> {
  const wasEmpty = !holdsWork();
  const counts = await BROWSER_HOME.merge(work);
  const { owner, fingerprint, quietUntil } = savingStore.get();
  savingStore.set({
    owner: work.owner ?? owner,
    fingerprint: wasEmpty ? browserFingerprint() : fingerprint,
    quietUntil,
  });
  return counts;
}

/** Takes one person's work out of the browser, for the next. */
export function startAfresh(): void {
  const owned = [attemptStore, exerciseStore, carriedCourse, ownFields, designStore, historyStore];
  for (const store of [strategyStore, choicesStore, savingStore, ...owned.map(({ inBrowser }) => inBrowser)])
    store.reset();
}
