import { describe, expect, it } from "vitest";
import {
  type BattleOptions,
  battleResult,
  duel,
  figuresAt,
  type Heading,
  league,
  parseField,
  parseStrategy,
  playBattle,
} from "../index.ts";
import { narrateVerdict } from "./narrate.ts";
import { findRepetition } from "./timeline.ts";

// Eight squares a side, with one wall, at 4,6.
const field = parseField(`1......2\n${"........\n".repeat(5)}....#...\n3......4`);

/** A tank is "x,y,heading[,level]: rules", with ";" between rules and "otherwise" understood. */
function play(tanks: string[], options: BattleOptions = {}) {
  const parts = tanks.map((tank) => ({ pose: tank.split(": ")[0].split(","), rules: tank.split(": ")[1] ?? "wait" }));
  const entrants = parts.map(({ pose, rules }) => ({
    level: Number(pose[3] ?? 1),
    strategy: rules.replaceAll("; ", "\n").replace(/^(?!if)/gm, "otherwise "),
  }));
  const starts = parts.map(({ pose }) => ({ x: Number(pose[0]), y: Number(pose[1]), heading: pose[2] as Heading }));
  return playBattle(entrants, { field, starts, ...options });
}
const after = (tanks: string[], options: BattleOptions = {}) =>
  play(tanks, { turns: 1, ...options }).steps.at(-1).tanks;
const FAR = "7,7,north";

it.each([
  [1, 3, 3, 1],
  [4, 12, 3, 1],
  [5, 15, 4, 1],
  [8, 24, 4, 1],
  [9, 27, 5, 2],
  [17, 51, 7, 3],
])("level %i has life %i, range %i and stride %i", (level, life, range, stride) => {
  expect(figuresAt(level)).toEqual({ life, damage: level, range, stride });
});

