import type { Language } from "../../base/language.ts";
import { writeAs } from "../accounts/players.ts";
import type { Identities } from "../http/guard.ts";
import type { Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { awayReport, markSeen } from "./away.ts";
import { fightChallenge, preview } from "./challenges.ts";
import { battlesOf, levelHistory } from "./history.ts";
import { replayFor } from "./replays.ts";
import { leaderboard, profileOf, requireTank } from "./standings.ts";
import { type Reader, requireSummary } from "./summaries.ts";

async function readerOf({ viewer, language }: Identities["anyone"] & { language: Language }): Promise<Reader> {
  return { id: (await viewer())?.id, language };
}

export function ladderRoutes(router: Router, services: Services): void {
  const { database, workers, now } = services;
  const { read } = database;

  router.on("GET /tanks", ({ query }) => leaderboard(read, query));

  router.on("GET /tanks/:name", async ({ params }) => profileOf(read, await requireTank(read, params.name)));

  router.on("GET /tanks/:name/levels", async ({ params }) => levelHistory(read, await requireTank(read, params.name)));

  router.on("GET /tanks/:name/battles", async (call) =>
    battlesOf(read, (await requireTank(read, call.params.name)).id, call.query, await readerOf(call)),
  );

  router.on("GET /battles/preview", ({ player, query }) => preview(read, player, query, now()));

  router.on("POST /battles", ({ player, body, language }) =>
    writeAs(services, player, (write) => fightChallenge(write, workers, body, language)),
  );

  router.on("GET /battles/:id", async (call) => {
    const reader = await readerOf(call);
    return database.snapshot((db) => replayFor(db, call.params.id, reader));
  });

  router.on("GET /battles/:id/summary", async (call) => requireSummary(read, call.params.id, await readerOf(call)));

  router.on("GET /me/away", ({ player, language }) => database.snapshot((db) => awayReport(db, player, language)));

  router.on("PUT /me/away/seen", ({ player, body }) =>
    writeAs(services, player, (write) => markSeen(write, body.battleId)),
  );
}
