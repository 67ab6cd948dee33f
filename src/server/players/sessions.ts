import { DAY, SESSION_DAYS } from "../../api/limits.ts";
import type { Announce } from "../database/database.ts";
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

export async function endSessions(db: Queries, announce: Announce, playerId: number, keep?: string): Promise<void> {
  const sessions = db.deleteFrom("sessions").where("player_id", "=", playerId);
  await (keep === undefined ? sessions : sessions.where("token_hash", "<>", digestOf(keep))).execute();
  announce(playerTopic(playerId));
}
