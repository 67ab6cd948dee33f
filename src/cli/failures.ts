import { InputError } from "../base/errors.ts";
import { type Language, type Localized, localized } from "../base/language.ts";
import { knownCause } from "../server/database/storage-error.ts";
import { nativeCause } from "./native-parts.ts";
import { printable } from "./output.ts";

export const EXIT = { failure: 1, badInput: 2 } as const;

/** Bad input, and the file that it came from. */
export class FileError extends Error {
  readonly file: string;
  readonly input: InputError;

  constructor(file: string, input: InputError) {
    super(input.message);
    this.file = file;
    this.input = input;
  }
}

/** Something outside the input went wrong, such as a full disk or a port in use. */
export class Failure extends Error {
  readonly text: Localized;

  constructor(text: Localized) {
    super(text.en);
    this.text = text;
  }
}

/** Runs `read`, and names `file` in any refusal. */
export function inFile<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new FileError(file, error) : error;
  }
}

/** One line for standard error, and the exit status. */
export function describeFailure(error: unknown, language: Language): { line: string; status: number } {
  if (error instanceof FileError) {
    const { line = 1, column = 1, text } = error.input;
    return { line: printable(`${error.file}:${line}:${column}: ${text[language]}`), status: EXIT.badInput };
  }
  const known = error instanceof InputError || error instanceof Failure;
  const cause = (known ? error.text : unforeseen(error))[language];
  return { line: printable(`caselle: ${cause}`), status: error instanceof InputError ? EXIT.badInput : EXIT.failure };
}

export function systemCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export function systemCause(error: unknown): Localized {
  return knownCause(error) ?? unforeseen(error);
}

function unforeseen(error: unknown): Localized {
  return nativeCause(error) ?? localized(() => (error instanceof Error ? error.message : String(error)));
}
