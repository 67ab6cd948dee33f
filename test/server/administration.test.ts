import { describe, expect, it } from "vitest";
import { ARENA } from "../../src/server/database/database.ts";
import { addField } from "../../src/server/fields/store.ts";
import {
  battleResult,
  builtInField,
  builtInStrategy,
  FIELD_NAMES,
  parseField,
  parseReplay,
  printField,
  STRATEGY_NAMES,
} from "../../src/tanks/index.ts";
import { PASSWORD } from "./support/client.ts";
import { CORRIDOR, IDLER, openLadder, openSite } from "./support/site.ts";
import { sqliteOnly } from "./support/storage.ts";

const square = (name: string, levels: string, south = "3..4") =>
  `name: ${name}\nlevels: ${levels}\n1..2\n....\n....\n${south}`;

function expectTideFromLevel3(published) {
  const dry = published.filter(({ source }) => !source.includes("^"));
  expect(dry.map(({ name, levels }) => `${name} ${levels.from}-${levels.to}`)).toEqual([
    "Open ground 1-2",
    "Pillars 1-2",
    "The well 2-2",
  ]);
  expect(published.filter((field) => !dry.includes(field)).map(({ levels }) => levels.from >= 3)).toEqual(
    Array(11).fill(true),
  );
}

/** A server that the first release set up, with the dry fields published, and that has just been upgraded. */
async function upgraded() {
  const first = await openSite();
  const { headers } = await first.makeAdmin();
  await first.database.write(ARENA, async (db) => {
    await db.deleteFrom("fields").execute();
    await db.deleteFrom("settings").where("key", "=", "offered-fields").execute();
    for (const field of FIELD_NAMES.map(builtInField))
      if (!field.tide) await addField(db, printField(field), "published", 0);
  });
  const { fields: before } = await first.stranger.ok("GET /fields");
  await first.close();
  const site = await openSite({ storage: first.storage });
  return { ...site, admin: site.stranger.with(headers), before };
}

