import { InputError } from "../../base/errors.ts";
import type { Work } from "../../shared/work/work.ts";
import { parseWork } from "../../shared/work/work-file.ts";

export type ReadWork = Pick<Work, "strategies" | "lessons">;

/** An error would lose its keys on the way out of the thread. */
export type WorkReading = ReadWork | { readonly fault: Pick<InputError, "code" | "text" | "line" | "column"> };

export function readWork(source: string): WorkReading {
  try {
    const { strategies, lessons } = parseWork(source);
    return { strategies, lessons };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: { code: error.code, text: error.text, line: error.line, column: error.column } };
  }
}
