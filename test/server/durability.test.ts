import { once } from "node:events";
import { request } from "node:http";
import { sql } from "kysely";
import { describe, expect, it } from "vitest";
import { ARENA } from "../../src/server/database/database.ts";
import { type Client, PASSWORD } from "./support/client.ts";
import { serve } from "./support/command.ts";
import { expectLevelToMatchHistory, historyOf, IDLER, openLadder, openSite, WINNER } from "./support/site.ts";
import { freshStorage, onCluster, POSTGRES, sqliteOnly } from "./support/storage.ts";

const KILLS = 8;

it("SIGKILL during battles and throws, again and again, loses nothing that was acknowledged", async () => {
  const storage = await freshStorage();
  let server = await serve(storage);
  const players: Client[] = [];
  const battles = new Map<number, object>();
  const games = new Map<string, { token: string; dice: number[] }>();
  const names: string[] = [];

  for (let round = 0; round < KILLS; round++) {
    // Newcomers each round, or the limit of three meetings would leave only house tanks to fight.
    for (const name of [`A${round}`, `B${round}`]) {
      players.push(await server.stranger.signUp(name));
      names.push(name);
    }
    const { stranger, stop } = server;
    const { code, token } = await stranger.ok("POST /tables", { board: { squares: 200 }, players: [..."abcdefgh"] });
    games.set(code, { token, dice: [] });
    let answersLeft = 25 + 7 * round;
    const untilKilled = async (step: () => Promise<void>) => {
      try {
        for (;;) {
          await step();
          if (--answersLeft === 0) await stop("SIGKILL");
        }
      } catch (error) {
        if (answersLeft > 0 || !(error instanceof TypeError)) throw error;
      }
    };
    const fighting = players.slice(-4).map((player) =>
      untilKilled(async () => {
        const { id, ranked, tanks } = await stranger.with(player.headers).ok("POST /battles");
        battles.set(id, { ranked, tanks: tanks.map(({ mine, ...tank }: { mine: boolean }) => tank) });
      }),
    );
    const throwing = [...games].slice(-3).map(([code, game]) =>
      untilKilled(async () => {
        game.dice = (
          await stranger.bearing(game.token).ok(`POST /tables/${code}/throws`, { after: game.dice.length })
        ).dice;
      }),
    );
    await Promise.all([...fighting, ...throwing]);
    await stop("SIGKILL");

    server = await serve(storage);
    for (const [code, { dice }] of games) {
      expect((await server.stranger.ok(`GET /tables/${code}`)).dice.slice(0, dice.length)).toEqual(dice);
    }
  }

  expect(battles.size).toBeGreaterThan(KILLS);
  expect([...games.values()].flatMap(({ dice }) => dice).length).toBeGreaterThan(KILLS);
  for (const [id, battle] of battles)
    expect(await server.stranger.ok(`GET /battles/${id}/summary`)).toMatchObject(battle);
  for (const name of names) await expectLevelToMatchHistory(server.stranger, name);
});

it("a failure after the first level has changed undoes the whole battle", async () => {
  const { tank, database, levelOf, log } = await openLadder();
  const ada = await tank("Ada", WINNER, 3);
  await tank("Bo", IDLER, 3);
  const trap = "create unique index trap on players ((case when level in (2, 5000) then 1 end))";
  await database.write(ARENA, (db) => sql.raw(trap).execute(db));
  const { body } = await ada.call("POST /battles");
  expect([body.code, body.detail]).toEqual(["internal-error", expect.not.stringContaining("trap")]);
  expect(log.splice(0).join()).toContain("trap");
  expect([await levelOf("Ada"), await levelOf("Bo"), await historyOf(ada, "Ada")]).toEqual([3, 3, []]);
});

it("a shutdown finishes the request under way", async () => {
  const site = await openSite();
  const headers = { "content-type": "application/json", expect: "100-continue" };
  const upload = request(`${site.stranger.url}/api/v1/accounts`, { method: "POST", headers });
  await once(upload, "continue");
  const closed = site.close();
  await expect
    .poll(() =>
      site.stranger.call("GET /health").then(
        ({ status }) => status,
        () => "refused",
      ),
    )
    .toBe("refused");
  const [response] = await once(upload.end(JSON.stringify({ name: "Ada", password: PASSWORD })), "response");
  expect(response.resume().statusCode).toBe(201);
  await closed;
  expect(await (await openSite({ storage: site.storage })).levelOf("Ada")).toBe(1);
});

sqliteOnly("a full SQLite file gives a clear error, and works again once there is room", async () => {
  const { stranger, database } = await openSite();
  const ada = await stranger.signUp("Ada");
  const limit = (pages: number) =>
    database.write(ARENA, (db) => sql.raw(`pragma max_page_count = ${pages}`).execute(db));
  const large = { name: "Large", source: "#".repeat(60_000) };
  await limit(1);
  expect(await ada.refusal("POST /strategies", large)).toBe("503 disk-full");
  await limit(1_000_000);
  await ada.ok("POST /strategies", large);
  expect((await ada.ok("GET /strategies")).strategies).toHaveLength(2);
});

describe.runIf(POSTGRES)("on PostgreSQL", () => {
  it("two servers that start together act as one", async () => {
    const storage = await freshStorage();
    const [one, other] = await Promise.all([openSite({ storage }), openSite({ storage })]);
    const sites = [one.stranger, other.stranger];
    const { code, token } = await one.stranger.ok("POST /tables", { players: ["Ada"] });
    const screen = await other.stranger.watch(`/tables/${code}/live`);
    await Promise.all(
      [...sites, ...sites].map((site) => site.bearing(token).ok(`POST /tables/${code}/throws`, { after: 0 })),
    );
    const { dice } = await one.stranger.bearing(token).ok(`POST /tables/${code}/throws`, { after: 1 });
    await expect.poll(() => screen.messages.at(-1)).toMatchObject({ table: { dice, revision: 3 } });

    const players = [await one.stranger.signUp("Ada"), await other.stranger.signUp("Bo")];
    const everywhere = sites.flatMap((site) => players.map((player) => site.with(player.headers)));
    await Promise.all(everywhere.flatMap((player) => Array.from({ length: 10 }, () => player.ok("POST /battles"))));
    for (const name of ["Ada", "Bo"]) await expectLevelToMatchHistory(one.stranger, name);
  });

  it("a lost connection gives a clear error, and the server recovers by itself", async () => {
    const { stranger, storage } = await openSite();
    const name = "url" in storage ? new URL(storage.url).pathname.slice(1) : "";
    const { code, token } = await stranger.ok("POST /tables", { players: ["Ada"] });
    await onCluster(`alter database ${name} allow_connections false`);
    await onCluster(`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`);
    expect(await stranger.refusal("GET /health")).toBe("503 database-unavailable");
    await onCluster(`alter database ${name} allow_connections true`);
    const screen = await stranger.watch(`/tables/${code}/live`);
    const { dice } = await (await openSite({ storage })).stranger
      .bearing(token)
      .ok(`POST /tables/${code}/throws`, { after: 0 });
    await expect.poll(() => screen.messages.at(-1)).toMatchObject({ table: { dice } });
  });
});
