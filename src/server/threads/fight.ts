import { deflateRawSync } from "node:zlib";
import { playBattle } from "../../tanks/battle/battle.ts";
import { printReplay } from "../../tanks/battle/replay.ts";
import { parseField } from "../../tanks/field/field.ts";

/** A battle to play, as plain data that can go to another thread. */
export interface Fight {
  readonly field: string;
  readonly seed: number;
  readonly tanks: readonly { readonly source: string; readonly level: number }[];
}

export interface FightResult {
  readonly fieldName: string | null;
  readonly turns: number;
  readonly places: readonly number[];
  /** By tank, how many `chance` draws it made. */
  readonly drawCounts: readonly number[];
  /** A deflated replay file, with no names and no strategies. */
  readonly replay: Uint8Array;
}

export function fight({ field, seed, tanks }: Fight): FightResult {
  const entrants = tanks.map(({ source, level }) => ({ name: "", strategy: source, level }));
  const battle = playBattle(entrants, { field: parseField(field), seed });
  return {
    fieldName: battle.field.name ?? null,
    turns: battle.turns,
    places: battle.places,
    drawCounts: battle.tanks.map(({ drawCount }) => drawCount),
    replay: deflateRawSync(JSON.stringify(JSON.parse(printReplay(battle)))),
  };
}
