import { isDeepStrictEqual } from "node:util";
import { requireRoom } from "../database/throttles.ts";
import type { PlayerRow } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { battlesStartedBy } from "./pace.ts";

const MOST_ATTEMPTS = 30;
const OUTDATED = "lineup-changed";

/**
 * A battle is never played under the lock, where long strategies would hold up every other write. An `attempt` plans
 * it, plays it, and then takes the lock to record it, calling `requireUnchanged`; if that fails, it is made again.
 *
 * A player's battles go one at a time, so nobody has more than one waiting for the thread. Second attempts take turns
 * by `contested`, which names what they race for, or a crowd would all play again for each one that got through.
 */
export function stageBattle<Result>(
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
