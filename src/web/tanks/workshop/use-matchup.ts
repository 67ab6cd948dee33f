import { useMemo } from "react";
import { at } from "../../../base/errors.ts";
import type { Language } from "../../../base/language.ts";
import { DEFAULT_SEED } from "../../../tanks/battle/battle.ts";
import type { Matchup, Opponent } from "../../../tanks/duel/matchup.ts";
import type { Field } from "../../../tanks/field/field.ts";
import { ladderChoices, newServerFields } from "../../../tanks/house/fields.ts";
import { builtInStrategy, houseStrategyIn, houseTank, rivalsOn } from "../../../tanks/house/strategies.ts";
import { parseStrategy, readStrategy } from "../../../tanks/language/parse.ts";
import { bareRules } from "../../../tanks/language/print.ts";
import { useStore } from "../../ui/storage.ts";
import { useLanguage } from "../../ui/strings.ts";
import { useField } from "../field-picker.tsx";
import { useStrategies } from "../strategies/browser.ts";
import type { LeagueParts, OwnStrategy } from "../strategies/strategies.ts";
import { type Choices, choicesStore, isHouse, withHouseOf, withSeason } from "./choices.ts";

/** A strategy that the player's meets. Its `name` is as in `ChosenOpponent`. */
export interface Rival extends Opponent {
  readonly title: string;
  /** A house tank's plan. */
  readonly summary?: string;
  /** If so, `strategy` has the rules that can be read. */
  readonly hasErrors?: boolean;
}

/** The player's choices, with all that they name looked up. */
export interface ReadMatchup {
  /** Less whatever they name that is gone, or is somebody else's. */
  readonly choices: Choices;
  /** The chosen level, and that of the player's tank on the ladder. */
  readonly level: number;
  readonly tankLevel: number;
  readonly fields: readonly Field[];
  /** Whether the ladder has a field for the chosen level with a seat for one more tank. */
  readonly hasLargerLadderField: boolean;
  /** All that the score counts, house tanks first. */
  readonly rivals: readonly Rival[];
  /** Those in the battle, at their levels. */
  readonly opponents: readonly Rival[];
  /** The same object for as long as no score could differ. */
  readonly matchup: Matchup;
}

const NEW_SERVER_FIELDS = newServerFields();

function houseRival(name: string, language: Language): Rival {
  const { title, summary } = houseTank(name);
  return { name, title: title[language], summary: summary[language], strategy: houseStrategyIn(name, language) };
}

function ownRival({ key, name, text }: OwnStrategy): Rival {
  const { strategy, errors } = readStrategy(text);
  return { name: key, title: name, strategy, hasErrors: errors.length > 0 };
}

/** A copy of plain data that stays the same object until the data differs. */
function useSteady<Data>(data: Data): Data {
  const text = JSON.stringify(data);
  return useMemo(() => JSON.parse(text), [text]);
}

/** The strategy under `openKey` meets itself only when it is in the battle. `ownLevel` is for another player's tank. */
export function useMatchup(openKey: string, ownLevel?: number, season?: LeagueParts["season"]): ReadMatchup {
  const language = useLanguage();
  const [chosen] = useStore(choicesStore);
  const stored = season ? withSeason(chosen, season.level) : chosen;
  const strategies = useStrategies();
  const ladder = strategies.useLadder();
  const tankLevel = ownLevel ?? ladder?.level ?? 1;
  const level = stored.level ?? tankLevel;
  const tanks = 1 + stored.opponents.length;
  const published = ladder?.fields ?? NEW_SERVER_FIELDS;
  const drawn =
    season?.fields ?? (stored.field === null ? ladderChoices(published, level, tanks).map(({ field }) => field) : []);
  const alone = useField(stored.field ?? "", tanks);
  const fields = useSteady(drawn.length > 0 ? drawn : [alone.field]);

  const named = [...stored.added.filter((key) => key !== openKey), ...stored.opponents.map(({ strategy }) => strategy)];
  const listed = strategies.useList()?.all.filter(({ key }) => named.includes(key)) ?? [];
  const own = useSteady(strategies.useTexts(listed.map((each) => each.id)).flatMap((strategy) => strategy ?? []));
  const house = [...new Set(fields.flatMap(rivalsOn))];
  const isKnown = (strategy: string): boolean => isHouse(strategy) || own.some(({ key }) => key === strategy);
  const known = stored.opponents.map((each) => (isKnown(each.strategy) ? each : { ...each, strategy: at(house, 0) }));
  const found = { ...stored, field: drawn.length > 0 ? null : alone.id, opponents: known };
  const choices = useSteady(found.field !== null && found.field === stored.field ? found : withHouseOf(found, fields));

  const houseNames = useSteady([
    ...new Set([...house, ...choices.opponents.map(({ strategy }) => strategy).filter(isHouse)]),
  ]);
  const all = useMemo(
    () => [...houseNames.map((name) => houseRival(name, language)), ...own.map(ownRival)],
    [houseNames, own, language],
  );
  const opponents = useMemo(
    () =>
      choices.opponents.flatMap((tank) =>
        all.filter(({ name }) => name === tank.strategy).map((rival) => ({ ...rival, level: tank.level ?? level })),
      ),
    [choices, all, level],
  );
  // Neither the language, nor a name, nor which of its duels is on show changes a score.
  const terms = useSteady({
    levels: [level, at(opponents, 0).level] as const,
    settings: choices.settings,
    melee: tanks > 2 ? opponents.map(({ name, level }) => ({ name, level })) : null,
    texts: all.map(({ name, strategy }) => [name, isHouse(name) ? null : bareRules(strategy)] as const),
  });
  const matchup = useMemo((): Matchup => {
    const { melee, texts, ...rest } = terms;
    const scored = texts.map(([name, text]) => ({
      name,
      strategy: text === null ? builtInStrategy(name) : parseStrategy(text),
    }));
    const meets = (field: Field, name: string): boolean =>
      rivalsOn(field).includes(name) || !fields.some((other) => rivalsOn(other).includes(name));
    const lineupsOn = (field: Field): Opponent[][] =>
      melee
        ? [
            melee.flatMap((tank) =>
              scored.filter(({ name }) => name === tank.name).map((each) => ({ ...each, ...tank })),
            ),
          ]
        : scored.filter(({ name }) => meets(field, name)).map((rival) => [rival]);
    return { ...rest, seed: DEFAULT_SEED, fields: fields.map((field) => ({ field, lineups: lineupsOn(field) })) };
  }, [terms, fields]);
  const hasLargerLadderField = published.some(
    ({ seats, levels }) => seats > tanks && levels.from <= level && level <= levels.to,
  );
  return { choices, level, tankLevel, fields, hasLargerLadderField, rivals: all, opponents, matchup };
}
