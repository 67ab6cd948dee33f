import { inflateRawSync } from "node:zlib";
import type { Replay } from "../../api/ladder.ts";
import { at } from "../../base/errors.ts";
import { MOST_DRAWS, rulesOf } from "../../tanks/battle/replay.ts";
import { luckOf } from "../../tanks/field/start.ts";
import { parseStrategy } from "../../tanks/language/parse.ts";
import type { Queries } from "../database/schema.ts";
import { type Reader, requireSummary } from "./summaries.ts";

/** The stored replay has no strategy in it. The reader's own is added here, so there is never one to take out. */
export async function replayFor(db: Queries, id: number, reader: Reader): Promise<Replay> {
  const summary = await requireSummary(db, id, reader);
  const stored = await db
    .selectFrom("battles")
    .select(["replay", "seed"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  const replay: Replay = JSON.parse(inflateRawSync(stored.replay).toString());
  for (const [position, tank] of replay.tanks.entries()) tank.name = at(summary.tanks, position).name;

  const position = summary.tanks.findIndex(({ mine }) => mine);
  if (position < 0) return replay;
  const kept = await db
    .selectFrom("participants")
    .innerJoin("battle_sources", "battle_sources.id", "participants.source_id")
    .select(["source", "draw_count"])
    .where("battle_id", "=", id)
    .where("position", "=", position)
    .executeTakeFirst();
  if (!kept || kept.draw_count > MOST_DRAWS) return replay;
  const { source, draw_count } = kept;
  const own = at(replay.tanks, position);
  own.strategy = { source, draws: Array.from({ length: draw_count }, luckOf(stored.seed, own.seat)).join(" ") };
  return { ...replay, rules: Math.max(replay.rules, rulesOf(parseStrategy(source))) };
}
