import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { faultIn } from "../../../test/saved-forms.ts";
import { Flood } from "../field/tide.ts";
import { builtInField, parseField, parseReplay, playBattle, printField, printReplay } from "../index.ts";
import { narrateStep, narrateVerdict } from "./narrate.ts";
import { modeAfter, risesIn } from "./timeline.ts";

const IDLER = "otherwise wait";
const BEACH = "1..^\n....\n....\n2...";
const nameOf = (tank) => "ABC"[tank];

/** Each tank is "x,y,heading,level: rules". */
function play(field, tanks, options = {}) {
  const read = tanks.map((tank) => /^(\d),(\d),(\w+),(\d): (.*)$/s.exec(tank));
  return playBattle(
    read.map(([, , , , level, strategy]) => ({ strategy, level: Number(level) })),
    { field: parseField(field), starts: read.map(([, x, y, heading]) => ({ x: +x, y: +y, heading })), ...options },
  );
}

describe("fields", () => {
  it("floods Island's corners from turn 16, and its high ground from turn 46", () => {
    const flood = new Flood(builtInField("island"));
    expect([flood.deepest, flood.depths[0], flood.turnOf(6), flood.turnOf(0)]).toEqual([6, 6, 16, 46]);
    expect([15, 16, 20, 21, 46, 500].map((turn) => Math.min(99, flood.lineAt(turn)))).toEqual([99, 6, 6, 5, 0, 0]);
  });

  it("measures depth around walls, and never floods what they shut off", () => {
    expect([...new Flood(parseField("1#^#.\n.#.##\n.....\n....2")).depths.slice(0, 5)]).toEqual([6, -1, 0, -1, -1]);
  });

  it("reads a tide in either language, or takes the usual one, and prints it", () => {
    expect(parseField(`MAREA :  Dopo 0  ogni 999\n${BEACH}`).tide).toEqual({ after: 0, every: 999 });
    expect(printField(parseField(BEACH))).toBe(`tide: after 15 every 5\n\n${BEACH}\n`);
  });

  it.each([
    [`tide: after 10000 every 5\n${BEACH}`, '1:7: a tide is written like "after 15 every 5"'],
    [`tide: after 3 every 0\n${BEACH}`, "1:7: a tide is written like"],
    [`tide: soon\n${BEACH}`, "1:7: a tide is written like"],
    [`tide: after 3 every 1\n${BEACH.replace("^", ".")}`, "1:7: a tide needs high ground"],
    ["1.#^\n..##\n....\n2..^", "1:4: walls cut the high ground at 3,0 off"],
  ])("refuses %j", (text, fault) => {
    expect(faultIn(() => parseField(text))).toContain(fault);
  });
});

describe("battles", () => {
  const EARLY = `tide: after 0 every 9\n${BEACH}`;

  it("takes a third of the full life after the turn's last action, and that counts as a hit", () => {
    const { steps, ...result } = play(EARLY, ["0,3,north,2: if was hit then turn right", `0,0,east,1: ${IDLER}`]);
    expect(steps.map(({ tanks }) => tanks[0].life)).toEqual([6, 4, 4, 2, 2, 0]);
    expect(steps.filter(({ tank }) => tank === 0).map(({ rule }) => rule)).toEqual([0, 1, 1]);
    expect(result).toMatchObject({ winner: 1, turns: 3, ending: "sunk" });
  });

  it("acts in the last turn too, but not once a shot has ended the battle", () => {
    expect(play(EARLY, [`0,3,north,1: ${IDLER}`, `0,0,east,1: ${IDLER}`], { turns: 1 })).toMatchObject({
      winner: 1,
      ending: "life",
    });
    const { steps } = play(EARLY, [`0,0,east,1: ${IDLER}`, "0,3,north,3: otherwise shoot"]);
    expect(steps.at(-1).tanks.map(({ life }) => life)).toEqual([0, 9]);
  });

  it.each([
    ["by ground", "1: if turn = 1 then step south", `1: ${IDLER}`, 0, "A had covered more ground: 2 squares against 1"],
    ["by life first", "9: if turn = 1 then step south", "1: if turn = 2 then shoot", 1, "B had more of its life left"],
    ["or not at all", `1: ${IDLER}`, `4: ${IDLER}`, null, "level on life and on ground"],
  ])("places tanks that sink together %s", (_, a, b, winner, reason) => {
    const battle = play("tide: after 5 every 99\n^..1\n^...\n^...\n^..2", [`3,0,south,${a}`, `3,3,north,${b}`]);
    expect(battle).toMatchObject({ winner, turns: 8, ending: "sunk" });
    expect(narrateVerdict(battle, nameOf, "en").reason).toContain(reason);
  });

  it("climbs ahead, else right, else left, else back, and is blocked by a tank", () => {
    const after = (start, other = "0,3") =>
      play(BEACH, [`${start},1: otherwise climb`, `${other},north,1: ${IDLER}`]).steps[0];
    const starts = ["1,1,north", "1,1,west", "1,1,south", "1,0,west", "3,0,south"];
    expect(starts.map((start) => narrateStep(after(start), nameOf, "en"))).toEqual([
      "A climbs north to 1,0.",
      "A climbs north to 1,0.",
      "A climbs east to 2,1.",
      "A climbs east to 2,0.",
      "A can climb no higher.",
    ]);
    expect(narrateStep(after("1,1,west", "1,0"), nameOf, "en")).toBe("A faces north, but is blocked.");
  });

  it("tells a hit and the water apart, and marks each rise", () => {
    const battle = play(`tide: after 0 every 1\n${BEACH}`, [`0,3,east,2: ${IDLER}`, "0,0,south,1: otherwise shoot"]);
    expect(narrateStep(battle.steps[1], nameOf, "en")).toBe("B shoots and hits A: life 5. A takes in water: life 3.");
    expect(risesIn(battle)).toEqual([
      { turn: 1, step: 0, depth: 6 },
      { turn: 2, step: 2, depth: 5 },
    ]);
  });

  it("switches mode even when the action is wasted", () => {
    const rules = "if mode Città2 then turn right and switch to inizio\notherwise step back and switch to citta2";
    const battle = play(BEACH, [`0,0,south,1: ${rules}`, `0,3,east,1: ${IDLER}`], { turns: 2 });
    expect([0, 1, 2, 3].map((played) => modeAfter(battle, 0, played))).toEqual(["start", "citta2", "citta2", "start"]);
    expect(modeAfter(parseReplay(printReplay(battle)), 0, 1)).toBeUndefined();
  });
});

describe("replays", () => {
  it("name the newest rules, even with no tide and no new word", () => {
    const battle = play(BEACH.replace("^", "."), [`0,0,east,1: ${IDLER}`, `0,3,east,1: ${IDLER}`]);
    expect(JSON.parse(printReplay(battle)).rules).toBe(2);
  });

  it("name a later book only if they hold a strategy that needs it", () => {
    const text = readFileSync("test/golden/tanks-level-words-rules-3.json", "utf8");
    const battle = parseReplay(text);
    expect(printReplay(battle, { strategies: "all" })).toBe(text);
    expect([text, printReplay(battle)].map((each) => JSON.parse(each).rules)).toEqual([3, 2]);
  });

  it("the first with a tide still opens", () => {
    const text = readFileSync("test/golden/tanks-tide-rules-2.json", "utf8");
    const battle = parseReplay(text);
    expect(battle.ending).toBe("sunk");
    expect(printReplay(battle, { strategies: "all" })).toBe(text);
  });
});
