import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { fingerprintOf } from "../../base/fingerprint.ts";
import { fatesOf } from "./merge-strategies.ts";
import { NO_WORK } from "./work.ts";
import { parseWork, printWork } from "./work-file.ts";

const GOLDEN = readFileSync("test/golden/work-v1.json", "utf8");
const savedAt = "2026-03-01T09:30:00.000Z";

it("opens the first version's sample whole, and writes it back the same", () => {
  const work = parseWork(GOLDEN);
  expect(work).toMatchObject({
    owner: "Niccolò",
    strategies: [
      { name: "Spinner", versions: [{ source: "otherwise wait\n", savedAt }, {}] },
      { name: "Città", source: "# Perché no?\nif enemy then\n" },
    ],
    lessons: [{ id: "shoot", solution: expect.stringContaining("then shoot") }, { id: "order" }],
    fields: [expect.stringContaining("after 10 every 4")],
    boards: [{ name: "Short", squares: 20, jumps: { 3: 30 } }],
  });
  expect(parseWork(printWork(work)[0])).toEqual(work);
});

it.each(["2026-03-01 09:30:00Z", "2026-03-01T10:30:00+0100"])("reads the time %s", (time) => {
  const file = {
    format: "caselle-work",
    version: 1,
    strategies: [{ name: "A", source: "", versions: [{ source: "", savedAt: time }] }],
  };
  expect(parseWork(JSON.stringify(file)).strategies[0].versions[0].savedAt).toBe(savedAt);
});

it("carries an exercise, but never its author's solution", () => {
  const [text] = printWork({ ...NO_WORK, exercises: [readFileSync("test/golden/exercise-v1.json", "utf8")] });
  const [exercise] = parseWork(text).exercises ?? [];
  expect([exercise?.includes("Quick draw"), exercise?.includes("solution")]).toEqual([true, false]);
});

it("carries any typed text unchanged", () => {
  const awkward = fc.constantFrom("\r\n", "\u00a0", "\u2028", "\u200b", "e\u0301", "\u007f", "\u0085", "😀", '"', "\\");
  const property = fc.property(fc.string({ unit: awkward }), (source) => {
    const strategies = [{ name: "A", source, versions: [{ source, savedAt }] }];
    expect(parseWork(printWork({ ...NO_WORK, strategies })[0]).strategies).toEqual(strategies);
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  ['"version": 1', '"version": 3, "medals": 3', 3, "a newer Caselle"],
  ["caselle-work", "caselle-class", 2, "not a file made by"],
  ['"id": "order"', '"id": "shoot"', 38, "appears twice"],
  ['"id": "order"', '"solved": true, "id": "order"', 38, "solved"],
  [savedAt, "01/03/2026", 12, "must be a time"],
  ["1..#....", "1..#...", 43, "fields[0]"],
])("names the line and the cause when %s becomes %s", (right, wrong, line, cause) => {
  expect(() => parseWork(GOLDEN.replace(right, wrong))).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(cause) }),
  );
});

it("writes work that is too large as several files, which together give all of it back", () => {
  const versions = Array.from({ length: 200 }, (_, index) => ({ source: `${index}`.padEnd(60_000), savedAt }));
  const strategy = { name: "A", source: "typed", versions };
  const [older, newer] = printWork({ ...NO_WORK, strategies: [strategy] }).map((text) => parseWork(text).strategies[0]);
  expect(fatesOf([older], [newer])).toMatchObject([
    { kind: "continued", added: versions.slice(older.versions.length) },
  ]);
  expect([older.versions, newer.source]).toEqual([versions.slice(0, 101), "typed"]);
  const lessons = Array.from({ length: 501 }, (_, id) => ({ id: `x-${id}`, source: "" }));
  expect(printWork({ ...NO_WORK, lessons }).flatMap((text) => parseWork(text).lessons)).toEqual(lessons);
});

it("opens the second version's sample whole", () => {
  const text = readFileSync("test/golden/work-v2.json", "utf8");
  expect(parseWork(text)).toMatchObject({
    lessons: [{ id: "shoot", history: [fingerprintOf("otherwise wait\n")] }],
    course: {
      savedAt,
      work: [
        { lesson: "shoot", due: "2026-03-08" },
        { lesson: "order", due: null },
      ],
      comments: [{ lesson: "shoot", text: "Perché aspetti?" }],
    },
  });
  expect(JSON.parse(printWork(parseWork(text))[0])).toMatchObject(JSON.parse(text));
});
