import { expect, it } from "vitest";
import { HOUR, LOBBY_HOURS, MAX_LOBBIES_PER_HOST } from "../../src/api/limits.ts";
import { parseReplay } from "../../src/tanks/index.ts";
import { CORRIDOR, historyOf, IDLER, keepOnlyField, openSite, WINNER } from "./support/site.ts";

async function openLobby() {
  const site = await openSite();
  const [ada, bo] = [await site.stranger.signUp("Ada"), await site.stranger.signUp("Bo")];
  const { code } = await ada.ok("POST /lobbies");
  return { ...site, ada, bo, lobby: `/lobbies/${code}` };
}

it("plays one friendly for all who joined, with the strategies that they chose", async () => {
  const { stranger, ada, bo, lobby, setLevel, levelOf } = await openLobby();
  await setLevel("Bo", 9);
  const live = await stranger.watch(`${lobby}/live`);
  const { id: strategyId } = await bo.ok("POST /strategies", { name: "Secret", source: WINNER });
  expect(await ada.refusal(`POST ${lobby}/start`)).toBe("409 too-few-tanks");
  expect((await bo.ok(`PUT ${lobby.toLowerCase()}/me`, { strategyId })).you).toMatchObject({
    host: false,
    ready: false,
  });
  await expect.poll(() => live.messages.length).toBe(2);
  expect((await ada.call(`POST ${lobby}/start`)).body).toMatchObject({
    code: "not-ready",
    detail: "still waiting for Bo",
  });
  await bo.ok(`PUT ${lobby}/me`, { ready: true });
  expect((await ada.call(`GET ${lobby}`)).text).not.toContain("Secret");

  const [started, again] = await Promise.all([ada.ok(`POST ${lobby}/start`), ada.ok(`POST ${lobby}/start`)]);
  expect([again.battle, (await stranger.ok(`GET ${lobby}`)).battle]).toEqual([started.battle, started.battle]);
  expect(started.battle.startsAt > started.now).toBe(true);
  const { tanks } = await bo.ok(`GET /battles/${started.battle.id}`);
  expect(tanks).toMatchObject([
    { name: "Ada", level: 1 },
    { name: "Bo", level: 9, strategy: { source: WINNER } },
  ]);
  expect(await historyOf(bo, "Bo")).toMatchObject([{ kind: "lobby", ranked: false, friendlyReasons: ["lobby"] }]);
  expect([await levelOf("Ada"), await levelOf("Bo")]).toEqual([1, 9]);

  expect(await ada.ok(`POST ${lobby}/rematch`)).toMatchObject({ battle: null, members: [{}, { ready: false }] });
  expect((await bo.ok(`PUT ${lobby}/me`, { ready: true })).you.strategyId).toBe(strategyId);
  expect((await ada.ok(`POST ${lobby}/start`)).battle.id).not.toBe(started.battle.id);
});

it("fills up to eight with house tanks, at equal levels, even where no field of that level has the seats", async () => {
  const { stranger, ada, bo, lobby, setLevel } = await openLobby();
  await setLevel("Bo", 9);
  await bo.ok(`PUT ${lobby}/me`, { ready: true });
  expect(await ada.refusal(`PATCH ${lobby}`, { houseTanks: ["huntr"] })).toBe("400 unknown-strategy");
  expect(await ada.refusal(`PATCH ${lobby}`, { houseTanks: Array(7).fill("hunter") })).toBe("409 lobby-full");
  await ada.ok(`PATCH ${lobby}`, { houseTanks: Array(6).fill("hunter") });
  await ada.ok(`PATCH ${lobby}`, { equalLevel: 2 });
  expect(await (await stranger.signUp("Cy")).refusal(`PUT ${lobby}/me`)).toBe("409 lobby-full");
  const { battle } = await ada.ok(`POST ${lobby}/start`);
  const { tanks } = parseReplay((await ada.call(`GET /battles/${battle.id}`)).text);
  expect(tanks.map(({ level }) => level)).toEqual(Array(8).fill(2));
  expect(new Set(tanks.map(({ name }) => name)).size).toBe(8);
});

it("plays on the field that the host chose, if it is published and has the seats", async () => {
  const { ada, lobby, makeAdmin } = await openLobby();
  const admin = await makeAdmin();
  const draft = await admin.ok("POST /fields", { source: CORRIDOR, status: "draft" });
  expect(await ada.refusal(`PATCH ${lobby}`, { fieldId: draft.id })).toBe("404 no-such-field");
  const fieldId = await keepOnlyField(admin, CORRIDOR);
  for (const choice of [null, fieldId]) {
    await ada.ok(`PATCH ${lobby}`, { fieldId: choice, houseTanks: Array(4).fill("sentry") });
    expect(await ada.refusal(`POST ${lobby}/start`)).toBe("409 too-few-seats");
  }
  await admin.ok("POST /fields", { source: "1..2\n....\n....\n3..4" });
  await ada.ok(`PATCH ${lobby}`, { houseTanks: ["sentry"] });
  const { battle } = await ada.ok(`POST ${lobby}/start`);
  expect((await ada.ok(`GET /battles/${battle.id}`)).field).toBe(CORRIDOR);
});

