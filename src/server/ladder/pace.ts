import { DAY, MAX_BATTLES_A_DAY, MAX_BATTLES_A_MINUTE, MINUTE } from "../../api/limits.ts";
import type { Localized } from "../../base/language.ts";
import type { Throttle } from "../database/throttles.ts";

const PACES: readonly [most: number, within: number, span: Localized][] = [
  [MAX_BATTLES_A_DAY, DAY, { en: "a day", it: "al giorno" }],
  [MAX_BATTLES_A_MINUTE, MINUTE, { en: "a minute", it: "al minuto" }],
];

/** Being challenged counts for nothing, so nobody can use up another's share. */
export function battlesStartedBy(playerId: number): Throttle[] {
  return PACES.map(([most, within, span]) => {
    const text = {
      en: `a player starts at most ${most} battles ${span.en}`,
      it: `un giocatore può avviare al massimo ${most} battaglie ${span.it}`,
    };
    return { key: `battles:${within}:${playerId}`, most, within, refusal: { code: "too-many-battles", text } };
  });
}
