import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { playSlice } from "../../../shared/tournament/slice.ts";
import { NO_WORK } from "../../../shared/work/work.ts";
import { printWork } from "../../../shared/work/work-file.ts";
import { builtInField, duel, league, parseReplay } from "../../../tanks/index.ts";
import { entrantsOf, type HandedIn, withFile } from "./entrants.ts";
import { FileLeague } from "./file-league.ts";

function tank(name: string) {
  const rules = readFileSync(`test/cases/tanks/${name.replace("lucky ", "")}.tank`, "utf8");
  return { name, source: name.startsWith("lucky") ? `if chance 30% then turn left\n${rules}` : rules };
}

const finish = (contest: FileLeague) =>
  contest.batches.map(
    (batch) => playSlice({ ...structuredClone(batch), milliseconds: Number.POSITIVE_INFINITY }).progress,
  );

function handIn(files: [name: string, content: string | Uint8Array | undefined][]): HandedIn {
  return files.reduce((entries, [name, content]) => withFile(entries, { name, content }), { tanks: [], problems: [] });
}

function work(owner: string | undefined, ...sources: string[]): string {
  const strategies = sources.map((source) => ({ name: "Mine", source, versions: [] }));
  return printWork({ ...NO_WORK, owner, strategies })[0];
}

it.each([
  ["exact", ["sentry", "hunter", "sapper", "climber"]],
  ["mixed", ["lucky sapper", "sentry", "lucky hunter", "hunter"]],
  ["sampled", ["lucky hunter", "lucky sapper"]],
])(
  "a league that is %s has the standings of `caselle tanks league`, and battles that end as they were counted",
  (kind, names) => {
    const tanks = names.map(tank);
    const fields = ["well", "island"].map(builtInField);
    const contest = new FileLeague(tanks, fields, 2);
    const played = finish(contest);
    const expected = league(
      tanks.map(({ name, source }) => ({ name, strategy: source })),
      { fields, level: 2 },
    );
    expect([contest.result(played), contest.unfinished(played)]).toEqual([expected, []]);
    expect(expected.exact).toBe(kind === "exact");
    expect(contest.progress(played).done).toBe(contest.progress(played).total);
    for (const [a, b] of [
      [0, 1],
      [1, 0],
    ]) {
      for (const [field, { wins, draws, losses }] of contest.duel(played, a, b).fields.entries()) {
        for (const [outcome, count, winner] of [
          ["win", wins, 0],
          ["draw", draws, null],
          ["loss", losses, 1],
        ] as const) {
          if (count === 0) continue;
          const battle = parseReplay(contest.replay(played, a, b, { field, outcome, example: 0 }));
          expect([battle.tanks[0].name, battle.winner]).toEqual([names[a], winner]);
        }
      }
    }
  },
);

it("counts only the duels that are over, and goes on from the middle of one", () => {
  const tanks = ["hunter", "sapper", "sentry"].map(tank);
  const contest = new FileLeague(tanks, [], 1);
  const begun = contest.batches.map((batch) => playSlice({ ...structuredClone(batch), milliseconds: 0 }).progress);
  expect(contest.progress(begun).done).toBeGreaterThan(0);
  expect([contest.duel(begun, 0, 1).fields, contest.result(begun).standings[0].wins]).toEqual([[null], 0]);
  const played = contest
    .unfinished(begun)
    .map((batch) => playSlice({ ...batch, milliseconds: Number.POSITIVE_INFINITY }).progress);
  const { wins, losses } = duel(tanks[0].source, tanks[2].source);
  const table = contest.headToHead(played);
  expect([table.wins[0][1], table.losses[0][1]]).toEqual([wins, losses]);
});

it("takes a strategy, or the one in use in a work file, whatever the file is called", () => {
  const { tanks, problems } = handIn([
    ["Rossi A..tank.txt", Buffer.from("\ufeffaltrimenti spara\r\n", "utf16le")],
    ["upload", work("Zoë", "otherwise wait", "broken")],
    ["Bo.caselle (1).json", work(undefined, "otherwise shoot")],
    ["Bo.tank", "otherwise wait"],
    ["Bo.tank", "otherwise wait"],
  ]);
  expect(problems).toEqual([]);
  expect(entrantsOf(tanks).map(({ name }) => name)).toEqual(["Rossi A..tank", "Zoë", "Bo", "Bo 2"]);
  expect(tanks[1].source).toBe("otherwise wait");
});

it("names each file that cannot play, with its line, even if a good one has its name", () => {
  const entries = handIn([
    ["Ada.tank", "otherwise shoot"],
    ["Bo.tank", "# mine\nif enemy ahed then shoot"],
    ["Cy.json", work("Cy", "\n\notherwise dance")],
    ["Di.json", work("Di")],
    ["Ed.json", '{\n"format": "caselle-work",\n"version": 3 }'],
    ["Fay.tank", "\r\n"],
    ["3B", undefined],
  ]);
  expect(entries.tanks).toHaveLength(1);
  expect(entries.problems.map(({ file, error }) => `${file}:${error.line}: ${error.text.en}`)).toEqual([
    expect.stringMatching(/^Bo.tank:2: .*ahed/),
    expect.stringMatching(/^Cy.json:1: in the strategy "Mine", line 3, column 11: /),
    expect.stringMatching(/^Di.json:1: it holds no strategy/),
    expect.stringMatching(/^Ed.json:3: a newer Caselle/),
    "Fay.tank:1: the file is empty",
    expect.stringMatching(/^3B:undefined: .*folder/),
  ]);
  const mended = withFile(entries, { name: "Bo.tank", content: "if enemy ahead then shoot" });
  expect([mended.tanks.length, mended.problems.length]).toEqual([2, 6]);
});

it("names the files past the 64th", () => {
  const { tanks, problems } = handIn(Array.from({ length: 65 }, (_, index) => [`${index + 1}.tank`, "otherwise wait"]));
  expect(tanks).toHaveLength(64);
  expect(problems).toMatchObject([
    { file: "65.tank", error: { text: { en: "the tournament is full, with 64 tanks" } } },
  ]);
});
