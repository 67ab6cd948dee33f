import { readFileSync } from "node:fs";
import { request } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { MINUTE } from "../../src/api/limits.ts";
import { ARENA } from "../../src/server/database/database.ts";
import { Pool } from "../../src/server/threads/pool.ts";
import { Workers } from "../../src/server/threads/workers.ts";
import { finish } from "../../src/tanks/duel/jobs.ts";
import { parseStrategy } from "../../src/tanks/language/parse.ts";
import { parseExercise } from "../../src/tanks/lessons/exercise-file.ts";
import { judging } from "../../src/tanks/lessons/lesson.ts";
import { exerciseFile, openSchool, SPINNER } from "./support/school.ts";
import { CORRIDOR, openSite } from "./support/site.ts";
import { sqliteOnly } from "./support/storage.ts";

const SAMPLE = JSON.parse(readFileSync("test/golden/class-v1.json", "utf8"));
const [PUPIL] = SAMPLE.pupils;
const countRows = async ({ read }, table: string) => (await read.selectFrom(table).selectAll().execute()).length;

it("an export of 20 MB comes in whole, in whatever order its keys are", async () => {
  const { teacher } = await openSchool();
  const textOf = (seed: string) => `${`# ${seed} è ${"x".repeat(90)}\n`.repeat(500)}otherwise wait`;
  const strategies = Array.from({ length: 20 }, (_, number) => ({
    ...PUPIL.strategies[0],
    name: `Plan ${number}`,
    active: number === 7,
    source: textOf(`${number} 8`),
    versions: Array.from({ length: 9 }, (_, age) => ({
      version: age + 1,
      source: textOf(`${number} ${age}`),
      savedAt: "2026-01-01T00:00:00.000Z",
    })),
  }));
  const { pupils, ...rest } = SAMPLE;
  const { id } = await teacher.ok("POST /classes/import", {
    pupils: [1, 2].map((id) => ({ ...PUPIL, id, strategies })),
    ...rest,
  });
  const contentOf = ({ name, active, source, versions }) => ({ name, active, source, versions });
  const again = await teacher.ok(`GET /classes/${id}/export`);
  expect(again.pupils.map((pupil) => pupil.strategies.map(contentOf))).toEqual(
    [1, 2].map(() => strategies.map(contentOf)),
  );
});

it("an import under way is seen by nobody, and one that is cut off or refused leaves nothing", async () => {
  const { teacher, database } = await openSchool();
  const before = await countRows(database, "players");
  const headers = { ...teacher.headers, "content-type": "application/json" };
  const sending = request(`${teacher.url}/api/v1/classes/import`, { method: "POST", headers }).on(
    "error",
    () => undefined,
  );
  sending.write(`{"pupils":[${JSON.stringify(PUPIL)},`);
  await expect.poll(() => countRows(database, "players")).toBe(before + 1);
  expect((await teacher.ok("GET /classes")).classes).toHaveLength(1);
  sending.destroy();
  await expect.poll(() => countRows(database, "classes")).toBe(1);
  const whole = JSON.stringify(SAMPLE);
  expect(await teacher.refusal("POST /classes/import", whole.slice(0, -1))).toBe("400 not-json");
  expect(await teacher.refusal("POST /classes/import", whole + whole)).toBe("400 not-json");
  expect((await teacher.call("POST /classes/import", { ...SAMPLE, version: 2 })).body.key).toBe("version");
  expect([await countRows(database, "classes"), await countRows(database, "players")]).toEqual([1, before]);
});

it("what a stopped server left of a class is swept away by the next", async () => {
  const { database, storage, close, now } = await openSchool();
  await database.write(ARENA, async (db) => {
    await db.deleteFrom("class_teachers").execute();
    await db
      .updateTable("classes")
      .set({ archived_at: now() - 6 * MINUTE })
      .execute();
  });
  await close();
  const next = await openSite({ storage });
  expect([await countRows(next.database, "classes"), await countRows(next.database, "pupils")]).toEqual([0, 0]);
});

sqliteOnly("a large body is refused by its sender's role, its first fault or its count of values", async () => {
  const { teacher, stranger } = await openSchool();
  const player = await stranger.signUp("Ada");
  const flood = `{"pupils":[${"{},".repeat(5_000_000)}{}]}`;
  expect(await player.refusal("POST /classes/import", flood)).toBe("403 teacher-only");
  expect((await teacher.call("POST /classes/import", flood)).body).toMatchObject({ status: 400, key: "pupils.0.id" });
  expect(await player.refusal("POST /me/work", flood)).toBe("413 too-large");
});

sqliteOnly("a long judgement lets a later one pass, and comes to the verdict of an unbroken one", async () => {
  const workers = new Workers();
  onTestFinished(() => workers.close());
  const field = `${"1111......2222\n".repeat(4)}`;
  const file = exerciseFile({ field, goal: { kind: "win", percent: 50 } });
  const slow = Array.from({ length: 150 }, (_, turn) => `if turn = ${turn + 9} then move forward\n`).join("") + SPINNER;
  const order: string[] = [];
  const [long] = await Promise.all([
    workers.judge(1, file, [slow]).finally(() => order.push("long")),
    workers.judge(1, "shoot", [SPINNER]).finally(() => order.push("short")),
  ]);
  const { passed, achieved, battles } = finish(judging(parseExercise(file).lesson, parseStrategy(slow)));
  expect([order, long]).toEqual([["short", "long"], { source: slow, passed, achieved, battles }]);
});

sqliteOnly("a task that waits behind one that is dropped is still done", async () => {
  const pool = new Pool();
  onTestFinished(() => pool.close());
  await pool.run("readWork", "");
  const dropping = new AbortController();
  const dropped = pool.run("measureFairness", { source: "11....22\n".repeat(8), level: 1 }, dropping.signal);
  const waiting = pool.run("measureFairness", { source: CORRIDOR, level: 1 });
  setImmediate(() => dropping.abort());
  await expect(dropped).rejects.toThrow("aborted");
  expect(await waiting).toMatchObject({ level: 1 });
});
