import { expect, it } from "vitest";
import { ROUTE_GROUPS } from "../../src/api/routes.ts";
import { PASSWORD } from "./support/client.ts";
import { EXERCISE, exerciseFile, openSchool } from "./support/school.ts";
import { CORRIDOR, IDLER, openSite } from "./support/site.ts";

const OPEN = [200, 200, 200];
const CREATES = [201, 201, 201];
const SIGNED_IN = [401, 200, 200];
const OWNERS = [401, 404, 404];
const HOSTS = [401, 403, 403];
const EMPTY_WORK = { source: '{ "format": "caselle-work", "version": 1 }' };
const adminsGet = (status: number) => [401, 403, status];

/**
 * What a stranger, another player and an administrator get, when the path names something of a third player's.
 * It is written out, and not derived from the routes' declarations, so that a wrong declaration fails here.
 */
const EXPECTED: Record<string, [statuses: number[], body?: (caller: string) => object]> = {
  "GET /health": [OPEN],
  "GET /site": [OPEN],
  "GET /openapi.json": [OPEN],
  "POST /accounts": [CREATES, (caller) => ({ name: `New ${caller}`, password: PASSWORD })],
  "POST /setup": [[403, 403, 403], () => ({ token: "guess", name: "Eve", password: PASSWORD })],
  "POST /sessions": [CREATES, () => ({ name: "Owner", password: PASSWORD })],
  "GET /me": [OPEN],
  "PUT /me/tank": [SIGNED_IN, (caller) => ({ name: `Tank ${caller}` })],
  "PUT /me/password": [[401, 204, 204], () => ({ current: PASSWORD, password: PASSWORD })],
  "GET /me/export": [SIGNED_IN],
  "GET /strategies": [SIGNED_IN],
  "POST /strategies": [[401, 201, 201], () => ({ name: "Plan", source: IDLER })],
  "POST /strategies/import": [[401, 201, 201], () => ({ strategies: [] })],
  "GET /strategies/{id}": [OWNERS],
  "PATCH /strategies/{id}": [OWNERS, () => ({ revision: 1, source: IDLER })],
  "DELETE /strategies/{id}": [OWNERS],
  "GET /strategies/{id}/versions": [OWNERS],
  "PUT /me/active-strategy": [OWNERS, () => ({ id: 1 })],
  "GET /me/work": [SIGNED_IN],
  "POST /me/work": [SIGNED_IN, () => EMPTY_WORK],
  "GET /me/files": [SIGNED_IN],
  "PUT /me/files/{name}": [[401, 204, 204], () => ({ source: CORRIDOR, replaces: "" })],
  "POST /pupils/{id}/work": [OWNERS, () => EMPTY_WORK],
  "GET /tanks": [OPEN],
  "GET /tanks/{name}": [OPEN],
  "GET /tanks/{name}/levels": [OPEN],
  "GET /tanks/{name}/battles": [OPEN],
  "GET /battles/preview": [SIGNED_IN],
  "POST /battles": [[401, 201, 201], () => ({ opponent: "Owner" })],
  "GET /battles/{id}": [OPEN],
  "GET /battles/{id}/summary": [OPEN],
  "GET /me/away": [SIGNED_IN],
  "PUT /me/away/seen": [[401, 204, 204], () => ({ battleId: 1 })],
  "GET /lobbies": [SIGNED_IN],
  "POST /lobbies": [[401, 201, 201]],
  "PUT /lobbies/{code}/me": [SIGNED_IN],
  "GET /lobbies/{code}": [OPEN],
  "PATCH /lobbies/{code}": [HOSTS],
  "DELETE /lobbies/{code}/members/{id}": [HOSTS],
  "POST /lobbies/{code}/start": [HOSTS],
  "POST /lobbies/{code}/rematch": [HOSTS],
  "DELETE /lobbies/{code}/me": [[401, 204, 204]],
  "GET /fields": [OPEN],
  "GET /admin/fields": [adminsGet(200)],
  "PUT /admin/fields/offer": [adminsGet(204), () => ({ accept: false })],
  "POST /fields": [adminsGet(201), () => ({ source: CORRIDOR })],
  "POST /fields/fairness": [adminsGet(200), () => ({ source: CORRIDOR })],
  "PATCH /fields/{id}": [adminsGet(200), () => ({ status: "draft" })],
  "GET /fields/{id}": [[404, 404, 200]],
  "DELETE /fields/{id}": [adminsGet(204)],
  "GET /boards": [OPEN],
  "POST /boards": [adminsGet(201), () => ({ source: '{ "name": "Plain" }' })],
  "DELETE /boards/{id}": [adminsGet(204)],
  "POST /tables": [CREATES, () => ({ players: ["Ada"] })],
  "GET /tables/{code}": [OPEN],
  "PATCH /tables/{code}": [HOSTS, () => ({ level: "gold" })],
  "DELETE /tables/{code}": [HOSTS],
  "POST /tables/{code}/seats": [CREATES, (caller) => ({ players: [caller] })],
  "DELETE /tables/{code}/seats/{id}": [HOSTS],
  "PATCH /tables/{code}/seats/{id}": [HOSTS, () => ({ computer: true })],
  "PUT /tables/{code}/presence": [HOSTS],
  "POST /tables/{code}/claims": [CREATES, () => ({ seat: 1 })],
  "PUT /tables/{code}/claims/{id}": [HOSTS, () => ({ granted: true })],
  "POST /tables/{code}/real-throws": [HOSTS, () => ({ after: 0, dice: [6] })],
  "POST /tables/{code}/take-back": [HOSTS, () => ({ after: 0 })],
  "POST /tables/{code}/start": [HOSTS],
  "POST /tables/{code}/throws": [HOSTS, () => ({ after: 0 })],
  "POST /tables/{code}/keeps": [HOSTS, () => ({ after: 0, face: 1 })],
  "POST /tables/{code}/rematch": [HOSTS],
  "GET /classes": [SIGNED_IN],
  "POST /classes": [adminsGet(201), () => ({ name: "1A", pupils: ["Ada"] })],
  "POST /classes/import": [adminsGet(201), () => ({ format: "caselle-class", version: 1, name: "1A", pupils: [] })],
  "GET /classes/{id}": [OWNERS],
  "GET /classes/{id}/live": [[401, 426, 426]],
  "PATCH /classes/{id}": [OWNERS, () => ({ name: "Mine" })],
  "DELETE /classes/{id}": [OWNERS],
  "GET /classes/{id}/export": [OWNERS],
  "POST /classes/{id}/pupils": [OWNERS, () => ({ pupils: ["Bo"] })],
  "POST /classes/{id}/cards": [OWNERS],
  "PUT /classes/{id}/teachers": [OWNERS, () => ({ name: "Root" })],
  "DELETE /classes/{id}/teachers/{teacher}": [OWNERS],
  "GET /classes/{id}/course": [OWNERS],
  "PUT /classes/{id}/course": [OWNERS, () => ({ work: [] })],
  "PUT /classes/{id}/exercises/{lesson}": [OWNERS, () => ({ source: exerciseFile() })],
  "DELETE /classes/{id}/exercises/{lesson}": [OWNERS],
  "PUT /pupils/{id}/comments/{lesson}": [OWNERS, () => ({ text: "Good" })],
  "GET /me/course": [SIGNED_IN],
  "GET /pupils/{id}": [OWNERS],
  "PATCH /pupils/{id}": [OWNERS],
  "DELETE /pupils/{id}": [OWNERS],
  "POST /pupils/{id}/card": [OWNERS],
  "POST /sessions/card": [[401, 401, 401], () => ({ code: "guess" })],
  "PUT /me/presence": [[401, 204, 204]],
  "GET /me/lessons": [SIGNED_IN],
  "PUT /me/lessons/{id}": [[401, 204, 204], () => ({ source: IDLER })],
  "GET /tournaments": [SIGNED_IN],
  "POST /tournaments": [[401, 202, 202]],
  "GET /tournaments/join/{code}": [OWNERS],
  "GET /tournaments/join/{code}/door": [OPEN],
  "POST /tournaments/join": [OWNERS, () => ({ code: "guess" })],
  "GET /tournaments/{id}": [OWNERS],
  "PATCH /tournaments/{id}": [OWNERS],
  "DELETE /tournaments/{id}": [OWNERS],
  "DELETE /tournaments/{id}/me": [OWNERS],
  "DELETE /tournaments/{id}/entrants/{entrant}": [OWNERS],
  "POST /tournaments/{id}/start": [OWNERS],
  "POST /tournaments/{id}/cancel": [OWNERS],
  "GET /tournaments/{id}/head-to-head": [OWNERS],
  "GET /tournaments/{id}/duels/{a}/{b}": [OWNERS],
  "GET /tournaments/{id}/duels/{a}/{b}/battle": [OWNERS],
  "GET /tournaments/{id}/final": [OWNERS],
  "GET /tournaments/{id}/standings.csv": [OWNERS],
  "GET /tournaments/{id}/live": [[401, 426, 426]],
  "GET /league": [OPEN],
  "GET /league/seasons": [OPEN],
  "GET /league/seasons/{number}": [OPEN],
  "GET /league/entries/{id}": [OPEN],
  "GET /league/entries/{id}/battle": [[400, 400, 400]],
  "GET /league/me": [SIGNED_IN],
  "PUT /league/me": [OWNERS, () => ({ strategyId: 1 })],
  "DELETE /league/me": [[401, 204, 204]],
  "PUT /league/me/seen": [[401, 204, 204]],
  "POST /league/trials": [SIGNED_IN, () => ({ source: IDLER })],
  "POST /league/battles": [SIGNED_IN, () => ({ source: IDLER, opponent: 1 })],
  "POST /battles/{id}/again": [HOSTS],
  "GET /tanks/{name}/league": [OPEN],
  "GET /league/live": [[426, 426, 426]],
  "PUT /league/next": [adminsGet(204)],
  "POST /league/seasons": [adminsGet(201)],
  "GET /me/live": [[401, 426, 426]],
  "GET /lobbies/{code}/live": [[426, 426, 426]],
  "GET /tables/{code}/live": [[426, 426, 426]],
  "GET /admin/accounts": [adminsGet(200)],
  "PATCH /admin/accounts/{id}": [adminsGet(200)],
  "POST /admin/accounts/{id}/password": [adminsGet(200)],
  "GET /admin/status": [adminsGet(200)],
  "POST /admin/backups": [adminsGet(409)],
  "GET /admin/backups/{name}": [adminsGet(404)],
  "DELETE /admin/backups/{name}": [adminsGet(404)],
  "POST /admin/invitations": [adminsGet(201)],
  "PATCH /admin/settings": [adminsGet(200)],
  "DELETE /me": [[401, 204, 409], () => ({ password: PASSWORD })],
  "DELETE /sessions/current": [[204, 204, 204]],
};

