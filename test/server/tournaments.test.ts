import { expect, it } from "vitest";
import { DAY } from "../../src/api/limits.ts";
import { MAX_UNFINISHED_TOURNAMENTS, OPEN_TOURNAMENT_DAYS } from "../../src/api/tournament-limits.ts";
import { builtInField, duel, league, parseField, parseReplay } from "../../src/tanks/index.ts";
import type { Client } from "./support/client.ts";
import { CORRIDOR, IDLER, openLadder, openSite, WINNER } from "./support/site.ts";
import { addTanks, CLASS, CLASS_STANDINGS, finished, namesOf } from "./support/tournaments.ts";

const GAMBLER = `if chance 30% then turn left\n${WINNER}`;

async function open(owner: Client, settings: object = {}): Promise<{ id: number; code: string }> {
  return owner.ok(`GET /tournaments/${(await owner.ok("POST /tournaments", settings)).id}`);
}

it("the standings of a class are those of `caselle tanks league`, and no level changes", async () => {
  const { database, makeAdmin, levelOf } = await openSite();
  const admin = await makeAdmin();
  await addTanks(database, CLASS);
  const answer = await admin.call("POST /tournaments", { entrants: namesOf(CLASS) });
  expect([answer.status, answer.body]).toEqual([202, { id: 1 }]);
  const { exact, standings, progress } = await finished(admin, 1);
  // The command's own tests hold it to this file.
  expect({ exact, standings }).toEqual({ exact: true, standings: CLASS_STANDINGS });
  expect(progress).toEqual({ done: 890_880, total: 890_880 });
  expect(await levelOf(standings[0]?.name ?? "")).toBe(1);
});

it("with more rivals than one batch holds, chance, a level and two fields, every pair has its duel's score", async () => {
  const { database, makeAdmin } = await openSite();
  const admin = await makeAdmin();
  const entries = Array.from({ length: 68 }, (_, index) => ({
    name: `T${99 - index}`,
    strategy: index === 66 ? GAMBLER : index % 3 === 0 ? IDLER : (CLASS[index % 30]?.strategy ?? ""),
  }));
  await addTanks(database, entries);
  const sources = [CORRIDOR, "name: Yard\n\n1...\n....\n....\n...2\n"];
  const ids = [];
  for (const source of sources) ids.push((await admin.ok("POST /fields", { source })).id);
  const { id } = await admin.ok("POST /tournaments", { entrants: namesOf(entries), fields: ids, level: 5 });
  const { exact, standings } = await finished(admin, id);
  expect(league(entries, { fields: sources.map(parseField), level: 5 })).toMatchObject({ exact, standings });
  expect(exact).toBe(false);

  const yard = await admin.ok(`GET /tournaments/${id}/head-to-head?field=1`);
  const both = await admin.ok(`GET /tournaments/${id}/head-to-head`);
  for (const [a, b] of [
    [0, 1],
    [1, 65],
    [1, 67],
    [64, 67],
  ] as const) {
    const [one = "", other = ""] = [entries[a]?.strategy, entries[b]?.strategy];
    const duels = sources.map((source) => duel(one, other, { field: parseField(source), levels: [5, 5] }));
    for (const key of ["wins", "draws", "losses"] as const) {
      expect(yard[key][a][b - a - 1]).toBe(duels[1]?.[key]);
      expect(both[key][a][b - a - 1]).toBe(duels.reduce((sum, score) => sum + score[key], 0));
    }
    expect((await admin.ok(`GET /tournaments/${id}/duels/${b}/${a}`)).fields).toEqual(
      duels.map(({ wins, draws, losses }) => ({ wins: losses, draws, losses: wins })),
    );
  }
});

it("where only one tank is without chance, every duel is a sample, as in a league", async () => {
  const { database, makeAdmin } = await openSite();
  const admin = await makeAdmin();
  const entries = [GAMBLER, IDLER, `if chance 10% then turn right\n${WINNER}`].map((strategy, index) => ({
    name: `T${index}`,
    strategy,
  }));
  await addTanks(database, entries);
  const { id } = await admin.ok("POST /tournaments", { entrants: namesOf(entries) });
  const { standings, progress } = await finished(admin, id);
  expect([standings, progress.total]).toEqual([league(entries).standings, 3 * 4096]);
});

