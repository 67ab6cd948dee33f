import type { Credentials } from "../../api/accounts.ts";
import { ARENA } from "../database/database.ts";
import { countAttempt, requireRoom } from "../database/throttles.ts";
import { nameKey } from "../players/names.ts";
import { findPlayer, findPlayerNamed, type PlayerRow } from "../players/players.ts";
import { startSession } from "../players/sessions.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { matchesPassword } from "./passwords.ts";
import { wrongPasswordsFor, wrongPasswordsFrom } from "./throttles.ts";

/** The player, if the password is right. A wrong one counts against the account and the address. */
function tryPassword(
  { database, queues, now }: Services,
  { name, password }: Credentials,
  address: string,
): Promise<PlayerRow | undefined> {
  const throttles = [...wrongPasswordsFor(nameKey(name), address), wrongPasswordsFrom(address)];
  // One guess at a time for each account, or a burst would all get in before the first was counted.
  return queues.run(`guess ${nameKey(name)}`, async () => {
    for (const throttle of throttles) await requireRoom(database.read, throttle, now());
    const player = await findPlayerNamed(database.read, name);
    if (player && (await matchesPassword(player.password_hash, password))) return player;
    await database.write(ARENA, async (db) => {
      for (const throttle of throttles) await countAttempt(db, throttle, now());
    });
    return undefined;
  });
}

/** Returns a session's token. */
export async function signIn(services: Services, credentials: Credentials, address: string): Promise<string> {
  const checked = await tryPassword(services, credentials, address);
  if (!checked) throw wrongCredentials();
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
  { player, address }: { player: PlayerRow; address: string },
  password: string,
  key: string,
): Promise<void> {
  if (await tryPassword(services, { name: player.name, password }, address)) return;
  throw new Refusal(403, "wrong-password", { en: "the password is wrong", it: "la password è sbagliata" }, { key });
}

function wrongCredentials(): Refusal {
  return new Refusal(401, "wrong-credentials", {
    en: "the name or the password is wrong",
    it: "il nome o la password sono sbagliati",
  });
}
