import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { finish } from "../src/tanks/duel/jobs.ts";
import { parseStrategy } from "../src/tanks/language/parse.ts";
import { parseExercise, printExercise } from "../src/tanks/lessons/exercise-file.ts";
import { judging } from "../src/tanks/lessons/lesson.ts";
import { LESSONS } from "../src/tanks/lessons/lessons.ts";

const GOLDEN = readFileSync("test/golden/exercise-v1.json", "utf8");

it("the golden exercise opens whole, and its solution meets its goal", () => {
  const exercise = parseExercise(GOLDEN);
  expect(printExercise(exercise)).toBe(GOLDEN);
  const judgement = finish(judging(exercise.lesson, parseStrategy(exercise.solution)));
  expect(judgement).toMatchObject({ passed: true, achieved: 128 });
  expect(printExercise({ lesson: exercise.lesson })).not.toContain("teacher's own");
});

it("the golden exercise of a melee opens whole", () => {
  const sample = readFileSync("test/golden/exercise-v2.json", "utf8");
  const { lesson } = parseExercise(sample);
  expect(lesson).toMatchObject({ level: 5, tanks: 4 });
  expect(printExercise({ lesson })).toBe(sample);
});

it.each(LESSONS)("the lesson $id can be written as an exercise, and is judged the same", (lesson) => {
  const copy = parseExercise(printExercise({ lesson: { ...lesson, id: "x-copy" } })).lesson;
  expect(copy).toMatchObject({ title: lesson.title, brief: lesson.brief, hints: lesson.hints, goal: lesson.goal });
  expect(finish(judging(copy, copy.starter))).toEqual(finish(judging(lesson, lesson.starter)));
});

it.each([
  [{ format: "caselle-class" }, "not a Caselle exercise"],
  [{ version: 3, later: true }, "a newer Caselle"],
  [{ id: "shoot" }, '"id" must be "x-"'],
  [{ title: " " }, '"title" must have 1 to 80 characters, not 0'],
  [{ title: "a\u0000" }, "control character"],
  [{ hints: Array(6).fill("a") }, "at most 5 hints"],
  [{ field: "1111111111\n1111111111\n2222222222\n2222222222" }, "12800 starts"],
  [{ opponent: { name: "Luck", rules: "if chance 5% then shoot" } }, "cannot use chance"],
  [{ starter: "if enemy" }, '"starter": '],
  [{ settings: { turns: 501 } }, "from 1 to 500"],
  [{ goal: { kind: "unhit", byTurn: 5 } }, '"byTurn" is for a goal that wins'],
  [{ goal: { kind: "win", words: { conditions: [], actions: ["shot"] } } }, '"shoot"'],
])("refuses %j", (change, cause) => {
  expect(() => parseExercise(JSON.stringify({ ...JSON.parse(GOLDEN), ...change }))).toThrow(cause);
});
