import { expect, it } from "vitest";
import type { Database } from "../../src/server/database/database.ts";
import { league } from "../../src/tanks/index.ts";
import { type Client, PASSWORD } from "./support/client.ts";
import { IDLER, openLadder, openSite, WINNER } from "./support/site.ts";
import { addTanks, CLASS, DAWDLER, finished, namesOf, playedBeyond } from "./support/tournaments.ts";

async function openSchool() {
  const site = await openSite();
  const admin = await site.makeAdmin();
  async function teacherOf(name: string, realNames: string[]) {
    const teacher = await site.stranger.signUp(name);
    await admin.ok(`PATCH /admin/accounts/${(await teacher.me()).account.id}`, { teacher: true });
    const { id, cards } = await teacher.ok("POST /classes", { name: "3B", pupils: realNames });
    const pupils: Client[] = [];
    const tanks: string[] = [];
    for (const { code } of cards) {
      const pupil = site.stranger.bearing((await site.stranger.ok("POST /sessions/card", { code })).token);
      pupils.push(pupil);
      tanks.push((await pupil.me()).tank.name);
    }
    return { teacher, id, pupils: pupils as [Client, Client], tanks };
  }
  return { ...site, admin, teacherOf };
}

async function csvOf(client: Client, id: number): Promise<string> {
  const response = await fetch(`${client.url}/api/v1/tournaments/${id}/standings.csv`, { headers: client.headers });
  expect(response.headers.get("content-type")).toBe("text/csv; charset=utf-8");
  return Buffer.from(await response.arrayBuffer()).toString();
}

async function storedEntries(database: Database): Promise<string> {
  return JSON.stringify(await database.read.selectFrom("tournament_entrants").selectAll().execute());
}

it("only those involved can read a tournament, and a replay holds no strategy but the reader's", async () => {
  const { admin, tank } = await openLadder();
  const [ada, bo, eve] = [await tank("Ada", WINNER), await tank("Bo", IDLER), await tank("Eve", IDLER)];
  const { id } = await ada.ok("POST /tournaments");
  await bo.ok("POST /tournaments/join", { code: (await ada.ok(`GET /tournaments/${id}`)).code });
  await ada.ok(`POST /tournaments/${id}/start`);
  await finished(bo, id);
  for (const outsider of [eve, admin]) {
    for (const path of ["", "/head-to-head", "/duels/0/1", "/duels/0/1/battle", "/final", "/standings.csv"]) {
      expect(await outsider.refusal(`GET /tournaments/${id}${path}`)).toBe("404 no-such-tournament");
    }
    expect((await outsider.watch(`/tournaments/${id}/live`)).messages).toEqual([{ type: "gone" }]);
    expect(await outsider.ok("GET /tournaments")).toEqual({ tournaments: [] });
  }
  for (const path of ["duels/0/1/battle", "duels/1/0/battle", "final"]) {
    const { tanks } = await bo.ok(`GET /tournaments/${id}/${path}`);
    expect(tanks.filter((shown: object) => "strategy" in shown)).toMatchObject([{ name: "Bo" }]);
  }
});

it("a teacher names only their own pupils, and alone sees their real names", async () => {
  const { admin, teacherOf } = await openSchool();
  const { teacher, pupils, tanks } = await teacherOf("Rossi", ["Niccolò Bianchi", "=Anna"]);
  const other = await teacherOf("Verdi", ["Luca", "Sara"]);
  for (const outsider of [other.tanks[0], "Root", "Nobody"]) {
    expect(await teacher.refusal("POST /tournaments", { entrants: [tanks[0], outsider] })).toBe("403 not-your-pupil");
  }
  const { id } = await teacher.ok("POST /tournaments", { entrants: tanks });
  expect((await finished(teacher, id)).entrants.map(({ realName }) => realName)).toEqual(["Niccolò Bianchi", "=Anna"]);
  expect(await csvOf(teacher, id)).toMatch(
    /^\ufeffplace,name,real_name,wins,draws,losses\n1,.*,Niccolò Bianchi,.*\n1,.*,"'=Anna",/,
  );
  expect(await other.teacher.refusal(`GET /tournaments/${id}`)).toBe("404 no-such-tournament");

  const named = await admin.ok("POST /tournaments", { entrants: tanks });
  expect(await csvOf(teacher, named.id)).toContain("Niccolò");
  for (const reader of [admin, pupils[0]]) {
    const seen = (await reader.call(`GET /tournaments/${named.id}`)).text + (await csvOf(reader, named.id));
    expect(seen).not.toMatch(/Niccolò|Anna|real/);
  }
});

it("a code lets in only the owner's class, and the owner's pupils", async () => {
  const { admin, teacherOf } = await openSchool();
  const { teacher, pupils } = await teacherOf("Rossi", ["Ugo", "Anna"]);
  const other = await teacherOf("Verdi", ["Luca", "Sara"]);
  async function admitted(owner: Client, players: Client[]): Promise<number[]> {
    const { code } = await owner.ok(`GET /tournaments/${(await owner.ok("POST /tournaments", { enter: false })).id}`);
    return Promise.all(players.map(async (player) => (await player.call("POST /tournaments/join", { code })).status));
  }
  expect(await admitted(pupils[0], [pupils[1], other.pupils[0], admin])).toEqual([200, 404, 404]);
  expect(await admitted(teacher, [pupils[1], other.pupils[0]])).toEqual([200, 404]);
  expect(await admitted(admin, [pupils[1], teacher])).toEqual([404, 200]);
});

