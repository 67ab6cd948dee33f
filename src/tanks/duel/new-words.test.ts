// Trial words, added to the tables and nowhere else. What they declare must be enough to keep a duel exact.
import { afterAll, expect, it } from "vitest";
import { builtInField, builtInStrategy, duel, parseField, parseStrategy, playBattle } from "../index.ts";
import { QUANTITIES } from "../language/quantities.ts";
import { SENSORS } from "../language/sensors.ts";
import { duelBattle, duelStarts } from "./starts.ts";

function tryOut(table, words) {
  Object.assign(table, words);
  afterAll(() => {
    for (const name of Object.keys(words)) delete table[name];
  });
}

tryOut(SENSORS, {
  late: { reads: ["time"], holds: (arena) => arena.turn > 100 },
  "late-facing-north": { reads: ["time", "position"], holds: (arena, tank) => arena.turn > 100 && tank.heading === 0 },
  roamed: { reads: ["ground"], holds: (_, tank) => tank.ground > 11 },
  toss: { reads: ["luck"], holds: (arena, tank) => arena.draw(tank) < 5000 },
});
tryOut(QUANTITIES, { left: { reads: ["time"], most: () => 499, read: (arena) => 500 - arena.turn } });

const field = parseField("1...\n....\n....\n...2");
const IDLER = "otherwise wait";
const sensor = (name) => ({ kind: "sensor", sensor: name });

/** The strategy, with another condition in its first rule. */
function asking(condition, source) {
  const { rules, ...rest } = parseStrategy(source);
  return { ...rest, rules: [{ ...rules[0], condition }, ...rules.slice(1)] };
}

it.each([
  ["turn > 100", sensor("late")],
  ["turn > 100 and facing north", sensor("late-facing-north")],
  ["turn > 100", { kind: "comparison", left: "left", operator: "<", right: 400 }],
  ["turn > 490", { kind: "comparison", left: "left", operator: "<", right: "my-bombs" }],
])("a word that means %s gives the same duel", (text, condition) => {
  const source = `if ${text} then move east\notherwise turn right`;
  const expected = duel(source, IDLER, { field });
  expect(expected).toMatchObject({ exact: true, wins: 16, draws: 16 });
  expect(duel(asking(condition, source), IDLER, { field })).toEqual(expected);
});

it("a word that reads the ground covered gives the sum of its battles played in full", () => {
  const pillars = builtInField("pillars");
  const source = "if was hit then drop bomb\nif obstacle ahead then move right\notherwise move forward";
  const [mine, rival] = [asking(sensor("roamed"), source), builtInStrategy("recruit")];
  const starts = duelStarts(pillars, false, 0);
  const winners = Array.from({ length: starts.count }, (_, battle) => {
    const options = { field: pillars, turns: 120, ...duelBattle(pillars, starts, battle) };
    return playBattle([{ strategy: mine }, { strategy: rival }], options).winner;
  });
  const [wins, losses] = [0, 1].map((tank) => winners.filter((winner) => winner === tank).length);
  expect(duel(mine, rival, { field: pillars, turns: 120 })).toMatchObject({ exact: true, wins, losses });
});

it("a word that reads luck makes the duel a sample", () => {
  const tossing = asking(sensor("toss"), "if was hit then move east");
  expect(duel(tossing, IDLER, { field, turns: 5 })).toMatchObject({ exact: false, battles: 4096 });
});
