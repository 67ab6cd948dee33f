import { attempt, type InputError } from "../../base/errors.ts";
import type { Work } from "../../shared/work/work.ts";
import { parseWork } from "../../shared/work/work-file.ts";

export type ReadWork = Pick<Work, "strategies" | "lessons">;

/** An error would lose its keys on the way out of the thread. */
export type WorkReading = ReadWork | { readonly fault: Pick<InputError, "code" | "text" | "line" | "column"> };

export function readWork(source: string): WorkReading {
  const [work, fault] = attempt(() => parseWork(source));
  if (fault) return { fault: { code: fault.code, text: fault.text, line: fault.line, column: fault.column } };
  return { strategies: work.strategies, lessons: work.lessons };
}
