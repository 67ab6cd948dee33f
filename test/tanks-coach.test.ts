import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { starterSource } from "../src/api/starter.ts";
import { coachOnThreads, inWords } from "../src/tanks/coach/coach.ts";
import { describeTradeOff } from "../src/tanks/coach/edits.ts";
import { lossesBySquare } from "../src/tanks/coach/losses.ts";
import { studying, UNTRIED, worthOfRules } from "../src/tanks/coach/study.ts";
import { editsFor, TaskRunner } from "../src/tanks/coach/tasks.ts";
import { withOtherNumbers } from "../src/tanks/coach/words.ts";
import { shareOf, sumResults } from "../src/tanks/duel/duel.ts";
import { finish } from "../src/tanks/duel/jobs.ts";
import { matchupOf, mean } from "../src/tanks/duel/matchup.ts";
import { meanShare, scoring } from "../src/tanks/duel/score.ts";
import * as tanks from "../src/tanks/index.ts";
import { removeRule } from "../src/tanks/language/edits.ts";
import { testsIn, testsOf } from "../src/tanks/language/strategy.ts";
import { naiveBattle } from "./reference/naive-tanks.ts";
import { fieldWith, level, steadyStrategy } from "./tank-generators.ts";

const runs = (count: number) => ({ seed: 2026, numRuns: count * Number(process.env.CASELLE_RUNS ?? 1) });
const strong = (name: string) => readFileSync(new URL(`cases/strong/${name}.tank`, import.meta.url), "utf8");
const scoreOf = (strategy, opponents, options) =>
  opponents.reduce((sum, opponent) => sum + shareOf(tanks.duel(strategy, opponent, options)), 0) / opponents.length;

const against = (opponents, options) =>
  matchupOf(
    options,
    opponents.map((strategy) => ({ name: "", strategy })),
  );
const everyEdit = (edits) => Array.from({ length: edits.count }, (_, number) => edits.make(number).strategy);

const [hunter, sentry, wader] = ["hunter", "sentry", "wader"].map(tanks.builtInStrategy);
const pond = tanks.parseField("tide: after 3 every 2\n1....\n.#...\n..^..\n...#.\n....2");
const lagoon = tanks.builtInField("lagoon");

