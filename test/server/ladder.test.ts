import { describe, expect, it } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/api/limits.ts";
import { outcomeOf } from "../../src/server/ladder/rules.ts";
import { STRATEGY_NAMES } from "../../src/tanks/index.ts";
import type { Client } from "./support/client.ts";
import { expectLevelToMatchHistory, historyOf, IDLER, openLadder, openSite, WINNER } from "./support/site.ts";

/** Fights, and checks that the preview said the same beforehand. */
async function fight(player: Client, challenge: Record<string, string> = {}) {
  const { ranked, friendlyReasons } = await player.ok(`GET /battles/preview?${new URLSearchParams(challenge)}`);
  const battle = await player.ok("POST /battles", challenge);
  expect(battle).toMatchObject({ ranked, friendlyReasons });
  if (!ranked) expect(battle.tanks.filter((tank: { levelChange: number }) => tank.levelChange)).toEqual([]);
  return battle;
}

const reasons = async (player: Client, opponent: string) => (await fight(player, { opponent })).friendlyReasons;

describe("levels", () => {
  it.each([
    ["a win raises the challenger and lowers the challenged", WINNER, IDLER, 3, "win", [4, 2]],
    ["a defeat lowers the challenger and raises the challenged", IDLER, WINNER, 3, "defeat", [2, 4]],
    ["a draw changes nothing", IDLER, IDLER, 3, "draw", [3, 3]],
    ["no level goes below 1", IDLER, WINNER, 1, "defeat", [1, 2]],
    ["no level goes above 9999", WINNER, IDLER, 9999, "win", [9999, 9998]],
  ])("%s", async (_, mine, theirs, level, outcome, levels) => {
    const { tank, levelOf } = await openLadder();
    const ada = await tank("Ada", mine, level);
    await tank("Bo", theirs, level);
    expect(await fight(ada, { opponent: "bo" })).toMatchObject({ ranked: true, outcome, level: levels[0] });
    expect([await levelOf("Ada"), await levelOf("Bo")]).toEqual(levels);
  });

  it("match their histories, and pairs their limit, when battles race", async () => {
    const { stranger } = await openSite();
    const names = ["Ada", "Bo", "Cy", "Di", "Ed"];
    const players = await Promise.all(names.map((name) => stranger.signUp(name)));
    const challenges = (index: number) =>
      [...names.toSpliced(index, 1), undefined].flatMap((name) => Array(5).fill(name));
    await Promise.all(
      players.flatMap((player, index) => challenges(index).map((opponent) => player.ok("POST /battles", { opponent }))),
    );
    for (const name of names) await expectLevelToMatchHistory(stranger, name);
    const ranked = (await historyOf(stranger, "Ada")).filter((battle) => battle.ranked);
    for (const rival of names.slice(1)) {
      expect(
        ranked.filter(({ tanks }) => tanks.some((tank: { name: string }) => tank.name === rival)).length,
      ).toBeLessThanOrEqual(3);
    }
  });
});

