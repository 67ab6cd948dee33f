import { isDeepStrictEqual } from "node:util";
import { DAY, MAX_BATTLES_A_DAY, MAX_BATTLES_A_MINUTE, MINUTE } from "../../api/limits.ts";
import type { Localized } from "../../base/language.ts";
import type { Throttle } from "../database/throttles.ts";
import { requireRoom } from "../database/throttles.ts";
import type { PlayerRow } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";

const MOST_ATTEMPTS = 30;
const OUTDATED = "lineup-changed";

const PACES: readonly [most: number, within: number, span: Localized][] = [
  [MAX_BATTLES_A_DAY, DAY, { en: "a day", it: "al giorno" }],
  [MAX_BATTLES_A_MINUTE, MINUTE, { en: "a minute", it: "al minuto" }],
];

/** The limits on a player's battles. Only those that they start count, so others cannot use them up. */
export function battlesStartedBy(playerId: number): Throttle[] {
  return PACES.map(([most, within, span]) => {
    const text = {
      en: `a player starts at most ${most} battles ${span.en}`,
      it: `un giocatore può avviare al massimo ${most} battaglie ${span.it}`,
    };
    return { key: `battles:${within}:${playerId}`, most, within, refusal: { code: "too-many-battles", text } };
  });
}

/**
 * A battle is never played under the lock, where long strategies would hold up every other write. An `attempt` plans
 * it, plays it, and then takes the lock to record it, calling `requireUnchanged`; if that fails, it is made again.
 *
 * A player's battles go one at a time, so nobody has more than one waiting for the thread. Retries with the same
 * `contested` key, such as one opponent, are queued: run together, all but one would fail again.
 */
export function attemptBattle<Result>(
  { database, queues, now }: Services,
  starter: PlayerRow,
  contested: string,
  attempt: () => Promise<Result>,
): Promise<Result> {
  return queues.run(`battle ${starter.id}`, async () => {
    for (const throttle of battlesStartedBy(starter.id)) await requireRoom(database.read, throttle, now());
    for (let attempts = 1; ; attempts++) {
      try {
        return await (attempts === 1 ? attempt() : queues.run(`contest ${contested}`, attempt));
      } catch (error) {
        if (!(error instanceof Refusal && error.code === OUTDATED) || attempts === MOST_ATTEMPTS) throw error;
      }
    }
  });
}

export function requireUnchanged<Seen>(planned: Seen, found: Seen): void {
  if (isDeepStrictEqual(planned, found)) return;
  throw new Refusal(409, OUTDATED, {
    en: "the tanks kept changing while the battle was prepared, so it was not fought: try again",
    it: "i carri continuavano a cambiare mentre si preparava la battaglia, che non è stata combattuta: riprova",
  });
}