it("players join by code, and entries and fields freeze at the start", async () => {
  const { admin, tank, storage, close, stranger } = await openLadder();
  const [ada, bo, cy] = [await tank("Ada", IDLER), await tank("Bo", IDLER), await tank("Cy", IDLER)];
  const [field] = (await ada.ok("GET /fields")).fields;
  const { id, code } = await open(ada);
  expect(await ada.refusal(`POST /tournaments/${id}/start`)).toBe("409 too-few-entrants");
  const { messages } = await ada.watch(`/tournaments/${id}/live`);
  for (const player of [cy, bo, bo]) await player.ok("POST /tournaments/join", { code: code.toLowerCase() });
  await expect.poll(() => messages.length).toBeGreaterThan(1);
  expect(await bo.refusal(`POST /tournaments/${id}/start`)).toBe("403 owner-only");
  await cy.ok(`DELETE /tournaments/${id}/me`);
  const { entrants } = await cy.ok("POST /tournaments/join", { code });
  expect(entrants).toMatchObject([{ name: "Ada" }, { name: "Bo", mine: false }, { name: "Cy", mine: true }]);
  await ada.ok(`DELETE /tournaments/${id}/entrants/${entrants[2].id}`);
  expect(await cy.refusal(`GET /tournaments/${id}`)).toBe("404 no-such-tournament");
  await ada.ok(`PATCH /tournaments/${id}`, { name: " Cup ", fields: [field.id] });
  await bo.use(WINNER);
  await close();

  const idle = await openSite({ storage, threads: 0 });
  const at = (site: { stranger: typeof stranger }, player: Client): Client => site.stranger.with(player.headers);
  expect(await at(idle, ada).ok(`POST /tournaments/${id}/start`)).toMatchObject({ status: "running", code: null });
  expect(await at(idle, cy).refusal("POST /tournaments/join", { code })).toBe("404 no-such-tournament");
  expect(await at(idle, bo).refusal(`DELETE /tournaments/${id}/me`)).toBe("409 tournament-closed");
  expect(await at(idle, bo).refusal(`GET /tournaments/${id}/final`)).toBe("409 not-finished");
  await at(idle, bo).use(IDLER);
  await at(idle, bo).ok("PUT /me/tank", { name: "Renamed" });
  await at(idle, admin).ok(`PATCH /fields/${field.id}`, { source: "1..2\n....\n....\n3..4\n" });
  await idle.close();

  const site = await openSite({ storage });
  expect((await finished(at(site, bo), id)).standings).toEqual([
    { name: "Bo", wins: 32, draws: 0, losses: 0 },
    { name: "Ada", wins: 0, draws: 0, losses: 32 },
  ]);
  expect((await at(site, bo).ok("GET /tournaments")).tournaments).toMatchObject([
    { id, name: "Cup", status: "finished", entrantCount: 2, owner: { name: "Ada", mine: false } },
  ]);
});

it("each battle to watch ends as was asked, from either side, and the champion wins the final", async () => {
  const { admin, tank } = await openLadder();
  const ada = await tank("Ada", GAMBLER);
  await tank("Bo", CLASS[3]?.strategy ?? "");
  await tank("Cy", IDLER);
  const { id } = await admin.ok("POST /tournaments", { entrants: ["Cy", "Bo", "Ada"] });
  const { standings } = await finished(admin, id);
  const watched = new Set<string>();
  for (const pair of ["1/2", "2/1", "0/1"]) {
    const [score] = (await ada.ok(`GET /tournaments/${id}/duels/${pair}`)).fields;
    for (const [outcome, count, winner] of [
      ["win", score.wins, 0],
      ["draw", score.draws, null],
      ["loss", score.losses, 1],
    ]) {
      for (let example = 0; example < 5; example++) {
        const answer = await ada.call(
          `GET /tournaments/${id}/duels/${pair}/battle?outcome=${outcome}&example=${example}`,
        );
        expect(answer.status).toBe(example < count ? 200 : 404);
        if (example >= count) continue;
        expect(parseReplay(answer.text).winner).toBe(winner);
        expect(watched.has(answer.text)).toBe(false);
        watched.add(answer.text);
      }
    }
  }
  expect(watched.size).toBeGreaterThanOrEqual(25);
  expect(await ada.refusal(`GET /tournaments/${id}/duels/1/1/battle`)).toBe("404 no-such-entrant");
  expect(await ada.refusal(`GET /tournaments/${id}/duels/1/3`)).toBe("404 no-such-entrant");
  const final = parseReplay((await ada.call(`GET /tournaments/${id}/final`)).text);
  expect(final.tanks.map(({ name }) => name)).toEqual(standings.slice(0, 2).map(({ name }) => name));
  expect([final.winner, final.field.rows]).toEqual([0, builtInField("open").rows]);
});

