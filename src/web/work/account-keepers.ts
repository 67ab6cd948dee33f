import { MAX_STRATEGY_NAME_LENGTH } from "../../api/limits.ts";
import { NO_WORK } from "../../shared/work/work.ts";
import { printWork } from "../../shared/work/work-file.ts";
import { ApiError, call } from "../online/client.ts";
import { refreshAnswers } from "../online/queries.ts";
import { thisTab } from "../online/this-tab.ts";
import { belongings } from "./belongings.ts";
import { BROWSER_KEEPER } from "./browser-keeper.ts";
import type { GatheredWork, Keeper } from "./keeper.ts";

/** With whatever was typed here and could not be sent, which is worth saving most when the server has gone. */
async function accountWork(): Promise<GatheredWork> {
  await thisTab.sendAll();
  const work = await call("GET /me/work").catch((error: unknown) => {
    if (error instanceof ApiError && error.mayPass) return { ...NO_WORK, lacksAccount: true };
    throw error;
  });
  const unsent = thisTab.session.outbox.entries().map(({ name, text }) => ({ name, source: text, versions: [] }));
  return { ...work, strategies: [...work.strategies, ...unsent], ...belongings() };
}

/** The browser's drafts and lessons are other people's, so a pupil's work is all in the account. */
export const PUPIL_KEEPER: Keeper = {
  isPupil: true,
  gather: accountWork,

  async merge({ strategies, lessons }) {
    await thisTab.sendAll();
    const merged = await call("POST /me/work", {
      body: { source: printWork({ ...NO_WORK, strategies, lessons }).text },
    });
    await refreshAnswers();
    return merged;
  },

  async keepCopy({ name, source }) {
    const strategies = [{ name: name.slice(0, MAX_STRATEGY_NAME_LENGTH), source }];
    return `/arena/garage/${(await call("POST /strategies/import", { body: { strategies } })).ids[0]}`;
  },
};

/** Any other player works in the browser and in the garage, which offers to take over the browser's drafts. */
export const PLAYER_KEEPER: Keeper = {
  ...BROWSER_KEEPER,

  async gather() {
    const local = await BROWSER_KEEPER.gather();
    const account = await accountWork();
    const others = account.lessons.filter(({ id }) => !local.lessons.some((lesson) => lesson.id === id));
    return {
      ...account,
      strategies: [...account.strategies, ...local.strategies],
      lessons: [...local.lessons, ...others],
    };
  },
};
