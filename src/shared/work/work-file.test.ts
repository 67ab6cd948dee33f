import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { NO_WORK, WORK_LIMITS } from "./work.ts";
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
  expect(parseWork(printWork(work).text)).toEqual(work);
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
  const { text } = printWork({ ...NO_WORK, exercises: [readFileSync("test/golden/exercise-v1.json", "utf8")] });
  const [exercise] = parseWork(text).exercises ?? [];
  expect([exercise?.includes("Quick draw"), exercise?.includes("solution")]).toEqual([true, false]);
});

it("carries any typed text unchanged", () => {
  const awkward = fc.constantFrom("\r\n", "\u00a0", "\u2028", "\u200b", "e\u0301", "\u007f", "\u0085", "😀", '"', "\\");
  const property = fc.property(fc.string({ unit: awkward }), (source) => {
    const strategies = [{ name: "A", source, versions: [{ source, savedAt }] }];
    expect(parseWork(printWork({ ...NO_WORK, strategies }).text).strategies).toEqual(strategies);
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  ['"version": 1', '"version": 2, "medals": 3', 3, "a newer Caselle"],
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

it("leaves out the oldest versions of work that is too large, and never writes what it could not open", () => {
  const versions = Array.from({ length: 200 }, (_, index) => ({ source: `${index}`.padEnd(60_000), savedAt }));
  const { text, leftOut } = printWork({ ...NO_WORK, strategies: [{ name: "A", source: "", versions }] });
  expect([text.length <= WORK_LIMITS.bytes, leftOut]).toEqual([true, 100]);
  expect(JSON.parse(text).strategies[0].versions[0].source.trim()).toBe("100");
  const strategies = versions.map(({ source }) => ({ name: "A", source, versions: [] }));
  expect(() => printWork({ ...NO_WORK, strategies })).toThrow("larger than the 8 MiB");
  expect(() => printWork({ ...NO_WORK, fields: Array(501).fill("") })).toThrow("at most 500");
});
