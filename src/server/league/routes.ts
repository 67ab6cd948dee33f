import type { SeasonChoice, Sparring } from "../../api/league.ts";
import { SPARRING_BATTLES } from "../../api/tournament-limits.ts";
import type { Language } from "../../base/language.ts";
import { parseStrategy } from "../../tanks/language/parse.ts";
import { ARENA } from "../database/database.ts";
import type { Queries } from "../database/schema.ts";
import { spend } from "../database/throttles.ts";
import { requireFields } from "../fields/store.ts";
import { CHANGED } from "../http/feed.ts";
import type { Identities } from "../http/guard.ts";
import type { Router } from "../http/router.ts";
import { requireTank } from "../ladder/standings.ts";
import { requireBattleInSight } from "../ladder/summaries.ts";
import { type PlayerWrite, writeAs } from "../players/players.ts";
import { canSee, classOf, OPEN_ARENA, teaches } from "../players/sight.ts";
import { adminOnly, inKey, Refusal } from "../refusal.ts";
import { digestOf } from "../secrets.ts";
import type { Services } from "../services.ts";
import type { Spar } from "../threads/spar.ts";
import { enterLeague, leaveLeague, requireLeagueOn } from "./entries.ts";
import { markSeen, ownLeague, tankLeague } from "./news.ts";
import { rulesIn, type Season } from "./results.ts";
import { findOpenSeason, openSeason, startSeason } from "./seasons.ts";
import { leagueTopic } from "./settle.ts";
import { ladderSpar, leagueSpar } from "./sparring.ts";
import { tryRules } from "./trials.ts";
import { entryView, leagueView, pastSeasons, type Reader } from "./views.ts";
import { currentSeason } from "./waiting.ts";

type ReadRequest = Identities["anyone"] & {
  readonly query: { class?: number | undefined };
  readonly language: Language;
};

const noSuchLeague = (): Refusal =>
  new Refusal(404, "no-such-league", {
    en: "there is no such class or season",
    it: "questa classe o questa stagione non esiste",
  });

export function leagueRoutes(router: Router, services: Services): void {
  const { database, workers, queues, now } = services;

  async function leagueOf({ viewer, query, language }: ReadRequest): Promise<{ season: Season; reader: Reader }> {
    const player = await viewer();
    const classId = query.class ?? classOf(player);
    if (!(await canSee(database.read, player, classId))) throw noSuchLeague();
    return { season: await currentSeason(services, classId), reader: { id: player?.id, language } };
  }

  /** One at a time for each caller, so that callers take turns. */
  async function play(caller: string, find: (db: Queries) => Promise<Spar>): Promise<Sparring> {
    const throttle = { key: `sparring ${digestOf(caller)}`, most: SPARRING_BATTLES };
    await database.write(ARENA, (db) => spend(db, throttle, now()));
    return queues.run(`spar ${caller}`, async () => {
      const task = await database.snapshot(find);
      const { replay, whatIf, start } = await workers.spar(task);
      return { replay: JSON.parse(replay), whatIf: whatIf && JSON.parse(whatIf), mine: task.mine, start };
    });
  }

  router.on("GET /league", async (call) => {
    const { season, reader } = await leagueOf(call);
    return database.snapshot((db) => leagueView(db, season, call.query, reader));
  });

  router.on("GET /league/seasons", async (call) => ({
    seasons: await pastSeasons(database.read, (await leagueOf(call)).season.class_id, call.language),
  }));

  router.on("GET /league/seasons/:number", async (call) => {
    const { season: open, reader } = await leagueOf(call);
    return database.snapshot(async (db) => {
      const seasons = db.selectFrom("league_seasons").selectAll().where("class_id", "=", open.class_id);
      const season = await seasons.where("number", "=", call.params.number).executeTakeFirst();
      if (!season) throw noSuchLeague();
      return leagueView(db, season, call.query, reader);
    });
  });

  router.on("POST /league/seasons", ({ once, player, body: { classId = OPEN_ARENA, ...choice } }) =>
    once((services) =>
      writeAs(services, player, async (write) => {
        await requireChoice(write, classId, choice);
        return { number: (await startSeason(write, classId, choice)).number };
      }),
    ),
  );

  router.on("PUT /league/next", ({ player, body: { classId = OPEN_ARENA, ...choice } }) =>
    writeAs(services, player, async (write) => {
      await requireChoice(write, classId, choice);
      const { id } = await openSeason(write, classId);
      await write.db
        .updateTable("league_seasons")
        .set({ next: JSON.stringify(choice) })
        .where("id", "=", id)
        .execute();
      write.announce(leagueTopic(classId));
    }),
  );

  router.on("GET /league/entries/:id", async (call) => {
    const { season } = await leagueOf(call);
    return queues.run(`entry ${call.address}`, () =>
      database.snapshot((db) => entryView(db, season, call.params.id, call.language)),
    );
  });

  router.on("GET /league/entries/:id/battle", async (call) => {
    const { season, reader } = await leagueOf(call);
    return play(String(reader.id ?? call.address), (db) => leagueSpar(db, season, call.params.id, call.query, reader));
  });

  router.on("GET /league/me", async ({ player, language }) => {
    await requireLeagueOn(database.read, player.class_id);
    const open = await findOpenSeason(database.read, player.class_id);
    const season = open && open.ends_at <= now() ? await currentSeason(services, player.class_id) : open;
    return season
      ? database.snapshot((db) => ownLeague(db, season, player, language))
      : { entry: null, passedBy: [], ended: null };
  });

  router.on("PUT /league/me", ({ player, body }) =>
    writeAs(services, player, (write) => enterLeague(write, body.strategyId)),
  );

  router.on("DELETE /league/me", ({ player }) =>
    writeAs(services, player, (write) => leaveLeague(write, write.player)),
  );

  router.on("PUT /league/me/seen", ({ player }) => writeAs(services, player, markSeen));

  router.on("POST /league/trials", async ({ player, body, language, reply }) => {
    const rules = rulesIn(body.source, "source");
    const gone = new AbortController();
    reply.raw.once("close", () => gone.abort());
    return tryRules(services, player, rules, language, gone.signal);
  });

  router.on("POST /league/battles", async ({ player, body, language }) => {
    const first = { name: player.tank_name, rules: rulesIn(body.source, "source") };
    const season = await currentSeason(services, player.class_id);
    return play(String(player.id), (db) => leagueSpar(db, season, first, body, { id: player.id, language }));
  });

  router.on("POST /battles/:id/again", async ({ player, params, body: { source }, language }) => {
    if (source !== undefined) inKey("source", () => parseStrategy(source));
    await requireBattleInSight(database.read, params.id, player);
    return play(String(player.id), (db) => ladderSpar(db, params.id, player, source, language));
  });

  router.on("GET /tanks/:name/league", async ({ params, viewer }) =>
    tankLeague(database.read, await requireTank(database.read, params.name, await viewer())),
  );

  router.live("GET /league/live", ({ query, viewer }) => ({
    topic: leagueTopic(query.class ?? OPEN_ARENA),
    current: async () =>
      query.class === undefined || (await canSee(database.read, await viewer(), query.class)) ? CHANGED : undefined,
  }));
}

/** The server's league is its administrators' to run, and a class's its teachers'. */
async function requireChoice(
  { db, player }: PlayerWrite,
  classId: number,
  { fields = [] }: SeasonChoice,
): Promise<void> {
  if (classId === OPEN_ARENA && !player.admin) throw adminOnly();
  if (classId !== OPEN_ARENA && !(await teaches(db, player, classId))) throw noSuchLeague();
  await requireFields(db, fields, player.admin ? "all" : "published");
}
