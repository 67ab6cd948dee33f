import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { finish } from "../src/tanks/duel/jobs.ts";
import { parseStrategy } from "../src/tanks/language/parse.ts";
import { judging } from "../src/tanks/lessons/lesson.ts";
import { LESSONS } from "../src/tanks/lessons/lessons.ts";
import { wordsUsedBy } from "../src/tanks/lessons/words.ts";

it.each([
  ["en", "docs/teachers.md"],
  ["it", "docs/teachers.it.md"],
])("the guide's two exercises have the solutions that it gives in %s", (language, page) => {
  const rows = [...readFileSync(page, "utf8").matchAll(/^\| [AB] \| \*\*(.+?)\*\* \| .+ \| (.+) \|$/gm)];
  const [a, b] = rows.map(([, title, rules]) => {
    const solution = parseStrategy(rules.replaceAll("`, `", "\n").replaceAll("`", ""));
    const lesson = LESSONS.find((each) => each.title[language] === title);
    expect(finish(judging(lesson, solution)).passed, title).toBe(true);
    return solution;
  });
  expect(a.rules).toHaveLength(2);
  expect(wordsUsedBy(b).conditions).not.toContain("or");
});
