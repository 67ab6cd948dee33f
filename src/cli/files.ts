import {
  closeSync,
  fstatSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { InputError, START_OF_FILE } from "../base/errors.ts";
import { type Localized, localized } from "../base/language.ts";
import { hintFor } from "../base/suggest.ts";
import { bytesToRead } from "../base/text.ts";
import { Failure, FileError, inFile, systemCause, systemCode } from "./failures.ts";

const STANDARD_INPUT = "-";

/** The files that this command has read, which it must never write over. */
const inputs: Stats[] = [];

/** Reads a file, or standard input for `-`. It stops just past `limit`, so a huge file is refused at once. */
export function readBytes(path: string, limit: number): Uint8Array {
  const buffer = Buffer.allocUnsafe(bytesToRead(limit) + 1);
  let descriptor: number | undefined;
  try {
    descriptor = path === STANDARD_INPUT ? 0 : openSync(path, "r");
    inputs.push(fstatSync(descriptor));
    let size = 0;
    for (let count = -1; count !== 0 && size < buffer.length; size += count) count = readSome(descriptor, buffer, size);
    return Uint8Array.from(buffer.subarray(0, size));
  } catch (error) {
    throw new FileError(path, new InputError("unreadable", systemCause(error), START_OF_FILE));
  } finally {
    if (descriptor) closeSync(descriptor);
  }
}

function readSome(descriptor: number, buffer: Buffer, offset: number): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer, offset, buffer.length - offset, null);
    } catch (error) {
      // A pipe that does not block has nothing yet: wait for its writer.
      if (systemCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** A kind of thing that is given as a path, or as the name of a built-in one. */
export interface InputKind<Thing> {
  /** Reads like "built-in field". */
  readonly builtInLabel: Localized;
  readonly builtInNames: readonly string[];
  readonly builtIn: (name: string) => Thing;
  readonly parse: (bytes: Uint8Array) => Thing;
  readonly limit: number;
}

/** A file wins over a built-in of the same name. */
export function loadInput<Thing>(argument: string, kind: InputKind<Thing>): Thing {
  const found = argument === STANDARD_INPUT ? "file" : whatIsAt(argument);
  const name = argument.toLowerCase();
  if (found !== "file" && kind.builtInNames.includes(name)) return kind.builtIn(name);
  if (found === "nothing" && !/[\\/.]/.test(argument)) {
    const hint = hintFor(argument, kind.builtInNames);
    const cause = {
      en: `no such file or ${kind.builtInLabel.en}; ${hint.en}`,
      it: `non è un file né ${kind.builtInLabel.it}; ${hint.it}`,
    };
    throw new FileError(argument, new InputError("unreadable", cause, START_OF_FILE));
  }
  return inFile(argument, () => kind.parse(readBytes(argument, kind.limit)));
}

function whatIsAt(path: string): "file" | "folder" | "nothing" {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return "nothing";
  }
}

/** Writes beside the file and then renames, so that a failure leaves the old file whole. */
export function saveFile(path: string, text: string): void {
  let draft: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) {
      writeFileSync(path, text);
      return;
    }
    if (existing && inputs.some(({ dev, ino }) => dev === existing.dev && ino === existing.ino)) {
      throw new InputError("overwrites-input", {
        en: `${path} is one of this command's inputs: save under another name`,
        it: `${path} è uno dei file letti da questo comando: salva con un altro nome`,
      });
    }
    const target = existing ? realpathSync(path) : path;
    draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, text, { mode: existing?.mode });
    renameSync(draft, target);
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (draft) rmSync(draft, { force: true });
    const verb = { en: "cannot write", it: "impossibile scrivere" };
    throw new Failure(localized((language) => `${verb[language]} ${path}: ${systemCause(error)[language]}`));
  }
}
