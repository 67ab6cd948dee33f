import type { Challenge, FriendlyReason } from "../../api/ladder.ts";
import { MELEE_FROM_LEVEL, MELEE_TANKS } from "../../api/limits.ts";
import type { Moment, Queries } from "../database/schema.ts";
import type { PlayerRow } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import { drawPlayer } from "./candidates.ts";
import { MEETINGS, reasonsAgainstDrawn, reasonsAgainstNamed } from "./rules.ts";
import { requireTank } from "./standings.ts";

export interface Match {
  readonly opponents: readonly PlayerRow[];
  /** How many house tanks make up the numbers. */
  readonly houseTanks: number;
  readonly friendlyReasons: FriendlyReason[];
}

/** `hopedFor` lists the players of an earlier draw, challenger first. Each is drawn again if it still may be. */
export async function findMatch(
  db: Queries,
  challenger: PlayerRow,
  challenge: Challenge,
  now: Moment,
  hopedFor: readonly number[] = [],
): Promise<Match> {
  if (challenge.kind === "melee") requireMelee(challenger, challenge);
  if (challenge.opponent !== undefined) return matchByName(db, challenger, challenge.opponent, now);
  const wanted = challenge.kind === "melee" ? MELEE_TANKS - 1 : 1;
  const opponents = await drawOpponents(db, challenger, wanted, now, hopedFor);
  const friendlyReasons = reasonsAgainstDrawn(challenger.level, opponents.length);
  return { opponents, houseTanks: wanted - opponents.length, friendlyReasons };
}

function requireMelee({ level }: PlayerRow, { opponent }: Challenge): void {
  if (opponent !== undefined) {
    const text = {
      en: "a melee's opponents are drawn, and cannot be named",
      it: "gli avversari di una mischia sono estratti a sorte, e non si possono scegliere",
    };
    throw new Refusal(400, "wrong-value", text, { key: "opponent" });
  }
  if (level >= MELEE_FROM_LEVEL) return;
  throw new Refusal(409, "level-too-low", {
    en: `ranked melees begin at level ${MELEE_FROM_LEVEL}, and your tank is at level ${level}`,
    it: `le mischie classificate iniziano dal livello ${MELEE_FROM_LEVEL}, e il tuo carro è al livello ${level}`,
  });
}

async function matchByName(db: Queries, challenger: PlayerRow, name: string, now: Moment): Promise<Match> {
  const opponent = await requireTank(db, name, challenger);
  if (opponent.class_id !== challenger.class_id) {
    const text = {
      en: "a pupil's tank meets only its classmates'",
      it: "il carro di un alunno incontra solo quelli dei compagni",
    };
    throw new Refusal(403, "class-only", text, { key: "opponent" });
  }
  if (opponent.id === challenger.id) {
    const text = { en: "a tank cannot challenge itself", it: "un carro non può sfidare se stesso" };
    throw new Refusal(400, "own-tank", text, { key: "opponent" });
  }
  const friendlyReasons = reasonsAgainstNamed({
    challengerLevel: challenger.level,
    opponentLevel: opponent.level,
    metTooOften: (await metTooOften(db, challenger.id, now)).includes(opponent.id),
    isProtected: opponent.protected_until > now,
  });
  return { opponents: [opponent], houseTanks: 0, friendlyReasons };
}

/** Tanks of the challenger's level, each equally likely, passing over any that would make the battle a friendly. */
async function drawOpponents(
  db: Queries,
  challenger: PlayerRow,
  wanted: number,
  now: Moment,
  hopedFor: readonly number[],
): Promise<PlayerRow[]> {
  const drawn: PlayerRow[] = [];
  const passedOver: number[] = [];
  for (let latest: PlayerRow | undefined = challenger; latest && drawn.length < wanted; ) {
    // In a melee the opponents meet each other too.
    passedOver.push(latest.id, ...(await metTooOften(db, latest.id, now)));
    latest = await drawPlayer(db, { peerOf: challenger, passedOver, now }, hopedFor[drawn.length + 1]);
    if (latest) drawn.push(latest);
  }
  return drawn;
}

/** The players with whom this one has had all the ranked battles that an hour allows. */
async function metTooOften(db: Queries, playerId: number, now: Moment): Promise<number[]> {
  const rivals = await db
    .selectFrom("meetings")
    .select("rival_id")
    .where("player_id", "=", playerId)
    .where("played_at", ">", now - MEETINGS.within)
    .groupBy("rival_id")
    .having(({ fn }) => fn.countAll(), ">=", MEETINGS.most)
    .execute();
  return rivals.map(({ rival_id }) => rival_id);
}
