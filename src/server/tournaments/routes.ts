import type { Replay } from "../../api/ladder.ts";
import type { Tournament } from "../../api/tournaments.ts";
import type { Language } from "../../base/language.ts";
import type { Example } from "../../shared/tournament/example.ts";
import type { Work } from "../database/backend.ts";
import { CHANGED } from "../http/feed.ts";
import type { Router } from "../http/router.ts";
import { type PlayerRow, type PlayerWrite, writeAs } from "../players/players.ts";
import type { Services } from "../services.ts";
import { duelScores, findExample, findFinal, headToHead } from "./duels.ts";
import { isForPupils, joinTournament, namedPlayers, removeEntrant, requireInvited, withdraw } from "./entrants.ts";
import { cancelTournament, changeSettings, deleteTournament, openTournament } from "./hosting.ts";
import { readAhead, startTournament } from "./start.ts";
import { findTournament, requireOwnTournament, tournamentTopic } from "./store.ts";
import { entrantsOf, invitationTo, listTournaments, type Reader, standingsCsv, tournamentFor } from "./views.ts";

interface Caller {
  readonly player: PlayerRow;
  readonly language: Language;
}

const readerOf = ({ player, language }: Caller): Reader => ({ id: player.id, language });

export function tournamentRoutes(router: Router, services: Services): void {
  const { database, workers } = services;
  const show = (call: Caller, id: number): Promise<Tournament> =>
    database.snapshot((db) => tournamentFor(db, id, readerOf(call)));
  const change = async (
    call: Caller & { readonly params: { readonly id: number } },
    work: (write: PlayerWrite, id: number) => Promise<void>,
  ): Promise<Tournament> => {
    await writeAs(services, call.player, (write) => work(write, call.params.id));
    return show(call, call.params.id);
  };
  const replay = async (find: Work<Example>): Promise<Replay> =>
    JSON.parse(await workers.example(await database.snapshot(find)));

  router.on("GET /tournaments", async (call) => ({
    tournaments: await listTournaments(database.read, readerOf(call)),
  }));

  router.on("POST /tournaments", ({ once, player, body }) =>
    once(async (services) => {
      const named = body.entrants ? await namedPlayers(database.read, player, body.entrants) : [];
      const readings = await readAhead(database.read, named);
      return writeAs(services, player, async (write) => ({ id: await openTournament(write, body, readings) }));
    }),
  );

  router.on("GET /tournaments/join/:code", (call) =>
    database.snapshot(async (db) =>
      invitationTo(db, await requireInvited(db, call.player, call.params.code), readerOf(call)),
    ),
  );

  router.on("GET /tournaments/join/:code/door", async ({ params }) => ({
    byCard: await isForPupils(database.read, params.code),
  }));

  router.on("POST /tournaments/join", (call) =>
    call.once((services) =>
      writeAs(services, call.player, async (write) =>
        tournamentFor(write.db, await joinTournament(write, call.body.code), readerOf(call)),
      ),
    ),
  );

  router.on("GET /tournaments/:id", (call) => show(call, call.params.id));

  router.on("PATCH /tournaments/:id", (call) => change(call, (write, id) => changeSettings(write, id, call.body)));

  router.on("DELETE /tournaments/:id", ({ player, params }) =>
    writeAs(services, player, (write) => deleteTournament(write, params.id)),
  );

  router.on("DELETE /tournaments/:id/me", ({ player, params }) =>
    writeAs(services, player, (write) => withdraw(write, params.id)),
  );

  router.on("DELETE /tournaments/:id/entrants/:entrant", (call) =>
    change(call, (write, id) => removeEntrant(write, id, call.params.entrant)),
  );

  router.on("POST /tournaments/:id/start", async (call) => {
    const { id, status } = await requireOwnTournament(database.read, call.params.id, call.player.id);
    const entrants = status === "open" ? await entrantsOf(database.read, id, call.language) : [];
    const readings = await readAhead(
      database.read,
      entrants.flatMap(({ player_id }) => player_id ?? []),
    );
    return change(call, (write) => startTournament(write, id, readings));
  });

  router.on("POST /tournaments/:id/cancel", (call) => change(call, cancelTournament));

  router.on("GET /tournaments/:id/head-to-head", async ({ player, params, query, reply }) => {
    const scores = await database.snapshot((db) => headToHead(db, params.id, player.id, query.field));
    // Checking each of up to 374,250 numbers against the schema would hold up other requests.
    reply.type("application/json; charset=utf-8").serializer(JSON.stringify);
    return scores;
  });

  router.on("GET /tournaments/:id/duels/:a/:b", ({ player, params }) =>
    database.snapshot((db) => duelScores(db, params, player.id)),
  );

  router.on("GET /tournaments/:id/duels/:a/:b/battle", (call) =>
    replay((db) => findExample(db, call.params, call.query, readerOf(call))),
  );

  router.on("GET /tournaments/:id/final", (call) => replay((db) => findFinal(db, call.params.id, readerOf(call))));

  router.on("GET /tournaments/:id/standings.csv", async (call) => {
    const tournament = await show(call, call.params.id);
    call.reply.type("text/csv; charset=utf-8");
    call.reply.header("content-disposition", `attachment; filename="tournament-${tournament.id}.csv"`);
    return standingsCsv(tournament);
  });

  router.live("GET /tournaments/:id/live", ({ player, params }) => ({
    topic: tournamentTopic(params.id),
    current: async () => (await findTournament(database.read, params.id, player.id)) && CHANGED,
  }));
}