describe("a battle is a friendly", () => {
  it("against a lower level, or one more than two higher", async () => {
    const { tank, setLevel } = await openLadder();
    const ada = await tank("Ada", WINNER, 5);
    await tank("Bo", IDLER);
    for (const [level, expected] of [
      [4, ["lower-level"]],
      [5, []],
      [7, []],
      [8, ["much-higher-level"]],
    ] as const) {
      await Promise.all([setLevel("Ada", 5), setLevel("Bo", level)]);
      expect(await reasons(ada, "Bo")).toEqual(expected);
    }
  });

  it("after three ranked battles between the two in an hour, whoever challenged", async () => {
    const { tank, passTime } = await openLadder();
    const [ada, bo] = [await tank("Ada", IDLER), await tank("Bo", IDLER)];
    expect(await reasons(ada, "Bo")).toEqual([]);
    passTime(10 * MINUTE);
    expect([await reasons(bo, "Ada"), await reasons(ada, "Bo")]).toEqual([[], []]);
    expect([await reasons(bo, "Ada"), await reasons(ada, "Bo")]).toEqual([["met-too-often"], ["met-too-often"]]);
    expect((await fight(ada)).tanks[1].house).toBe("recruit");
    await tank("Cy", IDLER);
    expect(await reasons(ada, "Cy")).toEqual([]);
    passTime(HOUR - 10 * MINUTE - 1);
    expect(await reasons(ada, "Bo")).toEqual(["met-too-often"]);
    passTime(1);
    expect([await reasons(ada, "Bo"), await reasons(ada, "Bo")]).toEqual([[], ["met-too-often"]]);
  });

  it("once the challenged tank has lost five levels to challenges in 24 hours", async () => {
    const { tank, passTime, setLevel, levelOf } = await openLadder();
    const [ada, bo] = [await tank("Ada", WINNER), await tank("Bo", IDLER, 10)];
    const challenge = async (challenger: Client, opponent?: string) => {
      await setLevel("Ada", await levelOf("Bo"));
      return fight(challenger, opponent ? { opponent } : {});
    };
    // A level lost in its own challenge does not count.
    expect((await challenge(bo, "Ada")).outcome).toBe("defeat");
    for (let loss = 0; loss < 5; loss++) {
      expect((await challenge(ada, "Bo")).ranked).toBe(true);
      passTime(HOUR);
    }
    expect((await challenge(ada, "Bo")).friendlyReasons).toEqual(["opponent-protected"]);
    expect((await challenge(ada)).tanks[1].house).not.toBeNull();
    expect((await challenge(bo, "Ada")).ranked).toBe(true);
    passTime(DAY - 5 * HOUR - 1);
    expect((await challenge(ada, "Bo")).ranked).toBe(false);
    passTime(1);
    expect([(await challenge(ada, "Bo")).ranked, (await challenge(ada, "Bo")).ranked]).toEqual([true, false]);
  });

  it("but not for defeats at level 1, which lose no level", async () => {
    const { tank, passTime, setLevel } = await openLadder();
    const ada = await tank("Ada", WINNER);
    await tank("Bo", IDLER);
    for (let defeat = 0; defeat < 7; defeat++) {
      await setLevel("Ada", 1);
      expect(await reasons(ada, "Bo")).toEqual([]);
      passTime(HOUR);
    }
  });

  it("from level 20, when every opponent is a house tank", async () => {
    const { tank, setLevel } = await openLadder();
    const ada = await tank("Ada", IDLER, 19);
    expect((await fight(ada)).ranked).toBe(true);
    await setLevel("Ada", 20);
    for (const kind of ["duel", "melee"])
      expect((await fight(ada, { kind })).friendlyReasons).toEqual(["only-house-tanks"]);
    await tank("Bo", IDLER, 20);
    expect((await fight(ada, { kind: "melee" })).ranked).toBe(true);
  });

  it("and is not fought if the preview no longer holds", async () => {
    const { tank, setLevel } = await openLadder();
    const ada = await tank("Ada", WINNER, 2);
    await tank("Bo", IDLER, 2);
    expect(await ada.ok("GET /battles/preview?opponent=BO")).toMatchObject({
      ranked: true,
      opponent: { name: "Bo", level: 2 },
    });
    await setLevel("Bo", 1);
    expect(await ada.refusal("POST /battles", { opponent: "Bo", expectRanked: true })).toBe("409 preview-outdated");
    expect(await historyOf(ada, "Ada")).toEqual([]);
    await ada.ok("POST /battles", { opponent: "Bo", expectRanked: false });
  });
});

