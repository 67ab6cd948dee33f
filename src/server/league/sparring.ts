import { inflateRawSync } from "node:zlib";
import type { Replay } from "../../api/ladder.ts";
import type { Received } from "../../api/routes.ts";
import { at } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import { parseReplay } from "../../tanks/battle/replay.ts";
import { houseTank } from "../../tanks/house/strategies.ts";
import type { Queries } from "../database/schema.ts";
import { requireSummary } from "../ladder/summaries.ts";
import type { PlayerRow } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import type { Spar } from "../threads/spar.ts";
import { fieldsOf, type Season, textsOf } from "./results.ts";
import { opponentsIn, requireEntry } from "./standings.ts";
import type { Reader } from "./views.ts";

/** The first tank is an entry, or rules that a player is trying. */
export async function leagueSpar(
  db: Queries,
  season: Season,
  first: number | { readonly name: string; readonly rules: string },
  { opponent, field, outcome, example, start }: Omit<Received<"POST /league/battles", "body">, "source">,
  reader: Reader,
): Promise<Spar> {
  const table = await opponentsIn(db, season, reader.language);
  const source = fieldsOf(season)[field]?.source;
  if (source === undefined) {
    const text = { en: "the season has no such field", it: "la stagione non ha questo campo" };
    throw new Refusal(404, "no-such-field", text, { key: "field" });
  }
  const tankOf = async (id: number): Promise<Spar["tanks"][number] & { isMine: boolean }> => {
    const entry = requireEntry(table, id);
    const isMine = entry.player_id === reader.id;
    const rules = (await textsOf(db, [entry.text_id])).get(entry.text_id) ?? "";
    return { name: entry.name, source: rules, level: season.level, shown: isMine || entry.house, isMine };
  };
  const tried = { level: season.level, shown: true, isMine: true };
  const tanks = [
    typeof first === "number" ? await tankOf(first) : { name: first.name, source: first.rules, ...tried },
    await tankOf(opponent),
  ];
  const mine = tanks.findIndex(({ isMine }) => isMine);
  return { field: source, tanks, mine: mine < 0 ? undefined : mine, from: start ?? { outcome, example } };
}

/** A battle that the player's tank fought, from the same start and with the same luck, with other rules if any are given. */
export async function ladderSpar(
  db: Queries,
  id: number,
  player: PlayerRow,
  source: string | undefined,
  language: Language,
): Promise<Spar> {
  const summary = await requireSummary(db, id, { id: player.id, language });
  const mine = summary.tanks.findIndex((tank) => tank.mine);
  if (mine < 0) {
    throw new Refusal(403, "not-your-battle", {
      en: "only a player who fought a battle can play it again",
      it: "solo chi ha combattuto una battaglia può rigiocarla",
    });
  }
  const { replay, seed } = await db
    .selectFrom("battles")
    .select(["replay", "seed"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  const stored = inflateRawSync(replay).toString();
  const fought = await db
    .selectFrom("participants")
    .leftJoin("battle_sources", "battle_sources.id", "source_id")
    .select("source")
    .where("battle_id", "=", id)
    .orderBy("position")
    .execute();
  const tanks = summary.tanks.map(({ name, level, house }, index) => {
    const rules = (index === mine ? source : undefined) ?? (house ? houseTank(house).rules : at(fought, index).source);
    if (rules !== null) return { name, level, source: rules, shown: index === mine || house !== null };
    throw new Refusal(410, "rules-gone", {
      en: "the rules that one of these tanks fought with are no longer kept",
      it: "le regole con cui ha combattuto uno di questi carri non sono più conservate",
    });
  });
  const starts = parseReplay(stored).tanks.map(({ start }) => start);
  return { field: (JSON.parse(stored) as Replay).field, tanks, mine, from: { starts, seed } };
}