describe("fields", () => {
  it("stay as they were after an upgrade, until the administrator takes the offer", async () => {
    const { admin, before } = await upgraded();
    expect((await admin.ok("GET /fields")).fields).toEqual(before);
    expect((await admin.ok("GET /admin/fields")).offered).toHaveLength(11);
    const hedges = before.find(({ name }) => name === "Hedges");
    const edited = await admin.ok(`PATCH /fields/${hedges.id}`, { source: hedges.source.replace("3-6", "3-7") });
    for (const _repeat of [1, 2]) await admin.ok("PUT /admin/fields/offer", { accept: true });
    const { fields } = await admin.ok("GET /fields");
    expect(fields).toContainEqual(edited);
    expectTideFromLevel3(fields.filter(({ id }) => id !== edited.id));
  });

  it("are not offered or added again once the offer is declined", async () => {
    const { admin, before, close, storage } = await upgraded();
    await admin.ok("PUT /admin/fields/offer", { accept: false });
    await close();
    const again = (await openSite({ storage })).stranger.with(admin.headers);
    expect(await again.ok("GET /admin/fields")).toMatchObject({ offered: [], fields: { length: before.length + 11 } });
    expect((await again.ok("GET /fields")).fields).toEqual(before);
  });

  it("on a new server give a duel a field for two, and a house tank that knows it", async () => {
    const { stranger, setLevel } = await openSite();
    const ada = await stranger.signUp("Ada");
    const met = [];
    for (const level of [2, 3, 5, 9, 13, 17, 17, 17]) {
      await setLevel("Ada", level);
      const { id, tanks } = await ada.ok("POST /battles");
      const { field } = parseReplay(JSON.stringify(await ada.ok(`GET /battles/${id}`)));
      expect([field.zones.length, field.tide !== undefined]).toEqual([2, level >= 3]);
      met.push(tanks[1].house);
    }
    expect(met.slice(0, 6)).toEqual(["recruit", "wader", "lookout", "smuggler", "admiral", "admiral"]);
  });

  it("a replay tells a tank's modes to its owner alone", async () => {
    const { tank, stranger } = await openLadder();
    const ada = await tank("Ada", "otherwise wait and switch to secretplan");
    const { id } = await ada.ok("POST /battles");
    const [own, seen] = await Promise.all([ada, stranger].map((client) => client.call(`GET /battles/${id}`)));
    expect([own, seen].map(({ text, body }) => [text.includes("secretplan"), body.rules])).toEqual([
      [true, 2],
      [false, 2],
    ]);
  });

  it("begin as the built-in ones, which stay retired after a restart", async () => {
    const site = await openSite();
    const admin = await site.makeAdmin();
    const { fields } = await site.stranger.ok("GET /fields");
    const all = await admin.ok("GET /admin/fields");
    expect(all.fields.map(({ source }) => parseField(source).rows)).toEqual(
      FIELD_NAMES.map((name) => builtInField(name).rows),
    );
    expect(all.offered).toEqual([]);
    expectTideFromLevel3(fields);
    await admin.ok(`PATCH /fields/${fields[0].id}`, { status: "retired" });
    await site.close();
    expect((await (await openSite({ storage: site.storage })).stranger.ok("GET /fields")).fields).toEqual(
      fields.slice(1),
    );
  });

  it("are drawn from those published for the challenger's level", async () => {
    const { admin, tank, stranger } = await openLadder();
    expect(await admin.ok("POST /fields", { source: square("Mine", "2-3") })).toMatchObject({
      status: "published",
      levels: { from: 2, to: 3 },
      seats: 4,
    });
    await admin.ok("POST /fields", { source: square("Theirs", "4+") });
    await admin.ok("POST /fields", { source: square("Lower", "1-2") });
    const draft = await admin.ok("POST /fields", { source: square("Draft", "3"), status: "draft" });
    expect(await stranger.refusal(`GET /fields/${draft.id}`)).toBe("404 no-such-field");
    expect(await admin.ok(`GET /fields/${draft.id}`)).toEqual(draft);
    const ada = await tank("Ada", IDLER, 3);
    await tank("Bo", IDLER, 4);
    const drawn = new Set();
    for (let battle = 0; battle < 40; battle++)
      drawn.add((await ada.ok("POST /battles", { opponent: "Bo" })).fieldName);
    expect(drawn).toEqual(new Set(["Corridor", "Mine"]));
  });

  it("never leave a level without one, nor a melee", async () => {
    const { admin } = await openLadder();
    const [only] = (await admin.ok("GET /fields")).fields;
    const change = async (body: object) => (await admin.call(`PATCH /fields/${only.id}`, body)).body.detail;
    expect(await change({ status: "retired" })).toMatch(/^levels 1\+ would be left without a field:/);
    expect(await change({ status: "draft" })).toMatch(/^levels 1\+/);
    expect(await change({ source: square("Short", "1-9998") })).toMatch(/^level 9999 /);
    expect(await change({ source: square("Late", "3+") })).toMatch(/^levels 1-2 /);
    expect(await change({ source: square("Small", "1+", "....") })).toMatch(/^levels 5\+ .* 4 seats/);
    expect(await admin.refusal(`DELETE /fields/${only.id}`)).toBe("409 field-published");
    expect((await admin.ok("GET /fields")).fields).toEqual([only]);

    const spare = await admin.ok("POST /fields", { source: CORRIDOR });
    const both = await Promise.all(
      [only, spare].map(({ id }) => admin.refusal(`PATCH /fields/${id}`, { status: "retired" })),
    );
    expect(both.sort()).toEqual(["200 undefined", "409 level-without-field"]);
  });

  it("are refused with the place of the fault, or when somebody else has edited them", async () => {
    const admin = await (await openSite()).makeAdmin();
    expect((await admin.call("POST /fields", { source: "1..2\n..x.\n....\n...." })).body).toMatchObject({
      status: 400,
      code: "not-a-square",
      line: 2,
      column: 3,
    });
    const { id } = await admin.ok("POST /fields", { source: CORRIDOR });
    await admin.ok(`PATCH /fields/${id}`, { revision: 1, source: square("First", "1") });
    expect(await admin.refusal(`PATCH /fields/${id}`, { revision: 1, source: square("Second", "1") })).toBe(
      "409 stale-revision",
    );
  });
});

