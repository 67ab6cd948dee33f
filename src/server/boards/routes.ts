import type { Router } from "../http/router.ts";
import { writeAs } from "../players/players.ts";
import type { Services } from "../services.ts";
import { listBoards, publishBoard, withdrawBoard } from "./store.ts";

export function boardRoutes(router: Router, services: Services): void {
  router.on("GET /boards", async () => ({ boards: await listBoards(services.database.read) }));

  router.on("POST /boards", ({ once, player, body }) =>
    once((services) => writeAs(services, player, ({ db, now }) => publishBoard(db, body.source, now))),
  );

  router.on("DELETE /boards/:id", ({ player, params }) =>
    writeAs(services, player, ({ db }) => withdrawBoard(db, params.id)),
  );
}
