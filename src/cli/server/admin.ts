import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { InputError, quote } from "../../base/errors.ts";
import { decode, KIB } from "../../base/text.ts";
import { hashPassword, setPassword } from "../../server/accounts/passwords.ts";
import { createPlayer, newcomerOf } from "../../server/accounts/sign-up.ts";
import { openBackedUp } from "../../server/backup/folder.ts";
import { type Announce, ARENA } from "../../server/database/database.ts";
import type { Queries } from "../../server/database/schema.ts";
import { requireName } from "../../server/players/names.ts";
import { findPlayerNamed } from "../../server/players/players.ts";
import { Refusal } from "../../server/refusal.ts";
import { readBytes } from "../files.ts";
import { Output } from "../output.ts";
import { backupFolderOf, describeStorage, reach, requireData, storageOf, type UpgradeOptions } from "./storage.ts";

export async function createAdmin(typed: string, options: UpgradeOptions): Promise<void> {
  const output = new Output(options);
  const storage = storageOf(options);
  const name = await asInput(async () => requireName(typed));
  const newcomer = await asInput(async () =>
    newcomerOf({ name, password: await askPassword(output) }, output.language),
  );
  const id = await asInput(() => write(options, (db) => createPlayer(db, newcomer, true, Date.now())));
  const place = describeStorage(storage);
  if (output.wantsJson) return output.json({ id, name });
  output.line({ en: `${name} is now an administrator of ${place}`, it: `${name} ora amministra ${place}` });
}

export async function resetPassword(typed: string, options: UpgradeOptions): Promise<void> {
  const output = new Output(options);
  const storage = storageOf(options);
  requireData(storage);
  const passwordHash = await asInput(async () => hashPassword(await askPassword(output)));
  const { id, name } = await write(options, async (db, announce) => {
    const player = await findPlayerNamed(db, typed);
    if (!player) {
      throw new InputError("no-such-account", {
        en: `there is no account called ${quote(typed)}`,
        it: `non c'è nessun account di nome ${quote(typed)}`,
      });
    }
    await setPassword({ db, announce, player, now: Date.now() }, passwordHash, "password-reset");
    return player;
  });
  if (output.wantsJson) return output.json({ id, name });
  output.line({ en: `${name} has a new password`, it: `${name} ha una nuova password` });
}

async function write<Result>(
  options: UpgradeOptions,
  work: (db: Queries, announce: Announce) => Promise<Result>,
): Promise<Result> {
  const database = await reach(storageOf(options), (storage) =>
    openBackedUp(storage, backupFolderOf(options), "guest"),
  );
  return database.write(ARENA, work).finally(() => database.close());
}

/** What the server would refuse is wrong usage here. */
function asInput<Result>(attempt: () => Promise<Result>): Promise<Result> {
  return attempt().catch((error) => {
    throw error instanceof Refusal ? new InputError(error.code, error.text) : error;
  });
}

/** The first line of standard input, or on a terminal a password typed twice and never shown. */
async function askPassword(output: Output): Promise<string> {
  // Windows PowerShell writes its files in UTF-16.
  if (!process.stdin.isTTY) return decode(readBytes("-", 4 * KIB)).split(/\r?\n/, 1)[0] ?? "";
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: unseen, terminal: true, historySize: 0 });
  const lines = terminal[Symbol.asyncIterator]();
  const typed: string[] = [];
  for (const prompt of [
    { en: "Password: ", it: "Password: " },
    { en: "Once more: ", it: "Ripetila: " },
  ]) {
    process.stderr.write(output.pick(prompt));
    const { done, value } = await lines.next();
    process.stderr.write("\n");
    if (done) throw new InputError("cancelled", { en: "no password was given", it: "non è stata data una password" });
    typed.push(value);
  }
  terminal.close();
  const [first = "", second] = typed;
  if (first === second) return first;
  throw new InputError("passwords-differ", { en: "the two passwords differ", it: "le due password sono diverse" });
}