describe("the fairness report", () => {
  sqliteOnly("counts every start by seat, as single battles do, and warns whichever seat is favoured", async () => {
    const admin = await (await openSite()).makeAdmin();
    const source = "####\n#12#\n####\n####";
    const results = { wins: 0, draws: 0, losses: 0 };
    const headings = ["north", "east", "south", "west"] as const;
    for (const first of STRATEGY_NAMES.slice(0, 8)) {
      for (const second of STRATEGY_NAMES.slice(0, 8)) {
        for (const [one, other] of headings.flatMap((one) => headings.map((other) => [one, other] as const))) {
          const starts = [
            { x: 1, y: 1, heading: one },
            { x: 2, y: 1, heading: other },
          ];
          const tanks = [first, second].map((name) => ({ strategy: builtInStrategy(name) }));
          const { winner } = battleResult(tanks, { field: parseField(source), starts });
          // A tank meets itself in both seatings too.
          results[winner === null ? "draws" : winner === 0 ? "wins" : "losses"] += first === second ? 2 : 1;
        }
      }
    }
    expect(await admin.ok("POST /fields/fairness", { source })).toMatchObject({
      exact: true,
      pairs: [{ seat: 1, against: 2, ...results }],
    });
    for (const [unfair, share] of [
      [source, 0.63],
      ["1#..\n.#..\n.#..\n...2", 0.355],
    ] as const) {
      const seats = [{ share: expect.closeTo(share, 1) }, { share: expect.closeTo(1 - share, 1) }];
      expect(await admin.ok("POST /fields/fairness", { source: unfair })).toMatchObject({ fair: false, seats });
    }
  });

  sqliteOnly("finds every built-in field fair", async () => {
    const admin = await (await openSite()).makeAdmin();
    for (const name of FIELD_NAMES) {
      const report = await admin.ok("POST /fields/fairness", { source: printField(builtInField(name)) });
      expect(report, name).toMatchObject({
        fair: true,
        exact: true,
        endings: builtInField(name).tide ? { limit: 0 } : { water: 0 },
        seats: { length: builtInField(name).zones.length },
      });
    }
  });

  it("samples a field with too many starts, while the server goes on answering", async () => {
    const { makeAdmin, stranger } = await openSite();
    const admin = await makeAdmin();
    const finished: string[] = [];
    const report = admin
      .ok("POST /fields/fairness", { source: "11112222\n".repeat(16) })
      .finally(() => finished.push("report"));
    await (await stranger.signUp("Ada")).ok("POST /battles");
    finished.push("battle");
    expect(await report).toMatchObject({ exact: false, margin: expect.closeTo(0.015, 2) });
    expect(finished).toEqual(["battle", "report"]);
  });
});

