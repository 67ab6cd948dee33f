import { describe, expect, it } from "vitest";
import { finish } from "../duel/jobs.ts";
import { parseStrategy } from "../language/parse.ts";
import { printRule } from "../language/print.ts";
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
    "SHOOT; if enemy seen right then turn right; if enemy seen left then turn left; if enemy seen behind then turn back; otherwise wait",
  distance:
    "SHOOT; if enemy ahead and enemy distance <= 4 then wait; if obstacle ahead then move right; otherwise move forward",
  bombs: "if have bombs and not on own bomb then drop bomb; if obstacle ahead then move right; otherwise move forward",
  camper: "SHOOT; if turn < 3 and not obstacle ahead then step forward; if turn < 3 then step back",
  water: "SHOOT; if in water then move east; otherwise wait",
  climb: "SHOOT; if in water then climb",
  hold: "SHOOT; if on high ground and not enemy ahead then turn right; otherwise climb",
  take: "SHOOT; if enemy seen right then turn right; if enemy seen left then turn left; if enemy seen behind then turn back; if enemy on high ground and enemy east then move east; otherwise climb",
  mode: "if obstacle east or mode base then climb and switch to base; otherwise move east",
  modes:
    "if mode base or mode tour and obstacle east then climb and switch to base; if mode tour or obstacle west then move east and switch to tour; otherwise move west",
};

const strategyOf = (source: string) =>
  parseStrategy(source.replaceAll("SHOOT", "if enemy in line of fire then shoot").replaceAll("; ", "\n"));
const judge = (lesson, source: string) => finish(judging(lesson, strategyOf(source)));
const linesOf = ({ rules }) => rules.map((rule) => printRule(rule, "en"));

describe.each(LESSONS)("$id", (lesson) => {
  it("can be solved", () => {
    expect(judge(lesson, SOLUTIONS[lesson.id]).passed).toBe(true);
  });

  it("is not solved already", () => {
    expect(finish(judging(lesson, lesson.starter))).toMatchObject({ passed: false, failure: expect.anything() });
  });

  it.each(["en", "it"])("has a hint in %s that names just the rules which the solution adds", (language) => {
    const quoted = [...lesson.hint[language].matchAll(/`((?:if|se|otherwise|altrimenti) [^`]+)`/g)];
    const starter = linesOf(lesson.starter);
    const isNew = (line) => !starter.includes(line);
    expect(quoted.flatMap(([, rule]) => linesOf(parseStrategy(rule))).filter(isNew)).toEqual(
      linesOf(strategyOf(SOLUTIONS[lesson.id])).filter(isNew),
    );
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
