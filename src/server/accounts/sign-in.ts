import type { FastifyRequest } from "fastify";
import type { Credentials } from "../../api/accounts.ts";
import { ARENA } from "../database/database.ts";
import { countAttempt, requireRoom } from "../database/throttles.ts";
import { nameKey } from "../players/names.ts";
import { findPlayer, findPlayerNamed, type PlayerRow } from "../players/players.ts";
import { startSession } from "../players/sessions.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { hasSignedIn, markOf } from "./browser-mark.ts";
import { matchesPassword, NO_PASSWORD } from "./passwords.ts";
import { wrongPasswordLimits } from "./throttles.ts";

interface Origin {
  readonly address: string;
  readonly request: FastifyRequest;
}

/** The player, if the password is right. A wrong one counts against the account, the browser and the address. */
function tryPassword(
  { database, queues, now }: Services,
  { name, password }: Credentials,
  { address, request }: Origin,
): Promise<PlayerRow | undefined> {
  const mark = markOf(request);
  // One guess at a time for each account, or a burst would all get in before the first was counted.
  return queues.run(`guess ${nameKey(name)}`, async () => {
    const player = await findPlayerNamed(database.read, name);
    // A pupil has no password, so what is stored in its place is no secret.
    const isKnown =
      player !== undefined && player.password_hash !== NO_PASSWORD && hasSignedIn(mark, player.password_hash);
    const throttles = wrongPasswordLimits(nameKey(name), address, mark.id, isKnown);
    for (const throttle of throttles) await requireRoom(database.read, throttle, now());
    if (player && (await matchesPassword(player.password_hash, password))) return player;
    await database.write(ARENA, async (db) => {
      for (const throttle of throttles) await countAttempt(db, throttle, now());
    });
    return undefined;
  });
}

/** Returns a session's token. */
export async function signIn(services: Services, credentials: Credentials, origin: Origin): Promise<string> {
  const checked = await tryPassword(services, credentials, origin);
  if (!checked) throw wrongCredentials();
  return admit(services, checked);
}

/** For a sign-up that is repeated after a lost answer. Returns a session's token. */
export async function signInAgain(services: Services, credentials: Credentials, origin: Origin): Promise<string> {
  return admit(services, await requireSamePassword(services, credentials, origin));
}

/** A repeat of a request that set a password succeeds only with that password, and counts as a guess otherwise. */
export async function requireSamePassword(
  services: Services,
  credentials: Credentials,
  origin: Origin,
): Promise<PlayerRow> {
  const player = await tryPassword(services, credentials, origin);
  if (player) return player;
  throw new Refusal(409, "already-done", {
    en: "an earlier try did get through, with another password: from now on, sign in with that one",
    it: "un tentativo precedente era arrivato, con un'altra password: d'ora in poi accedi con quella",
  });
}

function admit(services: Services, checked: PlayerRow): Promise<string> {
  return services.database.write(ARENA, async (db) => {
    const player = await findPlayer(db, checked.id);
    // The password may have been changed while this one was being checked.
    if (player?.password_hash !== checked.password_hash) throw wrongCredentials();
    if (!player.suspended) return startSession(db, player.id, services.now());
    throw new Refusal(403, "suspended", {
      en: "this account is suspended: ask an administrator",
      it: "questo account è sospeso: rivolgiti a un amministratore",
    });
  });
}

/** Asks a signed-in player for the password again. `key` is where the request holds it. */
export async function confirmPassword(
  services: Services,
  call: Origin & { readonly player: PlayerRow },
  password: string,
  key: string,
): Promise<void> {
  if (await tryPassword(services, { name: call.player.name, password }, call)) return;
  throw new Refusal(403, "wrong-password", { en: "the password is wrong", it: "la password è sbagliata" }, { key });
}

function wrongCredentials(): Refusal {
  return new Refusal(401, "wrong-credentials", {
    en: "the name or the password is wrong",
    it: "il nome o la password sono sbagliati",
  });
}
