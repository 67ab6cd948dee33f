// The class tournament on a real server with SQLite, and how long other requests wait meanwhile.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { AnswerOf, RouteName } from "../src/api/routes.ts";
import { openDatabase } from "../src/server/database/database.ts";
import { startServer } from "../src/server/server.ts";
import { league } from "../src/tanks/index.ts";
import { judge, median, report } from "./measure.ts";

const PASSWORD = "benchmark";
const PAUSE_MS = 20;

const cases = new URL("../test/cases/class/", import.meta.url);
const entrants = readdirSync(cases).map((name) => ({ name, strategy: readFileSync(new URL(name, cases), "utf8") }));
const folder = mkdtempSync(join(tmpdir(), "caselle-bench-"));
const log = { level: "error", stream: process.stderr } as const;
const server = await startServer(await openDatabase({ folder }), { host: "127.0.0.1", port: 0, log });

async function call<Name extends RouteName>(
  route: Name,
  token: string,
  body?: object,
  id = 0,
): Promise<AnswerOf<Name>> {
  const [method, path] = route.replace(":id", `${id}`).split(" ");
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`${server.url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
  return (await response.json()) as AnswerOf<Name>;
}

try {
  const setup = { token: server.setupUrl?.split("#")[1], name: "Root", password: PASSWORD };
  const admin = (await call("POST /setup", "", setup)).token;
  for (const { name, strategy } of entrants) {
    const { token } = await call("POST /accounts", "", { name, password: PASSWORD });
    const { id } = await call("POST /strategies", token, { name, source: strategy });
    await call("PUT /me/active-strategy", token, { id });
  }

  const start = performance.now();
  const { id } = await call("POST /tournaments", admin, { entrants: entrants.map(({ name }) => name) });
  const waits: number[] = [];
  let tournament: AnswerOf<"GET /tournaments/:id">;
  do {
    await setTimeout(PAUSE_MS);
    const asked = performance.now();
    tournament = await call("GET /tournaments/:id", admin, undefined, id);
    waits.push(performance.now() - asked);
  } while (tournament.status === "running");
  const seconds = (performance.now() - start) / 1000;

  report(`${entrants.length} tanks on open, ${tournament.progress.done} battles`, `${seconds.toFixed(1)} s`);
  const [usual, worst] = [median(waits), Math.max(...waits)].map((wait) => wait.toFixed(0));
  report(`${waits.length} requests meanwhile: median and slowest`, `${usual} ms, ${worst} ms`);
  judge("the league's standings", isDeepStrictEqual(tournament.standings, league(entrants).standings));
  judge("within 10 s", seconds <= 10);
} finally {
  await server.close();
  rmSync(folder, { recursive: true, force: true });
}
