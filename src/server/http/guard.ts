import type { FastifyRequest } from "fastify";
import type { Caller } from "../../api/route.ts";
import type { PlayerRow } from "../accounts/players.ts";
import { playerOfSession } from "../accounts/sessions.ts";
import { notSignedIn, Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { requireDevice } from "../tables/company.ts";
import { requireTable } from "../tables/store.ts";
import { bearerToken, sessionToken } from "./credentials.ts";

interface SignedIn {
  readonly player: PlayerRow;
  readonly token: string;
}

/** What a handler learns of its caller, by the kind that the route declares. */
export interface Identities {
  anyone: { readonly token: string | undefined; viewer(): Promise<PlayerRow | undefined> };
  player: SignedIn;
  admin: SignedIn;
  device: { readonly token: string };
}

/** Finds out who is calling, and refuses a caller that the route is not for. */
export async function identify(
  caller: Caller,
  request: FastifyRequest,
  services: Services,
): Promise<Identities[Caller]> {
  if (caller === "device") return identifyDevice(request, services);
  const token = sessionToken(request);
  const viewer = async (): Promise<PlayerRow | undefined> =>
    token === undefined ? undefined : playerOfSession(services.database.read, token, services.now());
  if (caller === "anyone") return { token, viewer };
  const player = await viewer();
  if (token === undefined || !player) throw notSignedIn();
  if (caller === "player" || player.admin) return { player, token };
  throw new Refusal(403, "admin-only", {
    en: "only an administrator can do this",
    it: "può farlo solo un amministratore",
  });
}

async function identifyDevice(request: FastifyRequest, { database, now }: Services): Promise<Identities["device"]> {
  const token = bearerToken(request);
  if (token === undefined) {
    throw new Refusal(401, "no-table-token", {
      en: "send the table's token as a bearer token",
      it: "invia il token del tavolo come bearer token",
    });
  }
  const { code } = request.params as { code: string };
  requireDevice((await requireTable(database.read, code, now())).company, token);
  return { token };
}