describe("accounts", () => {
  it("are listed and searched by either name", async () => {
    const { admin, tank } = await openLadder();
    await (await tank("Ada", IDLER)).ok("PUT /me/tank", { name: "Thunder" });
    for (const search of ["ADA", "thun"]) {
      expect(await admin.ok(`GET /admin/accounts?search=${search}`)).toMatchObject({
        total: 1,
        accounts: [{ name: "Ada", tank: { name: "Thunder" } }],
      });
    }
    expect(await admin.ok("GET /admin/accounts?offset=1")).toMatchObject({
      total: 2,
      accounts: [{ name: "Root", admin: true }],
    });
  });

  it("get a new password, which ends their sessions and their lock-out", async () => {
    const { admin, tank, stranger } = await openLadder();
    const ada = await tank("Ada", IDLER);
    const { id } = (await ada.me()).account;
    for (let guess = 0; guess < 10; guess++)
      await stranger.call("POST /sessions", { name: "Ada", password: "forgotten" });
    const { password } = await admin.ok(`POST /admin/accounts/${id}/password`);
    expect(await ada.me()).toBeNull();
    await stranger.ok("POST /sessions", { name: "Ada", password });
  });

  it("are out of the arena while suspended", async () => {
    const { admin, tank, stranger } = await openLadder();
    const [ada, bo] = [await tank("Ada", IDLER), await tank("Bo", IDLER)];
    const account = `/admin/accounts/${(await ada.me()).account.id}`;
    const { code } = await ada.ok("POST /lobbies");
    await admin.ok(`PATCH ${account}`, { suspended: true });
    expect(await ada.refusal("POST /battles")).toBe("401 not-signed-in");
    expect(await stranger.refusal("POST /sessions", { name: "Ada", password: PASSWORD })).toBe("403 suspended");
    expect(await bo.refusal("POST /battles", { opponent: "Ada" })).toBe("404 no-such-tank");
    expect(await bo.refusal(`GET /lobbies/${code}`)).toBe("404 no-such-lobby");
    expect([(await bo.ok("GET /battles/preview")).houseTanks, (await bo.ok("GET /tanks?all=true")).total]).toEqual([
      1, 2,
    ]);
    await admin.ok(`PATCH ${account}`, { suspended: false, tankName: "Polite" });
    await stranger.ok("POST /sessions", { name: "Ada", password: PASSWORD });
    await bo.ok("POST /battles", { opponent: "Polite" });
  });

  it("always include an administrator", async () => {
    const { admin, tank } = await openLadder();
    const own = `/admin/accounts/${(await admin.me()).account.id}`;
    expect(await admin.refusal(`PATCH ${own}`, { admin: false })).toBe("409 last-admin");
    expect(await admin.refusal(`PATCH ${own}`, { suspended: true })).toBe("409 last-admin");
    expect(await admin.refusal("DELETE /me", { password: PASSWORD })).toBe("409 last-admin");
    const ada = await tank("Ada", IDLER);
    await admin.ok(`PATCH /admin/accounts/${(await ada.me()).account.id}`, { admin: true });
    await ada.ok(`PATCH ${own}`, { admin: false });
    expect(await admin.refusal("GET /admin/accounts")).toBe("403 admin-only");
  });

  it("cannot be made while sign-up is closed", async () => {
    const { stranger, makeAdmin } = await openSite();
    const admin = await makeAdmin();
    await admin.ok("PATCH /admin/settings", { signUpOpen: false });
    expect((await stranger.ok("GET /site")).signUpOpen).toBe(false);
    expect(await stranger.refusal("POST /accounts", { name: "Ada", password: PASSWORD })).toBe("403 sign-up-closed");
    await stranger.ok("POST /sessions", { name: "Root", password: PASSWORD });
    await admin.ok("PATCH /admin/settings", { signUpOpen: true });
    await stranger.signUp("Ada");
  });
});

it("a goose board is published for everybody, and its games outlive its withdrawal", async () => {
  const { stranger, makeAdmin } = await openSite();
  const admin = await makeAdmin();
  const publish = (board: object) => admin.refusal("POST /boards", { source: JSON.stringify(board) });
  const board = await admin.ok("POST /boards", { source: '{ "name": "Short", "squares": 20, "geese": [5] }' });
  expect(await stranger.ok("GET /boards")).toEqual({ boards: [{ ...board, name: "Short", kind: "classic" }] });
  for (const name of ["SHORT", "Meadow"]) expect(await publish({ name })).toBe("409 name-taken");
  expect([await publish({ squares: 20 }), await publish({ name: "Tiny", squares: 2 })]).toEqual([
    "400 bad-name",
    "400 wrong-value",
  ]);

  const setup = { level: "classic", players: ["Ada"] };
  const table = await stranger.ok("POST /tables", { ...setup, board: board.id });
  expect((await stranger.ok("POST /tables", { ...setup, board: "short" })).board).toBe(table.board);
  await admin.ok(`DELETE /boards/${board.id}`);
  expect(await stranger.refusal("POST /tables", { ...setup, board: board.id })).toBe("404 no-such-board");
  expect((await stranger.bearing(table.token).ok(`POST /tables/${table.code}/throws`, { after: 0 })).board).toContain(
    "Short",
  );
});