it("takes only a member's own strategy, and falls back on the active one if that is deleted", async () => {
  const { ada, bo, lobby } = await openLobby();
  const { id } = await ada.ok("POST /strategies", { name: "Mine", source: IDLER });
  expect(await bo.refusal(`PUT ${lobby}/me`, { strategyId: id })).toBe("404 no-such-strategy");
  await ada.ok(`PUT ${lobby}/me`, { strategyId: id });
  await ada.ok(`DELETE /strategies/${id}`);
  const { members, you } = await ada.ok(`GET ${lobby}`);
  expect([members.length, you.strategyId]).toEqual([1, (await ada.me()).activeStrategy.id]);
});

it("lets the host remove a guest, passes to the next when the host leaves, and closes when empty", async () => {
  const { stranger, ada, bo, lobby } = await openLobby();
  const { members } = await bo.ok(`PUT ${lobby}/me`);
  expect(await bo.refusal(`DELETE ${lobby}/members/${members[0].id}`)).toBe("403 host-only");
  await ada.ok(`DELETE ${lobby}/members/${members[1].id}`);
  expect(await bo.ok("GET /lobbies")).toEqual({ lobbies: [] });
  await bo.ok(`PUT ${lobby}/me`);
  await ada.ok(`DELETE ${lobby}/me`);
  expect((await bo.ok("GET /lobbies")).lobbies).toMatchObject([{ members: [{ name: "Bo", host: true }] }]);
  const live = await stranger.watch(`${lobby}/live`);
  await bo.ok(`DELETE ${lobby}/me`);
  await live.closed;
  expect(live.messages.at(-1)).toEqual({ type: "gone" });
});

it("limits the lobbies of one host, and closes those left idle", async () => {
  const { ada, lobby, passTime } = await openLobby();
  for (let count = 1; count < MAX_LOBBIES_PER_HOST; count++) await ada.ok("POST /lobbies");
  expect(await ada.refusal("POST /lobbies")).toBe("429 too-many-lobbies");
  passTime(HOUR);
  await ada.ok(`PUT ${lobby}/me`, { ready: true });
  passTime((LOBBY_HOURS - 1) * HOUR);
  expect((await ada.ok("GET /lobbies")).lobbies).toHaveLength(1);
  passTime(HOUR);
  expect(await ada.refusal(`GET ${lobby}`)).toBe("404 no-such-lobby");
  await ada.ok("POST /lobbies");
});

it("a lobby whose field was retired draws another", async () => {
  const { stranger, makeAdmin } = await openSite();
  const [admin, ada] = [await makeAdmin(), await stranger.signUp("Ada")];
  const { id } = await admin.ok("POST /fields", { source: CORRIDOR });
  const { code } = await ada.ok("POST /lobbies", { houseTanks: ["recruit"], fieldId: id });
  await admin.ok(`PATCH /fields/${id}`, { status: "retired" });
  const { fieldId, battle } = await ada.ok(`POST /lobbies/${code}/start`);
  expect(fieldId).toBeNull();
  expect((await ada.ok(`GET /battles/${battle.id}/summary`)).fieldName).not.toBe("Corridor");
});

it("a class's lobby is watched by its teacher, and by no stranger", async () => {
  const { stranger, makeAdmin } = await openSite();
  const teacher = await makeAdmin();
  const { cards } = await teacher.ok("POST /classes", { name: "1A", pupils: ["Ada"] });
  const pupil = stranger.bearing((await stranger.ok("POST /sessions/card", { code: cards[0].code })).token);
  const path = `/lobbies/${(await pupil.ok("POST /lobbies")).code}`;
  expect((await teacher.ok(`GET ${path}`)).you).toBeNull();
  expect(await teacher.refusal(`PUT ${path}/me`)).toBe("403 class-only");
  const [watching, ...outside] = await Promise.all(
    [teacher, stranger, await stranger.signUp("Bo")].map((client) => client.watch(`${path}/live`)),
  );
  await pupil.ok(`PATCH ${path}`, { equalLevel: 2 });
  await expect.poll(() => watching.messages).toEqual([{ type: "changed" }, { type: "changed" }]);
  expect(outside.map(({ messages }) => messages)).toEqual([[{ type: "gone" }], [{ type: "gone" }]]);
});
