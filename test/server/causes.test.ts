import { expect, it } from "vitest";
import { DAY } from "../../src/api/limits.ts";
import { PASSWORD } from "./support/client.ts";
import { openSchool } from "./support/school.ts";
import { CORRIDOR, openLadder } from "./support/site.ts";
import { finished } from "./support/tournaments.ts";

it("a session that is over says why", async () => {
  const { stranger, admin, teacher, byCard, cards, id, passTime } = await openSchool();
  const [reset, suspended, changed, deleted] = await Promise.all(
    ["A", "B", "C", "D"].map((name) => stranger.signUp(name)),
  );
  const [carded, erased, archived] = await Promise.all(cards.map(byCard));
  const elsewhere = async (name: string) =>
    stranger.bearing((await stranger.ok("POST /sessions", { name, password: PASSWORD })).token);
  await admin.ok(`POST /admin/accounts/${(await reset.me()).account.id}/password`);
  await admin.ok(`PATCH /admin/accounts/${(await suspended.me()).account.id}`, { suspended: true });
  await (await elsewhere("C")).ok("PUT /me/password", { current: PASSWORD, password: "another horse" });
  await (await elsewhere("D")).ok("DELETE /me", { password: PASSWORD });
  await teacher.ok(`POST /pupils/${cards[0].pupilId}/card`);
  await teacher.ok(`DELETE /pupils/${cards[1].pupilId}`);
  await teacher.ok(`PATCH /classes/${id}`, { archived: true });
  passTime(91 * DAY);
  const all = [reset, suspended, changed, deleted, carded, erased, archived, teacher, stranger];
  expect(await Promise.all(all.map(async (client) => (await client.ok("GET /me")).ended))).toEqual([
    "password-reset",
    "suspended",
    "password-changed",
    "deleted",
    "new-card",
    "deleted",
    "archived",
    "expired",
    undefined,
  ]);
  expect((await suspended.call("GET /strategies")).body).toMatchObject({
    code: "not-signed-in",
    detail: "an administrator has suspended your account",
  });
});

it("a lobby tells of a removal, and of a field that was retired", async () => {
  const { stranger, admin } = await openLadder();
  const [ada, bo] = [await stranger.signUp("Ada"), await stranger.signUp("Bo")];
  const field = await admin.ok("POST /fields", { source: CORRIDOR });
  const { code } = await ada.ok("POST /lobbies", { fieldId: field.id });
  const { you } = await bo.ok(`PUT /lobbies/${code}/me`);
  await ada.ok(`DELETE /lobbies/${code}/members/${you.id}`);
  expect(await bo.ok(`GET /lobbies/${code}`)).toMatchObject({ you: null, removed: true, fieldRetired: false });
  await bo.ok(`PUT /lobbies/${code}/me`);
  await bo.ok(`DELETE /lobbies/${code}/me`);
  const { messages } = await bo.watch(`/lobbies/${code}/live`);
  await admin.ok(`PATCH /fields/${field.id}`, { status: "retired" });
  await expect.poll(() => messages.length).toBe(2);
  const { removed, fieldId, fieldRetired } = await bo.ok(`GET /lobbies/${code}`);
  expect([removed, fieldId, fieldRetired]).toEqual([undefined, null, true]);
});

it("an entrant is told of being removed, and of a tournament's deletion", async () => {
  const { stranger } = await openLadder();
  const [ada, bo] = [await stranger.signUp("Ada"), await stranger.signUp("Bo")];
  const { id } = await ada.ok("POST /tournaments");
  const { code } = await ada.ok(`GET /tournaments/${id}`);
  const why = async () => (await bo.call(`GET /tournaments/${id}`)).body.detail;
  const { entrants } = await bo.ok("POST /tournaments/join", { code });
  await ada.ok(`DELETE /tournaments/${id}/entrants/${entrants[1].id}`);
  expect(await why()).toBe("the host has removed your tank from this tournament");
  await bo.ok("POST /tournaments/join", { code });
  await ada.ok(`DELETE /tournaments/${id}`);
  expect(await why()).toBe("the host has deleted this tournament");
});

it("a suspended player is in no tournament to come, and their own takes no entrants", async () => {
  const { stranger, admin } = await openLadder();
  const [ada, bo] = [await stranger.signUp("Ada"), await stranger.signUp("Bo")];
  const open = async (host) => host.ok(`GET /tournaments/${(await host.ok("POST /tournaments")).id}`);
  const [hers, his] = [await open(ada), await open(bo)];
  await ada.ok("POST /tournaments/join", { code: his.code });
  await admin.ok(`PATCH /admin/accounts/${(await ada.me()).account.id}`, { suspended: true });
  expect((await bo.ok(`GET /tournaments/${his.id}`)).entrants).toMatchObject([{ name: "Bo" }]);
  expect(await bo.refusal("POST /tournaments/join", { code: hers.code })).toBe("404 no-such-tournament");
  expect(await admin.refusal("POST /tournaments", { entrants: ["Ada", "Bo"] })).toBe("409 entrant-suspended");
});

it("a finished tournament outlasts its host's account, for as long as an entrant does", async () => {
  const { stranger, database } = await openLadder();
  const [ada, bo] = [await stranger.signUp("Ada"), await stranger.signUp("Bo")];
  const { id } = await ada.ok("POST /tournaments");
  await bo.ok("POST /tournaments/join", { code: (await ada.ok(`GET /tournaments/${id}`)).code });
  await ada.ok(`POST /tournaments/${id}/start`);
  const { standings } = await finished(bo, id);
  await ada.ok("DELETE /me", { password: PASSWORD });
  expect((await bo.ok("GET /tournaments")).tournaments).toMatchObject([{ id, status: "finished" }]);
  expect((await bo.ok(`GET /tournaments/${id}`)).standings).toEqual(
    standings.map((row) => ({ ...row, name: row.name.replace("Ada", "Tank (deleted)") })),
  );
  await bo.ok("DELETE /me", { password: PASSWORD });
  expect(await database.read.selectFrom("tournaments").selectAll().execute()).toEqual([]);
});
