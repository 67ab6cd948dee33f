import { expect, it } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { continueIds } from "../../src/server/backup/ids.ts";
import { ARENA } from "../../src/server/database/database.ts";
import { NEWEST_SCHEMA } from "../../src/server/database/migrate.ts";
import { digestOf } from "../../src/server/secrets.ts";
import { parseField, parseReplay } from "../../src/tanks/index.ts";
import { PASSWORD } from "./support/client.ts";
import { serve, work } from "./support/command.ts";
import { enter, POND, settled, startSeason, tableByTheRules, tableOf, YARD } from "./support/league.ts";
import { openSchool, SPINNER } from "./support/school.ts";
import { IDLER, openLadder, openSite, WINNER } from "./support/site.ts";
import { freshStorage } from "./support/storage.ts";
import { DAWDLER } from "./support/tournaments.ts";

const DAY = 86_400_000;
const CLIMBER = "if enemy in line of fire then shoot\nif on high ground then turn left\notherwise climb";
const SECRET = "if my bombs = 7777 and chance 50% then wait and switch to hush\nif mode hush then reverse\n";
const TEXTS = [
  SPINNER,
  // The same rules, and then other rules of the same style.
  "# mio\nse nemico in linea di tiro allora spara\naltrimenti gira a destra",
  `if turn > 9000 then wait\n${SPINNER}`,
  IDLER,
  WINNER,
  CLIMBER,
  `if chance 30% then turn left\n${CLIMBER}`,
  `if chance 10% then drop bomb\n${WINNER}`,
];

async function openLeague(options = {}) {
  const site = await openSite(options);
  const admin = await site.makeAdmin();
  const fields = await startSeason(admin);
  const join = async (name: string, source: string) => {
    const player = await site.stranger.signUp(name);
    await enter(player, source);
    return player;
  };
  const batches = async () => (await site.database.read.selectFrom("tournament_batches").selectAll().execute()).length;
  return { ...site, admin, fields, join, batches };
}

it("the table is the rule book's whatever is entered, withdrawn, suspended, ended or killed, in any order", async () => {
  const storage = await freshStorage();
  let server = await serve(storage);
  const startWorker = async () => ("url" in storage ? work(storage) : undefined);
  let worker = await startWorker();
  const as = ({ headers }) => server.stranger.with(headers);
  const admin = await server.makeAdmin();
  const [yard, pond] = await startSeason(admin);
  const players = [];
  for (const name of ["Ada", "Bo", "Cy", "Dino", "Eva"]) {
    const client = await server.stranger.signUp(name);
    players.push({ name, client, id: (await client.me()).account.id, source: undefined, isCarried: false });
  }
  const random = seededRandom(Number(process.env.CASELLE_RUNS ?? 1));
  const pick = (items) => items[random.below(items.length)];
  let season = { number: 2, level: 1, sources: [YARD, POND] };
  const expected = () => {
    const entered = players.filter(({ source }) => source !== undefined).map(({ name, source }) => [name, source]);
    return tableByTheRules(Object.fromEntries(entered), season.sources, season.level);
  };
  const ended = new Map();
  for (let step = 1; step <= 70; step++) {
    const player = pick(players);
    const deed =
      step % 14 === 0 ? "end" : pick(["enter", "enter", "enter", "enter", "trial", "withdraw", "suspend", "look"]);
    if (deed === "enter") {
      Object.assign(player, { source: pick(TEXTS), isCarried: false });
      await enter(as(player.client), player.source);
    } else if (deed === "trial") await as(player.client).ok("POST /league/trials", { source: pick(TEXTS) });
    else if (deed === "look") expect(tableOf(await settled(server.stranger)), `step ${step}`).toEqual(expected());
    else if (deed === "withdraw") await as(player.client).ok("DELETE /league/me");
    else if (deed === "suspend") {
      for (const suspended of [true, false]) await as(admin).ok(`PATCH /admin/accounts/${player.id}`, { suspended });
      player.client = server.stranger.bearing(
        (await server.stranger.ok("POST /sessions", { name: player.name, password: PASSWORD })).token,
      );
    } else {
      if (players.some(({ source }) => source !== undefined)) ended.set(season.number, expected());
      const [level, fields] = [pick([1, 5]), pick([[yard], [pond, yard]])];
      const { number } = await as(admin).ok("POST /league/seasons", { level, fields });
      season = { number, level, sources: fields.map((id) => (id === yard ? YARD : POND)) };
      for (const each of players)
        Object.assign(each, { source: each.isCarried ? undefined : each.source, isCarried: true });
    }
    if (deed === "withdraw" || deed === "suspend") player.source = undefined;
    if (step % 28 === 0) {
      await Promise.all([server.stop("SIGKILL"), worker?.stop("SIGKILL")]);
      [server, worker] = [await serve(storage), await startWorker()];
    }
  }
  expect(tableOf(await settled(server.stranger))).toEqual(expected());
  // The last step began a season, in which nobody has moved yet.
  expect((await settled(server.stranger)).standings.filter(({ move }) => move !== null)).toEqual([]);
  expect(ended.size).toBeGreaterThan(2);
  for (const [number, table] of ended)
    expect(tableOf(await settled(server.stranger, `/league/seasons/${number}`))).toEqual(table);
});

