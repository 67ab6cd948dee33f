import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { HOUR, MAX_FILE_LENGTH, MAX_FILES_BYTES, MAX_VERSIONS, MAX_WORK_FILES_AN_HOUR } from "../../src/api/limits.ts";
import { parseWork } from "../../src/shared/work/work-file.ts";
import { PASSWORD } from "./support/client.ts";
import { IDLER, openSite, WINNER } from "./support/site.ts";

const GOLDEN = { source: readFileSync("test/golden/work-v1.json", "utf8") };
const NOTHING = { added: 0, continued: 0, lessons: 0, solved: 0, setAside: 0 };
const fileOf = (work: object) => ({ source: JSON.stringify({ format: "caselle-work", version: 1, ...work }) });
const savedAt = "2026-03-01T09:30:00Z";

it("a teacher opens a pupil's file: lessons are judged again, and neither a repeat nor a lost answer adds anything", async () => {
  const { stranger, makeAdmin } = await openSite();
  const teacher = await makeAdmin();
  const { id, cards } = await teacher.ok("POST /classes", { name: "3B", pupils: ["Ada"] });
  const pupil = stranger.bearing((await stranger.ok("POST /sessions/card", { code: cards[0].code })).token);
  await pupil.ok("PUT /me/lessons/order", { source: "otherwise shoot" });

  const route = `POST /pupils/${cards[0].pupilId}/work`;
  const retrying = teacher.with({ "idempotency-key": "one" });
  const first = { ...NOTHING, added: 2, lessons: 1, solved: 1, setAside: 1 };
  expect([await retrying.ok(route, GOLDEN), await retrying.ok(route, GOLDEN)]).toEqual([first, first]);
  expect(await Promise.all([teacher.ok(route, GOLDEN), pupil.ok("POST /me/work", GOLDEN)])).toEqual([NOTHING, NOTHING]);

  const boast = fileOf({ lessons: [{ id: "not", source: IDLER, solution: IDLER }] });
  expect(await pupil.ok("POST /me/work", boast)).toEqual({ ...NOTHING, lessons: 1 });
  expect((await teacher.ok(`GET /classes/${id}`)).pupils[0].solved).toEqual(["shoot"]);
  expect((await teacher.ok("GET /strategies")).strategies).toHaveLength(1);

  const saved = (await pupil.call("GET /me/work")).text;
  expect(parseWork(saved).strategies.slice(1)).toMatchObject([
    ...parseWork(GOLDEN.source).strategies,
    { name: expect.stringMatching(/^Lesson: /), source: "otherwise move forward\n" },
  ]);
  expect(await pupil.ok("POST /me/work", { source: saved })).toEqual(NOTHING);
  await pupil.ok("PUT /me/lessons/order", { source: "typed since" });
  expect(await pupil.ok("POST /me/work", { source: saved })).toEqual(NOTHING);
});

it("work that went on at home continues its strategy, unless that has changed too or its history is full", async () => {
  const ada = await (await openSite()).stranger.signUp("Ada");
  const id = await ada.use(IDLER);
  const atHome = (...texts: string[]) =>
    fileOf({
      strategies: [{ name: "Plan", source: texts.at(-1), versions: texts.map((source) => ({ source, savedAt })) }],
    });
  expect(await ada.ok("POST /me/work", atHome(IDLER, WINNER))).toEqual({ ...NOTHING, continued: 1 });
  expect(await ada.ok(`GET /strategies/${id}`)).toMatchObject({ source: WINNER, version: 2, revision: 2 });

  const many = Array.from({ length: MAX_VERSIONS }, (_, index) => `# ${index}\n${IDLER}`);
  expect(await ada.ok("POST /me/work", atHome(IDLER, WINNER, ...many))).toEqual({ ...NOTHING, added: 2 });
  expect((await ada.ok("GET /me/work")).strategies.at(-1)).toMatchObject({
    name: "Plan (1)",
    versions: [{ source: IDLER }, { source: WINNER }],
  });
  await ada.ok(`PATCH /strategies/${id}`, { revision: 2, draft: "typed in class" });
  expect(await ada.ok("POST /me/work", atHome(IDLER, WINNER, "otherwise shoot"))).toEqual({ ...NOTHING, added: 1 });
  expect((await ada.ok("GET /me/work")).strategies[0]).toMatchObject({
    source: "typed in class",
    versions: [{ source: IDLER }, { source: WINNER }],
  });
});

