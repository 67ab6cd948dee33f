import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { InputError } from "../../base/errors.ts";
import { decode, KIB } from "../../base/text.ts";
import { readBytes } from "../files.ts";
import type { Output } from "../output.ts";

/** The first line of standard input, or on a terminal a password typed twice and never shown. */
export async function askPassword(output: Output): Promise<string> {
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
