import { describe, expect, it } from "vitest";
import { playBattle } from "../battle/battle.ts";
import { finish } from "../duel/jobs.ts";
import { battleStart, duelStarts } from "../duel/starts.ts";
import { parseStrategy } from "../language/parse.ts";
import { printRule } from "../language/print.ts";
import { judging } from "./lesson.ts";
import { LESSONS } from "./lessons.ts";
import { fieldOf } from "./parts.ts";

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
  range: "SHOOT; if enemy distance <= my range then turn right",
  melee: "SHOOT; if enemies > 1 then wait; if not on high ground then climb; otherwise turn right",
  stride: "SHOOT; if enemy east then step east; if enemy west then move west; otherwise turn right",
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
    const quoted = [...lesson.hints[0][language].matchAll(/`((?:if|se|otherwise|altrimenti) [^`]+)`/g)];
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

describe("goals", () => {
  const sensor = LESSONS.find(({ id }) => id === "sensor");
  const bombs = LESSONS.find(({ id }) => id === "bombs");
  const wasHit = ({ steps }) =>
    steps.some(({ tank, effect }) => (effect.kind === "hit" && tank === 1) || (effect.kind === "blast" && tank === 0));
  const bomber = { ...bombs, opponent: { strategy: strategyOf(SOLUTIONS.bombs) } };
  it.each([
    ["never hit by a shot", sensor, { kind: "unhit" }, (battle) => !wasHit(battle)],
    ["never hit by a bomb", bomber, { kind: "unhit" }, (battle) => !wasHit(battle)],
    ["win by turn 12", sensor, { kind: "win", byTurn: 12 }, ({ winner, turns }) => winner === 0 && turns <= 12],
  ])("%s counts the starts that a recorded battle shows", (_, lesson, goal, isMet) => {
    const field = fieldOf("11... ..... ..#.. ...22");
    const settings = { ...lesson.settings, turns: 40 };
    const starts = duelStarts(field, false, 0);
    const tanks = [{ strategy: strategyOf(SOLUTIONS.or) }, { strategy: lesson.opponent.strategy }];
    const met = Array.from({ length: starts.count }, (_, index) =>
      playBattle(tanks, { field, ...settings, ...battleStart(field, starts, index) }),
    ).filter(isMet).length;
    expect(met % starts.count).toBeGreaterThan(0);
    expect(judge({ ...lesson, field, settings, goal: { ...goal, percent: 100 } }, SOLUTIONS.or).achieved).toBe(met);
  });

  it.each([
    ["SHOOT; otherwise turn right", undefined],
    ["SHOOT; if turn > 0 then turn right", "other-words"],
    ["SHOOT; if not enemy in line of fire then turn right", "other-words"],
    ["SHOOT; otherwise turn right and switch to base", "other-words"],
    ["SHOOT; otherwise move right", "other-words"],
  ])("with three words allowed, %s meets the objection %s", (source, objection) => {
    const words = { conditions: ["line-of-fire"], actions: ["shoot", "turn"] };
    expect(judge({ ...LESSONS[0], goal: { ...LESSONS[0].goal, words } }, source).objection).toBe(objection);
  });
});
