import { DAY, SESSION_DAYS } from "../../api/limits.ts";
import type { SessionEnd } from "../../api/session-ends.ts";
import type { Announce } from "../database/database.ts";
import { causeOfEnding, recordEnding } from "../database/endings.ts";
import { playerTopic } from "../database/hub.ts";
import { ONE_ROW, prepared } from "../database/prepared.ts";
import type { Moment, Queries, Row } from "../database/schema.ts";
import { digestOf, newToken } from "../secrets.ts";

/** Returns the token, of which only a hash is kept. */
export async function startSession(
  db: Queries,
  playerId: number,
  now: Moment,
  lifetime = SESSION_DAYS * DAY,
): Promise<string> {
  const token = newToken();
  const session = { token_hash: digestOf(token), player_id: playerId, expires_at: now + lifetime };
  await db.insertInto("sessions").values(session).execute();
  return token;
}

const selectPlayer = prepared((db, { tokenHash, now }: { tokenHash: string; now: Moment }) =>
  db
    .selectFrom("sessions")
    .innerJoin("players", "players.id", "sessions.player_id")
    .selectAll("players")
    .where("token_hash", "=", tokenHash)
    .where("expires_at", ">", now)
    .limit(ONE_ROW),
);

export function playerOfSession(db: Queries, token: string, now: Moment): Promise<Row<"players"> | undefined> {
  return selectPlayer(db, { tokenHash: digestOf(token), now });
}

export async function endSession(db: Queries, announce: Announce, token: string): Promise<void> {
  const ended = await db
    .deleteFrom("sessions")
    .where("token_hash", "=", digestOf(token))
    .returning("player_id")
    .execute();
  for (const session of ended) announce(playerTopic(session.player_id));
}

/** All of a player's, but for the one with the token `keep`. */
export async function endSessions(
  { db, announce, now }: { db: Queries; announce: Announce; now: Moment },
  playerId: number,
  cause: SessionEnd,
  keep?: string,
): Promise<void> {
  const all = db.deleteFrom("sessions").where("player_id", "=", playerId).returning("token_hash");
  const ended = await (keep === undefined ? all : all.where("token_hash", "<>", digestOf(keep))).execute();
  for (const { token_hash } of ended) await recordEnding(db, `session:${token_hash}`, cause, now);
  announce(playerTopic(playerId));
}

/** For a token that does not work. */
export async function endOfSession(db: Queries, token: string): Promise<SessionEnd> {
  return (await causeOfEnding<SessionEnd>(db, `session:${digestOf(token)}`)) ?? "expired";
}
