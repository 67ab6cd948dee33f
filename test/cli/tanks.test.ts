import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { COMMAND, caselle, caselleJson, PLAIN_ENV, tempFile } from "./run.ts";

const CASES = "test/cases/tanks";
const FACE_TO_FACE = ["--start", "0,3,east", "--start", "3,3,west"];
const ESCAPE = "\u001b";

describe("tanks battle", () => {
  it("prints one step for each action", () => {
    const battle = caselleJson(["tanks", "battle", `${CASES}/cacciatore.tank`, "sentry", ...FACE_TO_FACE]);
    expect(battle).toMatchObject({ winner: 0, turns: 3, places: [1, 2], steps: { length: 5 } });
    expect(battle.steps[0]).toEqual({
      turn: 1,
      tank: 0,
      rule: 1,
      action: "shoot",
      tanks: [
        { x: 0, y: 3, heading: "east", life: 3, bombs: 10 },
        { x: 3, y: 3, heading: "west", life: 2, bombs: 10 },
      ],
    });
  });

  it("prints a seed that gives the same battle again, on a field with enough seats", () => {
    const melee = ["tanks", "battle", "hunter", "sapper", "sentry", "dodger", "hunter"];
    const { stdout } = caselle(melee);
    const [, seed] = /Seed (\d+)/.exec(stdout);
    expect(caselle([...melee, "--seed", seed]).stdout).toBe(stdout);
    expect(stdout).toMatch(/^Piazza, 12 × 12\nA = hunter, .*E = hunter 2\n/);
  });

  it("narrates in Italian, and colours only when asked", () => {
    const args = ["tanks", "battle", "hunter", "sentry", ...FACE_TO_FACE];
    expect(caselle(args, { env: { LC_ALL: "it_IT.UTF-8" } }).stdout).toContain(
      "Vince hunter. Un colpo ha distrutto sentry al turno 3.",
    );
    expect(caselle(args).stdout).not.toContain(ESCAPE);
    expect(caselle(args, { env: { FORCE_COLOR: "1" } }).stdout).toContain(ESCAPE);
    expect(caselle(args, { env: { FORCE_COLOR: "1", NO_COLOR: "1" } }).stdout).not.toContain(ESCAPE);
  });

  it("saves a replay that plays back the same", () => {
    const file = tempFile("battle.json");
    const { seed, ...battle } = caselleJson(["tanks", "battle", "dodger", "sapper", "--levels", "5,6", "--save", file]);
    expect(caselleJson(["replay", file])).toEqual(battle);
    expect(readFileSync(file, "utf8")).toContain("if enemy in line of fire then shoot");
  });

  it("stops quietly when its reader leaves", () => {
    const command = [process.execPath, ...COMMAND].map((part) => `"${part}"`).join(" ");
    const { stderr, stdout } = spawnSync(`${command} tanks battle sentry sentry --all --turns 9000 | head -1`, {
      shell: true,
      encoding: "utf8",
      env: PLAIN_ENV,
    });
    expect([stdout, stderr]).toEqual(["Open ground, 8 × 8\n", ""]);
  });
});

it("tanks duel", () => {
  const args = ["tanks", "duel", `${CASES}/dodger.tank`, "sapper", "--field", "pillars", "--levels", "5,6"];
  expect(caselleJson(args)).toEqual({
    exact: true,
    battles: 512,
    wins: 117,
    draws: 0,
    losses: 395,
    endings: { fire: 492, water: 0, limit: 20 },
  });
  expect(caselle(args).stdout).toMatch(/dodger wins +117 +22\.9%/);
  const gambler = tempFile("gambler.tank", "if chance 50% then shoot");
  expect(caselle(["tanks", "duel", gambler, "hunter", "--seed", "5"]).stdout).toMatch(
    /Not exact: 4,096 battles, seed 5[\s\S]*±1\.5%/,
  );
});