interface Operation {
  responses: Record<string, { content?: object }>;
  requestBody?: { required: boolean };
}

it("every route in the OpenAPI document answers a stranger, another player and an administrator as it should", async () => {
  const { stranger, makeAdmin } = await openSite();
  // Made first, so that every id 1 is this player's.
  const owner = await stranger.signUp("Owner");
  await owner.ok("PATCH /strategies/1", { revision: 1, source: `# secret plan\n${IDLER}` });
  await owner.ok("PUT /me/files/field-1", { source: "secret plan", replaces: "" });
  await owner.ok("POST /battles");
  await owner.ok("POST /tournaments");
  const lobby = await owner.ok("POST /lobbies");
  const table = await owner.ok("POST /tables", { players: ["Owner"], waiting: true });
  const callers = { stranger, other: await stranger.signUp("Other"), admin: await makeAdmin() };
  await callers.admin.ok("PATCH /admin/accounts/1", { teacher: true });
  const [{ pupilId }] = (await owner.ok("POST /classes", { name: "3B", pupils: ["secret plan"] })).cards;
  await owner.ok(`PUT /classes/1/exercises/${EXERCISE.id}`, {
    source: exerciseFile({ title: "secret plan" }),
    set: true,
  });

  const { paths } = await stranger.ok("GET /openapi.json");
  const documented = new Map(
    Object.entries<Record<string, Operation>>(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        `${method.toUpperCase()} ${path.replace("/api/v1", "")}`,
        operation,
      ]),
    ),
  );
  const declared = Object.values(ROUTE_GROUPS)
    .flatMap(Object.keys)
    .map((name) => name.replace(/:(\w+)/g, "{$1}"));
  expect([...documented.keys()].sort()).toEqual(Object.keys(EXPECTED).sort());
  expect([...documented.keys()].sort()).toEqual(declared.sort());
  expect(
    ["POST /battles", "POST /accounts", "POST /tables/{code}/start"].map(
      (name) => documented.get(name)?.requestBody?.required,
    ),
  ).toEqual([false, true, undefined]);

  for (const [route, [statuses, bodyFor]] of Object.entries(EXPECTED)) {
    const code = route.includes("/tables") ? table.code : lobby.code;
    const id = route.includes("/pupils/") ? pupilId : route.includes("/lessons/") ? "shoot" : 1;
    const filled = route
      .replace("{a}", "0")
      .replace(/{(id|entrant|b|teacher|number)}/g, `${id}`)
      .replace("{lesson}", EXERCISE.id)
      .replace("{name}", route.includes("/files/") ? "field-1" : "Owner")
      .replace("{code}", code);
    const found: number[] = [];
    for (const [name, caller] of Object.entries(callers)) {
      const { status, text, headers } = await caller.call(filled, bodyFor?.(name));
      found.push(status);
      expect(text, route).not.toMatch(/secret plan|argon2|token_?hash/i);
      if (status >= 400) expect(headers.get("content-type"), route).toContain("application/problem+json");
      else expect(documented.get(route)?.responses, route).toHaveProperty(String(status));
    }
    expect(found, route).toEqual(statuses);
  }
});