describe("the opponent", () => {
  it("is drawn among all tanks of the same level, and no other", async () => {
    const { tank, passTime } = await openLadder();
    const ada = await tank("Ada", IDLER, 3);
    for (const [name, level] of Object.entries({ Low: 2, Bo: 3, Cy: 3, High: 4 })) await tank(name, IDLER, level);
    const met: string[] = [];
    for (let battle = 0; battle < 40; battle++) {
      met.push((await ada.ok("POST /battles")).tanks[1].name);
      passTime(HOUR);
    }
    expect(new Set(met)).toEqual(new Set(["Bo", "Cy"]));
  });

  it("is a labelled house tank of that level when nobody fits, and a better one higher up", async () => {
    const { tank, setLevel } = await openLadder();
    const ada = await tank("Ada", IDLER);
    const strengths: number[] = [];
    for (const level of [1, 3, 6, 10, 15, 9999]) {
      await setLevel("Ada", level);
      const { tanks } = await fight(ada);
      expect(tanks[1]).toMatchObject({ level, levelChange: 0, name: expect.stringMatching(/ \(house\)$/) });
      strengths.push(STRATEGY_NAMES.indexOf(tanks[1].house));
    }
    expect(strengths).toEqual([0, 1, 2, 4, 7, 7]);
  });

  it("cannot be oneself, or nobody", async () => {
    const ada = await (await openSite()).stranger.signUp("Ada");
    expect(await ada.refusal("POST /battles", { opponent: "ADA" })).toBe("400 own-tank");
    for (const opponent of ["Nobody", ""])
      expect(await ada.refusal("POST /battles", { opponent })).toBe("404 no-such-tank");
  });
});

describe("a ranked melee", () => {
  it("begins at level 5, with four tanks of one level, the house making up the numbers", async () => {
    const { tank, setLevel } = await openLadder();
    const ada = await tank("Ada", IDLER, 4);
    await tank("Bo", IDLER, 5);
    await tank("Cy", IDLER, 6);
    expect(await ada.refusal("POST /battles", { kind: "melee" })).toBe("409 level-too-low");
    await setLevel("Ada", 5);
    expect(await ada.refusal("POST /battles", { kind: "melee", opponent: "Bo" })).toBe("400 wrong-value");
    expect((await ada.ok("GET /battles/preview?kind=melee")).houseTanks).toBe(2);
    const names = ["Ada", "Bo", "Patroller (house)", "Patroller 2 (house)"];
    expect((await fight(ada, { kind: "melee" })).tanks).toMatchObject(names.map((name) => ({ name, level: 5 })));
  });

  it("raises the first, lowers the last, and leaves the two between", async () => {
    const { tank, levelOf } = await openLadder();
    const ada = await tank("Ada", WINNER, 5);
    for (const name of ["Bo", "Cy", "Di"]) await tank(name, IDLER, 5);
    const { tanks, outcome } = await fight(ada, { kind: "melee" });
    const byPlace = tanks.toSorted((one: { place: number }, other: { place: number }) => one.place - other.place);
    expect(outcome).toBe("win");
    expect(await Promise.all(byPlace.map(({ name }: { name: string }) => levelOf(name)))).toEqual([6, 5, 5, 4]);
  });

  it("counts towards the three battles of every pair in it", async () => {
    const { tank } = await openLadder();
    const [ada, bo] = [await tank("Ada", IDLER, 5), await tank("Bo", IDLER, 5)];
    for (const name of ["Cy", "Di"]) await tank(name, IDLER, 5);
    for (let melee = 0; melee < 3; melee++) expect((await fight(ada, { kind: "melee" })).outcome).toBe("draw");
    expect(await reasons(bo, "Cy")).toEqual(["met-too-often"]);
    const ed = await tank("Ed", IDLER, 5);
    expect((await ed.ok("GET /battles/preview?kind=melee")).houseTanks).toBe(2);
  });

  it.each([
    [
      [1, 1, 3, 4],
      ["draw", "draw", "draw", "defeat"],
    ],
    [
      [1, 2, 3, 3],
      ["win", "draw", "draw", "draw"],
    ],
  ])("takes a shared place for a draw: %j", (places, outcomes) => {
    expect(places.map((_, tank) => outcomeOf(places, tank))).toEqual(outcomes);
  });
});
