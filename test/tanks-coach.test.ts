import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { editsOf } from "../src/tanks/coach/edits.ts";
import { lossesBySquare } from "../src/tanks/coach/losses.ts";
import { Schedule } from "../src/tanks/coach/schedule.ts";
import { Study } from "../src/tanks/coach/study.ts";
import { withOtherNumbers, wordsFor } from "../src/tanks/coach/words.ts";
import { worthOfRules } from "../src/tanks/coach/worth.ts";
import { shareOf } from "../src/tanks/duel/duel.ts";
import { finish } from "../src/tanks/duel/jobs.ts";
import { duelBattle, duelStarts } from "../src/tanks/duel/starts.ts";
import * as tanks from "../src/tanks/index.ts";
import { removeRule } from "../src/tanks/language/edits.ts";
import { modesOf, testsIn, testsOf } from "../src/tanks/language/strategy.ts";
import { naiveBattle } from "./reference/naive-tanks.ts";
import { fieldWith, level, steadyStrategy } from "./tank-generators.ts";

const runs = (count: number) => ({ seed: 2026, numRuns: count * Number(process.env.CASELLE_RUNS ?? 1) });
const strong = (name: string) => readFileSync(new URL(`cases/strong/${name}.tank`, import.meta.url), "utf8");
const scoreOf = (strategy, opponents, options) =>
  opponents.reduce((sum, opponent) => sum + shareOf(tanks.duel(strategy, opponent, options)), 0) / opponents.length;

const [hunter, sentry, wader] = ["hunter", "sentry", "wader"].map(tanks.builtInStrategy);
const pond = tanks.parseField("tide: after 3 every 2\n1....\n.#...\n..^..\n...#.\n....2");
const lagoon = tanks.builtInField("lagoon");

describe("battles that run into one another", () => {
  it("end as they do when each is played alone", () => {
    const property = fc.property(steadyStrategy, steadyStrategy, fieldWith(2, 3, 6), level, (a, b, field, level) => {
      const entrants = [a, b].map((source) => ({ strategy: tanks.parseStrategy(source), level }));
      const starts = duelStarts(field, false, 1);
      const winners = Array.from(
        { length: starts.count },
        (_, battle) => tanks.battleResult(entrants, { field, ...duelBattle(field, starts, battle) }).winner,
      );
      const [wins, losses] = [0, 1].map((tank) => winners.filter((winner) => winner === tank).length);
      expect(tanks.duel(a, b, { field, levels: [level, level] })).toMatchObject({ wins, losses });
    });
    fc.assert(property, runs(30));
  });
});

describe("an edit, tried on the battles that it alters", () => {
  it("gains what a fresh duel of its text does", () => {
    const picks = fc.array(fc.nat(), { minLength: 25, maxLength: 25 });
    const property = fc.property(
      steadyStrategy,
      steadyStrategy,
      fieldWith(2),
      level,
      picks,
      (a, b, field, level, picks) => {
        const [strategy, opponents] = [tanks.parseStrategy(a), [tanks.parseStrategy(b)]];
        const options = { field, levels: [level, level] as const };
        const words = wordsFor(field, level, modesOf(strategy));
        const tests = [...words.literals.flatMap(testsIn), ...testsOf(strategy).flatMap(withOtherNumbers)];
        const study = finish(Study.of(strategy, new Schedule(strategy, opponents, options), tests));
        const before = scoreOf(a, opponents, options);
        const groups = editsOf(strategy, words);
        for (const pick of picks) {
          // New rules far outnumber the other edits.
          const among = pick % 4 === 0 ? groups : groups.filter(({ kind }) => kind !== "add-rule");
          const group = among[(pick >> 2) % among.length] ?? groups[0];
          const edited = group.make(pick % group.size).strategy;
          expect(before + study.try(edited).gain).toBeCloseTo(
            scoreOf(tanks.printStrategy(edited), opponents, options),
            9,
          );
        }
      },
    );
    fc.assert(property, runs(40));
  });
});

