import { InputError, quote } from "../../base/errors.ts";
import { hashPassword, setPassword } from "../../server/accounts/passwords.ts";
import { createPlayer, newcomerOf } from "../../server/accounts/sign-up.ts";
import { type Announce, ARENA, openDatabase, type Storage } from "../../server/database/database.ts";
import type { Queries } from "../../server/database/schema.ts";
import { requireName } from "../../server/players/names.ts";
import { findPlayerNamed } from "../../server/players/players.ts";
import { Refusal } from "../../server/refusal.ts";
import { Output } from "../output.ts";
import { askPassword } from "./password.ts";
import { describeStorage, reach, requireData, type StorageOptions, storageOf } from "./storage.ts";

export async function createAdmin(typed: string, options: StorageOptions): Promise<void> {
  const output = new Output(options);
  const storage = storageOf(options);
  const name = await asInput(async () => requireName(typed));
  const newcomer = await asInput(async () =>
    newcomerOf({ name, password: await askPassword(output) }, output.language),
  );
  const id = await asInput(() => write(storage, (db) => createPlayer(db, newcomer, true, Date.now())));
  const place = describeStorage(storage);
  if (output.wantsJson) return output.json({ id, name });
  output.line({ en: `${name} is now an administrator of ${place}`, it: `${name} ora amministra ${place}` });
}

export async function resetPassword(typed: string, options: StorageOptions): Promise<void> {
  const output = new Output(options);
  const storage = storageOf(options);
  requireData(storage);
  const passwordHash = await asInput(async () => hashPassword(await askPassword(output)));
  const { id, name } = await write(storage, async (db, announce) => {
    const player = await findPlayerNamed(db, typed);
    if (!player) {
      throw new InputError("no-such-account", {
        en: `there is no account called ${quote(typed)}`,
        it: `non c'è nessun account di nome ${quote(typed)}`,
      });
    }
    await setPassword({ db, announce, player }, passwordHash);
    return player;
  });
  if (output.wantsJson) return output.json({ id, name });
  output.line({ en: `${name} has a new password`, it: `${name} ha una nuova password` });
}

async function write<Result>(
  storage: Storage,
  work: (db: Queries, announce: Announce) => Promise<Result>,
): Promise<Result> {
  const database = await reach(storage, () => openDatabase(storage, "guest"));
  return database.write(ARENA, work).finally(() => database.close());
}

/** What the server would refuse is wrong usage here. */
function asInput<Result>(attempt: () => Promise<Result>): Promise<Result> {
  return attempt().catch((error) => {
    throw error instanceof Refusal ? new InputError(error.code, error.text) : error;
  });
}
