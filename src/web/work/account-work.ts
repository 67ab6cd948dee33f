import type { MergedWork } from "../../api/work.ts";
import { NO_WORK, type Work } from "../../shared/work/work.ts";
import { printWork } from "../../shared/work/work-file.ts";
import { ApiError, call } from "../online/client.ts";
import { refreshAnswers } from "../online/queries.ts";
import { FILE_ITEM } from "../online/session/slots.ts";
import { thisTab } from "../online/this-tab.ts";
import { type GatheredWork, mergeFieldsAndBoards, mergeHere, storedWork, type WorkHome } from "./browser-work.ts";

/** With whatever was typed here and could not be sent, which is worth saving most when the server has gone. */
async function gather(): Promise<GatheredWork> {
  await thisTab.sendAll();
  const served: Omit<GatheredWork, "fields" | "boards"> = await call("GET /me/work").catch((error: unknown) => {
    if (error instanceof ApiError && error.mayPass) return { ...NO_WORK, lacksAccount: true };
    throw error;
  });
  // Another tab or device may have added to the files.
  if (!served.lacksAccount) await refreshAnswers();
  const unsent = thisTab.session.outbox.entries().filter(({ item }) => !item.startsWith(FILE_ITEM));
  const stored = storedWork();
  return {
    ...served,
    ...stored,
    strategies: [...served.strategies, ...unsent.map(({ name, text }) => ({ name, source: text, versions: [] }))],
    lessons: [...stored.lessons, ...served.lessons.filter(({ id }) => !stored.lessons.some((each) => each.id === id))],
    exercises: [...(served.exercises ?? []), ...(stored.exercises ?? [])],
  };
}

/** Merging the same twice adds nothing, so a second try after a lost answer needs no key. */
async function mergeOnServer(work: Partial<Work>): Promise<MergedWork> {
  await thisTab.sendAll();
  const merged = await call("POST /me/work", { body: { source: printWork({ ...NO_WORK, ...work }).text } });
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

export const accountHome = (): WorkHome => (thisTab.seat.isPupil ? PUPIL_HOME : PLAYER_HOME);