/** What a pupil of the class, a teacher of another, a second teacher, and then the one in charge once it is archived, get.
 * In order: the last of them leaves the class on the way. */
const IN_SCHOOL: Record<string, number[]> = {
  "GET /classes/{id}": [404, 404, 200, 200],
  "GET /classes/{id}/live": [426, 426, 426, 426],
  "GET /classes/{id}/export": [404, 404, 200, 200],
  "GET /classes/{id}/course": [404, 404, 200, 200],
  "GET /pupils/{id}": [404, 404, 200, 200],
  "PATCH /classes/{id}": [404, 404, 204, 409],
  "POST /classes/{id}/pupils": [404, 404, 201, 409],
  "POST /classes/{id}/cards": [404, 404, 201, 409],
  "PUT /classes/{id}/course": [404, 404, 200, 409],
  "PUT /classes/{id}/exercises/{lesson}": [404, 404, 200, 409],
  "PUT /pupils/{id}/comments/{lesson}": [404, 404, 204, 409],
  "DELETE /classes/{id}/exercises/{lesson}": [404, 404, 204, 409],
  "POST /pupils/{id}/work": [404, 404, 200, 409],
  "PATCH /pupils/{id}": [404, 404, 204, 409],
  "POST /pupils/{id}/card": [404, 404, 201, 409],
  "PUT /classes/{id}/teachers": [404, 404, 204, 204],
  "DELETE /classes/{id}/teachers/{teacher}": [404, 404, 403, 204],
  "DELETE /pupils/{id}": [404, 404, 204, 404],
  "DELETE /classes/{id}": [404, 404, 403, 404],
};

