import { parseStrategy } from "../../tanks/language/parse.ts";
import type { Router } from "../http/router.ts";
import { writeAs } from "../players/players.ts";
import { inKey } from "../refusal.ts";
import type { Services } from "../services.ts";
import {
  activateStrategy,
  addStrategy,
  changeStrategy,
  deleteStrategy,
  garageFor,
  listStrategies,
  requireStrategy,
  strategyWithSource,
} from "./strategies.ts";
import { readDrafts, requireDraftSize, takeOver } from "./take-over.ts";
import { versionsOf } from "./versions.ts";

export function garageRoutes(router: Router, services: Services): void {
  const { read } = services.database;

  router.on("GET /strategies", async ({ player }) => ({ strategies: await listStrategies(read, player) }));

  router.on("POST /strategies", ({ player: caller, body }) => {
    inKey("source", () => parseStrategy(body.source));
    return writeAs(services, caller, async ({ db, player, now }) =>
      strategyWithSource(await addStrategy(db, player.id, body, now), player),
    );
  });

  router.on("POST /strategies/import", async ({ player, body }) => {
    const strategies = await readDrafts(body.strategies, services.now());
    return { ids: await writeAs(services, player, (write) => takeOver(write, strategies)) };
  });

  router.on("GET /strategies/:id", async ({ player, params }) => {
    const owner = await garageFor(read, player, params.id);
    return strategyWithSource(await requireStrategy(read, owner, params.id), owner);
  });

  router.on("PATCH /strategies/:id", ({ player, params, body }) => {
    inKey("source", () => parseStrategy(body.source ?? ""));
    inKey("draft", () => requireDraftSize(body.draft ?? ""));
    return writeAs(services, player, async (write) =>
      strategyWithSource(await changeStrategy(write, params.id, body), write.player),
    );
  });

  router.on("DELETE /strategies/:id", ({ player, params }) =>
    writeAs(services, player, (write) => deleteStrategy(write, params.id)),
  );

  router.on("GET /strategies/:id/versions", async ({ player, params }) => {
    await requireStrategy(read, await garageFor(read, player, params.id), params.id);
    return { versions: await versionsOf(read, params.id) };
  });

  router.on("PUT /me/active-strategy", ({ player, body }) =>
    writeAs(services, player, (write) => activateStrategy(write, body.id)),
  );
}
