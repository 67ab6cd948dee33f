import type { MergedWork } from "../../api/work.ts";
import { fingerprintOf } from "../../base/fingerprint.ts";
import { historyWith } from "../../shared/work/merge-lessons.ts";
import { NO_WORK, type Work, type WorkLesson } from "../../shared/work/work.ts";
import { printWork } from "../../shared/work/work-file.ts";
import { ApiError, call } from "../online/client.ts";
import { refreshAnswers } from "../online/queries.ts";
import { thisTab } from "../online/this-tab.ts";
import {
  type GatheredWork,
  markLessonsSaved,
  mergeFieldsAndBoards,
  mergeHere,
  storedWork,
  type WorkHome,
} from "./browser-work.ts";

/** With whatever was typed here and could not be sent, which is worth saving most when the server has gone. */
async function gather(): Promise<GatheredWork> {
  await thisTab.sendAll();
  const served: Omit<GatheredWork, "fields" | "boards"> = await call("GET /me/work").then(
    ({ course, ...work }) => ({
      ...work,
      course: course && { ...course, work: course.work.map(({ lesson, due = null }) => ({ lesson, due })) },
    }),
    (error: unknown) => {
      if (error instanceof ApiError && error.mayPass) return { ...NO_WORK, lacksAccount: true };
      throw error;
    },
  );
  // Another tab or device may have added to the files.
  if (!served.lacksAccount) await refreshAnswers();
  const unsent = thisTab.session.outbox.entries().filter(({ item }) => item.startsWith("strategy/"));
  markLessonsSaved();
  const stored = storedWork();
  const typed = thisTab.session.outbox.allShown().flatMap(({ item, text, solution, bases }): WorkLesson[] => {
    const [kind, id = ""] = item.split("/");
    const sent = served.lessons.find((each) => each.id === id);
    const history = historyWith(
      text,
      sent?.history,
      bases.flatMap((base) => (base === null ? [] : fingerprintOf(base))),
    );
    return kind === "lesson" ? [{ id, source: text, solution: solution ?? sent?.solution, history }] : [];
  });
  return {
    ...served,
    ...stored,
    course: served.course ?? stored.course,
    strategies: [...served.strategies, ...unsent.map(({ name, text }) => ({ name, source: text, versions: [] }))],
    lessons: [...new Map([...served.lessons, ...stored.lessons, ...typed].map((each) => [each.id, each])).values()],
    exercises: [...(served.exercises ?? []), ...(stored.exercises ?? [])],
  };
}

/** Into the caller's account, or a pupil's. Merging the same twice adds nothing, so a second try needs no key. */
export async function mergeOnServer(work: Partial<Work>, pupilId?: number): Promise<MergedWork> {
  await thisTab.sendAll();
  const merged = { added: 0, continued: 0, lessons: 0, solved: 0, setAside: 0 };
  for (const source of printWork({ ...NO_WORK, ...work })) {
    const body = { source };
    const part = await (pupilId
      ? call("POST /pupils/:id/work", { params: { id: pupilId }, body })
      : call("POST /me/work", { body }));
    for (const key of Object.keys(merged) as (keyof MergedWork)[]) merged[key] += part[key];
  }
  await refreshAnswers();
  return merged;
}

const PLAYER_HOME: WorkHome = {
  kind: "account",
  gather,
  merge: (work) =>
    mergeHere(work, async (strategies) =>
      strategies.length > 0 ? mergeOnServer({ strategies }) : { added: 0, continued: 0 },
    ),
};

/** The server judges a pupil's lessons, and their teacher chooses the exercises. */
const PUPIL_HOME: WorkHome = {
  kind: "pupil",
  gather,
  merge: async (work) => ({
    ...(await mergeOnServer({ strategies: work.strategies, lessons: work.lessons })),
    ...mergeFieldsAndBoards(work),
  }),
};

export const accountHome = (): WorkHome => (thisTab.user.isPupil ? PUPIL_HOME : PLAYER_HOME);
