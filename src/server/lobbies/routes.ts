import { tidyCode } from "../../api/codes.ts";
import type { Lobby } from "../../api/lobbies.ts";
import type { Language } from "../../base/language.ts";
import { causeOfEnding } from "../database/endings.ts";
import { lobbyTopic } from "../database/hub.ts";
import { CHANGED } from "../http/feed.ts";
import type { Once } from "../http/repeats.ts";
import type { Router } from "../http/router.ts";
import { type PlayerRow, type PlayerWrite, writeAs } from "../players/players.ts";
import type { Services } from "../services.ts";
import { changeSettings, openLobby, rematch } from "./hosting.ts";
import { leaveLobbies, removeMember, takePart } from "./members.ts";
import { startBattle } from "./start.ts";
import {
  findLobbyInSight,
  lobbiesOf,
  lobbyFor,
  type OpenLobby,
  placeIn,
  requireLobby,
  requireLobbyInSight,
} from "./store.ts";

interface Member {
  readonly player: PlayerRow;
  readonly language: Language;
}

export function lobbyRoutes(router: Router, services: Services): void {
  const { database, now } = services;
  const show = ({ player, language }: Member, lobby: OpenLobby): Lobby =>
    lobbyFor(lobby, { id: player.id, language }, now());
  const change = async (call: Member, work: (write: PlayerWrite) => Promise<OpenLobby>): Promise<Lobby> =>
    show(call, await writeAs(services, call.player, work));
  const changeOnce = (
    call: Member & { once: Once<Lobby> },
    work: (write: PlayerWrite) => Promise<OpenLobby>,
  ): Promise<Lobby> =>
    call.once(
      (services) => writeAs(services, call.player, work),
      (lobby) => show(call, lobby),
    );

  router.on("GET /lobbies", async (call) => ({
    lobbies: (await lobbiesOf(database.read, call.player.id, now())).map((lobby) => show(call, lobby)),
  }));

  router.on("GET /lobbies/:code", async ({ params, viewer, language }) => {
    const player = await viewer();
    const lobby = await requireLobbyInSight(database.read, params.code, player, now());
    const cause = player && (await causeOfEnding(database.read, placeIn(lobby.code, player.id)));
    return { ...lobbyFor(lobby, { id: player?.id, language }, now()), ...(cause && { removed: true }) };
  });

  router.live("GET /lobbies/:code/live", ({ params, viewer }) => ({
    topic: lobbyTopic(tidyCode(params.code)),
    current: async () => (await findLobbyInSight(database.read, params.code, await viewer(), now())) && CHANGED,
  }));

  router.on("POST /lobbies", (call) => changeOnce(call, (write) => openLobby(write, call.body)));

  router.on("PATCH /lobbies/:code", (call) =>
    change(call, (write) => changeSettings(write, call.params.code, call.body)),
  );

  router.on("PUT /lobbies/:code/me", (call) =>
    changeOnce(call, (write) => takePart(write, call.params.code, call.body)),
  );

  router.on("DELETE /lobbies/:code/me", ({ player, params }) =>
    writeAs(services, player, async ({ db, announce }) =>
      leaveLobbies(db, announce, player.id, (await requireLobby(db, params.code, now())).code),
    ),
  );

  router.on("DELETE /lobbies/:code/members/:id", (call) =>
    change(call, (write) => removeMember(write, call.params.code, call.params.id)),
  );

  router.on("POST /lobbies/:code/start", async (call) =>
    show(call, await startBattle(services, call.player, call.params.code)),
  );

  router.on("POST /lobbies/:code/rematch", (call) => change(call, (write) => rematch(write, call.params.code)));
}
