import type { Trial } from "../../api/league.ts";
import { MINUTE } from "../../api/limits.ts";
import { LEAGUE_CHANGES } from "../../api/tournament-limits.ts";
import type { Language } from "../../base/language.ts";
import { ARENA, type Database } from "../database/database.ts";
import type { Queries } from "../database/schema.ts";
import { spend, storedBytes } from "../database/throttles.ts";
import { type PlayerRow, writeAs } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { savedBy } from "../strategies/allowance.ts";
import { requireLeagueOn } from "./entries.ts";
import { addDuels, keepText, resultsAmong, type Season } from "./results.ts";
import { openSeason } from "./seasons.ts";
import { dropDuels, settle, textsInPlay, textTopic } from "./settle.ts";
import { opponentsIn } from "./standings.ts";
import { rankOf, scoresOf } from "./table.ts";
import { against } from "./views.ts";
import { currentSeason, waitForHouseTanks, waitUntil } from "./waiting.ts";

/** Less than a page waits. What was played by then is kept, so asking again goes on from there. */
const PATIENCE_MS = 2.5 * MINUTE;

const TOO_MANY = {
  code: "too-many-trials",
  text: {
    en: `you can try ${LEAGUE_CHANGES} texts in five minutes`,
    it: `puoi provare ${LEAGUE_CHANGES} testi in cinque minuti`,
  },
};

/** Plays what is not yet known, in the player's turns. If the caller goes away, so does that work. */
export async function tryRules(
  services: Services,
  player: PlayerRow,
  rules: string,
  language: Language,
  gone: AbortSignal,
): Promise<Trial> {
  const { database, queues } = services;
  await writeAs(services, player, async ({ db, now }) => {
    await requireLeagueOn(db, player.class_id);
    await spend(db, { key: `league trials ${player.id}`, most: LEAGUE_CHANGES, refusal: TOO_MANY }, now);
    // The text is stored for an hour.
    await spend(db, savedBy(player.id), now, storedBytes(rules));
  });
  const stop = AbortSignal.any([gone, AbortSignal.timeout(PATIENCE_MS)]);
  return queues.run(`trial ${player.id}`, async () => {
    // The table may gain an entry, or the season end, while the duels are played.
    while (!stop.aborted) {
      const season = await currentSeason(services, player.class_id);
      if (!(await waitForHouseTanks(database, season, stop))) break;
      const text = await writeAs(services, player, (write) => keepText(write, rules));
      const found = await database.snapshot((db) => trialOf(db, season, player, text, language));
      if ("score" in found) return found;
      await writeAs(services, player, async (write) => {
        const isOpen = (await openSeason(write, season.class_id)).id === season.id;
        const isKept = (await keepText(write, rules)) === text;
        if (isOpen && isKept && !(await textsInPlay(write.db, season)).has(text))
          await addDuels(write, season, player.id, text, found.missing);
      });
      const isPlayed = async (): Promise<boolean> => !(await textsInPlay(database.read, season)).has(text);
      if (!(await waitUntil(database, textTopic(text), isPlayed, stop)))
        await giveUp(database, services.now(), season, text, player);
    }
    throw new Refusal(503, "trial-unfinished", {
      en: "the server is busy, and the trial is not finished: ask again, and it goes on from where it is",
      it: "il server è occupato e la prova non è finita: richiedila, e riprende da dove è arrivata",
    });
  });
}

function giveUp(database: Database, now: number, season: Season, text: number, player: PlayerRow): Promise<void> {
  return database.write(ARENA, async (db, announce) => {
    const current = await db.selectFrom("league_seasons").selectAll().where("id", "=", season.id).executeTakeFirst();
    if (!current) return;
    await dropDuels({ db, announce, now }, current, text, player.id);
    // An entry with the same rules may have been waiting for those duels.
    await settle({ db, announce, now }, current);
  });
}

async function trialOf(
  db: Queries,
  season: Season,
  player: PlayerRow,
  text: number,
  language: Language,
): Promise<Trial | { missing: number[][] }> {
  const all = await opponentsIn(db, season, language);
  // The season has just ended.
  if (all.length === 0) return { missing: [] };
  const own = all.find(({ player_id }) => player_id === player.id);
  const opponents = all.filter((each) => each !== own);
  const rivals = opponents.map(({ text_id }) => text_id);
  const results = await resultsAmong(db, season, [text, ...rivals]);
  const missing = results.missing(text, rivals);
  if (missing.flat().length > 0) return { missing };
  const scores = scoresOf([...rivals, text], results);
  const score = scores.get(text) ?? 0;
  const players = opponents.flatMap(({ house, text_id }) => (house ? [] : (scores.get(text_id) ?? 0)));
  const entered = own && (await against(db, season, own.text_id, opponents));
  return {
    score,
    rank: rankOf(score, players),
    players: players.length + 1,
    opponents: (await against(db, season, text, opponents)).map((each, index) => ({
      ...each,
      entered: entered?.[index]?.share ?? null,
    })),
  };
}
