import type { Localized } from "../../base/language.ts";
import { FIRST_LESSONS } from "./first-lessons.ts";
import type { Lesson } from "./lesson.ts";
import { TIDE_LESSONS } from "./tide-lessons.ts";

export const CHAPTERS: readonly { readonly title: Localized; readonly lessons: readonly Lesson[] }[] = [
  { title: { en: "On dry land", it: "All'asciutto" }, lessons: FIRST_LESSONS },
  { title: { en: "The tide", it: "La marea" }, lessons: TIDE_LESSONS },
];

export const LESSONS: readonly Lesson[] = CHAPTERS.flatMap(({ lessons }) => lessons);
