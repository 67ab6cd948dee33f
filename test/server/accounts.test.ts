import { describe, expect, it } from "vitest";
import { DAY, MINUTE, SESSION_DAYS } from "../../src/api/limits.ts";
import { parseReplay, parseStrategy } from "../../src/tanks/index.ts";
import { PASSWORD } from "./support/client.ts";
import { IDLER, openLadder, openSite, WINNER } from "./support/site.ts";

const credentials = (name: string, password = PASSWORD) => ({ name, password });

describe("signing up", () => {
  it("gives a tank of the same name at level 1, and a working strategy in the player's language", async () => {
    const { stranger } = await openSite();
    expect(await stranger.ok("GET /me")).toEqual({ player: null });
    const ada = await stranger.with({ "accept-language": "de, en;q=0.5, it-IT;q=0.8" }).signUp("Ada");
    const { account, tank, activeStrategy } = await ada.me();
    expect([account.admin, tank.name, tank.level, activeStrategy.name]).toEqual([false, "Ada", 1, "Prima strategia"]);
    const { source } = await ada.ok(`GET /strategies/${activeStrategy.id}`);
    expect(parseStrategy(source)).toMatchObject({ language: "it", rules: { length: 4 } });
    expect((await ada.call("POST /battles")).status).toBe(201);
  });

  it("takes a name once, however it is written, and finds it in a URL", async () => {
    const { stranger } = await openSite();
    await stranger.signUp("  Niccolò   D’Aß ");
    for (const name of ["niccolò d'aß", "NICCOLO\u0300 D'ASS", "Ｎiccolò\u00a0D'Aẞ"]) {
      expect(await stranger.refusal("POST /accounts", credentials(name))).toBe("409 name-taken");
      expect((await stranger.ok(`GET /tanks/${encodeURIComponent(name)}`)).name).toBe("Niccolò D'Aß");
      await stranger.ok("POST /sessions", credentials(name));
    }
  });

  it("refuses names that are unsafe, invisible, or pass for a house tank", async () => {
    const { stranger } = await openSite();
    for (const name of ["", " ", "..", "a/b", "a?b", "<b>", "Hunter (house)", "A\u200bda", "\u3164", "x".repeat(41)]) {
      expect(await stranger.refusal("POST /accounts", credentials(name)), name).toBe("400 bad-name");
    }
    await stranger.signUp("坦".repeat(40));
    await stranger.ok(`GET /tanks/${"坦".repeat(40)}`);
  });

  it("asks nothing of a password but eight characters, in any Unicode form", async () => {
    const { stranger } = await openSite();
    expect(await stranger.refusal("POST /accounts", credentials("Ada", "1234567"))).toBe("400 short-password");
    await stranger.ok("POST /accounts", credentials("Ada", "aaaaaaaè"));
    await stranger.ok("POST /sessions", credentials("Ada", "aaaaaaae\u0300"));
  });

  it("gives a name to one of several who ask at once", async () => {
    const { stranger } = await openSite();
    const answers = await Promise.all([1, 2, 3, 4].map(() => stranger.call("POST /accounts", credentials("Ada"))));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409]);
  });

  it("lets 30 people behind one address sign up, mistype, sign in and play in one minute", async () => {
    const { stranger } = await openSite();
    const pupil = async (_: unknown, number: number) => {
      await stranger.signUp(`Pupil ${number}`);
      await stranger.call("POST /sessions", credentials(`Pupil ${number}`, "mistyped"));
      const { token } = await stranger.ok("POST /sessions", credentials(`Pupil ${number}`));
      return (await stranger.bearing(token).call("POST /battles")).status;
    };
    expect(await Promise.all(Array.from({ length: 30 }, pupil))).toEqual(Array(30).fill(201));
  });
});

describe("the first administrator", () => {
  it("is made by the one-time link, and by nothing else", async () => {
    const site = await openSite();
    const setUp = (token: unknown, name: string) =>
      site.stranger.refusal("POST /setup", { token, ...credentials(name) });
    expect(await setUp("a guess", "Eve")).toBe("403 bad-setup-link");
    expect((await site.stranger.ok("GET /site")).hasAdmin).toBe(false);
    const both = await Promise.all([setUp(site.setupToken, "Ada"), setUp(site.setupToken, "Bo")]);
    expect(both.sort()).toEqual(["201 undefined", "403 bad-setup-link"]);
    expect((await site.stranger.ok("GET /site")).hasAdmin).toBe(true);
    await site.close();
    expect((await openSite({ storage: site.storage })).setupToken).toBeUndefined();
  });
});