it("tanks league", () => {
  const formula = tempFile("=1+1, sir.tank", readFileSync(`${CASES}/sentry.tank`));
  expect(caselleJson(["tanks", "league", "hunter", formula])).toEqual({
    exact: true,
    standings: [
      { name: "=1+1, sir", wins: 1936, draws: 0, losses: 112 },
      { name: "hunter", wins: 112, draws: 0, losses: 1936 },
    ],
  });
  expect(caselle(["tanks", "league", "hunter", formula, "--field", "open", "--field", "open", "--csv"]).stdout).toBe(
    `name,wins,draws,losses\n"'=1+1, sir",3872,0,224\nhunter,224,0,3872\n`,
  );
});

it("a league's CSV has no control character of a name", () => {
  const name = tempFile("a\u001b[2J\tb\n.tank", "otherwise wait");
  expect(caselle(["tanks", "league", "hunter", name, "--csv"]).stdout).toMatch(/\na\ufffd\[2J\ufffdb\ufffd,\d+,/);
});

it("tanks compare", () => {
  const { exact, opponents } = caselleJson(["tanks", "compare", "sentry", "hunter", "--against", "wanderer"]);
  expect(exact).toBe(true);
  expect(opponents).toMatchObject([{ name: "wanderer", new: { wins: 1390 } }]);
  expect(opponents[0].nowLost[0].firstDifference).toMatchObject({
    turn: 1,
    new: { action: expect.stringMatching(/^move/) },
  });
  expect(caselle(["tanks", "compare", "hunter", "hunter"]).stdout).toContain("Overall: 0.00 points");
});

it("tanks check", () => {
  const file = tempFile("a.tank", "# mine\nif enemy ahead then shoot\n  if enemy in line of fire then wait");
  expect(caselleJson(["tanks", "check", file, "hunter"])).toMatchObject([
    {
      file,
      problems: [
        { line: 3, column: 3, severity: "warning", code: "never-fires", message: expect.stringContaining("rule 1") },
      ],
    },
    { file: "hunter", problems: [] },
  ]);
  const broken = caselle(["tanks", "check", tempFile("b.tank", "if"), file]);
  expect(broken).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("b.tank:1:3: "),
    stdout: expect.stringContaining("a.tank:3:3: warning"),
  });
});

it("tanks format", () => {
  const italian = caselle(["tanks", "format", `${CASES}/dodger.tank`, "--lang", "it"]).stdout;
  expect(italian).toContain("se nemico in linea di tiro allora spara");
  expect(caselle(["tanks", "format", "-", "--lang", "en"], { input: italian }).stdout).toBe(
    readFileSync(`${CASES}/dodger.tank`, "utf8"),
  );
});

describe("bad input exits with 2, one clear cause and no stack trace", () => {
  it.each([
    ["tanks duel huntr sentry", /^huntr:1:1: no such file or built-in strategy; did you mean "hunter"\?\n$/],
    ["tanks duel nowhere.tank sentry", /^nowhere.tank:1:1: no such file/],
    ["tanks duel test sentry", /^test:1:1: this is a folder/],
    ["tanks duel /dev/zero sentry", /^\/dev\/zero:1:1: the file is larger than the limit of 64 KiB/],
    [`tanks duel ${CASES}/open.field sentry`, /open.field:1:1: expected "if" or "otherwise"/],
    [`tanks duel hunter sentry --field ${CASES}/hunter.tank`, /hunter.tank:1:3: /],
    ["tanks duel hunter sentry --feild open", /unknown option '--feild'/],
    ["tanks duel hunter sentry sapper", /too many arguments/],
    ["tanks duel hunter sentry --levels 1", /one level for each/],
    ["tanks duel hunter sentry --levels 1,0", /from 1 to 9999/],
    ["tanks battle hunter", /2 to 8 tanks/],
    ["tanks battle hunter sentry sapper --field open", /seats for 2/],
    ["tanks battle hunter sentry --start 0,0,up", /X,Y,HEADING/],
    ["tanks battle hunter sentry --start 0,0,east", /one start for each tank/],
    ["tanks league hunter sentry --csv --json", /cannot be used with/],
    ["replay package.json", /^package.json:1:1: this file is not a Caselle replay/],
  ])("%s", (command, cause) => {
    const { status, stdout, stderr } = caselle(command.split(" "));
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/\n +at /);
  });
});

