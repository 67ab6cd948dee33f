import { describe, expect, it } from "vitest";
import { finish } from "../duel/jobs.ts";
import { parseStrategy } from "../language/parse.ts";
import { judging } from "./lesson.ts";
import { LESSONS } from "./lessons.ts";

// Each is the lesson's starter with its hint followed.
const SOLUTIONS = {
  shoot: "SHOOT; otherwise turn right",
  order: "SHOOT; if enemy ahead then move forward; otherwise turn right",
  otherwise: "SHOOT; if enemy ahead then move forward; otherwise turn right",
  not: "if not obstacle ahead then move forward; otherwise turn right",
  and: "SHOOT; if enemy ahead and not obstacle ahead then move forward; otherwise move right",
  or: "SHOOT; if obstacle ahead or not enemy ahead then turn right; otherwise move forward",
  sensor:
    "SHOOT; if enemy seen right then turn right; if enemy seen left then turn left; if enemy seen behind then turn back",
  distance:
    "SHOOT; if enemy ahead and enemy distance <= 4 then wait; if obstacle ahead then move right; otherwise move forward",
  bombs: "if have bombs and not on own bomb then drop bomb; if obstacle ahead then move right; otherwise move forward",
  camper: "SHOOT; if turn < 3 and not obstacle ahead then step forward; if turn < 3 then step back",
};

const judge = (lesson, source: string) =>
  finish(
    judging(
      lesson,
      parseStrategy(source.replaceAll("SHOOT", "if enemy in line of fire then shoot").replaceAll("; ", "\n")),
    ),
  );

it("there are ten", () => {
  expect(LESSONS.map(({ id }) => id)).toEqual(Object.keys(SOLUTIONS));
});

describe.each(LESSONS)("$id", (lesson) => {
  it("can be solved", () => {
    expect(judge(lesson, SOLUTIONS[lesson.id]).passed).toBe(true);
  });

  it("is not solved already", () => {
    expect(finish(judging(lesson, lesson.starter))).toMatchObject({ passed: false, failure: expect.anything() });
  });

  it("quotes only rules that can be read", () => {
    for (const [, rule] of `${lesson.hint.en} ${lesson.hint.it}`.matchAll(
      /`((?:if|se|otherwise|altrimenti) [^`]+)`/g,
    )) {
      expect(parseStrategy(rule).rules).toHaveLength(1);
    }
  });
});

it("extra rules and luck do not count", () => {
  const lesson = LESSONS.find(({ id }) => id === "or");
  expect(judge(lesson, `SHOOT; ${SOLUTIONS.or}`)).toMatchObject({ passed: false, objection: "too-many-rules" });
  expect(judge(LESSONS[0], "SHOOT; if chance 100% then turn left")).toMatchObject({
    passed: false,
    objection: "chance",
  });
});
