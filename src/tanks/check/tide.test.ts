import { expect, it } from "vitest";
import { builtInField, builtInStrategy, checkStrategy, parseField } from "../index.ts";

const problems = (rules, options?) => checkStrategy(rules, options).filter(({ code }) => code !== "never-shoots");

it.each([
  "uphill ahead and water ahead and not in water",
  "on high ground and uphill left",
  "in water and not water right and not obstacle right and not uphill right",
  "on high ground and in water and not enemy in water",
  "water ahead and obstacle ahead and enemy distance > 1",
  "enemy seen left within 1 and water left and not enemy in water",
  "in water and not on high ground and not (uphill north or uphill east or uphill south or uphill west)",
  "turn = 1 and my ground > 1",
  "my ground > enemy ground and my ground < 4 and enemy ground > 7",
  "mode start and mode other",
  "in water and not field has tide",
  "field has tide and not on high ground and not (uphill north or uphill east or uphill south or uphill west)",
  "my level < 5 and my range > 3",
  "my level >= 9 and my range = 4",
  "enemy in line of fire and enemy distance > my range",
  "enemy seen ahead within 5 and my level >= 9 and not enemy in line of fire",
])("proves that %s never holds", (condition) => {
  expect(problems(`if ${condition} then wait\notherwise wait and switch to other`)).toMatchObject([
    { code: "never-fires", rule: 1 },
  ]);
});

it.each([
  "uphill ahead and water ahead",
  "uphill ahead and obstacle ahead",
  "water ahead and not in water",
  "turn = 1 and in water and enemy on high ground and enemy ground > 2",
  "my ground > turn",
  "field has tide and not in water",
  "my level = 8 and my range = 4",
  "my level < my range and turn > my level",
  "enemy in line of fire and enemy distance > 6",
  "not on high ground and not (uphill north or uphill east or uphill south or uphill west)",
])("allows %s", (condition) => {
  expect(problems(`if ${condition} then wait`)).toEqual([]);
});

it("knows at which level, and on which field, a rule leads uphill", () => {
  const source = "if field has tide and my level >= 5 then climb";
  const codesAt = (level) => problems(source, { field: builtInField("island"), level }).map(({ code }) => code);
  expect([codesAt(4), codesAt(5)]).toEqual([["only-drowns"], []]);
});

it("finds a mode that nobody switches to, directly or down a chain", () => {
  const source = `if mode flee then wait and switch to hide
if mode hide then wait
if was hit then wait and switch to flea`;
  expect(problems(source).map(({ message }) => message)).toEqual([
    'This rule never fires in a duel: no rule switches to "flee".',
    'This rule never fires in a duel: no rule that can fire switches to "hide".',
  ]);
  expect(problems(source.replace("flea", "flee"))).toEqual([]);
});

it("does not take climbing for reversing, and sees that it is idle at the top", () => {
  expect(problems("if obstacle behind then climb")).toEqual([]);
  expect(problems("if on high ground then climb")).toMatchObject([{ code: "always-blocked" }]);
});

it("finds a strategy that can only drown on the chosen field", () => {
  const field = builtInField("island");
  expect(problems(builtInStrategy("sentry"), { field })).toMatchObject([
    { code: "only-drowns", rule: null, message: expect.stringContaining("sinks by turn 23") },
  ]);
  expect(problems(builtInStrategy("recruit"), { field })).toMatchObject([{ code: "only-drowns" }]);
  expect(problems("if in water then climb", { field })).toEqual([]);
  expect(problems("otherwise wait", { field: builtInField("open") })).toEqual([]);
  expect(problems("otherwise wait", { field: parseField("tide: after 600 every 1\n1..^\n....\n....\n2...") })).toEqual(
    [],
  );
});