it("runs by itself: house tanks at once, a new season with the month, and entries carried once", async () => {
  const site = await openSite();
  const first = await settled(site.stranger);
  expect(first.season).toMatchObject({ number: 1, level: 1, ended: false });
  expect(
    first.season.fieldFiles.map((source) => parseField(source)).map(({ tide, zones }) => [Boolean(tide), zones.length]),
  ).toEqual(Array(3).fill([true, 2]));
  const end = new Date(first.season.endsAt);
  expect([end.getDate(), end.getHours(), end.getMonth()]).toEqual([1, 0, (new Date(site.now()).getMonth() + 1) % 12]);
  expect(first.standings).toMatchObject(Array(4).fill({ house: true, rank: null }));
  const ada = await site.stranger.signUp("Ada");
  await enter(ada, CLIMBER);
  await site.close();

  // The server is off when the month ends.
  let now = end.getTime() + DAY;
  const { stranger } = await openSite({ storage: site.storage, now: () => now });
  const second = await settled(stranger);
  expect(second).toMatchObject({ season: { number: 2, level: 5 }, players: 1 });
  expect(second.season.fields.filter((id) => first.season.fields.includes(id))).toEqual([]);
  expect(await settled(stranger, "/league/seasons/1")).toMatchObject({
    season: { ended: true, endsAt: first.season.endsAt },
    players: 1,
  });
  expect(await stranger.ok("GET /tanks/Ada/league")).toEqual({ rank: 1, medals: [{ season: 1, rank: 1 }] });
  for (const [number, level] of [
    [3, 9],
    [4, 17],
  ]) {
    now += 31 * DAY;
    expect(await stranger.ok("GET /league")).toMatchObject({ season: { number, level }, players: 0 });
  }
  expect((await stranger.ok("GET /league/seasons")).seasons).toMatchObject(
    [2, 1].map((number) => ({ number, winners: ["Ada"] })),
  );
  expect(await stranger.refusal("GET /league/seasons/3")).toBe("404 no-such-league");
});

