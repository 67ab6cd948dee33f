import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parseExercise, printExercise } from "../../../tanks/lessons/exercise-file.ts";
import { LESSONS } from "../../../tanks/lessons/lessons.ts";
import { draftOf, fileOf } from "./draft.ts";

const sample = parseExercise(readFileSync("test/golden/exercise-v1.json"));
const draft = draftOf(sample, "it");

it("an exercise that is opened and saved is the same file", () => {
  expect(fileOf(sample.lesson.id, draftOf(sample, "en"))).toBe(printExercise(sample));
});

it.each(LESSONS)("a copy of the lesson $id keeps its terms, and its texts in both languages", (lesson) => {
  const { title, brief, hints, field, level, tanks, goal } = lesson;
  expect(parseExercise(fileOf("x-copy", draftOf({ lesson }, "it"))).lesson).toMatchObject({
    title,
    brief,
    hints,
    field,
    level,
    tanks,
    goal,
  });
});

it.each([
  [{ opponent: "if chance 50% then shoot" }, /^the opponent: .*cannot use chance/],
  [{ starter: "if enemy" }, /^the starting rules: /],
  [{ sketch: { ...draft.sketch, rows: ["1...", "....", "....", "...."] } }, /^the field: /],
  [{ sketch: { ...draft.sketch, rows: Array(4).fill("11111.22222") } }, /^the field: zones 1 and 2 make 12800 starts/],
  [{ hints: { en: "a\nb\nc\nd\ne\nf", it: "" } }, /at most 5 hints/],
])("names the part at fault %#", (change, cause) => {
  expect(() => fileOf("x-copy", { ...draft, ...change })).toThrow(
    expect.objectContaining({ text: expect.objectContaining({ en: expect.stringMatching(cause) }) }),
  );
});
