import { type JudgedLesson, mergeLessons } from "../../shared/work/merge-lessons.ts";
import { fatesOf, isNamesake } from "../../shared/work/merge-strategies.ts";
import { type Work, type WorkLesson, type WorkStrategy, withTextSaved } from "../../shared/work/work.ts";
import { LESSONS } from "../../tanks/lessons/lessons.ts";
import { type Draft, draftStore, isOwnWork, withDraft } from "../tanks/drafts.ts";
import { exerciseStore, keepExercise, lessonsIn } from "../tanks/lessons/course.ts";
import { attemptStore } from "../tanks/lessons/progress.ts";
import { languageStore } from "../ui/strings.ts";
import { runJobs } from "../workers/run-jobs.ts";
import { belongings } from "./belongings.ts";
import type { Keeper } from "./keeper.ts";

const saved = <Strategy extends WorkStrategy>(strategy: Strategy): Strategy =>
  withTextSaved(strategy, new Date().toISOString());

export function browserLessons(): WorkLesson[] {
  return Object.entries(attemptStore.get()).map(([id, { source, solved, solution = source }]) => ({
    id,
    source,
    solution: solved ? solution : undefined,
  }));
}

/** What was made here without an account. */
export function browserWork(): Work {
  const { current, strategies } = draftStore.get();
  const inUseFirst = (one: Draft, other: Draft): number => Number(other.id === current) - Number(one.id === current);
  return {
    strategies: strategies.filter(isOwnWork).sort(inUseFirst),
    lessons: browserLessons(),
    exercises: exerciseStore.get(),
    ...belongings(),
  };
}

/** The first of `brought` becomes the open one, if `opensFirst`. */
function mergeStrategies(brought: readonly WorkStrategy[], opensFirst: boolean): { added: number; continued: number } {
  let { current, strategies } = draftStore.get();
  const fates = fatesOf(strategies, brought);
  for (const [index, { name, source, versions }] of brought.entries()) {
    const fate = fates[index];
    if (!fate || fate.kind === "known") continue;
    const added = fate.kind === "new" ? withDraft({ strategies }, name, source) : undefined;
    const id = fate.kind === "new" ? added?.current : fate.held.id;
    const history = fate.kind === "new" ? versions : [...fate.held.versions, ...fate.added];
    strategies = (added?.strategies ?? strategies).map((draft) =>
      draft.id === id ? { ...draft, source, versions: history } : draft,
    );
    if (index === 0 && opensFirst) current = id ?? current;
  }
  draftStore.set({ current, strategies });
  const count = (wanted: string): number => fates.filter(({ kind }) => kind === wanted).length;
  return { added: count("new"), continued: count("continued") };
}

export const BROWSER_KEEPER: Keeper = {
  isPupil: false,

  async gather() {
    const drafts = draftStore.get();
    draftStore.set({ ...drafts, strategies: drafts.strategies.map(saved) });
    return browserWork();
  },

  async merge({ strategies, lessons, exercises: files = [] }) {
    const exercises = lessonsIn(files).filter(keepExercise).length;
    const known = [...LESSONS, ...lessonsIn(exerciseStore.get())];
    let judged: readonly JudgedLesson[] = [];
    await runJobs("judgeAgain", [{ lessons, known }], (reply) => {
      judged = reply;
    });
    // From here on nothing waits, so no typing in this tab or another comes between a read and its write.
    const attempts = attemptStore.get();
    const { changed, newlySolved, setAside } = mergeLessons(
      new Map(Object.entries(attempts)),
      judged,
      languageStore.get(),
      known,
    );
    const merged = changed.map(({ id, source, solved, solution }) => [
      id,
      { source, solved, solution: solution ?? attempts[id]?.solution },
    ]);
    // Before the lessons, so that a text is stored elsewhere before its place is taken.
    const aside = mergeStrategies(setAside.map(saved), false);
    attemptStore.set({ ...attempts, ...Object.fromEntries(merged) });
    const counts = mergeStrategies(strategies.map(saved), true);
    return {
      ...counts,
      exercises,
      lessons: changed.length,
      solved: newlySolved,
      setAside: aside.added + aside.continued,
    };
  },

  async keepCopy({ name, source }) {
    const drafts = draftStore.get();
    const same = drafts.strategies.find((draft) => draft.source === source && isNamesake(draft.name, name));
    draftStore.set(same ? { ...drafts, current: same.id } : withDraft(drafts, name, source));
    return "/tanks/workshop";
  },
};
