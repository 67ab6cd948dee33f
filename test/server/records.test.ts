import { describe, expect, it } from "vitest";
import { HOUR } from "../../src/api/limits.ts";
import { builtInStrategy, parseReplay, printStrategy, STRATEGY_NAMES } from "../../src/tanks/index.ts";
import { CORRIDOR, IDLER, keepOnlyField, openLadder, openSite, WINNER } from "./support/site.ts";

const GAMBLER = `if chance 50% then turn left\n${WINNER}`;
const idsOf = ({ battles }: { battles: { id: number }[] }) => battles.map(({ id }) => id);

describe("a replay", () => {
  it("gives each reader their own rules and draws, and nobody else's, not even an administrator", async () => {
    const { tank, stranger, admin, database } = await openLadder();
    const [ada, bo] = [await tank("Ada", `# plan A\n${GAMBLER}`), await tank("Bo", `# plan B\n${GAMBLER}`)];
    const { id, outcome } = await ada.ok("POST /battles");
    const { seed } = await database.read.selectFrom("battles").select("seed").executeTakeFirstOrThrow();
    for (const [reader, own] of [
      [ada, 0],
      [bo, 1],
      [admin, -1],
      [stranger, -1],
    ] as const) {
      const { text } = await reader.call(`GET /battles/${id}`);
      const { tanks, steps, winner } = parseReplay(text);
      expect(winner).toBe({ win: 0, defeat: 1, draw: null }[outcome as string]);
      expect(tanks.map(({ draws }) => draws.length > 0)).toEqual([own === 0, own === 1]);
      expect(steps.filter((step) => (step.rule !== null) !== (step.tank === own))).toEqual([]);
      expect([text.includes("plan A"), text.includes("plan B")]).toEqual([own === 0, own === 1]);
      expect(text).not.toContain(String(seed));
      expect((await reader.call(`GET /battles/${id}/summary`)).text).not.toMatch(/plan|chance|seed/);
    }
  });

  it("keeps the strategy and the field as they were", async () => {
    const { tank, admin } = await openLadder();
    const ada = await tank("Ada", GAMBLER);
    const { id } = await ada.ok("POST /battles");
    const before = await ada.ok(`GET /battles/${id}`);
    expect([before.field, before.tanks[1].strategy]).toEqual([CORRIDOR, undefined]);

    const [strategy, field] = [(await ada.me()).activeStrategy, (await admin.ok("GET /fields")).fields[0]];
    await ada.use(IDLER);
    await ada.ok(`DELETE /strategies/${strategy.id}`);
    await keepOnlyField(admin, "1..2\n....\n....\n3..4");
    await admin.ok(`DELETE /fields/${field.id}`);
    expect(await ada.ok(`GET /battles/${id}`)).toEqual(before);
  });

  it("of a strategy too large to play on the event loop is as sound as any", async () => {
    const ada = await (await openSite()).stranger.signUp("Ada");
    await ada.use(`${"if chance 1% and enemy distance > 30 then wait\n".repeat(140)}${WINNER}`);
    const { id } = await ada.ok("POST /battles");
    expect(parseReplay((await ada.call(`GET /battles/${id}`)).text).tanks[0]?.strategy?.rules).toHaveLength(143);
  });

  it("with too many draws for a file goes without the strategy, and still opens", async () => {
    const ada = await (await openSite()).stranger.signUp("Ada");
    await ada.use(`if ${Array(2000).fill("chance 0%").join(" or ")} then wait`);
    const bo = await ada.signUp("Bo");
    await bo.use("otherwise wait");
    const { id } = await ada.ok("POST /battles", { opponent: "Bo" });
    expect(parseReplay((await ada.call(`GET /battles/${id}`)).text)).toMatchObject({
      turns: 500,
      tanks: [{ strategy: undefined }, {}],
    });
  });

  it("of a duel is stored in under a kilobyte, with its strategy only once", async () => {
    const { stranger, database, setLevel } = await openSite();
    const ada = await stranger.signUp("Ada");
    for (const name of STRATEGY_NAMES) {
      await ada.use(printStrategy(builtInStrategy(name)));
      for (const level of [1, 6, 12, 18]) {
        await setLevel("Ada", level);
        await ada.ok("POST /battles");
      }
    }
    const battles = await database.read.selectFrom("battles").select(["replay", "seed"]).execute();
    expect(Math.max(...battles.map(({ replay }) => replay.length))).toBeLessThan(1000);
    expect(new Set(battles.map(({ seed }) => seed)).size).toBe(battles.length);
    expect(await database.read.selectFrom("battle_sources").select("id").execute()).toHaveLength(STRATEGY_NAMES.length);
  });
});

