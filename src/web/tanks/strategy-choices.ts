import { useMemo } from "react";
import { houseStrategyIn, houseTank, STRATEGY_NAMES } from "../../tanks/house/strategies.ts";
import { readStrategy } from "../../tanks/language/parse.ts";
import { printStrategy } from "../../tanks/language/print.ts";
import type { Choice } from "../ui/inputs.tsx";
import { useLanguage } from "../ui/strings.ts";
import { numbered } from "./drafts.ts";
import { useOwnStrategies } from "./own-strategies.ts";
import { useTankStrings } from "./strings.ts";

/** Its value is a house tank's name, "draft-3", or "draft-3-v2". */
export interface StrategyChoice extends Choice<string> {
  readonly source: string;
}

export function draftChoice(id: number, version?: number): string {
  return version ? `draft-${id}-v${version}` : `draft-${id}`;
}

/** The user's strategies, then the house's. */
export function useStrategyChoices(withVersions: boolean): StrategyChoice[] {
  const t = useTankStrings();
  const language = useLanguage();
  const { strategies } = useOwnStrategies();
  return useMemo(() => {
    const own = strategies.flatMap(({ id, name, source, versions }) => [
      { value: draftChoice(id), label: name, source },
      ...numbered(withVersions ? versions : [])
        .map(({ version, source }) => ({
          value: draftChoice(id, version),
          label: t("version", { name, version }),
          source,
        }))
        .reverse(),
    ]);
    const house = STRATEGY_NAMES.map((name) => ({
      value: name,
      label: houseTank(name).title[language],
      source: printStrategy(houseStrategyIn(name, language)),
      group: t("houseTanks"),
    }));
    return [...own.map((choice) => ({ ...choice, group: t("ownStrategies") })), ...house];
  }, [strategies, withVersions, language, t]);
}

/** Why the first of these that cannot be read cannot. */
export function useUnreadable(chosen: readonly StrategyChoice[]): string | undefined {
  const t = useTankStrings();
  const language = useLanguage();
  for (const { label, source } of chosen) {
    const [error] = readStrategy(source, 1).errors;
    if (error) return t("unreadable", { name: label, line: error.line ?? 1, cause: error.text[language] });
  }
  return undefined;
}