describe("actions", () => {
  it("a direction on a verb that takes none turns nobody", () => {
    const waiting = parseStrategy("otherwise wait");
    const rules = waiting.rules.map((rule) => ({ ...rule, action: { verb: "wait", direction: "left" } as const }));
    const { tanks, steps } = playBattle([{ strategy: { ...waiting, rules } }, { strategy: waiting }], { turns: 1 });
    expect(steps.at(-1).tanks[0].heading).toBe(tanks[0].start.heading);
  });

  it.each([
    ["3,3,east: move forward", FAR, { x: 4, y: 3, heading: "east", ground: 2 }],
    ["3,3,east: move right", FAR, { x: 3, y: 4, heading: "south" }],
    ["3,3,east: move back", FAR, { x: 2, y: 3, heading: "west" }],
    ["3,3,east: move left", FAR, { x: 3, y: 2, heading: "north" }],
    ["3,3,south: move west", FAR, { x: 2, y: 3, heading: "west" }],
    ["3,3,east,9: move forward", FAR, { x: 5, ground: 3 }],
    ["3,3,east,9: step forward", FAR, { x: 4 }],
    ["3,3,east: turn left", FAR, { x: 3, y: 3, heading: "north" }],
    ["3,3,east,9: reverse", FAR, { x: 2, heading: "east" }],
    ["0,3,east: move west", FAR, { x: 0, heading: "west" }],
    ["2,6,east,17: move forward", FAR, { x: 3 }],
    ["2,3,east,17: move forward", "5,3,north", { x: 4 }],
    ["3,3,east: stop", FAR, { x: 3, y: 3, heading: "east" }],
    ["3,3,east: drop bomb", FAR, { bombs: 9 }],
  ])("%s", (tank, other, expected) => {
    expect(after([tank, other])[0]).toMatchObject(expected);
  });

  it.each([
    ["at the edge of its range", ["0,0,east: shoot", "3,0,north"], [3, 2]],
    ["not beyond it", ["0,0,east: shoot", "4,0,north"], [3, 3]],
    ["further and harder at level 5", ["0,0,east,5: shoot", "4,0,north,2"], [15, 1]],
    ["never below zero", ["0,0,east,5: shoot", "1,0,north"], [15, 0]],
    ["not through a wall", ["3,6,east: shoot", "5,6,north"], [3, 3]],
    ["only the first tank", ["0,0,east: shoot", "1,0,north", "2,0,north"], [3, 2, 3]],
  ])("a shot hits %s", (_, tanks, lives) => {
    expect(after(tanks).map(({ life }) => life)).toEqual(lives);
  });

  it("a shot flies over bombs", () => {
    const tanks = ["0,0,east: if turn = 3 then shoot", "1,0,east: if turn = 1 then drop bomb; move east"];
    expect(after(tanks, { turns: 3 })[1].life).toBe(2);
  });

  it("out of shots, a tank wastes its turn and still senses a target", () => {
    const { steps } = play(["0,0,east: if enemy in line of fire then shoot", "1,0,north"], { shots: 1, turns: 2 });
    expect(steps[2]).toMatchObject({ rule: 1, effect: { kind: "wasted" }, tanks: [{}, { life: 2 }] });
  });

  it("one bomb to a square, and no more than the stock", () => {
    expect(after(["3,3,east: drop bomb", FAR], { turns: 3 })[0].bombs).toBe(9);
    const { steps } = play(["0,3,east: if on own bomb then move east; drop bomb", FAR], { bombs: 1, turns: 4 });
    expect(steps.at(-1)).toMatchObject({ bombs: [{ x: 0, y: 3, owner: 0 }], tanks: [{ x: 1, bombs: 0 }, {}] });
  });

  it("a bomb stops the tank that it hurts, by its layer's level, and is gone", () => {
    const tanks = ["2,3,north,2: if turn = 1 then drop bomb; move north", "0,3,east,17: if turn > 1 then move east"];
    const last = play(tanks, { turns: 2 }).steps.at(-1);
    expect(last).toMatchObject({
      bombs: [],
      effect: { kind: "blast", owner: 0 },
      tanks: [{}, { x: 2, life: 49, ground: 3 }],
    });
  });

  it("a tank's own bomb never hurts it, and stays", () => {
    const last = play(["3,3,east: if turn = 1 then drop bomb; move back", FAR], { turns: 3 }).steps.at(-1);
    expect(last).toMatchObject({ bombs: [{ x: 3 }], tanks: [{ x: 3, life: 3 }, {}] });
  });

  it("a destroyed tank leaves the field, and its bombs stay live", () => {
    const tanks = ["2,0,east: drop bomb", "0,0,east,3: if turn = 1 then shoot; move east", FAR];
    const { steps } = play(tanks, { turns: 3 });
    expect(steps.filter((step) => step.tank === 0)).toHaveLength(1);
    expect(steps.at(-1).tanks[1]).toMatchObject({ x: 2, life: 8 });
  });
});

