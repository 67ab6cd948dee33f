import { HOUR, MAX_SAVED_BYTES_AN_HOUR, MAX_VERSIONS_BYTES } from "../../api/limits.ts";
import { describeSize } from "../../base/text.ts";
import { playerTopic } from "../database/hub.ts";
import type { Queries } from "../database/schema.ts";
import { spend, storedBytes, type Throttle } from "../database/throttles.ts";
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

/** Runs `save`, which stores these texts as versions. An account that is over the limit keeps all, but cannot grow. */
export async function withinAllowance<Saved>(
  { db, announce, player, now }: PlayerWrite,
  texts: readonly string[],
  save: () => Promise<Saved>,
): Promise<Saved> {
  await spend(
    db,
    savedBy(player.id),
    now,
    texts.reduce((sum, text) => sum + storedBytes(text), 0),
  );
  announce(playerTopic(player.id));
  const before = await bytesOfVersions(db, player.id);
  const saved = await save();
  if ((await bytesOfVersions(db, player.id)) <= Math.max(before, MAX_VERSIONS_BYTES)) return saved;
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
