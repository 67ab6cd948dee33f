import { useMemo } from "react";
import { at } from "../../../base/errors.ts";
import type { Language } from "../../../base/language.ts";
import type { Field } from "../../../tanks/arena/field.ts";
import { houseStrategyIn, houseTank, rivalsOn } from "../../../tanks/house/strategies.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { bareRules } from "../../../tanks/language/print.ts";
import type { Strategy } from "../../../tanks/language/strategy.ts";
import { useStore } from "../../ui/storage.ts";
import { useLanguage } from "../../ui/strings.ts";
import type { Setting } from "../../workers/jobs/rivals.ts";
import { useField } from "../field-picker.tsx";
import { useStrategies } from "../strategies/browser.ts";
import type { OwnStrategy } from "../strategies/strategies.ts";
import { isHouse, type Matchup, matchupStore, withField } from "./matchup.ts";

/** A strategy that the player's meets. */
export interface Rival {
  /** As in `Opponent`. */
  readonly key: string;
  readonly title: string;
  /** A house tank's plan. */
  readonly summary?: string;
  /** Of a text with errors, the rules that can be read. */
  readonly strategy: Strategy;
  readonly hasErrors?: boolean;
}

/** The stored matchup, with all that it names looked up. */
export interface ReadMatchup {
  /** Less whatever it names that is gone, or is somebody else's. */
  readonly matchup: Matchup;
  readonly field: Field;
  /** In the order of the score's opponents, with the field's house tanks first. */
  readonly rivals: readonly Rival[];
  /** The same object for as long as no score could differ. */
  readonly setting: Setting;
}

function houseRival(key: string, language: Language): Rival {
  const { title, summary } = houseTank(key);
  return { key, title: title[language], summary: summary[language], strategy: houseStrategyIn(key, language) };
}

function ownRival({ key, name, text }: OwnStrategy): Rival {
  const { strategy, errors } = readStrategy(text);
  return { key, title: name, strategy, hasErrors: errors.length > 0 };
}

/** A copy of plain data that stays the same object until the data differs. */
function useSteady<Data>(data: Data): Data {
  const text = JSON.stringify(data);
  return useMemo(() => JSON.parse(text), [text]);
}

/** The strategy under `openKey` meets itself only when it is in the battle. */
export function useMatchup(openKey: string): ReadMatchup {
  const language = useLanguage();
  const [stored] = useStore(matchupStore);
  const { id, field } = useField(stored.field, 1 + stored.opponents.length);
  const strategies = useStrategies();
  const named = [...stored.added.filter((key) => key !== openKey), ...stored.opponents.map(({ strategy }) => strategy)];
  const listed = strategies.useList()?.all.filter(({ key }) => named.includes(key)) ?? [];
  const own = useSteady(strategies.useTexts(listed.map((each) => each.id)).flatMap((strategy) => strategy ?? []));

  const house = rivalsOn(field);
  const isKnown = (strategy: string): boolean => isHouse(strategy) || own.some(({ key }) => key === strategy);
  const known = stored.opponents.map((each) => (isKnown(each.strategy) ? each : { ...each, strategy: at(house, 0) }));
  const found = { ...stored, opponents: known };
  const matchup = useSteady(id === stored.field ? found : withField(found, id, field));
  const houseKeys = useSteady([
    ...new Set([...house, ...matchup.opponents.map(({ strategy }) => strategy).filter(isHouse)]),
  ]);
  const rivals = useMemo(
    () => [...houseKeys.map((key) => houseRival(key, language)), ...own.map(ownRival)],
    [houseKeys, own, language],
  );
  const terms = useSteady({
    levels: [matchup.level, at(matchup.opponents, 0).level] as const,
    settings: matchup.settings,
    opponents: rivals.map(({ key, strategy }) => (isHouse(key) ? key : bareRules(strategy))),
  });
  return { matchup, field, rivals, setting: useMemo(() => ({ field, ...terms }), [field, terms]) };
}