it("an administrator chooses the next season, and nobody else does", async () => {
  const { admin, stranger, fields, passTime, join } = await openLeague();
  const ada = await join("Ada", IDLER);
  for (const route of ["PUT /league/next", "POST /league/seasons"])
    expect(await ada.refusal(route, { level: 2 })).toBe("403 admin-only");
  expect(await admin.refusal("POST /league/seasons", { fields: [fields[0], fields[0]] })).toBe("400 repeated-field");
  expect(await admin.refusal("POST /league/seasons", { fields: [999] })).toBe("404 no-such-field");
  await admin.ok("PUT /league/next", { level: 7, fields: [fields[1]] });
  await admin.ok(`PATCH /fields/${fields[0]}`, { source: POND });
  expect((await stranger.ok("GET /league")).season.fieldFiles).toEqual([YARD, POND]);
  passTime(31 * DAY);
  expect((await stranger.ok("GET /league")).season).toMatchObject({ level: 7, fields: [fields[1]], next: {} });
});

it("a replaced entry stands until its duels are played, and a newer one replaces one that waits", async () => {
  const site = await openLeague();
  const ada = await site.join("Ada", IDLER);
  const before = tableOf(await settled(ada));
  await site.close();
  const { stranger, database, close } = await openSite({ storage: site.storage, threads: 0 });
  for (const source of [DAWDLER, WINNER]) await enter(stranger.with(ada.headers), source);
  const waiting = await stranger.ok("GET /league");
  expect([waiting.pending, tableOf(waiting)]).toEqual([1, before]);
  expect(await database.read.selectFrom("tournament_batches").select("entrant").distinct().execute()).toHaveLength(1);
  await close();
  expect(tableOf(await settled((await openSite({ storage: site.storage })).stranger))).toEqual(
    tableByTheRules({ Ada: WINNER }, [YARD, POND], 1),
  );
});

it("a trial changes nothing, and what it played is not played again, nor for a copy or a new season", async () => {
  const site = await openLeague();
  const [ada, bo] = [await site.join("Ada", IDLER), await site.join("Bo", SPINNER)];
  const before = await settled(ada);
  const trial = await ada.ok("POST /league/trials", { source: CLIMBER });
  const after = tableByTheRules({ Ada: CLIMBER, Bo: SPINNER }, [YARD, POND], 1);
  expect([trial.score, trial.rank]).toEqual(after.Ada);
  expect(trial.opponents.map(({ name }) => name).sort()).toEqual(Object.keys(after).slice(1).sort());
  expect(await ada.ok("GET /league")).toEqual(before);
  expect(await ada.call("POST /league/trials", { source: "\nif then" })).toMatchObject({
    status: 400,
    body: { key: "source", line: 2 },
  });
  await site.close();

  const { stranger } = await openSite({ storage: site.storage, threads: 0 });
  await enter(stranger.with(ada.headers), CLIMBER);
  expect(tableOf(await stranger.ok("GET /league"))).toEqual(after);
  const { id } = (await stranger.with(ada.headers).ok("GET /league/me")).entry;
  expect((await stranger.ok(`GET /league/entries/${id}`)).opponents).toEqual(
    expect.arrayContaining(
      trial.opponents.map(({ entered, share, ...rest }) => ({ ...rest, share: expect.closeTo(share, 12) })),
    ),
  );
  await enter(await stranger.signUp("Cy"), TEXTS[1]);
  await enter(stranger.with(bo.headers), SPINNER);
  await stranger.with(site.admin.headers).ok("POST /league/seasons", { level: 1, fields: site.fields });
  expect(await stranger.ok("GET /league")).toMatchObject({ pending: 0, players: 3 });
});

it("an entry gets in when the only text that it had not met is replaced at the same moment", async () => {
  const site = await openLeague();
  const [ada, bo] = [await site.join("Ada", IDLER), await site.join("Bo", SPINNER)];
  await settled(ada);
  await bo.ok("POST /league/trials", { source: CLIMBER });
  await site.close();
  const { stranger } = await openSite({ storage: site.storage, threads: 0 });
  const cy = await stranger.signUp("Cy");
  for (const { headers } of [ada, bo, cy]) await enter(stranger.with(headers), CLIMBER);
  await cy.ok("DELETE /league/me");
  expect(await stranger.ok("GET /league")).toMatchObject({ pending: 0, players: 2 });
});

