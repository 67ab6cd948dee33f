import { expect, it } from "vitest";
import { HOUR, MINUTE } from "../../src/api/limits.ts";
import { type Client, PASSWORD } from "./support/client.ts";
import { openSchool, SPINNER } from "./support/school.ts";
import { IDLER, WINNER } from "./support/site.ts";

const tankPath = ({ tankName }) => `/tanks/${encodeURIComponent(tankName)}`;

it("only a named teacher makes a class, and namesakes get their own tanks and cards", async () => {
  const { stranger, cards, database } = await openSchool();
  expect(await (await stranger.signUp("Ada")).refusal("POST /classes", { name: "1A", pupils: ["X"] })).toBe(
    "403 teacher-only",
  );
  expect(new Set(cards.map(({ tankName }) => tankName.split(" ")[0])).size).toBe(3);
  for (const { code } of cards) expect(code).toMatch(/^\w{5}-\w{5}$/);
  expect(JSON.stringify(await database.read.selectFrom("pupils").selectAll().execute())).not.toContain(
    cards[0].code.slice(6),
  );
});

it("a card signs in however it is typed, for one school day, and no password does", async () => {
  const { stranger, cards, byCard, passTime } = await openSchool();
  const { headers } = await stranger.call("POST /sessions/card", {
    code: ` ${cards[0].code.toLowerCase().replace("-", " ")}`,
  });
  expect(headers.get("set-cookie")).toMatch(/^caselle_session_\d+=(?!.*Max-Age)/);
  const pupil = await byCard(cards[0]);
  expect(await pupil.me()).toMatchObject({ className: "3B", tank: { name: cards[0].tankName } });
  expect(await stranger.refusal("POST /sessions", { name: cards[0].tankName, password: "" })).toBe(
    "401 wrong-credentials",
  );
  expect(await pupil.refusal("PUT /me/tank", { name: "Anna Rossi" })).toBe("403 ask-teacher");
  expect(await pupil.refusal("DELETE /me", { password: "" })).toBe("403 ask-teacher");
  passTime(12 * HOUR);
  expect(await pupil.me()).toBeNull();
});

it("guessing at one card is stopped, and the rest of the room still gets in", async () => {
  const { stranger, cards, byCard, passTime } = await openSchool();
  const guess = { code: `${cards[0].code.slice(0, 6)}00000` };
  for (let tries = 0; tries < 10; tries++)
    expect(await stranger.refusal("POST /sessions/card", guess)).toBe("401 wrong-card");
  expect(await stranger.refusal("POST /sessions/card", { code: cards[0].code })).toBe("429 too-many-attempts");
  const other = cards.find(({ code }) => code.slice(0, 3) !== guess.code.slice(0, 3));
  expect((await (await byCard(other)).me()).className).toBe("3B");
  passTime(5 * MINUTE);
  expect((await (await byCard(cards[0])).me()).className).toBe("3B");
});

it("a new card ends the old one and its sessions, and keeps the pupil's work", async () => {
  const { stranger, teacher, cards, byCard, id, glance } = await openSchool();
  const before = await byCard(cards[0]);
  await before.ok("PUT /me/lessons/shoot", { source: SPINNER });
  const card = await teacher.ok(`POST /pupils/${cards[0].pupilId}/card`);
  expect([await before.me(), card.cardNumber, (await glance(0)).cardNumber]).toEqual([null, 1, 1]);
  expect(await stranger.refusal("POST /sessions/card", { code: cards[0].code })).toBe("401 wrong-card");
  const after = await byCard(card);
  await teacher.ok(`POST /classes/${id}/cards`);
  expect(await stranger.refusal("POST /sessions/card", { code: card.code })).toBe("401 wrong-card");
  expect((await after.ok("GET /me/lessons")).attempts).toMatchObject([
    { lesson: "shoot", source: SPINNER, solved: true },
  ]);
});

it("the dashboard follows presence, lessons and unused work, live", async () => {
  const { teacher, cards, byCard, glance, id, passTime } = await openSchool();
  expect(await glance(0)).toMatchObject({
    realName: "Rossi Anna",
    here: false,
    activeAt: null,
    hasStarter: true,
    hasUnusedWork: false,
  });
  const { messages } = await teacher.watch(`/classes/${id}/live`);
  const pupil = await byCard(cards[0]);
  await expect.poll(() => messages.length).toBe(2);
  await pupil.ok("PUT /me/lessons/shoot", { source: SPINNER });
  await pupil.ok("PUT /me/lessons/shoot", { source: "if half" });
  const strategy = `/strategies/${(await pupil.me()).activeStrategy.id}`;
  await pupil.ok(`PATCH ${strategy}`, { revision: 1, draft: WINNER });
  expect(await glance(0)).toMatchObject({
    here: true,
    solved: ["shoot"],
    latestLesson: { source: "if half" },
    hasStarter: true,
    hasUnusedWork: true,
  });
  await pupil.ok(`PATCH ${strategy}`, { revision: 2, source: WINNER });
  expect(await glance(0)).toMatchObject({ hasStarter: false, hasUnusedWork: false });
  expect((await teacher.ok(`GET ${strategy}`)).source).toBe(WINNER);
  expect(await teacher.refusal(`PATCH ${strategy}`, { revision: 3, source: IDLER })).toBe("404 no-such-strategy");

  passTime(2 * MINUTE);
  expect((await glance(0)).here).toBe(false);
  await pupil.ok("PUT /me/presence");
  expect((await glance(0)).here).toBe(true);
  await pupil.ok("DELETE /sessions/current");
  expect((await glance(0)).here).toBe(false);
});

