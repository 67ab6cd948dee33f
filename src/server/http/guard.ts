import type { FastifyRequest } from "fastify";
import { ACCOUNT_HEADER } from "../../api/limits.ts";
import type { Caller } from "../../api/route.ts";
import { SESSION_ENDS } from "../../api/session-ends.ts";
import type { PlayerRow } from "../players/players.ts";
import { requireTeacher } from "../players/school-ties.ts";
import { endOfSession, playerOfSession } from "../players/sessions.ts";
import { adminOnly, notSignedIn, Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { bearerToken, sessionToken } from "./credentials.ts";

interface SignedIn {
  readonly player: PlayerRow;
  readonly token: string;
}

/** What a handler learns of its caller, by the kind that the route declares. */
export interface Identities {
  anyone: { readonly token: string | undefined; viewer(): Promise<PlayerRow | undefined> };
  player: SignedIn;
  teacher: SignedIn;
  admin: SignedIn;
  device: { readonly token: string };
}

/** Refuses a token that is not one of the devices at the goose table with this code. */
export type AdmitDevice = (code: string, token: string) => Promise<void>;

export class Guard {
  readonly #services: Services;
  readonly #admitDevice: AdmitDevice;

  constructor(services: Services, admitDevice: AdmitDevice) {
    this.#services = services;
    this.#admitDevice = admitDevice;
  }

  /** Finds out who is calling, and refuses a caller that the route is not for. */
  async identify(caller: Caller, request: FastifyRequest): Promise<Identities[Caller]> {
    if (caller === "device") return this.#identifyDevice(request);
    const token = await sessionToken(this.#services, request);
    if (caller === "anyone") return { token, viewer: () => this.playerOf(request) };
    const player = await this.playerOf(request);
    if (token === undefined) throw notSignedIn();
    if (!player) throw notSignedIn(SESSION_ENDS[await endOfSession(this.#services.database.read, token)]);
    if (caller === "teacher") return { player: requireTeacher(player), token };
    if (caller === "player" || player.admin) return { player, token };
    throw adminOnly();
  }

  /** Whose session the request holds, as of now. */
  async playerOf(request: FastifyRequest): Promise<PlayerRow | undefined> {
    const token = await sessionToken(this.#services, request);
    if (token === undefined) return undefined;
    const player = await playerOfSession(this.#services.database.read, token, this.#services.now());
    if (player) requireMeantAccount(request, player.id);
    return player;
  }

  async #identifyDevice(request: FastifyRequest): Promise<Identities["device"]> {
    const token = bearerToken(request);
    if (token === undefined) {
      throw new Refusal(401, "no-table-token", {
        en: "send the table's token as a bearer token",
        it: "invia il token del tavolo come bearer token",
      });
    }
    await this.#admitDevice((request.params as { code: string }).code, token);
    return { token };
  }
}

/** A browser's tabs share one cookie, so a tab may still be at work for somebody who has since left. */
function requireMeantAccount(request: FastifyRequest, account: number): void {
  const meant = request.headers[ACCOUNT_HEADER];
  if (meant === undefined || meant === String(account)) return;
  throw new Refusal(409, "other-account", {
    en: "this request is for another account than the one that is signed in, so nothing was done",
    it: "questa richiesta è per un account diverso da quello che ha fatto l'accesso, quindi non è stato fatto nulla",
  });
}