describe("an edit, played from where it alters a battle", () => {
  const picks = fc.array(fc.nat(), { minLength: 25, maxLength: 25 });

  function expectFreshScores(strategy, matchup, picks) {
    const edits = editsFor({ strategy, matchup });
    const tests = [...edits.words.literals.flatMap(testsIn), ...testsOf(strategy).flatMap(withOtherNumbers)];
    const study = finish(studying(strategy, matchup, tests));
    const before = meanShare(finish(scoring(strategy, matchup)));
    for (const pick of picks) {
      // New rules far outnumber the other edits.
      const among = edits.firstOf(["change-condition", "add-rule"][pick % 3]) || edits.count;
      const edited = edits.make((pick >> 2) % (pick % 3 === 2 ? edits.count : among)).strategy;
      const gain = meanShare(finish(scoring(tanks.parseStrategy(tanks.printStrategy(edited)), matchup))) - before;
      expect(study.try(edited, UNTRIED, study.schedule.count).gain).toBeCloseTo(gain, 9);
      expect(study.gainsMore(edited, 1e-9)).toBe(gain > 1e-9);
    }
  }

  it("gains what fresh duels of its text do", () => {
    const fields = fc.tuple(fieldWith(2), fieldWith(2, 2, 12));
    const settings = fc.record({ levels: fc.tuple(level, level), shots: fc.constantFrom(null, 4) });
    const property = fc.property(steadyStrategy, steadyStrategy, fields, settings, picks, (a, b, fields, rest, picks) =>
      expectFreshScores(tanks.parseStrategy(a), against([tanks.parseStrategy(b)], { fields, ...rest }), picks),
    );
    fc.assert(property, runs(25));
  });

  it.each([
    ["in melees", matchupOf({ field: tanks.builtInField("atoll"), tanks: 4, levels: [9, 9] })],
    ["against chance", against([tanks.parseStrategy("if chance 50% then climb\notherwise shoot")], { field: pond })],
  ])("%s too", (_, matchup) => {
    expectFreshScores(
      tanks.builtInStrategy("smuggler"),
      matchup,
      fc.sample(picks, { seed: 1, numRuns: 1 })[0].slice(0, 6),
    );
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
    const tried = everyEdit(editsFor({ strategy, matchup: matchupOf(options) }))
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

  it("says that no edit helps only if none does, however rare the battles that one turns", () => {
    const options = {
      field: tanks.parseField("tide: after 3 every 2\n1...2\n1#..2\n1.^.2\n1..#2\n1...2"),
      opponents: [wader],
    };
    let source = "otherwise climb";
    let last = tanks.coach(source, options);
    while (last.suggestions.length > 0) {
      source = last.suggestions[0].source;
      last = tanks.coach(source, options);
    }
    const strategy = tanks.parseStrategy(source);
    const edits = everyEdit(editsFor({ strategy, matchup: matchupOf({ field: options.field }) }));
    expect(
      last.score === 1 || edits.every((edited) => scoreOf(edited, [wader], { field: options.field }) <= last.score),
    ).toBe(true);
  });

  it("gives the same advice on any number of threads, whichever answers first", async () => {
    const [strategy, options] = [tanks.builtInStrategy("lookout"), { fields: [pond, lagoon] }];
    const subject = { strategy, matchup: against([wader], options) };
    const threads = [0, 3, 1].map((delay) => {
      const runner = new TaskRunner(structuredClone(subject));
      return async (task) => {
        await new Promise((resolve) => setTimeout(resolve, delay));
        return structuredClone(runner.run(structuredClone(task)));
      };
    });
    const shared = await coachOnThreads(subject, threads, () => {});
    expect(inWords(shared, "en")).toEqual(tanks.coach(strategy, { ...options, opponents: [wader] }));
  });

  it("takes the starter higher on every field of level 3 in five edits, each scored as fresh duels are", () => {
    const [fields, levels] = [["island", "lagoon", "sandbar"].map(tanks.builtInField), [3, 3] as const];
    const opponents = ["wader", "lookout", "smuggler", "admiral"].map(tanks.builtInStrategy);
    const sharesOf = (source) => fields.map((field) => scoreOf(source, opponents, { field, levels }));
    let source = starterSource("en");
    const before = sharesOf(source);
    for (let edit = 0; edit < 5; edit++) {
      const [best] = tanks.coach(source, { fields, levels }).suggestions;
      ({ source } = best);
      expect(best).toMatchObject({ fields: sharesOf(source), score: mean(sharesOf(source)) });
    }
    for (const [field, share] of sharesOf(source).entries()) expect(share).toBeGreaterThan(before[field] + 0.2);
  }, 120_000);

  it("says when an edit gains on one field and loses on another", () => {
    const say = (after) => describeTradeOff([0.5, 0.5, 0.5], after, ["A", "B", "C"], "en");
    expect([say([0.6, 0.4, 0.7]), say([0.6, 0.5, 0.7])]).toEqual(["It gains on A and C, but loses on B.", undefined]);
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
    const worths = finish(worthOfRules(strategy, against([wader], { field: lagoon })));
    expect(worths).toEqual(strategy.rules.map((_, rule) => expect.closeTo(whole - without(rule), 9)));
    expect(Math.min(...worths)).toBeLessThan(0);
  });
});

describe("where it loses", () => {
  it("adds up to the duel's defeats, and each example is lost there and in that way", () => {
    const opponents = ["smuggler", "sapper", "marshal"].map(tanks.builtInStrategy);
    const fates = new Set();
    for (const field of [lagoon, tanks.builtInField("pillars")]) {
      const [squares] = finish(lossesBySquare(hunter, against(opponents, { field })));
      const lost = squares.flatMap((square) => Object.values(square.lost)).reduce((sum, count) => sum + count);
      expect(lost).toBe(opponents.reduce((sum, each) => sum + tanks.duel(hunter, each, { field }).losses, 0));
      for (const { x, y, examples } of squares) {
        for (const [fate, { lineup, ...start }] of Object.entries(examples)) {
          const battle = tanks.playBattle([{ strategy: hunter }, { strategy: opponents[lineup] }], {
            ...start,
            field,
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
    const { source, fields, ...result } = tanks.nemesis(prey, options);
    expect(fields).toEqual([shareOf(result)]);
    expect(result).toEqual(tanks.duel(source, prey, { field: lagoon }));
    expect(shareOf(result)).toBeGreaterThan(0.8);
    const strategy = tanks.parseStrategy(source);
    for (const rule of strategy.rules.keys()) {
      expect(scoreOf(removeRule(strategy, rule), [prey], { field: lagoon })).toBeLessThan(shareOf(result));
    }
  });

  it("is bred for several fields at once, and reports the sum of its duels", () => {
    const all = [lagoon, pond, tanks.builtInField("pillars")];
    const { source, fields, ...result } = tanks.nemesis(prey, { fields: all, candidates: 600 });
    const duels = all.map((field) => tanks.duel(source, prey, { field }));
    expect([result, fields]).toEqual([sumResults(duels), duels.map(shareOf)]);
    expect(mean(fields)).toBeGreaterThan(0.6);
  });

  it("is settled by its seed", () => {
    const few = { ...options, candidates: 300 };
    expect(tanks.nemesis(prey, few)).toEqual(tanks.nemesis(prey, few));
    expect(tanks.nemesis(prey, { ...few, seed: 4 }).source).not.toBe(tanks.nemesis(prey, few).source);
  });
});