it("a replay is never saved over an input", () => {
  const file = tempFile("mine.tank", "otherwise shoot");
  expect(caselle(["tanks", "battle", file, "hunter", "--save", file]).status).toBe(2);
  expect(readFileSync(file, "utf8")).toBe("otherwise shoot");
});

it("a replay that cannot be written exits with 1", () => {
  expect(caselle(["tanks", "battle", "hunter", "sentry", "--save", "no/such/folder.json"])).toMatchObject({
    status: 1,
    stderr: "caselle: cannot write no/such/folder.json: no such file or folder\n",
  });
});

it("tells the tide in a battle, and warns of drowning on a field", () => {
  const { stdout } = caselle(["tanks", "battle", "lookout", "sentry", "--field", "sandbar", "--seed", "2"]);
  expect(stdout).toMatch(
    /▲ high ground +~~~ water +~ floods in turn 9[\s\S]*The water rises to 6 steps[\s\S]*sentry sinks/,
  );
  const [{ problems }] = caselleJson(["tanks", "check", "sentry", "--field", "island"]);
  expect(problems).toMatchObject([{ code: "only-drowns", severity: "warning" }]);
});

describe("advice", () => {
  const mine = () => tempFile("mine.tank", "se nemico in linea di tiro allora spara\naltrimenti sali\n");

  it("coach gives edits whose text scores as it says, against each opponent named", () => {
    const setting = ["--field", "lagoon", "--against", "wader", "lookout"];
    const { exact, score, suggestions } = caselleJson(["tanks", "coach", mine(), ...setting]);
    expect({ exact, count: suggestions.length }).toEqual({ exact: true, count: 3 });
    expect(suggestions[0]).toEqual({
      source: expect.stringContaining("allora"),
      score: expect.toSatisfy((better) => better > score),
      fields: [suggestions[0].score],
      change: expect.stringMatching(/rule \d/),
    });
  });

  it("coach and compare take several fields, and the coach says the same on any number of threads", () => {
    const setting = ["--field", "sandbar", "--field", "island", "--level", "3", "--against", "wader"];
    const advice = caselleJson(["tanks", "coach", mine(), ...setting, "--threads", "3"]);
    expect(caselleJson(["tanks", "coach", mine(), ...setting, "--threads", "1"])).toEqual(advice);
    const [{ source, fields }] = advice.suggestions;
    const compared = caselleJson(["tanks", "compare", mine(), tempFile("new.tank", source), ...setting]);
    expect(compared.fields).toEqual([0, 1].map((field) => expect.closeTo(fields[field] - advice.fields[field], 12)));
  });

  it("nemesis prints a strategy file", () => {
    const { stdout } = caselle(["tanks", "nemesis", mine(), "--field", "lagoon"]);
    const { wins } = caselleJson(["tanks", "duel", tempFile("nemesis.tank", stdout), mine(), "--field", "lagoon"]);
    expect(stdout).toContain(`against mine on Lagoon: ${wins} won`);
  });

  it("turning-point names the last turn that could have been won, or none", () => {
    const idle = tempFile("idle.tank", "otherwise wait");
    const find = (a, b) => caselleJson(["tanks", "turning-point", a, b, ...FACE_TO_FACE, "--levels", "1,1"]);
    expect(find(idle, idle)).toEqual({ turn: 500, actions: expect.arrayContaining(["shoot", "move left"]) });
    expect(find("sentry", idle)).toEqual({ turn: null, actions: [] });
  });
});
