import { parseStrategy } from "../../tanks/language/parse.ts";
import { requireRoom } from "../database/throttles.ts";
import type { Router } from "../http/router.ts";
import { type PlayerRow, writeAs } from "../players/players.ts";
import { inKey } from "../refusal.ts";
import type { Services } from "../services.ts";
import { savedBy, withinAllowance } from "./allowance.ts";
import { beginMerging, readDrafts, requireDraftSize } from "./merge.ts";
import {
  activateStrategy,
  addStrategy,
  changeStrategy,
  deleteStrategy,
  listStrategies,
  ownerToRead,
  requireStrategy,
  strategyWithSource,
} from "./store.ts";
import { versionsOf } from "./versions.ts";

export function strategyRoutes(router: Router, services: Services): void {
  const { read } = services.database;
  // Before any text is read, so that a refusal costs nothing.
  const requireRoomToSave = ({ id }: PlayerRow): Promise<void> => requireRoom(read, savedBy(id), services.now());

  router.on("GET /strategies", async ({ player }) => ({ strategies: await listStrategies(read, player) }));

  router.on("POST /strategies", ({ once, player, body }) =>
    once(async (services) => {
      await requireRoomToSave(player);
      inKey("source", () => parseStrategy(body.source));
      return writeAs(services, player, async (write) => {
        const added = await withinAllowance(write, [body.source], () =>
          addStrategy(write.db, player.id, body, write.now),
        );
        return strategyWithSource(added, write.player);
      });
    }),
  );

  router.on("POST /strategies/import", ({ once, player, body }) =>
    once(async (finishing) => {
      await requireRoomToSave(player);
      const strategies = await readDrafts(body.strategies, services.now());
      const finish = await beginMerging(read, player, strategies, (work) => writeAs(services, player, work));
      return writeAs(finishing, player, async (write) => ({ ids: (await finish(write)).ids }));
    }),
  );

  router.on("GET /strategies/:id", async ({ player, params }) => {
    const owner = await ownerToRead(read, player, params.id);
    return strategyWithSource(await requireStrategy(read, owner, params.id), owner);
  });

  router.on("PATCH /strategies/:id", async ({ player, params, body }) => {
    if (body.source !== undefined) await requireRoomToSave(player);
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
    await requireStrategy(read, await ownerToRead(read, player, params.id), params.id);
    return { versions: await versionsOf(read, params.id) };
  });

  router.on("PUT /me/active-strategy", ({ player, body }) =>
    writeAs(services, player, (write) => activateStrategy(write, body.id)),
  );
}
