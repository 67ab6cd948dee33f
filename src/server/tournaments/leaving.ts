import type { Announce } from "../database/database.ts";
import type { Queries } from "../database/schema.ts";

/** Called just before a player is deleted. */
export async function leaveTournaments(_db: Queries, _announce: Announce, _playerId: number): Promise<void> {}