it("a teacher's code lets in their pupils, unless it is for everybody else, and nobody is thrown out", async () => {
  const { stranger, teacherOf } = await openSchool();
  const { teacher, pupils, tanks } = await teacherOf("Rossi", ["Ugo", "Anna"]);
  const { cards } = await teacher.ok("POST /classes", { name: "3C", pupils: ["Eva"] });
  const eva = stranger.bearing((await stranger.ok("POST /sessions/card", { code: cards[0].code })).token);
  const account = await stranger.signUp("Ugo");
  async function joined(audience: string | undefined) {
    const { id } = await teacher.ok("POST /tournaments", { enter: false, audience });
    const { code } = await teacher.ok(`GET /tournaments/${id}`);
    for (const player of [account, pupils[0], eva, account]) await player.call("POST /tournaments/join", { code });
    const { byCard } = await stranger.ok(`GET /tournaments/join/${code}/door`);
    return [byCard, ...(await teacher.ok(`GET /tournaments/${id}`)).entrants.map(({ name }) => name)];
  }
  expect(await joined(undefined)).toEqual([true, tanks[0], cards[0].tankName]);
  expect(await joined("classes")).toEqual([true, tanks[0], cards[0].tankName]);
  expect(await joined("arena")).toEqual([false, "Ugo"]);
});

it("a code tells its tournament's terms only to those whom it would let in, and enters nobody", async () => {
  const { admin, teacherOf } = await openSchool();
  const { teacher, pupils } = await teacherOf("Rossi", ["Ugo", "Anna"]);
  const { id } = await teacher.ok("POST /tournaments", { name: "Coppa", level: 3, enter: false });
  const { code } = await teacher.ok(`GET /tournaments/${id}`);
  const invitation = `GET /tournaments/join/${code.toLowerCase()}`;
  await pupils[0].ok("POST /tournaments/join", { code });
  expect(await pupils[1].ok(invitation)).toEqual({
    id,
    name: "Coppa",
    owner: { name: "Rossi", mine: false },
    level: 3,
    entrantCount: 1,
    fields: [{ id: null, name: "Open ground" }],
  });
  expect(await pupils[1].ok("GET /tournaments")).toEqual({ tournaments: [] });
  expect(await admin.refusal(invitation)).toBe("404 no-such-tournament");
  await teacher.ok(`POST /tournaments/${id}/cancel`);
  expect(await pupils[1].refusal(invitation)).toBe("404 no-such-tournament");
});

it("a deleted player leaves results with no name or strategy, also in the tournaments that they hosted", async () => {
  const { admin, tank, database } = await openLadder();
  const [ada, bo] = [await tank("Ada", `# secret plan\n${WINNER}`), await tank("Bo", IDLER)];
  const own = await ada.ok(`GET /tournaments/${(await ada.ok("POST /tournaments")).id}`);
  await bo.ok("POST /tournaments/join", { code: own.code });
  const { id } = await admin.ok("POST /tournaments", { entrants: ["Ada", "Bo"] });
  const [first, second] = (await finished(bo, id)).standings;
  await ada.ok("DELETE /me", { password: PASSWORD });
  expect((await bo.ok(`GET /tournaments/${id}`)).standings).toEqual([{ ...first, name: "Tank (deleted)" }, second]);
  expect(await bo.refusal(`GET /tournaments/${id}/final`)).toBe("410 entrant-deleted");
  expect(await bo.ok(`GET /tournaments/${own.id}`)).toMatchObject({ owner: { name: "Tank (deleted)", mine: false } });
  expect(await storedEntries(database)).not.toMatch(/Ada|secret/);
});

it("a running tournament goes on as if a deleted player had never entered", async () => {
  const { admin, tank, database } = await openLadder();
  const ada = await tank("Ada", DAWDLER);
  const others = CLASS.slice(0, 4);
  await addTanks(database, others);
  const { id } = await admin.ok("POST /tournaments", { entrants: namesOf(others).toSpliced(2, 0, "Ada") });
  await playedBeyond(admin, id);
  await ada.ok("DELETE /me", { password: PASSWORD });
  expect((await finished(admin, id)).standings).toEqual(league(others).standings);
});

it("erasing a class leaves none of its tanks in a tournament", async () => {
  const { admin, teacherOf, database } = await openSchool();
  const { teacher, id: classId, pupils, tanks } = await teacherOf("Rossi", ["Ugo", "Anna"]);
  for (const pupil of pupils) await pupil.use(DAWDLER);
  const { id } = await admin.ok("POST /tournaments", { name: "3B against Root", entrants: [...tanks, "Root"] });
  await admin.ok("POST /tournaments", { name: "3B and a guest", entrants: [...tanks, "Rossi"] });
  await teacher.ok("POST /tournaments", { name: "3B", entrants: tanks });
  await teacher.ok(`DELETE /classes/${classId}`);
  expect((await teacher.ok("GET /tournaments")).tournaments).toMatchObject([{ name: null, status: "cancelled" }]);
  expect(await admin.refusal(`GET /tournaments/${id}`)).toBe("404 no-such-tournament");
  expect(await storedEntries(database)).not.toMatch(new RegExp([...tanks, "chance 1%"].join("|")));
});