it("every route about a class answers a pupil, another teacher, a colleague and an archive's teacher as it should", async () => {
  const { teacher, newTeacher, byCard, cards, id } = await openSchool();
  expect(Object.keys(IN_SCHOOL).sort()).toEqual(
    Object.keys(EXPECTED)
      .filter((route) => /\/(classes|pupils)\/{id}/.test(route))
      .sort(),
  );
  const callers = [await byCard(cards[1]), await newTeacher("Other"), await newTeacher("Colleague"), teacher];
  await teacher.ok(`PUT /classes/${id}/teachers`, { name: "Colleague" });
  await teacher.ok(`PUT /classes/${id}/exercises/${EXERCISE.id}`, { source: exerciseFile() });
  await (await byCard(cards[0])).ok(`PUT /me/lessons/${EXERCISE.id}`, { source: IDLER });
  const teacherId = (await teacher.me()).account.id;
  for (const [index, caller] of callers.entries()) {
    if (caller === teacher) await teacher.ok(`PATCH /classes/${id}`, { archived: true });
    for (const [route, statuses] of Object.entries(IN_SCHOOL)) {
      const filled = route
        .replace("{id}", route.includes("/pupils/") ? cards[caller === teacher ? 2 : 0].pupilId : id)
        .replace("{lesson}", EXERCISE.id)
        .replace("{teacher}", teacherId);
      expect((await caller.call(filled, EXPECTED[route][1]?.(""))).status, `${route} ${index}`).toBe(statuses[index]);
    }
  }
});