describe("sessions", () => {
  it("end on signing out, and after their time", async () => {
    const site = await openSite();
    const laptop = await site.stranger.signUp("Ada");
    const phone = site.stranger.bearing((await site.stranger.ok("POST /sessions", credentials("Ada"))).token);
    const live = await laptop.watch("/me/live");
    await laptop.ok("DELETE /sessions/current");
    expect(await laptop.refusal("GET /strategies")).toBe("401 not-signed-in");
    await live.closed;
    expect(live.messages.at(-1)).toEqual({ type: "gone" });
    site.passTime(SESSION_DAYS * DAY - 1);
    await phone.ok("GET /strategies");
    site.passTime(1);
    expect(await phone.me()).toBeNull();
  });

  it("stop a burst of guesses at ten, for that account alone, for five minutes, across a restart", async () => {
    const first = await openSite();
    const ada = await first.stranger.signUp("Ada");
    await first.stranger.signUp("Bo");
    const guess = (_: unknown, count: number) =>
      first.stranger.refusal("POST /sessions", credentials(count % 2 ? "ADA" : "ada", `guess ${count}`));
    const answers = await Promise.all(Array.from({ length: 25 }, guess));
    expect(answers.filter((answer) => answer === "401 wrong-credentials")).toHaveLength(10);
    expect(await ada.refusal("DELETE /me", { password: "another guess" })).toBe("429 too-many-attempts");
    await ada.ok("POST /battles");
    await first.close();

    const { stranger, passTime } = await openSite({ storage: first.storage });
    const locked = await stranger.call("POST /sessions", credentials("Ada"));
    expect([locked.status, Number(locked.headers.get("retry-after")) > 0]).toEqual([429, true]);
    await stranger.ok("POST /sessions", credentials("Bo"));
    passTime(5 * MINUTE);
    await stranger.ok("POST /sessions", credentials("Ada"));
  });

  it("shut out only the address that guesses, until five have, and a reset lets them all back", async () => {
    const site = await openSite({ trustProxy: true });
    const admin = await site.makeAdmin();
    const { account } = await (await site.stranger.signUp("Ada")).me();
    const desk = (number: number) => site.stranger.with({ "x-forwarded-for": `192.0.2.${number}` });
    const guessFrom = async (number: number) => {
      for (let count = 0; count < 12; count++) await desk(number).call("POST /sessions", credentials("Ada", "a guess"));
    };
    for (const number of [1, 2, 3, 4]) await guessFrom(number);
    expect(await desk(1).refusal("POST /sessions", credentials("Ada"))).toBe("429 too-many-attempts");
    await desk(9).ok("POST /sessions", credentials("Ada"));

    await guessFrom(5);
    expect(await desk(9).refusal("POST /sessions", credentials("Ada"))).toBe("429 too-many-attempts");
    await admin.ok(`POST /admin/accounts/${account.id}/password`, { password: PASSWORD });
    await desk(1).ok("POST /sessions", credentials("Ada"));
  });

  it("from classmates behind one router lock out neither a fresh browser nor one that has signed in before", async () => {
    const { stranger } = await openSite();
    const browserAfter = async (route: string, password?: string) => {
      const cookies = (await stranger.call(route, credentials("Ada", password))).headers.getSetCookie();
      return stranger.with({ cookie: `${cookies.at(-1)?.split(";")[0]}` });
    };
    const prank = async () => {
      const classmate = await browserAfter("POST /sessions", "a guess");
      for (let count = 0; count < 10; count++) await classmate.call("POST /sessions", credentials("Ada", "a guess"));
      expect(await classmate.refusal("POST /sessions", credentials("Ada"))).toBe("429 too-many-attempts");
    };
    const own = await browserAfter("POST /accounts");
    await prank();
    await stranger.ok("POST /sessions", credentials("Ada"));
    for (const _ of [2, 3, 4, 5]) await prank();
    const madeUp = stranger.with({ cookie: `${own.headers.cookie.replace("=", "=x")}` });
    expect(await madeUp.refusal("POST /sessions", credentials("Ada"))).toBe("429 too-many-attempts");
    await own.ok("POST /sessions", credentials("Ada"));
  });

  it("leave no password or token in the database or the log", async () => {
    const site = await openSite();
    const { token } = await site.stranger.ok("POST /accounts", credentials("Ada"));
    await site.stranger.call("POST /sessions", `{"password": "${PASSWORD}"`);
    const table = await site.stranger.bearing(token).ok("POST /tables", { players: ["Ada"] });
    await site.stranger.bearing(table.token).ok(`POST /tables/${table.code}/throws`, { after: 0 });
    const tables = ["players", "sessions", "setup_links", "goose_tables"] as const;
    const stored = JSON.stringify(
      await Promise.all(tables.map((name) => site.database.read.selectFrom(name).selectAll().execute())),
    );
    expect(stored).toContain("$argon2id$");
    for (const secret of [PASSWORD, token, table.token, site.setupToken])
      expect(stored + site.log).not.toContain(secret);
    expect(site.log.join()).not.toContain(table.code);
    expect(site.log.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ route: "/api/v1/accounts", status: 201 }),
    );
  });
});

