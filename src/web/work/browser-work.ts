import type { MergedWork } from "../../api/work.ts";
import { parseUnfinishedBoard } from "../../goose/board-file.ts";
import { historyWith, mergeLessons } from "../../shared/work/merge-lessons.ts";
import { fatesOf } from "../../shared/work/merge-strategies.ts";
import type { Work, WorkStrategy } from "../../shared/work/work.ts";
import { parseField } from "../../tanks/field/field.ts";
import { LESSONS } from "../../tanks/lessons/lessons.ts";
import { designStore, freshDesignId } from "../goose/local/designs.ts";
import { keepField, ownFields } from "../tanks/field-picker.tsx";
import { carriedCourse, exerciseStore, lessonsIn } from "../tanks/lessons/course.ts";
import { attemptStore, judgeAgain, keepExercises, lessonsOf } from "../tanks/lessons/progress.ts";
import { isOwnWork, strategyStore, withAdded, withVersionSaved } from "../tanks/strategies/browser.ts";
import { languageStore } from "../ui/strings.ts";

export type MergeCounts = MergedWork & Partial<Record<"exercises" | "fields" | "boards", number>>;
type StrategyCounts = Pick<MergedWork, "added" | "continued">;

export interface GatheredWork extends Work {
  /** The server did not answer, so this is only what the page had of the account. */
  readonly lacksAccount?: boolean;
}

/** Where a person's work is kept: in the browser, or in their account. */
export interface WorkHome {
  readonly kind: "browser" | "account" | "pupil";
  gather(): Promise<GatheredWork>;
  merge(work: Work): Promise<MergeCounts>;
}

/** All but the strategies. These stores are the account's while somebody is signed in. */
export function storedWork(): Omit<Work, "strategies"> {
  return {
    lessons: lessonsOf(attemptStore.get()),
    exercises: exerciseStore.get(),
    course: carriedCourse.get().savedAt ? carriedCourse.get() : undefined,
    fields: ownFields.get(),
    boards: designStore.get().designs.map(({ board }) => board),
  };
}

/** Before they go into a file, so that it is known to be older if it comes back unchanged. */
export function markLessonsSaved(): void {
  const marked = Object.entries(attemptStore.get()).map(([id, attempt]) => [
    id,
    { ...attempt, history: historyWith(attempt.source, attempt.history) },
  ]);
  attemptStore.set(Object.fromEntries(marked));
}

/** The one that is open comes first. */
export function browserStrategies(): ReturnType<typeof strategyStore.get>["strategies"] {
  const { current, strategies } = strategyStore.get();
  return strategies.filter(isOwnWork).sort((one, other) => Number(other.id === current) - Number(one.id === current));
}

/** Gives how many of each were new. */
export function mergeFieldsAndBoards({ fields, boards }: Work): Pick<MergeCounts, "fields" | "boards"> {
  const fieldsBefore = ownFields.get().length;
  for (const text of fields) keepField(parseField(text));

  // The order of a board's keys and squares depends on how it was edited.
  const sameness = (board: object): string => JSON.stringify(parseUnfinishedBoard(JSON.stringify(board)));
  const ownDesigns = designStore.get();
  const held = new Set(ownDesigns.designs.map(({ board }) => sameness(board)));
  const firstId = freshDesignId(ownDesigns);
  const added = boards
    .filter((board) => !held.has(sameness(board)))
    .map((board, index) => ({ id: firstId + index, board }));
  if (added.length > 0) designStore.set({ ...ownDesigns, designs: [...ownDesigns.designs, ...added] });
  return { fields: ownFields.get().length - fieldsBefore, boards: added.length };
}

/** Judges the lessons in this page. `keep` stores strategies: first the lessons' texts that make way, then the work's own. */
export async function mergeHere(
  work: Work,
  keep: (strategies: readonly WorkStrategy[]) => Promise<StrategyCounts>,
): Promise<MergeCounts> {
  // An older file from school must not bring back a goal, a date or a comment that the teacher has changed since.
  const isOlder = work.course !== undefined && work.course.savedAt < carriedCourse.get().savedAt;
  const held = new Set(lessonsIn(exerciseStore.get()).map(({ id }) => id));
  const exercises = await keepExercises(lessonsIn(work.exercises ?? []).filter(({ id }) => !(isOlder && held.has(id))));
  if (work.course && !isOlder) carriedCourse.set(work.course);
  const known = [...LESSONS, ...lessonsIn(exerciseStore.get())];
  const judged = await judgeAgain(work.lessons, known);
  const before = new Map(Object.entries(attemptStore.get()));
  const { changed, histories, newlySolved, setAside } = mergeLessons(before, judged, languageStore.get(), known);
  const merged = [...histories].map(([id, history]) => {
    const [old, change] = [before.get(id), changed.find((each) => each.id === id)];
    const { source, solved } = change ?? old ?? {};
    const solution = change?.solution ?? (old?.solved ? (old.solution ?? old.source) : undefined);
    return [id, { source, solved, solution, history }];
  });
  // Before the lessons, so that a text is stored elsewhere before its place is taken.
  const aside = await keep(setAside);
  attemptStore.set({ ...attemptStore.get(), ...Object.fromEntries(merged) });
  const { added, continued } = await keep(work.strategies);
  const lessons = { lessons: changed.length, solved: newlySolved, setAside: aside.added + aside.continued };
  return { added, continued, exercises, ...lessons, ...mergeFieldsAndBoards(work) };
}

/** `opened` becomes the open one, unless it was here already. */
function mergeStrategies(brought: readonly WorkStrategy[], opened: WorkStrategy | undefined): StrategyCounts {
  let { current, strategies } = strategyStore.get();
  const saved = brought.map(withVersionSaved);
  const fates = fatesOf(strategies, saved);
  for (const [index, { name, source, versions }] of saved.entries()) {
    const fate = fates[index];
    if (!fate || fate.kind === "known") continue;
    const added = fate.kind === "new" ? withAdded(strategies, name, source) : undefined;
    const id = fate.kind === "new" ? added?.current : fate.held.id;
    const history = fate.kind === "new" ? versions : [...fate.held.versions, ...fate.added];
    strategies = (added?.strategies ?? strategies).map((each) =>
      each.id === id ? { ...each, source, versions: history } : each,
    );
    if (brought[index] === opened) current = id ?? current;
  }
  strategyStore.set({ current, strategies });
  const count = (wanted: string): number => fates.filter(({ kind }) => kind === wanted).length;
  return { added: count("new"), continued: count("continued") };
}

export const BROWSER_HOME: WorkHome = {
  kind: "browser",
  async gather() {
    const held = strategyStore.get();
    strategyStore.set({ ...held, strategies: held.strategies.map(withVersionSaved) });
    markLessonsSaved();
    return { strategies: browserStrategies(), ...storedWork() };
  },
  merge: (work) => mergeHere(work, async (strategies) => mergeStrategies(strategies, work.strategies[0])),
};
