import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { PASSWORD } from "./support/client.ts";
import { EXERCISE, exerciseFile, openSchool, SPINNER } from "./support/school.ts";
import { IDLER, openSite, WINNER } from "./support/site.ts";
import { finished } from "./support/tournaments.ts";

const { id: lesson } = EXERCISE;

/** A class with an exercise solved, a battle fought and a tournament played. */
async function openTerm() {
  const school = await openSchool();
  const { teacher, byCard, cards, id } = school;
  const pupil = await byCard(cards[0]);
  await teacher.ok(`PUT /classes/${id}/exercises/${lesson}`, { source: exerciseFile(), set: true });
  await pupil.ok(`PUT /me/lessons/${lesson}`, { source: SPINNER });
  await pupil.use(WINNER);
  const battle = await pupil.ok("POST /battles", { opponent: cards[1].tankName });
  const cup = await teacher.ok("POST /tournaments", { name: "Cup", entrants: cards.map(({ tankName }) => tankName) });
  await finished(teacher, cup.id);
  return { ...school, pupil, battle, cup };
}

it("a colleague shares a class, and keeps it with its tournaments when the first teacher goes", async () => {
  const { teacher, newTeacher, stranger, id, cup } = await openTerm();
  const colleague = await newTeacher("Colleague");
  await stranger.signUp("Parent");
  const leave = `DELETE /classes/${id}/teachers/${(await teacher.me()).account.id}`;
  expect(await teacher.refusal(leave)).toBe("409 last-teacher");
  expect(await teacher.refusal(`PUT /classes/${id}/teachers`, { name: "Parent" })).toBe("404 no-such-teacher");
  await teacher.ok(`PUT /classes/${id}/teachers`, { name: "colleague" });
  expect((await colleague.ok(`GET /tournaments/${cup.id}`)).entrants[0].realName).toBe("Rossi Anna");
  expect(await colleague.refusal("DELETE /me", { password: PASSWORD })).toBe("409 has-classes");
  await teacher.ok(leave);
  for (const path of [`/classes/${id}`, `/tournaments/${cup.id}`])
    expect((await teacher.call(`GET ${path}`)).status).toBe(404);
  await teacher.ok("DELETE /me", { password: PASSWORD });
  expect(await colleague.ok(`GET /classes/${id}`)).toMatchObject({
    teachers: [{ name: "Colleague", inCharge: true, mine: true }],
    tournaments: [{ id: cup.id, name: "Cup", status: "finished" }],
  });
});

it("a pupil moves with their card, work and battles, and only between one teacher's classes", async () => {
  const { teacher, newTeacher, pupil, byCard, cards, battle, id } = await openTerm();
  const foreign = await (await newTeacher("Other")).ok("POST /classes", { name: "1A", pupils: ["Eva"] });
  const next = await teacher.ok("POST /classes", { name: "3C", pupils: ["Ugo"] });
  const route = `PATCH /pupils/${cards[0].pupilId}`;
  expect(await teacher.refusal(route, { classId: foreign.id })).toBe("404 no-such-class");
  const lobby = await (await byCard(cards[1])).ok("POST /lobbies");
  await pupil.ok(`PUT /lobbies/${lobby.code}/me`);
  await teacher.ok(route, { classId: next.id });

  expect(await (await byCard(cards[0])).me()).toMatchObject({ className: "3C", activeStrategy: { name: "Plan" } });
  expect((await pupil.ok("GET /me/lessons")).attempts).toMatchObject([{ lesson, solved: true }]);
  expect((await teacher.ok(`GET /classes/${next.id}/course`)).exercises).toMatchObject([{ lesson, proven: true }]);
  expect(await pupil.ok("GET /lobbies")).toEqual({ lobbies: [] });
  await pupil.ok(`GET /battles/${battle.id}`);
  expect(await pupil.refusal("POST /battles", { opponent: cards[1].tankName })).toBe("404 no-such-tank");
  expect((await teacher.ok(`GET /classes/${id}`)).pupils).toHaveLength(2);

  const entrants = [cards[1].tankName, next.cards[0].tankName];
  const derby = await finished(teacher, (await teacher.ok("POST /tournaments", { entrants })).id);
  expect(derby.entrants.map(({ className }) => className)).toEqual(["3B", "3C"]);
  expect((await teacher.ok(`GET /classes/${next.id}`)).tournaments).toMatchObject([{ id: derby.id }]);
});