it("the leaderboard is by level, with shared ranks, in pages and by search", async () => {
  const { tank, stranger } = await openLadder();
  for (const [name, level] of Object.entries({ Ada: 2, Émile: 7, a_b: 2, Axb: 1 })) await tank(name, IDLER, level);
  const board = async (query: string) => {
    const { total, tanks } = await stranger.ok(`GET /tanks?all=true&${query}`);
    return [total, ...tanks.map(({ rank, name }: { rank: number; name: string }) => `${rank} ${name}`)];
  };
  expect(await board("")).toEqual([5, "1 Root", "2 Émile", "3 Ada", "3 a_b", "5 Axb"]);
  expect(await board("offset=3&limit=1")).toEqual([5, "3 a_b"]);
  expect(await board("offset=9")).toEqual([5]);
  expect((await stranger.ok("GET /tanks?search=Axb")).total, "it has never fought").toBe(0);
  expect(await board("search=éMI")).toEqual([1, "2 Émile"]);
  expect([await board("search=a_"), await board("search=%25")]).toEqual([[1, "3 a_b"], [0]]);
  expect((await stranger.ok("GET /tanks/Axb")).rank).toBe(5);
});

it("a tank's page has its level changes, and its battles in pages", async () => {
  const { tank, stranger, setLevel } = await openLadder();
  const ada = await tank("Ada", WINNER);
  await tank("Bo", IDLER);
  const ids: number[] = [];
  for (const level of [1, 1, 2]) {
    await setLevel("Bo", level);
    ids.push((await ada.ok("POST /battles", { opponent: "Bo" })).id);
  }
  expect((await stranger.ok("GET /tanks/Ada/levels")).points).toMatchObject([
    { level: 1, battleId: null },
    { level: 2, battleId: ids[0] },
    { level: 3, battleId: ids[2] },
  ]);
  expect(await stranger.ok("GET /tanks/Ada")).toMatchObject({ wins: 2, draws: 0, defeats: 0 });
  const page = await stranger.ok("GET /tanks/Ada/battles?limit=2");
  const rest = await stranger.ok(`GET /tanks/Ada/battles?limit=1&before=${page.next}`);
  expect([...idsOf(page), ...idsOf(rest), rest.next]).toEqual([...ids.toReversed(), null]);
});

it("while you were away counts others' challenges, until they are marked as seen", async () => {
  const { tank, passTime } = await openLadder();
  const [ada, bo] = [await tank("Ada", WINNER, 3), await tank("Bo", IDLER, 5)];
  const live = await bo.watch("/me/live");
  const first = await ada.ok("POST /battles", { opponent: "Bo" });
  await expect.poll(() => live.messages.length).toBe(2);
  const second = await ada.ok("POST /battles", { opponent: "Bo" });
  await bo.ok("POST /battles", { opponent: "Ada" });
  const away = await bo.ok("GET /me/away");
  expect(away).toMatchObject({ total: 2, wins: 0, defeats: 2, levelChange: -2 });
  expect(idsOf(away)).toEqual([second.id, first.id]);

  await bo.ok("PUT /me/away/seen", { battleId: first.id });
  expect((await bo.me()).unseenBattles).toBe(1);
  for (const battleId of [Number.MAX_SAFE_INTEGER, first.id]) await bo.ok("PUT /me/away/seen", { battleId });
  passTime(HOUR);
  const third = await ada.ok("POST /battles", { opponent: "Bo" });
  expect(idsOf(await bo.ok("GET /me/away"))).toEqual([third.id]);
});
