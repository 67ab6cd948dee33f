import { DEFAULT_SEED, playBattle } from "../../tanks/battle/battle.ts";
import { printReplay } from "../../tanks/battle/replay.ts";
import { battleStart, duelStarts } from "../../tanks/duel/starts.ts";
import { parseField } from "../../tanks/field/field.ts";
import { parseStrategy } from "../../tanks/language/parse.ts";
import { usesChance } from "../../tanks/language/strategy.ts";

/** One battle of a duel to play again, as plain data that can go to another thread. */
export interface Example {
  readonly field: string;
  readonly level: number;
  readonly isMixed: boolean;
  /** In the order in which they duelled. */
  readonly tanks: readonly { readonly name: string; readonly source: string; readonly shown: boolean }[];
  /** Its number in the duel. */
  readonly battle: number;
  /** Whether the replay lists the second tank first. */
  readonly reversed: boolean;
}

/** A replay file, with the strategies that are `shown` and no other. */
export function playExample(example: Example): string {
  const field = parseField(example.field);
  const inOrder = <Item>(items: readonly Item[]): readonly Item[] => (example.reversed ? items.toReversed() : items);
  const tanks = inOrder(example.tanks);
  const entrants = tanks.map(({ name, source }) => ({ name, level: example.level, strategy: parseStrategy(source) }));
  const hasChance = entrants.some(({ strategy }) => usesChance(strategy));
  const { starts, seed } = battleStart(
    field,
    duelStarts(field, hasChance, DEFAULT_SEED, example.isMixed),
    example.battle,
  );
  const battle = playBattle(entrants, { field, seed, starts: inOrder(starts) });
  return printReplay(battle, { strategies: tanks.flatMap(({ shown }, index) => (shown ? index : [])) });
}