it("a tournament over the budget is refused at once, with a number of entrants that fits", async () => {
  const { database, makeAdmin } = await openSite({ threads: 0 });
  const admin = await makeAdmin();
  const entries = Array.from({ length: 120 }, (_, index) => ({ name: `T${index}`, strategy: IDLER }));
  await addTanks(database, entries);
  const wide = await admin.ok("POST /fields", { source: "11111..22222\n".repeat(11) });
  const request = (count: number) => ({ entrants: namesOf(entries.slice(0, count)), fields: [wide.id] });
  const { status, body } = await admin.call("POST /tournaments", request(120));
  expect([status, body.code, body.detail]).toEqual([
    422,
    "over-budget",
    expect.stringMatching(/691,152,000 battles.*600,000,000: reduce the entrants to 111/),
  ]);
  expect((await admin.ok("GET /tournaments")).tournaments).toEqual([]);
  expect(await admin.refusal("POST /tournaments", request(112))).toBe("422 over-budget");
  expect((await admin.call("POST /tournaments", request(111))).status).toBe(202);
});

it("bad entrants and fields are refused by name", async () => {
  const { admin, tank } = await openLadder();
  const ada = await tank("Ada", IDLER);
  expect((await admin.call("POST /tournaments", { entrants: ["Ada", "Zed"] })).body.detail).toContain("Zed");
  expect(await admin.refusal("POST /tournaments", { entrants: ["Ada", "ADA"] })).toBe("400 repeated-entrant");
  expect((await admin.call("POST /tournaments", { entrants: ["Ada"] })).status).toBe(400);
  expect(await admin.refusal("POST /tournaments", { fields: [1, 1] })).toBe("400 repeated-field");
  expect(await ada.refusal("POST /tournaments", { fields: [1] })).toBe("404 no-such-field");
  expect(await ada.refusal("POST /tournaments", { entrants: ["Ada", "Root"] })).toBe("403 cannot-name-entrants");
});

it("an owner has only so many unfinished tournaments, and those that never start expire", async () => {
  const { stranger, storage, close } = await openSite();
  const ada = await stranger.signUp("Ada");
  for (let count = 0; count < MAX_UNFINISHED_TOURNAMENTS; count++) await ada.ok("POST /tournaments");
  expect(await ada.refusal("POST /tournaments")).toBe("429 too-many-tournaments");
  await ada.ok("POST /tournaments/1/cancel");
  await ada.ok("DELETE /tournaments/2");
  expect(await ada.refusal("GET /tournaments/2")).toBe("404 no-such-tournament");
  await Promise.all([ada.ok("POST /tournaments"), ada.ok("POST /tournaments")]);
  await close();
  const later = await openSite({ storage, now: () => Date.now() + OPEN_TOURNAMENT_DAYS * DAY });
  expect(await later.stranger.with(ada.headers).ok("GET /tournaments")).toEqual({ tournaments: [] });
});

it("with chance, the order of entry changes nobody's score, and every example is the battle that was counted", async () => {
  const { database, makeAdmin } = await openSite();
  const admin = await makeAdmin();
  const entries = [31, 30, 31].map((percent, index) => ({
    name: `Gambler ${index}`,
    strategy: `if enemy in line of fire then shoot\nif chance ${percent}% then turn left\notherwise move forward`,
  }));
  await addTanks(database, entries);
  for (const order of [entries, entries.toReversed()]) {
    const { id } = await admin.ok("POST /tournaments", { entrants: namesOf(order) });
    expect((await finished(admin, id)).standings).toEqual(league(entries).standings);
    for (const [a, b] of [
      [0, 1],
      [1, 0],
      [2, 0],
    ]) {
      for (const [outcome, winner] of Object.entries({ win: 0, loss: 1 })) {
        const { result, tanks } = await admin.ok(`GET /tournaments/${id}/duels/${a}/${b}/battle?outcome=${outcome}`);
        expect([tanks[0].name, result.winner]).toEqual([order[a].name, winner]);
      }
    }
  }
});