describe("one's own account", () => {
  it("changes its password, which ends the other sessions", async () => {
    const { stranger } = await openSite();
    const laptop = await stranger.signUp("Ada");
    const phone = stranger.bearing((await stranger.ok("POST /sessions", credentials("Ada"))).token);
    expect(await laptop.refusal("PUT /me/password", { current: "not this", password: "a new one" })).toBe(
      "403 wrong-password",
    );
    await laptop.ok("PUT /me/password", { current: PASSWORD, password: "a new one" });
    expect([await phone.me(), (await laptop.me()).account.name]).toEqual([null, "Ada"]);
    expect(await stranger.refusal("POST /sessions", credentials("Ada"))).toBe("401 wrong-credentials");
    await stranger.ok("POST /sessions", credentials("Ada", "a new one"));
  });

  it("renames its tank, in old battles too, and still signs in by the first name", async () => {
    const { stranger } = await openSite();
    const [ada, bo] = [await stranger.signUp("Ada"), await stranger.signUp("Bo")];
    const { id } = await ada.ok("POST /battles");
    await ada.ok("PUT /me/tank", { name: "Thunder" });
    expect((await stranger.ok(`GET /battles/${id}`)).tanks[0].name).toBe("Thunder");
    expect(await stranger.refusal("GET /tanks/Ada")).toBe("404 no-such-tank");
    for (const name of ["thunder", "Ada"]) expect(await bo.refusal("PUT /me/tank", { name })).toBe("409 name-taken");
    await stranger.ok("POST /sessions", credentials("Ada"));
    await ada.ok("PUT /me/tank", { name: "ADA" });
  });

  it("exports its data, and nobody else's rules", async () => {
    const { tank } = await openLadder();
    const ada = await tank("Ada", WINNER);
    await tank("Bo", `# secret plan\n${IDLER}`);
    const { id } = await ada.ok("POST /battles");
    const { body, text } = await ada.call("GET /me/export");
    expect(body).toMatchObject({
      account: { name: "Ada" },
      tank: { level: 2 },
      foughtWith: [WINNER],
      battles: [{ id }],
    });
    expect(body.strategies[1]).toMatchObject({ active: true, versions: [{ source: WINNER }] });
    expect(text).not.toMatch(/secret plan|argon2/);
  });

  it("deletes itself, leaving its rivals their replays and levels, and nothing of its own", async () => {
    const { tank, stranger, database, levelOf } = await openLadder();
    const ada = await tank("Ada", `# Ada's plan\n${IDLER}`);
    const alone = await ada.ok("POST /battles");
    const bo = await tank("Bo", WINNER);
    const shared = await bo.ok("POST /battles", { opponent: "Ada" });
    const lobby = await ada.ok("POST /lobbies");
    expect(await ada.refusal("DELETE /me", { password: "not this" })).toBe("403 wrong-password");
    await ada.ok("DELETE /me", { password: PASSWORD });

    expect(await ada.me()).toBeNull();
    expect(await bo.refusal(`GET /battles/${alone.id}`)).toBe("404 no-such-battle");
    expect(await bo.refusal(`GET /lobbies/${lobby.code}`)).toBe("404 no-such-lobby");
    expect(await levelOf("Bo")).toBe(2);
    for (const table of ["players", "strategies", "strategy_versions", "battle_sources"] as const) {
      expect(JSON.stringify(await database.read.selectFrom(table).selectAll().execute())).not.toMatch(/"Ada|Ada's/);
    }
    const namesake = await stranger.signUp("Ada");
    const { tanks } = parseReplay((await namesake.call(`GET /battles/${shared.id}`)).text);
    expect(tanks.map(({ name, strategy }) => [name, strategy])).toEqual([
      ["Bo", undefined],
      ["Tank (deleted)", undefined],
    ]);
  });
});