it("a trial waits for a new season's house tanks, and the league goes on after an old backup is restored", async () => {
  const { join, admin, fields, database } = await openLeague();
  const ada = await join("Ada", IDLER);
  const header = { createdAt: new Date(Date.now() - 90 * DAY).toISOString(), lastIds: {} };
  await database.write(ARENA, (db) => continueIds(db, database.dialect, { header, schema: NEWEST_SCHEMA }));
  await admin.ok("POST /league/seasons", { level: 2, fields });
  const { score, rank } = await ada.ok("POST /league/trials", { source: CLIMBER });
  expect([score, rank]).toEqual(tableByTheRules({ Ada: CLIMBER }, [YARD, POND], 2).Ada);
  await join("Bo", CLIMBER);
  await join("Cy", SPINNER);
  expect(tableOf(await settled(ada))).toEqual(
    tableByTheRules({ Ada: IDLER, Bo: CLIMBER, Cy: SPINNER }, [YARD, POND], 2),
  );
});

it("an entry takes turns with a slow one, and a trial that is given up leaves no work", async () => {
  const { join, stranger, batches } = await openLeague({ threads: 1 });
  await settled(stranger);
  const hog = await stranger.signUp("Hog");
  const leave = new AbortController();
  const request = {
    method: "POST",
    headers: { ...hog.headers, "content-type": "application/json" },
    signal: leave.signal,
  };
  const trial = fetch(`${hog.url}/api/v1/league/trials`, {
    ...request,
    body: JSON.stringify({ source: DAWDLER }),
  }).catch(() => "left");
  await expect.poll(batches).toBeGreaterThan(0);
  await settled(await join("Ada", SPINNER));
  leave.abort();
  expect(await trial).toBe("left");
  await expect.poll(batches).toBe(0);
});

it("says who passed a player, and how the season ended, until they have seen it", async () => {
  const { join, admin, fields } = await openLeague();
  const ada = await join("Ada", "otherwise shoot");
  await settled(await join("Bo", SPINNER));
  await ada.ok("PUT /league/me/seen");
  await join("Cy", CLIMBER);
  await settled(await join("Dino", IDLER));
  expect(await ada.ok("GET /league/me")).toMatchObject({
    entry: { rank: 3, carried: false },
    passedBy: [{ name: "Cy" }],
    ended: null,
  });
  expect((await ada.ok("GET /league?search=aD")).standings.filter(({ house }) => !house)).toMatchObject([
    { name: "Ada", move: -1, mine: true },
  ]);
  const { standings } = await ada.ok("GET /league");
  expect((await ada.ok("GET /league?search=(house")).standings).toEqual(standings.filter(({ house }) => house));
  expect((await ada.ok("GET /league?offset=2&limit=3")).standings).toEqual(standings.slice(2, 5));
  await admin.ok("POST /league/seasons", { fields });
  await settled(ada);
  const winners = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  expect(await ada.ok("GET /league/me")).toMatchObject({
    entry: { carried: true },
    passedBy: [],
    ended: { rank: 3, players: 4, winners },
  });
  await ada.ok("PUT /league/me/seen");
  expect((await ada.ok("GET /league/me")).ended).toBeNull();
});

