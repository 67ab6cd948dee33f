import type { BattlePreview, Challenge, FoughtBattle } from "../../api/ladder.ts";
import type { Received } from "../../api/routes.ts";
import { at } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import type { Moment, Queries } from "../database/schema.ts";
import { drawField } from "../fields/draw.ts";
import { nameKey } from "../players/names.ts";
import { findPlayer, type PlayerRow, writeAs } from "../players/players.ts";
import { notSignedIn, Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { requireStrategy } from "../strategies/store.ts";
import { attemptBattle, requireUnchanged } from "./attempts.ts";
import { type Fighter, houseFighter } from "./fighters.ts";
import { findMatch } from "./matchmaking.ts";
import { type Lineup, playLineup, recordBattle } from "./results.ts";
import { houseFor } from "./rules.ts";
import { requireSummary } from "./summaries.ts";

export async function preview(
  db: Queries,
  player: PlayerRow,
  challenge: Challenge,
  now: Moment,
): Promise<BattlePreview> {
  const { opponents, houseTanks, friendlyReasons } = await findMatch(db, player, challenge, now);
  const named = challenge.opponent === undefined ? undefined : opponents[0];
  const opponent = named ? { name: named.tank_name, level: named.level } : null;
  return { ranked: friendlyReasons.length === 0, friendlyReasons, opponent, houseTanks };
}

/**
 * Under the lock the match is made again, and the battle stands only if the same tanks still meet at the same levels:
 * so battles that race take turns. A strategy saved meanwhile fights from the next battle on.
 */
export function fightChallenge(
  services: Services,
  caller: PlayerRow,
  challenge: Received<"POST /battles", "body">,
  language: Language,
): Promise<FoughtBattle> {
  const { database, workers, now } = services;
  const contested =
    challenge.opponent === undefined ? `${caller.class_id}:${caller.level}` : nameKey(challenge.opponent);
  return attemptBattle(services, caller, contested, async () => {
    const planned = await database.snapshot(async (db) => {
      // The caller's earlier battles may have moved its level while this one waited.
      const player = await findPlayer(db, caller.id);
      if (!player) throw notSignedIn();
      return lineUp(db, player, challenge, now());
    });
    const played = await playLineup(workers, planned);

    return writeAs(services, caller, async (write) => {
      const { db, player } = write;
      const hopedFor = planned.fighters.flatMap(({ playerId }) => playerId ?? []);
      const { fighters, friendlyReasons } = await lineUp(db, player, challenge, write.now, hopedFor);
      requireUnchanged(planned.fighters.map(standingOf), fighters.map(standingOf));
      const id = await recordBattle(write, { ...played, friendlyReasons });
      const summary = await requireSummary(db, id, { id: player.id, language });
      const { outcome, level, levelChange } = at(summary.tanks, 0);
      return { ...summary, outcome, level: level + levelChange };
    });
  });
}

const standingOf = ({ playerId, level }: Fighter): Partial<Fighter> => ({ playerId, level });

async function lineUp(
  db: Queries,
  player: PlayerRow,
  challenge: Received<"POST /battles", "body">,
  now: Moment,
  hopedFor?: readonly number[],
): Promise<Lineup> {
  const { opponents, houseTanks, friendlyReasons } = await findMatch(db, player, challenge, now, hopedFor);
  requireAsPreviewed(challenge.expectRanked, friendlyReasons.length === 0);
  const fighters = [await fighterOf(db, player, "challenger")];
  for (const opponent of opponents) fighters.push(await fighterOf(db, opponent, "defender"));
  const field = await drawField(db, player.level, fighters.length + houseTanks);
  fighters.push(...Array<Fighter>(houseTanks).fill(houseFighter(houseFor(player.level, field), player.level)));
  return { kind: challenge.kind, friendlyReasons, field, fighters };
}

async function fighterOf(db: Queries, player: PlayerRow, role: Fighter["role"]): Promise<Fighter> {
  const { source } = await requireStrategy(db, player, player.active_strategy_id);
  return { playerId: player.id, house: null, role, level: player.level, source };
}

function requireAsPreviewed(expected: boolean | undefined, ranked: boolean): void {
  if (expected === undefined || expected === ranked) return;
  throw new Refusal(409, "preview-outdated", {
    en: `this battle would now be ${ranked ? "ranked" : "a friendly"}, so it was not fought`,
    it: `ora questa battaglia sarebbe ${ranked ? "classificata" : "un'amichevole"}, quindi non è stata combattuta`,
  });
}
