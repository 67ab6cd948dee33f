import type { Leaderboard, TankProfile } from "../../api/ladder.ts";
import type { Received } from "../../api/routes.ts";
import { quote } from "../../base/errors.ts";
import { isoTime, type Queries } from "../database/schema.ts";
import { contains } from "../database/search.ts";
import { nameKey } from "../players/names.ts";
import type { PlayerRow } from "../players/players.ts";
import { canSee, classOf, type Viewer } from "../players/sight.ts";
import { Refusal } from "../refusal.ts";

/** A suspended player's tank is out of sight, and so is one of another class. */
export async function requireTank(db: Queries, name: string, viewer: Viewer): Promise<PlayerRow> {
  const player = await db.selectFrom("players").selectAll().where("tank_key", "=", nameKey(name)).executeTakeFirst();
  if (player && !player.suspended && (await canSee(db, viewer, player.class_id))) return player;
  throw new Refusal(404, "no-such-tank", {
    en: `there is no tank called ${quote(name)}`,
    it: `non c'è nessun carro di nome ${quote(name)}`,
  });
}

export async function profileOf(db: Queries, player: PlayerRow): Promise<TankProfile> {
  return profile(player, await countsByLevel(db, player));
}

export async function leaderboard(
  db: Queries,
  query: Received<"GET /tanks", "query">,
  viewer: Viewer,
): Promise<Leaderboard> {
  const tanks = db.selectFrom("players").where("class_id", "=", classOf(viewer)).where("suspended", "=", 0);
  // The first two are in the index, and settle it for most.
  const everyone = query.all
    ? tanks
    : tanks.where((eb) => eb("level", ">", 1).or("wins", ">", 0).or("draws", ">", 0).or("defeats", ">", 0));
  const matches = query.search ? everyone.where(contains("tank_key", nameKey(query.search))) : everyone;
  const ranking = matches.selectAll().orderBy("level", "desc").orderBy("wins", "desc").orderBy("id");
  const players = await ranking.limit(query.limit).offset(query.offset).execute();
  // A page that is neither full nor past the end is the last one, and saves going through the players again.
  const isLast = players.length < query.limit && (players.length > 0 || query.offset === 0);
  const { total } = isLast
    ? { total: query.offset + players.length }
    : await matches.select(({ fn }) => fn.countAll<number>().as("total")).executeTakeFirstOrThrow();
  const lowest = players.at(-1);
  const counts = lowest ? await countsByLevel(db, lowest) : [];
  return { total, tanks: players.map((player) => profile(player, counts)) };
}

interface LevelCount {
  readonly level: number;
  readonly count: number;
}

function countsByLevel(db: Queries, above: PlayerRow): Promise<LevelCount[]> {
  return db
    .selectFrom("players")
    .select(({ fn }) => ["level", fn.countAll<number>().as("count")])
    .where("class_id", "=", above.class_id)
    .where("suspended", "=", 0)
    .where("level", ">", above.level)
    .groupBy("level")
    .execute();
}

function profile(player: PlayerRow, counts: readonly LevelCount[]): TankProfile {
  const { tank_name, level, wins, draws, defeats, created_at } = player;
  const rank = counts.reduce((sum, each) => sum + (each.level > level ? each.count : 0), 1);
  return { name: tank_name, level, rank, wins, draws, defeats, createdAt: isoTime(created_at) };
}
