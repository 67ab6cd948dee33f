import { InputError } from "../../base/errors.ts";
import { type JudgedLesson, judgingAgain } from "../../shared/work/merge-lessons.ts";
import type { WorkStrategy } from "../../shared/work/work.ts";
import { parseWork } from "../../shared/work/work-file.ts";
import { finish } from "../../tanks/duel/jobs.ts";

export interface JudgedWork {
  readonly strategies: readonly WorkStrategy[];
  readonly lessons: readonly JudgedLesson[];
}

/** An error would lose its keys on the way out of the thread. */
export type WorkReading = JudgedWork | { readonly fault: Pick<InputError, "code" | "text" | "line" | "column"> };

export function readWork(source: string): WorkReading {
  try {
    const { strategies, lessons } = parseWork(source);
    return { strategies, lessons: finish(judgingAgain(lessons)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: { code: error.code, text: error.text, line: error.line, column: error.column } };
  }
}