describe("the coach", () => {
  it.each([
    ["if enemy in line of fire then shoot\notherwise turn right", wader],
    ["if obstacle ahead then turn left\nif turn > 4 then climb\notherwise move ahead", hunter],
    ["if was hit then reverse and switch to flee\nif mode flee then climb", sentry],
  ])("finds the best edit that brute force does: %j", (source, opponent) => {
    const strategy = tanks.parseStrategy(source);
    const options = { field: pond };
    const warnings = (text) => tanks.checkStrategy(text, options).map(({ code }) => code);
    const tried = editsOf(strategy, wordsFor(pond, 1, modesOf(strategy)))
      .flatMap((group) => Array.from({ length: group.size }, (_, index) => group.make(index).strategy))
      .map((edited) => ({ edited, score: scoreOf(edited, [opponent], options) }))
      .sort((one, other) => other.score - one.score);
    const best = tried.find(({ edited }) => warnings(edited).every((code) => warnings(source).includes(code)));
    const advice = tanks.coach(source, { ...options, opponents: [opponent] });
    expect(advice.candidates).toBe(tried.length);
    expect(advice.suggestions[0].score).toBe(best.score);
    expect(best.score).toBeGreaterThan(advice.score);
  });

  it("gives three different edits, best first, with the scores of fresh duels and no new warning", () => {
    const opponents = ["wader", "lookout", "smuggler", "admiral"].map(tanks.builtInStrategy);
    const source = "# mine\nif enemy in line of fire then shoot\notherwise climb";
    const { exact, score, suggestions } = tanks.coach(source, { field: lagoon });
    expect({ exact, score }).toEqual({ exact: true, score: scoreOf(source, opponents, { field: lagoon }) });
    const scores = suggestions.map((each) => each.score);
    expect(scores).toEqual(suggestions.map((each) => scoreOf(each.source, opponents, { field: lagoon })));
    expect(scores).toEqual(scores.toSorted().reverse());
    expect(scores[2]).toBeGreaterThan(score);
    expect(new Set(suggestions.map(({ change }) => change)).size).toBe(3);
    for (const each of suggestions) {
      expect(each.source).toContain("# mine");
      expect(tanks.checkStrategy(each.source, { field: lagoon })).toEqual([]);
    }
  });

  it("prefers taking a rule out to any other edit that does as well", () => {
    const source = "if enemy distance > 0 then wait\nif enemy in line of fire then shoot\notherwise climb";
    const { suggestions } = tanks.coach(source, { field: pond, opponents: ["otherwise wait"] });
    expect(suggestions[0]).toMatchObject({ score: 1, change: 'Remove rule 1, "if enemy distance > 0 then wait".' });
  });

  it("offers nothing when no edit helps", () => {
    const advice = tanks.coach("otherwise climb", { field: pond, opponents: ["otherwise wait"] });
    expect(advice).toMatchObject({ score: 1, suggestions: [] });
  });

  it("with chance, compares on the same draws and offers no gain within the margin", () => {
    const source = "if chance 30% then turn left\nif enemy in line of fire then shoot\notherwise climb";
    const options = { field: pond, seed: 5 };
    const advice = tanks.coach(source, { ...options, opponents: [wader] });
    expect(advice).toMatchObject({ exact: false, score: scoreOf(source, [wader], options) });
    expect(advice.suggestions).not.toEqual([]);
    for (const { source: edited, score } of advice.suggestions) {
      expect(score).toBe(scoreOf(edited, [wader], options));
      expect(score - advice.score).toBeGreaterThan(advice.margin);
    }
  });
});

describe("what a rule is worth", () => {
  it("is the score that is lost without it, and is negative for one that does harm", () => {
    const strategy = tanks.parseStrategy(strong("lagoon-1"));
    const without = (rule) => scoreOf(removeRule(strategy, rule), [wader], { field: lagoon });
    const whole = scoreOf(strategy, [wader], { field: lagoon });
    const worths = finish(worthOfRules(strategy, [wader], { field: lagoon }));
    expect(worths).toEqual(strategy.rules.map((_, rule) => expect.closeTo(whole - without(rule), 9)));
    expect(Math.min(...worths)).toBeLessThan(0);
  });
});

