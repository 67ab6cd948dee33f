import type { Localized } from "../../base/language.ts";
import { FIRST_LESSONS } from "./first-lessons.ts";
import type { Lesson } from "./lesson.ts";
import { LEVEL_LESSONS } from "./level-lessons.ts";
import { TIDE_LESSONS } from "./tide-lessons.ts";

export const CHAPTERS: readonly { readonly title: Localized; readonly lessons: readonly Lesson[] }[] = [
  { title: { en: "On dry land", it: "All'asciutto" }, lessons: FIRST_LESSONS },
  { title: { en: "The tide", it: "La marea" }, lessons: TIDE_LESSONS },
  { title: { en: "Higher levels", it: "I livelli più alti" }, lessons: LEVEL_LESSONS },
];

export const LESSONS: readonly Lesson[] = CHAPTERS.flatMap(({ lessons }) => lessons);