it("an archived class lets no pupil in, and comes back as it was", async () => {
  const { teacher, stranger, pupil, byCard, cards, id } = await openTerm();
  await teacher.ok(`PATCH /classes/${id}`, { archived: true });
  expect(await pupil.me()).toBeNull();
  expect(await stranger.refusal("POST /sessions/card", { code: cards[0].code })).toBe("403 class-archived");
  const entrants = cards.map(({ tankName }) => tankName);
  expect(await teacher.refusal("POST /tournaments", { entrants })).toBe("403 not-your-pupil");
  expect((await teacher.ok("GET /classes")).classes).toMatchObject([{ archived: true, pupils: 3 }]);
  await teacher.ok(`PATCH /classes/${id}`, { archived: false });
  expect((await (await byCard(cards[0])).ok("GET /me/lessons")).attempts).toMatchObject([{ solved: true }]);
});

/** An export without what a new server numbers or counts afresh. */
const contentOf = (file: object) =>
  JSON.parse(JSON.stringify(file), (key, value) =>
    ["id", "pupilId", "exportedAt", "createdAt", "revision"].includes(key) ? undefined : value,
  );

it.each(["class-v1", "class-v1-course", "class-v1-league"])(
  "the export %s comes in whole, and its pupils can go on",
  async (name) => {
    const file = JSON.parse(readFileSync(`test/golden/${name}.json`, "utf8"));
    const { stranger, makeAdmin } = await openSite();
    const teacher = await makeAdmin();
    const { id, cards } = await teacher.ok("POST /classes/import", file);
    expect(contentOf(await teacher.ok(`GET /classes/${id}/export`))).toMatchObject(contentOf(file));
    const pupil = stranger.bearing((await stranger.ok("POST /sessions/card", { code: cards[0].code })).token);
    await pupil.ok("POST /battles");
    await pupil.ok("PUT /me/lessons/shoot", { source: IDLER });
    expect((await teacher.ok(`GET /classes/${id}`)).pupils[0].solved).toContain("shoot");

    const again = await teacher.ok("POST /classes/import", file);
    expect(again.cards[0].tankName).not.toBe(cards[0].tankName);
  },
);

it("a pupil's own boards and fields come back from an export, in their order", async () => {
  const { teacher, pupil, byCard, id } = await openTerm();
  const files = ["field-9", "board-2", "board-1"].map((name) => ({ name, source: name.padEnd(200_000, "è") }));
  for (const { name, source } of files) await pupil.ok(`PUT /me/files/${name}`, { source, replaces: "" });
  const file = await teacher.ok(`GET /classes/${id}/export`);
  expect(file.pupils.map((each) => each.files.length)).toEqual([3, 0, 0]);
  const { cards } = await teacher.ok("POST /classes/import", file);
  expect(await (await byCard(cards[0])).ok("GET /me/files")).toEqual(await pupil.ok("GET /me/files"));

  file.pupils[0].files = Array.from({ length: 30 }, (_, index) => ({ ...files[0], name: `board-${index}` }));
  expect(await teacher.refusal("POST /classes/import", file)).toBe("409 too-many-files");
});

it("a damaged export is refused with its place, and leaves nothing", async () => {
  const { teacher, id } = await openTerm();
  const file = await teacher.ok(`GET /classes/${id}/export`);
  const broken = structuredClone(file);
  broken.pupils[2].strategies[0].source = "if enemy";
  expect((await teacher.call("POST /classes/import", broken)).body).toMatchObject({ status: 400, key: "pupils.2" });
  expect(await teacher.refusal("POST /classes/import", { ...file, work: null, exercises: [] })).toBe(
    "404 no-such-lesson",
  );
  expect((await teacher.ok("GET /classes")).classes).toHaveLength(1);
});

it("an import's lessons are solved only if their texts solve them", async () => {
  const file = JSON.parse(readFileSync("test/golden/class-v1-course.json", "utf8"));
  const claim = { source: IDLER, solved: true, updatedAt: file.exportedAt };
  file.pupils[0].lessons = [
    { ...claim, lesson: "shoot", best: { source: IDLER, achieved: 128, battles: 128 } },
    { ...claim, lesson: "order", best: null },
  ];
  const teacher = await (await openSite()).makeAdmin();
  const { id } = await teacher.ok("POST /classes/import", file);
  const [pupil] = (await teacher.ok(`GET /classes/${id}`)).pupils;
  expect([pupil.solved, pupil.scores.shoot]).toEqual([[], 0]);
});
