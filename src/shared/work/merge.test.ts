import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { finish } from "../../tanks/duel/jobs.ts";
import { printStrategy } from "../../tanks/language/print.ts";
import { LESSONS } from "../../tanks/lessons/lessons.ts";
import { historyWith, judgingAgain, mergeLessons } from "./merge-lessons.ts";
import { fatesOf } from "./merge-strategies.ts";

/** "ab+c" has the versions a and b, and c typed since. */
function strategy(story: string, name = "Tank") {
  const [saved, typed] = story.split("+");
  return { name, source: typed ?? saved.at(-1), versions: [...saved].map((source) => ({ source, savedAt: "" })) };
}

describe("strategies", () => {
  it.each([
    ["ab", "ab", "known"],
    ["abc", "ab", "known"],
    ["ab", "abc", "continued"],
    ["ab", "ab+c", "continued"],
    ["ab+c", "abcd", "continued"],
    ["ab+x", "abc", "new"],
    ["ax", "abc", "new"],
    ["ab+a", "abc", "new"],
    ["b", "abc", "new"],
  ])("holding %s, %s is %s", (held, brought, kind) => {
    expect(fatesOf([strategy(held)], [strategy(brought)])).toMatchObject([{ kind }]);
  });

  it("finds the copy that an earlier opening numbered, and leaves other names alone", () => {
    const held = [strategy("ab", "Other"), strategy("x"), strategy("ab", "Tank 2")];
    expect(fatesOf(held, [strategy("abc")])).toMatchObject([{ kind: "continued", held: held[2] }]);
  });

  it("loses no text of either side, and a second merge adds nothing", () => {
    const story = fc.stringMatching(/^[a-d]{1,4}(\+[a-d])?$/).map((each) => strategy(each));
    const textsOf = ({ source, versions }) => [source, ...versions.map((version) => version.source)];
    const property = fc.property(
      fc.array(story, { maxLength: 3 }),
      fc.array(story, { maxLength: 3 }),
      (held, brought) => {
        const merged = [...held];
        for (const [index, fate] of fatesOf(held, brought).entries()) {
          if (fate.kind === "new") merged.push(brought[index]);
          if (fate.kind !== "continued") continue;
          merged[held.indexOf(fate.held)] = { ...brought[index], versions: [...fate.held.versions, ...fate.added] };
        }
        for (const [index, old] of held.entries())
          expect(textsOf(merged[index])).toEqual(expect.arrayContaining(textsOf(old)));
        expect(fatesOf(merged, brought).filter(({ kind }) => kind !== "known")).toEqual([]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

describe("lessons", () => {
  const SOLVES = "if enemy in line of fire then shoot\notherwise turn right";
  const [FAILS, BROKEN] = ["otherwise wait", "if then"];
  const STARTER = printStrategy(LESSONS[0].starter, "it");

  it.each([
    ["a solution", undefined, { source: SOLVES }, { source: SOLVES, solved: true }, []],
    ["a false claim", undefined, { source: BROKEN, solution: FAILS }, { source: BROKEN, solved: false }, []],
    ["a later attempt", undefined, { source: FAILS, solution: SOLVES }, { source: FAILS, solved: true }, []],
    ["a start on the starter", { source: STARTER, solved: false }, { source: FAILS }, { source: FAILS }, []],
    ["a solution to an attempt", { source: BROKEN, solved: false }, { source: SOLVES }, { solved: true }, [BROKEN]],
    ["a second attempt", { source: BROKEN, solved: false }, { source: FAILS }, undefined, [FAILS]],
    ["a failure to what is solved", { source: SOLVES, solved: true }, { source: FAILS }, undefined, [FAILS]],
    ["the starter to an attempt", { source: FAILS, solved: false }, { source: STARTER }, undefined, []],
    [
      "a text that went on from the held one",
      { source: BROKEN, solved: false },
      { source: FAILS, history: historyWith(BROKEN) },
      { source: FAILS },
      [],
    ],
    [
      "a text that the held one went on from",
      { source: BROKEN, solved: false, history: historyWith(FAILS) },
      { source: FAILS, history: historyWith(FAILS) },
      undefined,
      [],
    ],
    [
      "homework, when both went on",
      { source: BROKEN, solved: false },
      { source: FAILS, history: historyWith("both began here") },
      { source: FAILS },
      [BROKEN],
    ],
    ["an unknown lesson", undefined, { id: "constructor", source: SOLVES }, undefined, [SOLVES]],
  ])("bringing %s", (_, held, brought, change, aside) => {
    const judged = finish(judgingAgain([{ id: "shoot", ...brought }]));
    const { changed, setAside } = mergeLessons(new Map(held ? [["shoot", held]] : []), judged, "en");
    expect(changed).toMatchObject(change ? [change] : []);
    expect(setAside.map(({ source }) => source)).toEqual(aside);
  });
});
