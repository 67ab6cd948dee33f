import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { caselle, tempFile } from "../cli/run.ts";

const CAPPED = { env: { NODE_OPTIONS: "--max-old-space-size=256" } };
const times = (count: number, make: (index: number) => string) => Array.from({ length: count }, (_, at) => make(at));

const strategy = (text: string) => () => ["tanks", "check", tempFile("a.tank", text)];
const field = (text: string) => () => ["tanks", "list", tempFile("a.field", text)];
const board = (keys: object) => () => ["goose", "boards", tempFile("a.json", JSON.stringify(keys))];
const typed = (line: string) => () => line.split(" ");
const replay = (golden: string, change: (file) => object) => () => {
  const file = JSON.parse(readFileSync(`test/golden/${golden}.json`, "utf8"));
  return ["replay", tempFile("a.json", JSON.stringify({ ...file, ...change(file) }))];
};
const DUEL = "tanks duel hunter sentry";

// The refusal must name the limit.
it.each([
  ["a strategy's size", strategy("#".repeat(640 * 1024)), "64 KiB"],
  ["rules", strategy("if was hit then wait\n".repeat(2000)), "200"],
  ["conditions", strategy(`if ${times(20_000, () => "x<y").join(" or ")} then wait`), "64 KiB"],
  ["conditions, as many as fit", strategy(`if ${times(5000, () => "turn<9").join(" or ")} then wait`), "2000"],
  ["parentheses", strategy(`if ${"(".repeat(200)}was hit${")".repeat(200)} then wait`), "20"],
  ["denials", strategy(`if ${"not ".repeat(200)}was hit then wait`), "20"],
  ["a number", strategy("if turn > 9999999990 then wait"), "999999999"],
  ["a field's size", field(".".repeat(640 * 1024)), "64 KiB"],
  ["a field's width", field(`1${".".repeat(318)}2\n`.repeat(4)), "32"],
  ["a field's height", field("1..2\n".repeat(320)), "32"],
  ["tanks", typed(`tanks battle ${times(80, () => "hunter").join(" ")}`), "8"],
  ["a level", typed(`${DUEL} --levels 99990,1`), "9999"],
  ["turns", typed(`${DUEL} --turns 100000`), "10000"],
  ["bombs", typed(`${DUEL} --bombs 100000`), "10000"],
  ["shots", typed(`${DUEL} --shots 100000`), "10000"],
  ["threads", typed("tanks league hunter sentry --threads 2560"), "256"],
  ["a replay's size", replay("tanks-duel-v1", () => ({ field: ".".repeat(40 * 2 ** 20) })), "4 MiB"],
  ["a replay's tanks", replay("tanks-duel-v1", ({ tanks }) => ({ tanks: Array(80).fill(tanks[0]) })), "8"],
  ["a replay's turns", replay("tanks-duel-v1", ({ settings }) => ({ settings: { ...settings, turns: 1e5 } })), "10000"],
  ["a replay's throws", replay("goose-dutch", () => ({ dice: Array(2_000_000).fill(1) })), "250000"],
  ["a board's size", board({ name: "x".repeat(640 * 1024) }), "64 KiB"],
  ["a board's name", board({ name: "x".repeat(800) }), "80"],
  ["squares", board({ squares: 2000 }), "200"],
  ["generated squares", typed("goose generate --squares 2000"), "200"],
  ["strength", board({ strength: { 3: 9990 } }), "999"],
  ["gold", board({ gold: { 3: 9990 } }), "999"],
  ["gold a step", board({ goldPerStep: 9_999_990 }), "999999"],
  ["the overload", board({ overload: 9_999_990 }), "999999"],
  ["a medal", board({ medals: [9_999_990] }), "999999"],
  ["an inn", board({ inns: { 3: 990 } }), "99"],
  ["dice", board({ dice: 20 }), "2"],
  ["players", typed(`goose play --players ${times(80, (seat) => `P${seat}`)}`), "8"],
  ["a player's name", typed(`goose play --players ${"x".repeat(1000)}`), "100"],
  ["sampled games", typed("goose odds --players 2 --games 1000000000"), "100000000"],
])("ten times the limit on %s is refused", (_, args, limit) => {
  const { status, stdout, stderr } = caselle(args(), CAPPED);
  expect([status, stdout, stderr.length < 400], stderr).toEqual([2, "", true]);
  expect(stderr.replace(/(\d),(\d)/g, "$1$2")).toMatch(new RegExp(`\\b${limit}\\b`));
});

function answerOf(args: string[]) {
  const { status, stdout, stderr } = caselle([...args, "--json"], CAPPED);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

it("ten times the starts of an exact duel give a sample that says so", () => {
  const rows = `${"1".repeat(6)}${".".repeat(20)}${"2".repeat(6)}\n`.repeat(32);
  const duel = answerOf([...DUEL.split(" "), "--field", tempFile("wide.field", rows)]);
  expect([duel.exact, duel.wins + duel.draws + duel.losses]).toEqual([false, 4096]);
});

it("ten times the states of exact odds give a sample that says so", () => {
  const inns = Object.fromEntries(times(10, (inn) => `${5 + 17 * inn}`).map((square) => [square, 3]));
  const file = tempFile("long.json", JSON.stringify({ squares: 200, inns, occupied: "block" }));
  expect(answerOf(["goose", "odds", "--level", "classic", "--board", file, "--players", "3"]).exact).toBe(false);
});

it("just under that limit, the odds are exact", () => {
  const file = tempFile("long.json", JSON.stringify({ squares: 100, occupied: "block" }));
  const { exact, wins } = answerOf(["goose", "odds", "--level", "classic", "--board", file, "--players", "3"]);
  expect(exact).toBe(true);
  expect(wins[0] + wins[1] + wins[2]).toBeCloseTo(1, 8);
});

it("the longest melee, with over ten times the draws that a replay keeps, is saved and played back", () => {
  const rule = `if ${times(10, () => "chance 1%").join(" and ")} then turn left\n`;
  const dawdler = tempFile("dawdler.tank", rule.repeat(200));
  const saved = tempFile("melee.json");
  const melee = answerOf(["tanks", "battle", ...times(8, () => dawdler), "--turns", "10000", "--save", saved]);
  expect([melee.turns, answerOf(["replay", saved]).places]).toEqual([10_000, melee.places]);
});
