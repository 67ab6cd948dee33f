import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Arena } from "../src/tanks/arena/arena.ts";
import { MAX_SIDE } from "../src/tanks/arena/field.ts";
import { MAX_SETTING } from "../src/tanks/arena/settings.ts";
import { Tank } from "../src/tanks/arena/tank.ts";
import { terrainOf } from "../src/tanks/arena/terrain.ts";
import { duelling, groundFor } from "../src/tanks/duel/duel.ts";
import { finish } from "../src/tanks/duel/jobs.ts";
import { duelStarts } from "../src/tanks/duel/starts.ts";
import { fight } from "../src/tanks/engine/fight.ts";
import { MODE_BITS, POSE_BITS, TURN_BITS } from "../src/tanks/engine/junctions.ts";
import { Program } from "../src/tanks/engine/program.ts";
import { Tally } from "../src/tanks/engine/tally.ts";
import { parseField, parseStrategy } from "../src/tanks/index.ts";
import { MOST_MODES } from "../src/tanks/language/modes.ts";
import { blindRule, fieldWith, level, runs } from "./tank-generators.ts";

// These roam, lay bombs and shoot, which a generated strategy seldom does.
const roamers = readdirSync("test/cases/class").map((file) => readFileSync(`test/cases/class/${file}`, "utf8"));
const strategy = fc
  .tuple(fc.array(blindRule, { maxLength: 3 }), fc.constantFrom(...roamers))
  .map(([rules, roamer]) => parseStrategy(rules.join("") + roamer));
const anyOptions = fc.record({
  field: fc.oneof(fieldWith(2, 4, 7), fieldWith(2, 4, 16)),
  levels: fc.tuple(level, level),
  turns: fc.constantFrom(500, 137, 9, 14),
  bombs: fc.constantFrom(10, 1, 60),
  shots: fc.constantFrom(null, null, 4),
});

function expectToEndAsAlone(a, b, options) {
  const { ground, levels } = groundFor(options);
  const duellists = [ground.enlist(a, levels[0]), ground.enlist(b, levels[1])];
  const starts = ground.startsFor(...duellists);
  // A tally has to see every battle through.
  const alone = finish(duelling(ground, duellists, starts, new Tally(a.rules.length, options.turns)));
  const joined = finish(duelling(ground, duellists, starts));
  expect([joined.result, joined.outcomes.join()]).toEqual([alone.result, alone.outcomes.join()]);
}

it("battles that run into one another end as each would alone", () => {
  fc.assert(fc.property(strategy, strategy, anyOptions, expectToEndAsAlone), runs(150));
});

it("so do battles too long to be remembered", () => {
  const sprayer = parseStrategy("if mode fire then shoot and switch to start\notherwise turn left and switch to fire");
  const field = parseField("1...\n....\n....\n.2.2");
  expectToEndAsAlone(sprayer, sprayer, { field, turns: 10_000, shots: 4500 });
});

it("a point has room for every turn, pose and mode", () => {
  expect(MAX_SETTING).toBeLessThan(2 ** TURN_BITS);
  expect(4 * MAX_SIDE ** 2).toBeLessThanOrEqual(2 ** POSE_BITS);
  expect(MOST_MODES).toBeLessThanOrEqual(2 ** MODE_BITS);
});

it("the changes of a duel tell all of its state but poses, modes and ground", () => {
  const property = fc.property(strategy, strategy, anyOptions, (a, b, { field, levels, ...settings }) => {
    const terrain = terrainOf(field);
    const tanks = levels.map((level, seat) => new Tank(seat, level));
    const arena = new Arena(terrain, settings, tanks);
    const squares = [...Array(terrain.squares).keys()];
    const { count, poses } = duelStarts(field, false, 0);
    const states = new Map();
    for (let battle = 0; battle < count / 2; battle += 3) {
      arena.reset(poses.subarray(2 * battle));
      let [seen, story] = [arena.changes, ""];
      const acted = () => {
        if (seen === arena.changes) return;
        while (seen < arena.changes) story += ` ${arena.changeAt(++seen)}`;
        const mined = squares.filter((square) => arena.isOnBomb({ square }));
        const stocks = tanks.map(({ life, lifeAtChoice, bombs, shots }) => [life, lifeAtChoice, bombs, shots]);
        const state = [arena.waterLine, stocks, mined].join(" ");
        if (!states.has(story)) states.set(story, state);
        else if (states.get(story) !== state) expect(state).toBe(states.get(story));
      };
      fight(arena, [new Program(a), new Program(b)], { acted, skipped() {} });
    }
  });
  fc.assert(property, runs(60));
});