it("shows a defeat by secret rules with its turning point, plays its start again, and gives nothing away", async () => {
  const { join, stranger, admin, database } = await openLeague();
  const [ada, bo] = [await join("Ada", "otherwise turn right"), await join("Bo", SECRET + CLIMBER)];
  const [own, theirs] = [await settled(ada), await settled(bo)].map(
    ({ standings }) => standings.find(({ mine }) => mine).id,
  );
  const battle = { source: "otherwise turn right", opponent: theirs, field: 1 };
  const lost = await ada.ok("POST /league/battles", battle);
  expect(parseReplay(JSON.stringify(lost.replay))).toMatchObject({
    winner: 1,
    tanks: [{ strategy: {} }, { strategy: undefined }],
  });
  const examples = [];
  for (const example of [0, 1, 2, 3, 4])
    examples.push(await ada.ok("POST /league/battles", { ...battle, source: CLIMBER, example }));
  expect(parseReplay(JSON.stringify(examples.find(({ whatIf }) => whatIf).whatIf)).winner).toBe(0);
  const again = await ada.ok("POST /league/battles", { ...battle, source: SPINNER, start: lost.start });
  const starts = ({ replay }) => replay.tanks.map(({ seat, x, y, heading }) => [seat, x, y, heading]);
  expect(starts(again)).toEqual(starts(lost));

  // If these differed, a secret text could be spelt out by asking which of two comes first in the alphabet.
  const [early, late] = ["if enemies > 9", "if turn > 9000"].map((never) => `${never} then wait\n${IDLER}`);
  const shown = [];
  for (const source of [early, late]) shown.push(await ada.ok("POST /league/battles", { ...battle, source }));
  expect([shown[0].start, starts(shown[0])]).toEqual([shown[1].start, starts(shown[1])]);

  const answers = [
    lost,
    again,
    examples,
    await ada.ok("POST /league/trials", { source: IDLER }),
    await ada.ok("GET /me/export"),
  ];
  for (const reader of [ada, stranger, admin]) {
    const paths = [
      "",
      `/entries/${theirs}`,
      `/entries/${theirs}/battle?opponent=${own}`,
      `/entries/${own}/battle?opponent=${theirs}`,
      "/me",
    ];
    for (const path of paths) answers.push((await reader.call(`GET /league${path}`)).body);
  }
  expect(JSON.stringify(answers)).not.toMatch(/= 7777|hush|"draws":"\d/);
  expect(JSON.stringify(await bo.ok("GET /me/export"))).toMatch(/"league":\[\{"season":2,"rank":1,.*hush/);

  await admin.ok("POST /league/seasons", {});
  await bo.ok("DELETE /me", { password: PASSWORD });
  expect((await stranger.ok("GET /league/seasons/2")).standings.find(({ rank }) => rank === 1)).toMatchObject({
    name: "Tank (deleted)",
    deleted: true,
  });
  expect((await settled(stranger)).players).toBe(1);
  expect(JSON.stringify(await database.read.selectFrom("league_texts").selectAll().execute())).not.toContain("hush");
});

it("plays a ladder defeat again for its players only, with other rules, and changes nothing", async () => {
  const { tank, levelOf } = await openLadder();
  const [ada, , cy] = [await tank("Ada", IDLER), await tank("Bo", SECRET + WINNER), await tank("Cy", IDLER)];
  const { id } = await ada.ok("POST /battles", { opponent: "Bo" });
  const same = await ada.ok(`POST /battles/${id}/again`, {});
  expect(same.replay.tanks.map(({ actions }) => actions)).toEqual(
    (await ada.ok(`GET /battles/${id}`)).tanks.map(({ actions }) => actions),
  );
  const other = await ada.ok(`POST /battles/${id}/again`, { source: SPINNER });
  expect(other.replay.tanks[0].strategy.source).toContain("turn right");
  expect(JSON.stringify([same, other])).not.toMatch(/7777|hush/);
  expect(await cy.refusal(`POST /battles/${id}/again`, {})).toBe("403 not-your-battle");
  expect([await levelOf("Ada"), await levelOf("Bo")]).toEqual([1, 2]);
});

it("a class has its own, which only it sees, with real names for its teacher alone", async () => {
  const { teacher, id, cards, byCard, stranger, admin, newTeacher, glance, database } = await openSchool();
  const [anna, bo] = [await byCard(cards[0]), await byCard(cards[2])];
  await enter(anna, WINNER);
  await enter(bo, IDLER);
  const seen = await settled(bo);
  expect(seen).toMatchObject({ season: { classId: id }, players: 2 });
  expect(JSON.stringify(seen)).not.toMatch(/Rossi|Neri/);
  expect(JSON.stringify(await teacher.ok(`GET /league?class=${id}`))).toContain("Rossi Anna");
  expect([(await glance(0)).leagueRank, (await glance(1)).leagueRank]).toEqual([1, null]);
  expect((await stranger.ok("GET /league")).players).toBe(0);
  const entry = seen.standings[0].id;
  for (const outsider of [stranger, admin, await newTeacher("Other")]) {
    expect(await outsider.refusal(`GET /league?class=${id}`)).toBe("404 no-such-league");
    expect(await outsider.refusal(`GET /league/entries/${entry}`)).toBe("404 no-such-entry");
  }
  expect(await anna.refusal("POST /league/seasons", { classId: id })).toBe("404 no-such-league");
  expect(await teacher.ok("POST /league/seasons", { classId: id, level: 3 })).toEqual({ number: 2 });

  await enter(anna, SPINNER);
  const tables = async (classId: number) => {
    const seasons = [
      await settled(teacher, `/league/seasons/1?class=${classId}`),
      await settled(teacher, `/league?class=${classId}`),
    ];
    return seasons.map(({ season, standings }) => [
      season.level,
      standings.map(({ realName, rank, score }) => [realName, rank, score.toFixed(9)]),
    ]);
  };
  const original = await tables(id);
  const file = await teacher.ok(`GET /classes/${id}/export`);
  const copy = await teacher.ok("POST /classes/import", file);
  expect(await tables(copy.id)).toEqual(original);
  file.seasons.at(-1).endsAt = "2020-01-01T00:00:00.000Z";
  const late = await teacher.ok("POST /classes/import", file);
  expect(await settled(teacher, `/league/seasons/2?class=${late.id}`)).toMatchObject({
    season: { ended: true },
    players: 2,
  });
  await teacher.ok(`DELETE /classes/${copy.id}`);
  expect(
    await database.read.selectFrom("league_seasons").select("id").where("class_id", "=", copy.id).execute(),
  ).toEqual([]);

  await teacher.ok(`PATCH /classes/${id}`, { league: false });
  expect([await anna.refusal("GET /league"), await anna.refusal("POST /league/trials", { source: IDLER })]).toEqual(
    Array(2).fill("404 league-off"),
  );
  await teacher.ok(`PATCH /classes/${id}`, { league: true });
  const next = await teacher.ok("POST /classes", { name: "4B", pupils: ["Cy"] });
  await teacher.ok(`PATCH /pupils/${cards[2].pupilId}`, { classId: next.id });
  expect([(await settled(anna)).players, (await settled(bo)).players]).toEqual([1, 0]);
});

it("refuses a thousand and first player, and too many trials or battles", async () => {
  const { database, stranger, now } = await openLeague({ threads: 0 });
  const ada = await stranger.signUp("Ada");
  const { account, activeStrategy } = await ada.me();
  await database.write(ARENA, async (db) => {
    const { id } = await db.selectFrom("league_seasons").select("id").executeTakeFirstOrThrow();
    await db
      .insertInto("league_entries")
      .values(Array(1000).fill({ season_id: id }))
      .execute();
    await db
      .insertInto("throttles")
      .values([
        { key: `league trials ${account.id}`, count: 200, resets_at: now() + DAY },
        { key: `sparring ${digestOf("127.0.0.1")}`, count: 400, resets_at: now() + DAY },
      ])
      .execute();
  });
  expect(await ada.refusal("PUT /league/me", { strategyId: activeStrategy.id })).toBe("409 league-full");
  expect(await ada.refusal("POST /league/trials", { source: IDLER })).toBe("429 too-many-trials");
  expect(await stranger.refusal("GET /league/entries/1/battle?opponent=2")).toBe("429 too-many-attempts");
});
