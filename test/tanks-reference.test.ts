import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { explainStep } from "../src/tanks/battle/explain.ts";
import { finish } from "../src/tanks/duel/jobs.ts";
import { matchupOf, seriesOf } from "../src/tanks/duel/matchup.ts";
import { countingFirings, scoring } from "../src/tanks/duel/score.ts";
import { battleStart } from "../src/tanks/duel/starts.ts";
import { Program } from "../src/tanks/engine/program.ts";
import * as tanks from "../src/tanks/index.ts";
import { VERB_NAMES } from "../src/tanks/language/actions.ts";
import { QUANTITY_NAMES } from "../src/tanks/language/quantities.ts";
import { SENSOR_NAMES } from "../src/tanks/language/sensors.ts";
import { testsOf } from "../src/tanks/language/strategy.ts";
import { naiveBattle } from "./reference/naive-tanks.ts";
import {
  anyBattle,
  anyStrategy,
  fieldWith,
  HEADINGS,
  largestBattle,
  level,
  runs,
  steadyStrategy,
} from "./tank-generators.ts";

const read = (path: string) => readFileSync(new URL(`cases/${path}`, import.meta.url), "utf8");

const against = (sources, options) =>
  matchupOf(
    options,
    sources.map((source) => ({
      name: "",
      strategy: typeof source === "string" ? tanks.parseStrategy(source) : source,
    })),
  );

function everyStart(field: tanks.Field) {
  const poses = field.zones.map((zone, index) =>
    zone.flatMap((square) => HEADINGS.map((heading) => ({ ...square, heading, seat: index + 1 }))),
  );
  return poses[0].flatMap((one) =>
    poses[1].flatMap((other) => [
      [one, other],
      [other, one],
    ]),
  );
}

describe("known results", () => {
  it.each(["duels", "tide-duels"].flatMap((name) => JSON.parse(read(`tanks/${name}.json`))))(
    "$a against $b on $field at $levels",
    (row) => {
      const { a, b, field, levels, ...counts } = row;
      const options = { field: tanks.parseField(read(`tanks/${field}.field`)), levels };
      expect(tanks.duel(read(`tanks/${a}.tank`), read(`tanks/${b}.tank`), options)).toEqual({
        exact: true,
        endings: expect.anything(),
        ...counts,
      });
    },
  );

  it("ranks the tide's class as the yardstick does", () => {
    const files = readdirSync(new URL("cases/tide-class", import.meta.url)).slice(0, 20);
    const entrants = files.map((file) => ({ name: file.replace(".tank", ""), strategy: read(`tide-class/${file}`) }));
    const result = tanks.league(entrants, { fields: [tanks.builtInField("lagoon")], level: 9 });
    expect(result).toEqual({ exact: true, ...JSON.parse(read("tide-class-standings.json")) });
  });

  it("ranks the class of thirty as the yardstick does", () => {
    const files = readdirSync(new URL("cases/class", import.meta.url));
    const entrants = files.map((file) => ({ name: file.replace(".tank", ""), strategy: read(`class/${file}`) }));
    expect(tanks.league(entrants)).toEqual({ exact: true, ...JSON.parse(read("class-standings.json")) });
  });
});

