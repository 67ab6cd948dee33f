import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { faultIn, savedForms } from "../../../test/saved-forms.ts";
import { builtInStrategy, compare, parseReplay, playBattle, printReplay } from "../index.ts";
import { printCondition } from "../language/print.ts";
import { explainStep } from "./explain.ts";
import { firstDifference } from "./timeline.ts";

const DUEL = readFileSync("test/golden/tanks-duel-v1.json", "utf8");
const MELEE = readFileSync("test/golden/tanks-melee-v1.json", "utf8");
const rewritten = (text: string) => text.replace('"rules": 1', '"rules": 2');

it("the golden replays open whole, and are written back under the newest rules", () => {
  expect(parseReplay(DUEL)).toMatchObject({ winner: 0, turns: 9, ground: [6, 3], ending: "destroyed" });
  expect(parseReplay(MELEE)).toMatchObject({ winner: 1, turns: 23, places: [2, 1, 4, 3], ground: [22, 16, 7, 1] });
  for (const text of [DUEL, MELEE]) expect(printReplay(parseReplay(text), { strategies: "all" })).toBe(rewritten(text));
});

it("a seed still gives the golden battle", () => {
  const { tanks } = parseReplay(DUEL);
  const battle = playBattle(
    tanks.map(({ name, strategy }) => ({ name, strategy })),
    { seed: 7 },
  );
  expect(printReplay(battle, { strategies: "all" })).toBe(rewritten(DUEL));
});

it("holds only the strategies that were asked for", () => {
  const shared = printReplay(parseReplay(DUEL), { strategies: [1] });
  expect(shared).not.toContain("chance");
  const battle = parseReplay(shared);
  const [secret, known] = [0, 1].map((tank) => battle.steps.findIndex((step) => step.tank === tank));
  expect([battle.steps[secret].rule, explainStep(battle, secret)]).toEqual([null, undefined]);
  expect(explainStep(battle, known)?.at(-1)?.held).toBe(true);
});

it("never writes a file too large to open", () => {
  const strategy = `if ${Array(2000).fill("chance 0%").join(" or ")} then shoot`;
  const battle = playBattle([{ strategy }, { strategy }, { strategy: "" }]);
  const { tanks } = parseReplay(printReplay(battle, { strategies: "all" }));
  expect(tanks.map((tank) => tank.strategy !== undefined)).toEqual([false, false, true]);
});

it.each(savedForms(MELEE).filter(([form]) => form !== "extra spaces"))(
  "%s gives the clean file's result",
  (_, bytes) => {
    expect(printReplay(parseReplay(bytes))).toBe(rewritten(MELEE));
  },
);

it.each([
  [DUEL.replace('"version": 1', '"version": 2, "novelty": 1'), /^3:14: a newer Caselle saved this replay/],
  [DUEL.replace('"rules": 1', '"rules": 4'), /^4:12: a newer Caselle/],
  [DUEL.slice(0, 400), /ends too soon/],
  [DUEL.replace('"level"', '"levl"'), /unknown key "levl"; did you mean "level"/],
  [DUEL.replace('"winner": 0', '"winner": 1'), /do not lead to the result/],
  [DUEL.replace("chance 30%", "chance 99%"), /does not follow its strategy in turn/],
  [DUEL.replace(/"draws": "\d+[^"]*"/, '"draws": ""'), /too few chance draws/],
  [MELEE.replace(/"actions": "[^"]+"/, '"actions": "."'), /has no action for turn 2/],
  [MELEE.replace(/("actions": "[^"]+)"/, '$1.."'), /actions after the end/],
  [MELEE.replace('"actions": "', '"actions": "?'), /cannot hold "\?"/],
  [MELEE.replace(/"seat": \d/, '"seat": 8'), /the seats must be 1 to 4/],
  ['{ "format": "caselle-goose-replay" }', /replay of a goose game/],
  ['{ "squares": 63 }', /not a Caselle replay/],
  ["[".repeat(100_000), /nested too deeply/],
])("names what is wrong with a damaged file (%#)", (text, cause) => {
  expect(faultIn(() => parseReplay(text))).toMatch(cause);
});

it("why? names the tests that failed, with what they read", () => {
  const strategy =
    "if have bombs and not facing east then wait\nif enemy behind or enemy distance < 7 then wait\notherwise shoot";
  const starts = [
    { x: 0, y: 0, heading: "east" },
    { x: 7, y: 0, heading: "east" },
  ] as const;
  const verdicts = explainStep(playBattle([{ strategy }, { strategy }], { starts }), 0);
  expect(
    verdicts.map(({ findings }) => findings.map(({ wanted, readings }) => [printCondition(wanted, "en"), ...readings])),
  ).toEqual([[["not facing east"]], [["enemy behind"], ["enemy distance < 7", 7, 7]], []]);
});

it("each start that a comparison calls lost was won, is lost, and parts at the tank's own action", () => {
  const [old, revised, rival] = ["sapper", "hunter", "wanderer"].map(builtInStrategy);
  const [change] = compare(old, revised, { opponents: [{ name: "rival", strategy: rival }] }).opponents;
  expect(change.new).toMatchObject({ wins: 1390, draws: 100, losses: 558 });
  expect(change.gain).toBe((1440 - change.old.wins - change.old.draws / 2) / 2048);
  expect(change.nowLost.length).toBeGreaterThan(100);
  for (const start of change.nowLost) {
    const [before, after] = [old, revised].map((strategy) => playBattle([{ strategy }, { strategy: rival }], start));
    expect([before.winner, after.winner, after.steps[firstDifference(before, after)].tank]).toEqual([0, 1, 0]);
  }
});
