import { LiveThrow } from "../../api/live.ts";
import { playerOfSession } from "../accounts/sessions.ts";
import { tidyCode } from "../codes.ts";
import type { Router } from "../http/router.ts";
import { requireValid } from "../http/validation.ts";
import { findLobby } from "../lobbies/store.ts";
import type { Services } from "../services.ts";
import { changeTable } from "../tables/change.ts";
import { afterThrow } from "../tables/play.ts";
import { findTable } from "../tables/store.ts";
import { stateOf } from "../tables/views.ts";
import { lobbyTopic, playerTopic, tableTopic } from "./hub.ts";

const CHANGED = { type: "changed" } as const;

export function liveRoutes(router: Router, services: Services): void {
  const { database, now } = services;

  router.live("GET /me/live", ({ player, token }) => ({
    topic: playerTopic(player.id),
    current: async () => (await playerOfSession(database.read, token, now())) && CHANGED,
  }));

  router.live("GET /lobbies/:code/live", ({ params }) => ({
    topic: lobbyTopic(tidyCode(params.code)),
    isShared: true,
    current: async () => (await findLobby(database.read, params.code, now())) && CHANGED,
  }));

  router.live("GET /tables/:code/live", ({ params }) => ({
    topic: tableTopic(tidyCode(params.code)),
    isShared: true,
    async current() {
      const table = await findTable(database.read, params.code, now());
      return table && { type: "table", table: stateOf(table) };
    },
    async hear(said) {
      const asked = requireValid(LiveThrow, said);
      await changeTable(services, params.code, (table) => afterThrow(table, asked.token, asked));
    },
  }));
}