describe("where it loses", () => {
  it("adds up to the duel's defeats, and each example is lost there and in that way", () => {
    const opponents = ["smuggler", "sapper", "marshal"].map(tanks.builtInStrategy);
    const fates = new Set();
    for (const field of [lagoon, tanks.builtInField("pillars")]) {
      const squares = finish(lossesBySquare(hunter, opponents, { field }));
      const lost = squares.flatMap((square) => Object.values(square.lost)).reduce((sum, count) => sum + count);
      expect(lost).toBe(opponents.reduce((sum, each) => sum + tanks.duel(hunter, each, { field }).losses, 0));
      for (const { x, y, examples } of squares) {
        for (const [fate, { opponent, ...start }] of Object.entries(examples)) {
          const battle = tanks.playBattle([{ strategy: hunter }, { strategy: opponents[opponent] }], {
            field,
            ...start,
          });
          const byFire = { hit: "shot", blast: "bombed" }[battle.steps.at(-1).effect.kind];
          expect({ destroyed: byFire, sunk: "drowned" }[battle.ending] ?? "outlasted").toBe(fate);
          expect(battle).toMatchObject({ winner: 1, tanks: [{ start: { x, y } }, {}] });
          fates.add(fate);
        }
      }
    }
    expect(fates.size).toBe(4);
  });
});

describe("the turning point", () => {
  const ACTIONS = [
    ...["shoot", "drop bomb", "wait", "reverse", "climb"],
    ...["move", "turn", "step"].flatMap((verb) => ["ahead", "right", "back", "left"].map((way) => `${verb} ${way}`)),
  ];
  const spelled = (action) => tanks.printAction(tanks.parseStrategy(`otherwise ${action}`).rules[0].action, "en");

  it("equals brute force with the naive engine", () => {
    let found = 0;
    const property = fc.property(steadyStrategy, steadyStrategy, fieldWith(2, 1, 5), fc.nat(), (a, b, field, seed) => {
      const entrants = [{ strategy: a }, { strategy: b }];
      const options = { field, seed, turns: 14 };
      const starts = tanks.playBattle(entrants, options).tanks.map(({ start }) => start);
      const naive = (source) =>
        naiveBattle({
          ...field,
          turns: options.turns,
          tanks: [source, b].map((each, index) => ({ source: each, level: 1, ...starts[index] })),
        });
      let expected = { turn: null, actions: [] };
      for (let turn = 1; turn <= options.turns && naive(a).winner !== 0; turn++) {
        const actions = ACTIONS.filter((action) => naive(`if turn = ${turn} then ${action}\n${a}`).winner === 0);
        if (actions.length > 0) expected = { turn, actions: actions.map(spelled).sort() };
      }
      const { turn, actions } = tanks.turningPoint(entrants, options);
      expect({ turn, actions: actions.toSorted() }).toEqual(expected);
      if (turn !== null) found++;
    });
    fc.assert(property, runs(40));
    expect(found).toBeGreaterThan(5);
  });
});

describe("the nemesis", () => {
  const prey = strong("lagoon-2");
  const options = { field: lagoon, candidates: 1500, seed: 3 };

  it("beats its prey by the duel that it reports, and needs every rule", () => {
    const { source, ...result } = tanks.nemesis(prey, options);
    expect(result).toEqual(tanks.duel(source, prey, { field: lagoon }));
    expect(shareOf(result)).toBeGreaterThan(0.8);
    const strategy = tanks.parseStrategy(source);
    for (const rule of strategy.rules.keys()) {
      expect(scoreOf(removeRule(strategy, rule), [prey], { field: lagoon })).toBeLessThan(shareOf(result));
    }
  });

  it("is settled by its seed", () => {
    const few = { ...options, candidates: 300 };
    expect(tanks.nemesis(prey, few)).toEqual(tanks.nemesis(prey, few));
    expect(tanks.nemesis(prey, { ...few, seed: 4 }).source).not.toBe(tanks.nemesis(prey, few).source);
  });
});
