import { MAX_STRATEGY_NAME_LENGTH } from "../../api/limits.ts";
import { useTab } from "./this-tab.ts";
import { useUnsentStrings } from "./unsent-strings.ts";

/** Keeps a text as a garage strategy of its own, named after where it came from. Resolves to its id. */
export function useCopyAside(name: string): (source: string) => Promise<number | undefined> {
  const { call } = useTab().session;
  const copyName = useUnsentStrings()("copyName", { name: name.slice(0, MAX_STRATEGY_NAME_LENGTH - 10) });
  return async (source) =>
    (await call("POST /strategies/import", { body: { strategies: [{ name: copyName, source }] } })).ids[0];
}