describe("conditions", () => {
  const holds = (condition: string, me: string, ...others: string[]) =>
    play([`${me}: if ${condition} then wait`, ...others], { turns: 1 }).steps[0].rule === 1;

  it.each([
    ["enemy ahead and enemy right and enemy east and enemy south", "3,3,east", FAR],
    ["not enemy left and not enemy right and enemy behind", "3,3,east", "0,3,east"],
    ["enemy ahead and not enemy seen ahead and not enemy in line of fire", "3,6,east", "5,6,east"],
    ["enemy seen right and enemy seen south within 4 and not enemy seen right within 3", "3,3,east", "3,7,east"],
    ["obstacle behind and obstacle ahead within 4 and not obstacle ahead within 3", "0,6,east", FAR],
    ["obstacle left and not obstacle right", "3,3,east", "3,2,east"],
    ["have bombs and not on own bomb and my bombs = 10 and turn = 1 and not was hit", "3,3,east", FAR],
    ["facing east and not facing west and enemy facing north and enemy facing me", "3,3,east", FAR],
    ["not enemy facing me", "3,7,east", FAR],
    ["enemy aiming at me and not enemy in line of fire", "3,3,east", "7,3,west,5"],
    ["not enemy aiming at me", "3,3,east,5", "7,3,west"],
    ["enemy distance = 8 and enemies = 1 and my life = enemy life and my life >= 100%", "3,3,east", FAR],
    ["chance 100% and not chance 0%", "3,3,east", FAR],
    ["facing west and have bombs or facing east", "3,3,east", FAR],
    ["not (facing west and (have bombs or facing east))", "3,3,east", FAR],
    ["not (not facing west and facing north)", "3,3,east", FAR],
  ])("%s", (condition, me, other) => {
    expect(holds(condition, me, other)).toBe(true);
  });

  it("the enemy is the nearest, and of equals the next to act", () => {
    expect(holds("enemy west and enemies = 2", "3,3,east", FAR, "2,3,east")).toBe(true);
    const { steps } = play(["2,3,east", "3,3,east: if enemy east then wait", "4,3,east"], { turns: 1 });
    expect(steps[1].rule).toBe(1);
  });

  it("line of fire, the + sensor and aiming see any tank, not just the nearest", () => {
    expect(
      holds("enemy in line of fire and enemy seen ahead and enemy aiming at me", "3,3,east", "3,2,north", "6,3,west"),
    ).toBe(true);
  });

  it("life is a percentage, rounded down", () => {
    const { steps } = play(["0,0,east: shoot", "1,0,east: if my life = 66% and was hit then wait"], { turns: 1 });
    expect(steps[1].rule).toBe(1);
  });

  it("was hit holds for one choice, and counts a bomb on the tank's own move", () => {
    const tanks = [
      "1,3,north: if turn = 1 then drop bomb; move north",
      "0,3,east: if was hit then wait; if turn = 2 then move east",
    ];
    const { steps } = play(tanks, { turns: 4 });
    expect(steps.filter((step) => step.tank === 1).map((step) => step.rule)).toEqual([0, 2, 1, 0]);
  });

  it("draws stop with the answer, and one seat's never shift another's", () => {
    const gambler = "7,7,north: if chance 50% then turn left";
    const quiet = play(["0,0,east: if facing west and chance 50% then wait", gambler], { turns: 20 });
    const busy = play(["0,0,east: if chance 50% or chance 50% then wait", gambler], { turns: 20 });
    expect(quiet.tanks[0].draws).toEqual([]);
    expect(busy.tanks[1].draws).toEqual(quiet.tanks[1].draws);
    expect(busy.tanks[0].draws.slice(0, 20)).not.toEqual(busy.tanks[1].draws);
  });
});

describe("endings", () => {
  const reason = (battle) => narrateVerdict(battle, (tank) => "ABC"[tank], "en").reason;

  it("the first seat acts first, and the battle stops the moment one tank is left", () => {
    const battle = play(["0,0,east: shoot", "1,0,west: shoot"]);
    expect(battle).toMatchObject({ winner: 0, turns: 3, places: [1, 2], ending: "destroyed", steps: { length: 5 } });
    expect(reason(battle)).toBe("A shot destroyed B in turn 3.");
  });

  it("destroyed tanks are placed in reverse order", () => {
    expect(play(["0,0,east: shoot", "1,0,west", "2,0,west"]).places).toEqual([1, 3, 2]);
  });

  it("at the limit, the share of life comes before ground, and is compared exactly", () => {
    const battle = play(["0,0,east,200: if turn = 1 then step south", "1,1,west: if turn = 1 then shoot"]);
    expect(battle).toMatchObject({ winner: 1, turns: 500, ending: "life" });
    expect(reason(battle)).toContain("3/3 against 599/600");
  });

  it("then distinct ground", () => {
    expect(play(["0,0,east: move back", "0,3,east: if turn < 3 then move east"])).toMatchObject({
      winner: 1,
      ground: [2, 3],
      ending: "ground",
    });
  });

  it("equals share a place, and then nobody wins", () => {
    expect(play(["0,0,east: move east", "0,1,east", "0,2,east: move east"])).toMatchObject({
      winner: null,
      places: [1, 3, 1],
      ending: "tie",
    });
  });

  it.each(["turn = 500", "turn > 499", "not turn != 321", "turn > my life", "chance 1%"])(
    "a standstill is not cut short before %s",
    (when) => {
      expect(
        battleResult([{ strategy: `if ${when} then move east\n` }, { strategy: "" }], {
          field,
          seed: 3,
          starts: [
            { x: 0, y: 0, heading: "east" },
            { x: 7, y: 7, heading: "east" },
          ],
        }).winner,
      ).toBe(0);
    },
  );

  it("a battle that goes round in circles is seen to", () => {
    expect(findRepetition(play(["0,0,east: if turn < 4 then move east; turn right", FAR]))).toEqual({
      turn: 8,
      step: 14,
      period: 4,
    });
    expect(findRepetition(play(["0,0,east: if turn = 500 then move east", FAR]))).toBeUndefined();
  });
});

