import { expect, it } from "vitest";
import { mergeChanges, mergeTexts } from "./merge-changes.ts";

const held = (...sources: string[]) => ({
  strategies: sources.map((source, id) => ({ id, source })).filter(({ source }) => source),
});
const sourcesIn = ({ strategies }) => strategies.map(({ source }) => source);

it.each([
  ["edits of two items", held("A", "b"), held("a", "B"), ["A", "B"]],
  ["an edit and an addition", held("A", "b"), held("a", "b", "c"), ["A", "b", "c"]],
  ["an edit and another's deletion", held("A", "b"), held("a", ""), ["A"]],
  ["an edit of what the other deleted", held("A", ""), held("", "B"), ["A", "B"]],
  ["two edits of one item", held("A", "b"), held("Z", "b"), ["A", "b", "Z"]],
])("keeps %s", (_, ours, theirs, sources) => {
  expect(sourcesIn(mergeChanges(held("a", "b"), ours, theirs))).toEqual(sources);
});

it("makes one copy, however long the other tab goes on typing", () => {
  const first = mergeChanges(held("a"), held("A"), held("Z"));
  expect(sourcesIn(mergeChanges(held("Z"), first, held("ZZ")))).toEqual(["A", "ZZ"]);
});

it("joins records by key and texts as sets, and keeps one of two series of throws", () => {
  const base = { lessons: {}, fields: ["a"], dice: [1] };
  const ours = { lessons: { shoot: 1 }, fields: ["a", "b"], dice: [1, 2] };
  const theirs = { lessons: { order: 2 }, fields: ["c"], dice: [1, 3] };
  expect(mergeChanges(base, ours, theirs)).toEqual({
    lessons: { shoot: 1, order: 2 },
    fields: ["b", "c"],
    dice: [1, 2],
  });
});

it("keeps both tabs' texts of one lesson, and only the other's latest", () => {
  const typed = (source: string) => ({ shoot: { source } });
  const first = mergeTexts(undefined, typed("mine"), typed("one\ntwo"));
  expect(first).toEqual(typed("mine\n\n# one\n# two"));
  expect(mergeTexts(typed("one\ntwo"), first, typed("three"))).toEqual(typed("mine\n\n# three"));
  expect(mergeTexts(typed("old"), typed("old"), typed("new"))).toEqual(typed("new"));
  expect(mergeTexts(typed("old"), typed("mine"), typed("old"))).toEqual(typed("mine"));
});
