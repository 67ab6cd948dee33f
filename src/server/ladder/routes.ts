import type { Language } from "../../base/language.ts";
import type { Identities } from "../http/guard.ts";
import type { Router } from "../http/router.ts";
import { type PlayerRow, writeAs } from "../players/players.ts";
import type { Services } from "../services.ts";
import { awayReport, markSeen } from "./away.ts";
import { fightChallenge, preview } from "./challenges.ts";
import { battlesOf, levelHistory } from "./history.ts";
import { replayFor } from "./replays.ts";
import { leaderboard, profileOf, requireTank } from "./standings.ts";
import { type Reader, requireBattleInSight, requireSummary } from "./summaries.ts";

type ReadRequest<Params> = Identities["anyone"] & { readonly params: Params; readonly language: Language };

async function readerOf({ viewer, language }: ReadRequest<unknown>): Promise<Reader> {
  return { id: (await viewer())?.id, language };
}

export function ladderRoutes(router: Router, services: Services): void {
  const { database, now } = services;
  const { read } = database;

  const tankFor = async ({ params, viewer }: ReadRequest<{ name: string }>): Promise<PlayerRow> =>
    requireTank(read, params.name, await viewer());
  const readerOfBattle = async (call: ReadRequest<{ id: number }>): Promise<Reader> => {
    await requireBattleInSight(read, call.params.id, await call.viewer());
    return readerOf(call);
  };

  router.on("GET /tanks", async ({ query, viewer }) => leaderboard(read, query, await viewer()));

  router.on("GET /tanks/:name", async (call) => profileOf(read, await tankFor(call)));

  router.on("GET /tanks/:name/levels", async (call) => levelHistory(read, await tankFor(call)));

  router.on("GET /tanks/:name/battles", async (call) =>
    battlesOf(read, (await tankFor(call)).id, call.query, await readerOf(call)),
  );

  router.on("GET /battles/preview", ({ player, query }) => preview(read, player, query, now()));

  router.on("POST /battles", ({ once, player, body, language }) =>
    once((services) => fightChallenge(services, player, body, language)),
  );

  router.on("GET /battles/:id", async (call) => {
    const reader = await readerOfBattle(call);
    return database.snapshot((db) => replayFor(db, call.params.id, reader));
  });

  router.on("GET /battles/:id/summary", async (call) =>
    requireSummary(read, call.params.id, await readerOfBattle(call)),
  );

  router.on("GET /me/away", ({ player, language }) => database.snapshot((db) => awayReport(db, player, language)));

  router.on("PUT /me/away/seen", ({ player, body }) =>
    writeAs(services, player, (write) => markSeen(write, body.battleId)),
  );
}
