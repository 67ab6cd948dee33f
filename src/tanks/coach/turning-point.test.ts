import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { setUp } from "../battle/battle.ts";
import { explainStep } from "../battle/explain.ts";
import { rivalsOn } from "../house/strategies.ts";
import { builtInField, builtInStrategy, parseReplay, playBattle, printReplay, printStrategy } from "../index.ts";
import { playChanged, turningPoint } from "./turning-point.ts";

const starts = [
  { x: 0, y: 0, heading: "east" },
  { x: 2, y: 0, heading: "west" },
] as const;
const LATE = [
  { name: "Late", strategy: "if turn > 1 then shoot\notherwise wait" },
  { name: "Gunner", strategy: "otherwise shoot" },
];

it("names a shot that hits", () => {
  expect(turningPoint(LATE, { starts })).toMatchObject({ turn: 1, actions: { 0: "shoot" } });
});

it("never names first an action that comes to nothing", () => {
  const field = builtInField("island");
  const sources = rivalsOn(field).map((name) => printStrategy(builtInStrategy(name)));
  const effects = new Set<string>();
  for (let seed = 0; seed < 64; seed++) {
    const [own, rival] = [seed % 4, (seed >> 2) % 4].map((index) => ({ strategy: sources[index] }));
    const { turn, actions } = turningPoint([own, rival], { field, seed });
    if (turn === null) continue;
    const strategy = `if turn = ${turn} then ${actions[0]}\n${own.strategy}`;
    const { steps } = playBattle([{ strategy }, rival], { field, seed });
    const { action, effect } = steps.find((step) => step.turn === turn && step.tank === 0);
    effects.add(effect.kind === "waited" ? action.verb : effect.kind);
  }
  expect([...effects].sort()).toEqual(["drove", "turned", "wait"]);
});

it("the battle that would have followed keeps the tank's own rules and numbers, in a replay too", () => {
  const battle = playChanged(setUp(LATE, { starts }), { tank: 0, turn: 1, action: { verb: "shoot" } });
  const golden = readFileSync("test/golden/tanks-changed-turn.json", "utf8");
  expect(printReplay(battle, { strategies: "all" })).toBe(golden);
  for (const { steps, tanks, winner } of [battle, parseReplay(golden)]) {
    expect([winner, tanks[0].strategy.rules.length]).toEqual([0, 2]);
    expect(steps.filter((step) => step.tank === 0).map((step) => step.rule)).toEqual([null, 1, 1]);
  }
  expect([0, 2].map((step) => explainStep(battle, step)?.map(({ held }) => held))).toEqual([undefined, [true]]);
});
