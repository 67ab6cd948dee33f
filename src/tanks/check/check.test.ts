import { expect, it } from "vitest";
import { parseStrategy } from "../language/parse.ts";
import { checkStrategy, checkWithin } from "./check.ts";

/** Each condition becomes a rule; "else" is `otherwise`. Two rules by chance come first, and keep bombs in play. */
function problemsOf(conditions: string) {
  const rules = conditions.split("; ").map((each) => (each === "else" ? "otherwise shoot" : `if ${each} then shoot`));
  const source = ["if chance 1% then drop bomb", "if chance 1% then move forward", ...rules].join("\n");
  return checkStrategy(source).filter(({ code }) => code !== "never-shoots");
}

it.each([
  ["enemy ahead; enemy in line of fire", [1]],
  ["was hit; enemy seen ahead within 3; enemy in line of fire and enemy distance < 4", [2]],
  ["enemy in line of fire; enemy seen ahead within 3", [1]],
  ["enemy ahead; was hit; enemy behind; enemy left; enemy right; else", [1, 3, 4, 5]],
  ["obstacle left within 3; obstacle left within 2", [1]],
  ["obstacle ahead; enemy seen ahead within 1", [1]],
  ["enemy facing me; enemy aiming at me", [1]],
  ["enemy north; facing east and enemy left", [1]],
  ["my life < 50%; my life >= 50%; else", [1, 2]],
  ["my life < enemy life; my life = 10 and enemy life > 20", [1]],
  ["have bombs; my bombs > 3", [1]],
  ["chance 100%; else", [1]],
  ["enemies = 1; else", [1]],
  ["enemy in line of fire; enemy distance = 1 and enemy ahead", [1]],
])("%s: the last is covered by %j", (conditions, covering) => {
  const line = conditions.split("; ").length + 2;
  const coveredBy = covering.map((rule) => rule + 2);
  expect(problemsOf(conditions)).toMatchObject([
    { line, column: 1, severity: "warning", code: "never-fires", coveredBy },
  ]);
});

it.each([
  ["was hit and enemy ahead and enemy behind", '"enemy ahead" and "enemy behind" cannot hold together'],
  ["my life > 100%", '"my life" goes from 0 to 100'],
  ["turn > 500", "from 1 to 500"],
  ["my bombs > 10", "from 0 to 10"],
  ["enemy distance = 0", "from 1 to 62"],
  ["enemies < 1", "is always 1"],
  ["chance 0%", "never true"],
  ["turn < turn", "never true"],
  ["was hit and my life = 100", "together"],
  ["on own bomb and my bombs = 10", "together"],
  ["enemy seen left and enemy ahead", "together"],
  ["enemy in line of fire and obstacle ahead and enemy distance > 1", "together"],
  ["enemy seen ahead and enemy distance = 5 and not obstacle ahead within 5", "together"],
  ["turn = 2 and my bombs < 9", "together"],
])("%s can never hold", (condition, cause) => {
  expect(problemsOf(condition)).toMatchObject([{ code: "never-fires", message: expect.stringContaining(cause) }]);
});

it.each([
  "enemy seen ahead within 3; enemy in line of fire",
  "enemy in line of fire; enemy seen ahead within 4",
  "enemy seen ahead and enemy facing me and enemy distance = 9 and enemy aiming at me and not enemy in line of fire",
  "chance 50%; chance 50%; chance 99% and not chance 99%; else",
  "my life = 0; enemy distance = 62; turn = 500; turn = 1 and was hit",
  "enemy ahead and enemy left; enemy ahead",
  "obstacle ahead and obstacle behind and obstacle left and obstacle right",
  "enemies > 1 or was hit",
])("%s can all fire", (conditions) => {
  expect(problemsOf(conditions)).toEqual([]);
});

it.each(["enemies > 1", "enemies = 7 and was hit", "not enemies <= 2", "enemies != 1"])(
  "%s is only noted",
  (condition) => {
    expect(problemsOf(condition)).toMatchObject([{ severity: "note", code: "melee-only" }]);
  },
);

it.each([
  ["otherwise wait", ["never-shoots"]],
  ["if enemy ahead then wait\nif enemy in line of fire then shoot", ["never-shoots", "never-fires"]],
  ["if obstacle left then move left\notherwise shoot", ["always-blocked"]],
  ["if not obstacle behind then shoot\notherwise reverse", ["always-blocked"]],
  ["if obstacle left within 2 then move left\notherwise shoot", []],
  ["if on own bomb then shoot\notherwise shoot", ["never-fires"]],
])("%j has %j", (source, codes) => {
  expect(checkStrategy(source).map(({ code }) => code)).toEqual(codes);
});

it.each([
  ["if have bombs then drop bomb\notherwise move forward", /rule 1 holds too.* With 9 bombs left, no rule drives/],
  ["if have bombs then move forward\notherwise wait", /rule 1 holds too.* fewer than 10 bombs/],
  ["if my bombs > 7 and not on own bomb then drop bomb\nif my bombs < 7 then wait\notherwise reverse", /fewer than 7/],
])("follows the bombs in %j", (source, cause) => {
  const dead = checkStrategy(source).filter(({ code }) => code === "never-fires");
  expect(dead).toMatchObject([{ rule: 2, message: expect.stringMatching(cause) }]);
});

it("says where it ran out of budget, and flags nothing below", () => {
  const strategy = parseStrategy("otherwise shoot".replace(/^/, "if enemy ahead then wait\n".repeat(3)));
  expect(checkWithin(strategy, 100)).toMatchObject([{ code: "out-of-budget", severity: "note", rule: 1 }]);
});
