import { HOUR, MAX_SAVED_BYTES_AN_HOUR, MAX_VERSIONS_BYTES } from "../../api/limits.ts";
import { describeSize } from "../../base/text.ts";
import { playerTopic } from "../database/hub.ts";
import type { Queries } from "../database/schema.ts";
import { countAttempt, storedBytes, type Throttle } from "../database/throttles.ts";
import type { PlayerWrite } from "../players/players.ts";
import { Refusal } from "../refusal.ts";

export function savedBy(playerId: number): Throttle {
  const size = describeSize(MAX_SAVED_BYTES_AN_HOUR);
  const text = {
    en: `a player saves at most ${size} of strategies an hour`,
    it: `un giocatore può salvare al massimo ${size} di strategie all'ora`,
  };
  return {
    key: `saved:${playerId}`,
    most: MAX_SAVED_BYTES_AN_HOUR,
    within: HOUR,
    refusal: { code: "too-many-saves", text },
  };
}

/** Runs `save`, which stores these texts as versions. The hour's allowance is checked by the request, as it begins. */
export async function withinAllowance<Saved>(
  { db, announce, player, now }: PlayerWrite,
  texts: readonly string[],
  save: () => Promise<Saved>,
): Promise<Saved> {
  await countAttempt(
    db,
    savedBy(player.id),
    now,
    texts.reduce((sum, text) => sum + storedBytes(text), 0),
  );
  announce(playerTopic(player.id));
  const before = await bytesOfVersions(db, player.id);
  const saved = await save();
  requireFit(before, await bytesOfVersions(db, player.id));
  return saved;
}

export async function requireRoomForVersions(db: Queries, playerId: number, texts: readonly string[]): Promise<void> {
  const before = await bytesOfVersions(db, playerId);
  requireFit(
    before,
    texts.reduce((sum, text) => sum + Buffer.byteLength(text), before),
  );
}

/** An account that is over the limit keeps all, but cannot grow. */
function requireFit(before: number, after: number): void {
  if (after <= Math.max(before, MAX_VERSIONS_BYTES)) return;
  const size = describeSize(MAX_VERSIONS_BYTES);
  throw new Refusal(409, "garage-full", {
    en: `an account holds at most ${size} of saved versions: delete a strategy that you no longer need`,
    it: `un account contiene al massimo ${size} di versioni salvate: elimina una strategia che non ti serve più`,
  });
}

async function bytesOfVersions(db: Queries, playerId: number): Promise<number> {
  const { bytes } = await db
    .selectFrom("strategies")
    .innerJoin("strategy_versions as versions", "versions.strategy_id", "strategies.id")
    .select(({ fn }) => fn.sum<number>(fn<number>("octet_length", ["versions.source"])).as("bytes"))
    .where("player_id", "=", playerId)
    .executeTakeFirstOrThrow();
  return bytes;
}