it("nobody but its teacher reads a class, a pupil's strategy or a real name", async () => {
  const { admin, newTeacher, cards, byCard, id } = await openSchool();
  const [anna, classmate] = [await byCard(cards[0]), await byCard(cards[2])];
  const strategyId = await anna.use(`# secret plan\n${WINNER}`);
  const battle = await classmate.ok("POST /battles", { opponent: cards[0].tankName });
  const pupil = `/pupils/${cards[0].pupilId}`;
  for (const outsider of [await newTeacher("Colleague"), admin, classmate] as Client[]) {
    for (const route of [
      `GET /classes/${id}`,
      `GET /classes/${id}/export`,
      `POST /classes/${id}/cards`,
      `DELETE /classes/${id}`,
      `GET ${pupil}`,
      `POST ${pupil}/card`,
      `DELETE ${pupil}`,
      `GET /strategies/${strategyId}`,
      `GET /strategies/${strategyId}/versions`,
    ]) {
      expect((await outsider.call(route)).status, route).toBe(404);
    }
    expect((await outsider.watch(`/classes/${id}/live`)).messages).toEqual([{ type: "gone" }]);
  }
  expect(await admin.refusal(`POST /admin/accounts/${cards[0].pupilId}/password`)).toBe("404 no-such-account");
  for (const path of [
    "/me",
    "/me/export",
    "/tanks",
    tankPath(cards[0]),
    `${tankPath(cards[0])}/battles`,
    `/battles/${battle.id}`,
  ]) {
    expect(JSON.stringify(await classmate.ok(`GET ${path}`)), path).not.toMatch(/Rossi|Neri|secret plan/);
  }
});

it("pupils' tanks are seen and met only within the class", async () => {
  const { stranger, teacher, tank, cards, byCard } = await openSchool();
  const [outsider, pupil] = [await tank("Outsider", IDLER), await byCard(cards[0])];
  const otherClass = await byCard((await teacher.ok("POST /classes", { name: "3C", pupils: ["Verdi"] })).cards[0]);
  const names = async (client: Client) => (await client.ok("GET /tanks?all=true")).tanks.map(({ name }) => name).sort();
  const classNames = cards.map(({ tankName }) => tankName).sort();
  expect(await names(pupil)).toEqual(classNames);
  expect(await names(stranger)).toEqual(["Outsider", "Root", "Teacher"]);

  const battle = await pupil.ok("POST /battles");
  expect(classNames).toContain(battle.tanks[1].name);
  expect((await otherClass.ok("POST /battles")).tanks[1].house).toBe("recruit");
  const { code } = await pupil.ok("POST /lobbies");
  for (const client of [stranger, outsider, otherClass]) {
    for (const path of [
      tankPath(cards[0]),
      `${tankPath(cards[0])}/levels`,
      `/battles/${battle.id}`,
      `/battles/${battle.id}/summary`,
      `/lobbies/${code}`,
    ]) {
      expect((await client.call(`GET ${path}`)).status, path).toBe(404);
    }
  }
  expect(await outsider.refusal(`PUT /lobbies/${code}/me`)).toBe("404 no-such-lobby");
  expect(await outsider.refusal("POST /battles", { opponent: cards[0].tankName })).toBe("404 no-such-tank");
  expect(await pupil.refusal("POST /battles", { opponent: "Outsider" })).toBe("404 no-such-tank");
  expect(await teacher.refusal("POST /battles", { opponent: cards[0].tankName })).toBe("403 class-only");
  expect((await teacher.ok(`GET /battles/${battle.id}/summary`)).id).toBe(battle.id);
});

it("a class is exported whole, and erased without a trace", async () => {
  const { teacher, cards, byCard, id, database } = await openSchool();
  const pupil = await byCard(cards[0]);
  await pupil.use(WINNER);
  await pupil.ok("POST /battles");
  await pupil.ok("PUT /me/lessons/not", { source: IDLER });
  await teacher.ok(`PATCH /pupils/${cards[0].pupilId}`, { tankName: "Lightning", realName: "Rossi Anna Maria" });
  expect((await teacher.ok(`GET /classes/${id}/export`)).pupils[0]).toMatchObject({
    realName: "Rossi Anna Maria",
    tank: { name: "Lightning" },
    lessons: [{ lesson: "not" }],
    strategies: [{}, { versions: [{ source: WINNER }] }],
  });
  expect(await teacher.refusal("DELETE /me", { password: PASSWORD })).toBe("409 has-classes");

  await teacher.ok(`DELETE /classes/${id}`);
  expect(await pupil.me()).toBeNull();
  for (const table of ["classes", "pupils", "lesson_attempts", "battles", "battle_sources"] as const) {
    expect(await database.read.selectFrom(table).selectAll().execute(), table).toEqual([]);
  }
  expect(await database.read.selectFrom("strategies").select("id").execute()).toHaveLength(2);
});
