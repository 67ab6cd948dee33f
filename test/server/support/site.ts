import { expect, onTestFinished } from "vitest";
import "../../cheap-passwords.ts";
import { ARENA, openDatabase, type Storage } from "../../../src/server/database/database.ts";
import { type ServerOptions, startServer } from "../../../src/server/server.ts";
import { Client, PASSWORD } from "./client.ts";
import { freshStorage } from "./storage.ts";

/** On `CORRIDOR`, this beats `IDLER` from every start, and two idlers always draw. */
export const WINNER = `if enemy in line of fire then shoot
if enemy east then move east
otherwise move west`;
export const IDLER = "otherwise wait";
export const CORRIDOR = "name: Corridor\n\n####\n1234\n####\n####\n";

export type Site = Awaited<ReturnType<typeof openSite>>;

/** A real server on loopback, with a real database and a clock that the test moves. */
export async function openSite({ storage: given, ...options }: Partial<ServerOptions> & { storage?: Storage } = {}) {
  const storage = given ?? (await freshStorage());
  const database = await openDatabase(storage);
  const log: string[] = [];
  let now = Date.now();
  const server = await startServer(database, {
    host: "127.0.0.1",
    port: 0,
    webDir: "no-pages",
    now: () => now,
    log: { level: "debug", stream: { write: (line) => log.push(line) } },
    ...options,
  });
  let closing: Promise<void> | undefined;
  const close = () => {
    closing ??= server.close();
    return closing;
  };
  onTestFinished(async () => {
    await close();
    expect(
      log.filter((line) => /"status":500/.test(line)),
      log.filter((line) => /"err"/.test(line)).join(""),
    ).toEqual([]);
  });

  const stranger = new Client(server.url);
  const setupToken = server.setupUrl?.split("#")[1];
  return {
    storage,
    database,
    log,
    stranger,
    setupToken,
    backups: server.backups,
    close,
    now: () => now,
    passTime(milliseconds: number) {
      now += milliseconds;
    },
    async makeAdmin() {
      const { token } = await stranger.ok("POST /setup", { token: setupToken, name: "Root", password: PASSWORD });
      return stranger.bearing(token);
    },
    async setLevel(name: string, level: number) {
      await database.write(ARENA, (db) => db.updateTable("players").set({ level }).where("name", "=", name).execute());
    },
    async levelOf(name: string): Promise<number> {
      return (await stranger.ok(`GET /tanks/${name}`)).level;
    },
  };
}

/** Leaves one published field. */
export async function keepOnlyField(admin: Client, source: string): Promise<number> {
  const { fields } = await admin.ok("GET /fields");
  const kept = await admin.ok("POST /fields", { source });
  for (const { id } of fields) await admin.ok(`PATCH /fields/${id}`, { status: "retired" });
  return kept.id;
}

/** A site on which results are certain. Its administrator is far up the ladder, out of every draw. */
export async function openLadder() {
  const site = await openSite();
  const admin = await site.makeAdmin();
  await keepOnlyField(admin, CORRIDOR);
  await site.setLevel("Root", 5000);
  async function tank(name: string, source: string, level = 1) {
    const player = await site.stranger.signUp(name);
    await player.use(source);
    await site.setLevel(name, level);
    return player;
  }
  return { ...site, admin, tank };
}

/** Every page of a tank's history, oldest first. */
export async function historyOf(client: Client, name: string) {
  const battles = [];
  for (let query = ""; ; ) {
    const page = await client.ok(`GET /tanks/${name}/battles?limit=100${query}`);
    battles.push(...page.battles);
    if (page.next === null) return battles.reverse();
    query = `&before=${page.next}`;
  }
}

/** Each ranked battle was fought at the level that those before it left, and the last left today's. */
export async function expectLevelToMatchHistory(client: Client, name: string) {
  let level = 1;
  const ranked = (await historyOf(client, name)).filter((battle) => battle.ranked);
  for (const { tanks } of ranked) {
    const own = tanks.find((tank: { name: string }) => tank.name === name);
    expect(own.level).toBe(level);
    level = Math.max(1, level + Number(own.outcome === "win") - Number(own.outcome === "defeat"));
  }
  const profile = await client.ok(`GET /tanks/${name}`);
  expect([profile.level, profile.wins + profile.draws + profile.defeats]).toEqual([level, ranked.length]);
}