describe("on generated battles", () => {
  it("every word of the tables is generated", () => {
    const { seed } = runs(0);
    const battles = fc.sample(anyBattle, { seed, numRuns: 60 });
    const strategies = battles.flatMap(({ entrants }) => entrants.map(({ strategy }) => tanks.parseStrategy(strategy)));
    const tests = strategies.flatMap(testsOf);
    expect(new Set(tests.flatMap((test) => test.sensor ?? []))).toEqual(new Set(SENSOR_NAMES));
    expect(new Set(tests.flatMap((test) => test.left ?? []))).toEqual(new Set(QUANTITY_NAMES));
    expect(new Set(strategies.flatMap(({ rules }) => rules.map(({ action }) => action.verb)))).toEqual(
      new Set(VERB_NAMES),
    );
  });

  it.each([
    ["small fields", anyBattle, 300],
    ["32 × 32", largestBattle, 60],
  ])("the engine agrees with the naive one, action for action, on %s", (_, battles, count) => {
    const property = fc.property(battles, ({ entrants, options }) => {
      const battle = tanks.playBattle(entrants, options);
      const draws = battle.tanks.map((tank) => [...tank.draws]);
      const naive = naiveBattle({
        ...options,
        shots: options.shots ?? Number.POSITIVE_INFINITY,
        rows: options.field.rows,
        tide: options.field.tide,
        tanks: entrants.map(({ strategy, level }, index) => ({
          source: strategy,
          level,
          ...battle.tanks[index].start,
        })),
        draw: (tank) => (draws[tank].shift() ?? Number.NaN) / 100,
      });
      const steps = battle.steps.map(({ turn, tank, rule, action, tanks: states }) => ({
        turn,
        tank,
        rule,
        action: tanks.printAction(action, "en"),
        tanks: states.map(({ x, y, heading, life, bombs }) => ({ x, y, heading, life, bombs })),
      }));
      const different = steps.findIndex((step, index) => JSON.stringify(step) !== JSON.stringify(naive.steps[index]));
      expect(steps[different]).toEqual(naive.steps[different]);
      expect(steps.length).toBe(naive.steps.length);
      expect(battle).toMatchObject({
        winner: naive.winner,
        turns: naive.turns,
        places: naive.places,
        ground: naive.ground,
      });
      expect(draws.flat()).toEqual([]);
    });
    fc.assert(property, runs(count));
  });

  it("those battles include late tides, melees in water, and tanks that sink together", () => {
    const { seed } = runs(0);
    const battles = fc
      .sample(anyBattle, { seed, numRuns: 150 })
      .map(({ entrants, options }) => tanks.playBattle(entrants, options));
    const sunkIn = ({ soaked = [], tanks: states }) => soaked.filter(({ tank }) => states[tank].life === 0).length;
    const sunk = battles.filter(({ ending }) => ending === "sunk");
    expect(sunk.filter(({ turns }) => turns > 130)).not.toEqual([]);
    expect(sunk.filter((battle) => battle.tanks.length > 2)).not.toEqual([]);
    expect(sunk.filter(({ steps }) => sunkIn(steps.at(-1)) > 1)).not.toEqual([]);
  });

  it("a strategy that the checker says can only drown never stands on high ground", () => {
    let flagged = 0;
    const property = fc.property(anyStrategy, anyStrategy, fieldWith(2), level, (source, rival, field, level) => {
      if (!tanks.checkStrategy(source, { field, level }).some(({ code }) => code === "only-drowns")) return;
      flagged++;
      const entrants = [source, rival].map((text) => ({ strategy: tanks.parseStrategy(text), level }));
      for (const starts of everyStart(field).filter((_, index) => index % 3 === 0)) {
        const { steps } = tanks.playBattle(entrants, { field, starts });
        expect(steps.filter(({ tanks: [{ x, y }] }) => field.rows[y][x] === "^")).toEqual([]);
      }
    });
    fc.assert(property, runs(100));
    expect(flagged).toBeGreaterThan(5);
  });

  it("recorded and unrecorded runs end alike", () => {
    const property = fc.property(anyBattle, ({ entrants, options }) => {
      const { winner, turns, places, ground, ending } = tanks.playBattle(entrants, options);
      expect(tanks.battleResult(entrants, options)).toEqual({ winner, turns, places, ground, ending });
    });
    fc.assert(property, runs(1500));
  });

  it("a duel and its rule counts are the sum of its battles, played in full", () => {
    const field = fc.oneof(fieldWith(2), fieldWith(2, 1, 32));
    const property = fc.property(steadyStrategy, steadyStrategy, field, level, level, (a, b, field, levelA, levelB) => {
      const mine = tanks.parseStrategy(a);
      const counts = { wins: 0, draws: 0, losses: 0, endings: { fire: 0, water: 0, limit: 0 } };
      const firings = Array(mine.rules.length + 1).fill(0);
      const entrants = [
        { strategy: mine, level: levelA },
        { strategy: tanks.parseStrategy(b), level: levelB },
      ];
      for (const starts of everyStart(field)) {
        const { winner, steps, ending } = tanks.playBattle(entrants, { field, starts });
        counts[winner === 0 ? "wins" : winner === 1 ? "losses" : "draws"]++;
        counts.endings[{ destroyed: "fire", sunk: "water" }[ending] ?? "limit"]++;
        for (const step of steps) if (step.tank === 0) firings[step.rule]++;
      }
      const options = { field, levels: [levelA, levelB] as const };
      expect(tanks.duel(a, b, options)).toEqual({ exact: true, battles: 32, ...counts });
      expect(finish(countingFirings(mine, against([b], options)))).toEqual(firings);
      expect(finish(scoring(mine, against([b], options)))).toMatchObject([[counts]]);
    });
    fc.assert(property, runs(100));
  });

  it("battles that stand alike after their opening end as each would alone", () => {
    // These roam, lay bombs and shoot, which a generated strategy seldom does.
    const roamer = fc.constantFrom(...readdirSync("test/cases/tide-class").map((file) => read(`tide-class/${file}`)));
    const strategy = fc.oneof(roamer, steadyStrategy);
    const anyOptions = fc.record({
      field: fc.oneof(fieldWith(2, 3, 5), fieldWith(2, 3, 16)),
      levels: fc.tuple(level, level),
      turns: fc.constantFrom(500, 137, 3, 2, 1),
      bombs: fc.constantFrom(10, 1),
      shots: fc.constantFrom(null, null, 1, 4),
    });
    const property = fc.property(strategy, strategy, anyOptions, (a, b, options) => {
      const [[series]] = seriesOf(against([b], options), new Program(tanks.parseStrategy(a)));
      const alone = Array.from({ length: series.starts.count }, (_, battle) => series.play(battle));
      expect(finish(series.playing()).join()).toBe(alone.join());
    });
    fc.assert(property, runs(200));
  });

  it("a sampled melee is a win, a draw or a defeat as its whole battle would be on the ladder", () => {
    const seen = new Set();
    const property = fc.property(anyBattle, ({ entrants: [own, ...others], options: { seed, field, ...settings } }) => {
      const lineup = others.map(({ strategy, level }) => ({
        name: "",
        strategy: tanks.parseStrategy(strategy),
        level,
      }));
      const matchup = { fields: [{ field, lineups: [lineup] }], levels: [own.level, 1] as const, seed, settings };
      const [[series]] = seriesOf(matchup, new Program(tanks.parseStrategy(own.strategy)));
      for (const battle of [0, 7, 15, 31]) {
        const start = battleStart(field, series.starts, battle);
        const [place, ...places] = tanks.battleResult([own, ...others], { field, ...settings, ...start }).places;
        const outcome = Number(places.every((each) => each > place)) - Number(places.every((each) => each < place));
        expect(series.play(battle)).toBe(outcome);
        if (others.length > 1) seen.add(outcome);
      }
    });
    fc.assert(property, runs(30));
    expect(seen.size).toBe(3);
  });

  it("a replay gives back the battle, with or without the strategies", () => {
    const property = fc.property(anyBattle, ({ entrants, options }) => {
      const battle = tanks.playBattle(entrants, options);
      const whole = tanks.parseReplay(tanks.printReplay(battle, { strategies: "all" }));
      expect(JSON.stringify(whole.steps)).toBe(JSON.stringify(battle.steps));
      const bare = tanks.parseReplay(tanks.printReplay(battle));
      expect(JSON.stringify(bare.steps)).toBe(JSON.stringify(battle.steps.map((step) => ({ ...step, rule: null }))));
    });
    fc.assert(property, runs(60));
  });

  it("the explanation of a step ends at the rule that fired", () => {
    const property = fc.property(anyBattle, fc.nat(), ({ entrants, options }, pick) => {
      const battle = tanks.playBattle(entrants, options);
      const index = pick % battle.steps.length;
      const verdicts = explainStep(battle, index);
      expect(verdicts.findIndex((verdict) => verdict.held) + 1).toBe(battle.steps[index].rule);
      for (const verdict of verdicts) if (!verdict.held) expect(verdict.findings).not.toEqual([]);
    });
    fc.assert(property, runs(200));
  });

  it("parsing and printing round-trip in both languages", () => {
    const property = fc.property(anyStrategy, (source) => {
      const strategy = tanks.parseStrategy(source);
      const meaning = ({ rules }: tanks.Strategy) => rules.map(({ place, ...rule }) => rule);
      for (const language of ["en", "it"] as const) {
        expect(meaning(tanks.parseStrategy(tanks.printStrategy(strategy, language)))).toEqual(meaning(strategy));
      }
    });
    fc.assert(property, runs(400));
  });

  it("the checker never flags a rule that fires in some duel", () => {
    let flagged = 0;
    const grounds = fc.array(fc.tuple(fc.oneof(fieldWith(2, 2, 6), fieldWith(2, 2, 32)), level, level, anyStrategy), {
      minLength: 4,
      maxLength: 4,
    });
    const property = fc.property(anyStrategy, grounds, (source, duels) => {
      const strategy = tanks.parseStrategy(source);
      const dead = tanks.checkStrategy(strategy).filter(({ code }) => code === "never-fires" || code === "melee-only");
      flagged += dead.length;
      if (dead.length === 0) return;
      // Chance makes 4,096 battles that never repeat, so those are kept short.
      const turns = source.includes("chance") ? 25 : 500;
      for (const [field, levelA, levelB, rival] of duels) {
        const rivals = [
          tanks.parseStrategy(rival.replace(/chance [\d.]+%/g, "was hit")),
          tanks.builtInStrategy("hunter"),
        ];
        const firings = finish(countingFirings(strategy, against(rivals, { field, levels: [levelA, levelB], turns })));
        expect(dead.filter(({ rule }) => firings[rule] > 0)).toEqual([]);
      }
    });
    fc.assert(property, runs(100));
    expect(flagged).toBeGreaterThan(30);
  });
});
