import { useMemo } from "react";
import type { Language } from "../../../base/language.ts";
import type { Field } from "../../../tanks/arena/field.ts";
import { houseStrategyIn, houseTank, rivalsOn } from "../../../tanks/house/strategies.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import type { Strategy } from "../../../tanks/language/strategy.ts";
import { useRemembered } from "../../ui/memory.ts";
import { useLanguage } from "../../ui/strings.ts";
import { useWorkshopStrings } from "./strings.ts";

export interface Rival {
  /** A house tank's name, or a nemesis's text. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly strategy: Strategy;
  readonly isNemesis: boolean;
}

export interface Rivals {
  /** In the order of the score's opponents. */
  readonly all: readonly Rival[];
  readonly nemeses: readonly string[];
  addNemesis(source: string): void;
  dropNemesis(source: string): void;
}

const MOST_NEMESES = 3;
const NONE: readonly string[] = [];

export function houseRival(id: string, language: Language): Rival {
  const { title, summary } = houseTank(id);
  return {
    id,
    title: title[language],
    summary: summary[language],
    strategy: houseStrategyIn(id, language),
    isNemesis: false,
  };
}

/** The field's house tanks, and the latest nemeses bred under this key. They may echo secret rules, so none is stored. */
export function useRivals(key: string, field: Field): Rivals {
  const t = useWorkshopStrings();
  const language = useLanguage();
  const [bred, setBred] = useRemembered<Readonly<Record<string, readonly string[]>>>("nemeses", (kept) => kept ?? {});
  const nemeses = bred[key] ?? NONE;
  return useMemo(() => {
    const without = (source: string): string[] => nemeses.filter((each) => each !== source);
    return {
      all: [
        ...rivalsOn(field).map((id) => houseRival(id, language)),
        ...nemeses.map((id, index) => {
          const title = t("nemesis", { number: index + 1 });
          return { id, title, summary: t("nemesisHelp"), strategy: parseStrategy(id), isNemesis: true };
        }),
      ],
      nemeses,
      addNemesis: (source) => setBred((old) => ({ ...old, [key]: [...without(source), source].slice(-MOST_NEMESES) })),
      dropNemesis: (source) => setBred((old) => ({ ...old, [key]: without(source) })),
    };
  }, [key, field, nemeses, language, t, setBred]);
}
