import { z } from "zod";
import { MAX_LEVEL } from "../tanks/field/figures.ts";
import { MAX_TANKS } from "../tanks/field/settings.ts";
import { ByCode, Id, IdInUrl, Time } from "./common.ts";
import type { RouteTable } from "./route.ts";

const LobbyMember = z.object({
  id: Id,
  name: z.string().describe("The tank's"),
  level: Id.describe("The level that it would fight at"),
  host: z.boolean(),
  ready: z.boolean(),
});
export type LobbyMember = z.infer<typeof LobbyMember>;

export const Lobby = z.object({
  code: z.string(),
  members: z.array(LobbyMember).describe("In order of arrival"),
  houseTanks: z.array(z.object({ house: z.string(), name: z.string(), level: Id })),
  equalLevel: Id.nullable().describe("Everybody's level. If null, each has its own, and house tanks the host's"),
  fieldId: Id.nullable().describe("Null to draw one with enough seats"),
  fieldRetired: z.boolean().describe("The chosen field has been withdrawn, so one will be drawn"),
  battle: z
    .object({ id: Id, startsAt: Time.describe("When every screen should begin to play it") })
    .nullable()
    .describe("Set from the start until a rematch"),
  now: Time.describe("The server's clock, to set against `startsAt`"),
  expiresAt: Time,
  you: z
    .object({ id: Id, host: z.boolean(), ready: z.boolean(), strategyId: Id.describe("The active one, unless chosen") })
    .nullable()
    .describe("Null unless the caller has joined"),
  removed: z.boolean().optional().describe("When reading a lobby: the host has removed the caller from it"),
});
export type Lobby = z.infer<typeof Lobby>;

export const LobbySettings = z.strictObject({
  houseTanks: z
    .array(z.string().max(100))
    .max(MAX_TANKS - 1)
    .optional()
    .describe("The whole list, as names of built-in strategies"),
  equalLevel: Id.max(MAX_LEVEL).nullable().optional(),
  fieldId: Id.nullable().optional().describe("A published field"),
});
export type LobbySettings = z.infer<typeof LobbySettings>;

export const LobbyChoice = z.strictObject({ strategyId: Id.optional(), ready: z.boolean().optional() });
export type LobbyChoice = z.infer<typeof LobbyChoice>;

const inLobby = { caller: "player", params: ByCode, answer: Lobby } as const;

export const LOBBY_ROUTES = {
  "GET /lobbies": {
    caller: "player",
    summary: "The lobbies that the caller is in",
    answer: z.object({ lobbies: z.array(Lobby) }),
  },
  "POST /lobbies": {
    caller: "player",
    creates: true,
    summary: "Open a lobby, as its host",
    body: LobbySettings,
    status: 201,
    answer: Lobby,
  },
  "GET /lobbies/:code": { ...inLobby, caller: "anyone", summary: "A lobby" },
  "PATCH /lobbies/:code": { ...inLobby, summary: "Host: set house tanks, levels or field", body: LobbySettings },
  "PUT /lobbies/:code/me": {
    ...inLobby,
    creates: true,
    summary: "Join if not yet in; choose a strategy; be ready or not",
    body: LobbyChoice,
  },
  "DELETE /lobbies/:code/me": {
    caller: "player",
    summary: "Leave. The next to have arrived becomes host, and an empty lobby closes",
    params: ByCode,
  },
  "DELETE /lobbies/:code/members/:id": {
    ...inLobby,
    summary: "Host: remove another member",
    params: ByCode.extend({ id: IdInUrl }),
  },
  "POST /lobbies/:code/start": { ...inLobby, summary: "Host: fight, once the others are ready. A repeat does nothing" },
  "POST /lobbies/:code/rematch": { ...inLobby, summary: "Host: go back to choosing, with nobody ready" },
} as const satisfies RouteTable;