it("a file is taken whole or not at all, with the cause, and only so many an hour", async () => {
  const { stranger, passTime } = await openSite();
  const ada = await stranger.signUp("Ada");
  const before = await ada.ok("GET /me/work");
  const lessons = [{ id: "shoot", source: "\0" }];
  const damaged = await ada.call("POST /me/work", { source: GOLDEN.source.replace('"name"', '"nane"') });
  expect(damaged.body).toMatchObject({ status: 400, code: "unknown-key", key: "source", line: 7 });
  const long = await ada.call(
    "POST /me/work",
    fileOf({ lessons, strategies: [{ name: "Long", source: "#".repeat(70_000) }] }),
  );
  expect(long.body.detail).toMatch(/"Long".*64 KiB/);
  const strategies = Array.from({ length: 200 }, (_, index) => ({ name: `Plan ${index}`, source: IDLER }));
  expect(await ada.refusal("POST /me/work", fileOf({ lessons, strategies }))).toBe("409 too-many-strategies");
  expect(await ada.ok("GET /me/work")).toEqual(before);

  for (let file = 3; file < MAX_WORK_FILES_AN_HOUR; file++) await ada.ok("POST /me/work", fileOf({}));
  expect(await ada.refusal("POST /me/work", fileOf({ lessons }))).toBe("429 too-many-saves");
  passTime(HOUR);
  expect(await ada.ok("POST /me/work", fileOf({ lessons }))).toEqual({ ...NOTHING, lessons: 1 });
});

it("a large file, stored in many writes, is still refused whole and counted once", async () => {
  const ada = await (await openSite()).stranger.signUp("Ada");
  const plans = (count: number, name = "Plan") =>
    Array.from({ length: count }, (_, index) => ({ name: `${name}-${index}`, source: `#${"x".repeat(60_000)}` }));
  const large = fileOf({ strategies: plans(130) });
  expect(await ada.with({ "idempotency-key": "one" }).ok("POST /me/work", large)).toEqual({ ...NOTHING, added: 130 });
  expect(await ada.ok("POST /me/work", large)).toEqual(NOTHING);
  const more = fileOf({ strategies: plans(70, "Other") });
  expect(await ada.refusal("POST /me/work", more)).toBe("409 too-many-strategies");
  expect((await ada.ok("GET /strategies")).strategies).toHaveLength(131);
});

it("an import and a work file agree on what the same strategy is", async () => {
  const ada = await (await openSite()).stranger.signUp("Ada");
  const id = await ada.use(IDLER);
  const strategies = [
    { name: "Plan", source: WINNER, versions: [IDLER, WINNER].map((source) => ({ source, savedAt })) },
  ];
  expect(await ada.ok("POST /strategies/import", { strategies })).toEqual({ ids: [id] });
  expect(await ada.ok(`GET /strategies/${id}`)).toMatchObject({ source: WINNER, version: 2 });
  expect(await ada.ok("POST /me/work", fileOf({ strategies }))).toEqual(NOTHING);
});

it("an account's files change only from the text that was read, fit its room, and go with it", async () => {
  const { stranger, passTime, database } = await openSite();
  const ada = await stranger.signUp("Ada");
  const put = (name: string, source: string, replaces = "") =>
    ada.refusal(`PUT /me/files/${name}`, { source, replaces });
  await put("board-9", "first");
  passTime(1);
  await put("board-1", "second");
  expect((await Promise.all([put("board-9", "a", "first"), put("board-9", "b", "first")])).sort()).toEqual([
    "204 undefined",
    "409 stale-revision",
  ]);
  const { files } = await ada.ok("GET /me/files");
  expect(files).toMatchObject([{ name: "board-9" }, { name: "board-1", source: "second" }]);
  expect((await ada.ok("GET /me/export")).files).toEqual(files);
  await put("board-1", "", "second");
  expect(await ada.ok("GET /me/files?name=board-1")).toEqual({ files: [] });

  const largest = "x".repeat(MAX_FILE_LENGTH);
  expect(await put("field-0", `${largest}x`)).toMatch(/^400/);
  for (let count = 1; count < MAX_FILES_BYTES / MAX_FILE_LENGTH; count++) await put(`field-${count}`, largest);
  expect(await put("field-0", largest)).toBe("409 too-many-files");
  expect(await ada.ok("GET /me/files?name=field-0")).toEqual({ files: [] });
  await ada.ok("DELETE /me", { password: PASSWORD });
  expect(await database.read.selectFrom("player_files").select("name").execute()).toEqual([]);
});
