import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { builtInField, duel, league, parseField } from "../../src/tanks/index.ts";
import { caselle, caselleJson, tempFile } from "./run.ts";

const FILES = readdirSync("test/cases/class").map((name) => `test/cases/class/${name}`);
const SOURCES = FILES.map((file) => readFileSync(file, "utf8"));
const LUCKY = "if enemy in line of fire then shoot\nif chance 30% then turn left\notherwise move forward";

describe("a league on several threads", () => {
  const { standings } = JSON.parse(readFileSync("test/cases/class-standings.json", "utf8"));

  it.each([1, 2, 5])("gives the class its known standings on %i", (threads) => {
    expect(caselleJson(["tanks", "league", ...FILES, "--threads", `${threads}`])).toEqual({ exact: true, standings });
  });

  function withFailingThreads(failure: string) {
    const script = `const threads = require("node:worker_threads"); if (!threads.isMainThread) { ${failure} }`;
    const env = { NODE_OPTIONS: `--require "${tempFile("fail.cjs", script)}"` };
    return caselle(["tanks", "league", ...FILES, "--threads", "2", "--json"], { env });
  }

  it("does without a thread that cannot start", () => {
    expect(JSON.parse(withFailingThreads('throw new Error("no room")').stdout).standings).toEqual(standings);
  });

  it("gives no standings if a thread's results are lost", () => {
    const result = withFailingThreads('threads.parentPort.postMessage = () => { throw new Error("lost") }');
    expect(result).toMatchObject({ status: 1, stdout: "", stderr: "caselle: lost\n" });
  });

  it("draws the same luck, on every field", () => {
    const files = [...FILES.slice(0, 8), tempFile("lucky.tank", LUCKY)];
    const args = ["tanks", "league", ...files, "--field", "open", "--field", "pillars", "--level", "3", "--seed", "7"];
    const entrants = [...SOURCES.slice(0, 8), LUCKY].map((strategy, index) => ({
      name: files[index]?.replace(/^.*\/|\.tank$/g, "") ?? "",
      strategy,
    }));
    const expected = league(entrants, { fields: ["open", "pillars"].map(builtInField), level: 3, seed: 7 });
    expect(expected.exact).toBe(false);
    expect(caselleJson([...args, "--threads", "3"])).toMatchObject(expected);
  });
});

it("a league too large to keep in memory at once adds up to its duels", () => {
  const field = parseField("1...\n.#..\n....\n...2");
  const entrants = Array.from({ length: 140 }, (_, index) => ({
    name: `${index}`,
    strategy: SOURCES[index % 30] ?? "",
  }));
  const { standings } = league(entrants, { fields: [field] });
  for (const index of [0, 127, 128, 139]) {
    const { name, strategy } = entrants[index] ?? { name: "", strategy: "" };
    const duels = entrants
      .filter((other) => other.name !== name)
      .map((other) => duel(strategy, other.strategy, { field }));
    const total = (key: "wins" | "draws" | "losses") => duels.reduce((sum, each) => sum + each[key], 0);
    expect(standings).toContainEqual({ name, wins: total("wins"), draws: total("draws"), losses: total("losses") });
  }
});