describe("starts, duels and leagues", () => {
  const idle = [{ strategy: "" }, { strategy: "" }];

  it("a seed draws seats, squares and headings evenly", () => {
    const counts = new Map<string, number>();
    for (let seed = 0; seed < 6400; seed++) {
      const key = JSON.stringify(playBattle(idle, { seed, turns: 1 }).tanks[0].start);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(2 * 8 * 4);
    expect(Math.min(...counts.values())).toBeGreaterThan(60);
    expect(Math.max(...counts.values())).toBeLessThan(140);
  });

  it.each([
    [() => play(["4,6,east", FAR]), "is a wall"],
    [() => play(["8,0,east", FAR]), "off the field"],
    [() => play([FAR, FAR]), "two tanks"],
    [() => play([FAR]), "2 to 8 tanks"],
    [() => play(["0,0,east,10000", FAR]), "from 1 to 9999"],
    [() => playBattle(Array(5).fill(idle[0]), { field }), "seats for 4"],
    [() => playBattle(idle, { sede: 1 } as BattleOptions), 'did you mean "seed"'],
  ])("refuses a bad battle (%#)", (attempt, cause) => {
    expect(attempt).toThrow(cause);
  });

  it("chance makes a duel a seeded sample", () => {
    const sample = (seed: number) =>
      duel("if chance 1% then step forward", "if chance 1% then step forward", { seed, turns: 50 });
    expect(sample(1)).toMatchObject({ exact: false, battles: 4096, margin: 0.0153125 });
    expect(sample(1)).toEqual(sample(1));
    expect(sample(1)).not.toEqual(sample(2));
  });

  it("so do more than 100,000 starts", () => {
    const zones = (ones: number) =>
      parseField(`${"1".repeat(ones).padEnd(64, ".")}${"2".repeat(64)}`.replace(/.{32}/g, "$&\n"));
    expect(duel("", "", { field: zones(48) })).toMatchObject({ exact: true, battles: 98_304 });
    expect(duel("", "", { field: zones(49) })).toMatchObject({ exact: false, battles: 4096 });
  });

  it("chance gives a tank no more weight in a league", () => {
    const rank = (first: string) =>
      league(
        [first, "otherwise move back", "otherwise move right"].map((strategy, index) => ({
          name: "abc"[index],
          strategy,
        })),
        { turns: 20 },
      );
    expect(rank("if chance 0% then shoot")).toEqual({ ...rank(""), exact: false, margin: 0.98 / Math.sqrt(2048) });
  });

  it("a league adds up each pair's duel on each field, and a draw is half a point", () => {
    const entrants = ["", "", "otherwise move back"].map((strategy, index) => ({ name: "abc"[index], strategy }));
    const { standings } = league(entrants, { fields: [field, field] });
    expect(standings).toEqual([
      { name: "c", wins: 128, draws: 0, losses: 0 },
      { name: "a", wins: 0, draws: 64, losses: 64 },
      { name: "b", wins: 0, draws: 64, losses: 64 },
    ]);
  });
});
