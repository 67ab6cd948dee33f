import { expect, it } from "vitest";
import { EXERCISE, exerciseFile, openSchool, SPINNER } from "./support/school.ts";
import { IDLER } from "./support/site.ts";

const { id: lesson } = EXERCISE;
/** Meets the sample's goal from the quarter of its starts that face the dummy. */
const GUNNER = "otherwise shoot";

async function openCourse() {
  const school = await openSchool();
  const path = `/classes/${school.id}/exercises/${lesson}`;
  const keep = (change: object, options = {}) => [`PUT ${path}`, { source: exerciseFile(change), ...options }] as const;
  return { ...school, path, keep, pupil: await school.byCard(school.cards[0]) };
}

it("an exercise is set only while its solution meets the goal, and pupils never get that solution", async () => {
  const { teacher, pupil, keep, id } = await openCourse();
  expect(await teacher.refusal(...keep({ solution: GUNNER }, { set: true }))).toBe("422 unproven");
  expect(await teacher.ok(...keep({ solution: "if half" }))).toMatchObject({ proven: false, solution: "if half" });
  expect(await teacher.refusal(`PUT /classes/${id}/course`, { work: [{ lesson }] })).toBe("422 unproven");
  expect(await pupil.ok("GET /me/course")).toEqual({ work: null, exercises: [] });

  await teacher.ok(...keep({}, { set: true }));
  expect(await teacher.refusal(...keep({ goal: { kind: "win", byTurn: 3 } }))).toBe("422 unproven");
  const own = await pupil.call("GET /me/course");
  expect([own.body.work.length, own.body.work.at(-1), own.body.exercises.length]).toEqual([
    20,
    { lesson, due: null },
    1,
  ]);
  expect(own.text).not.toMatch(/teacher's own|solution/);
});

it("two tabs overwrite neither an exercise, the work set nor a comment, and a repeat is harmless", async () => {
  const { teacher, pupil, keep, id, cards } = await openCourse();
  const first = keep({}, { revision: 0, set: true });
  expect(await teacher.ok(...first)).toEqual(await teacher.ok(...first));
  expect(await teacher.refusal(...keep({ title: "Other" }, { revision: 0 }))).toBe("409 stale-revision");

  const route = `PUT /classes/${id}/course`;
  const work = [
    { lesson, due: "2027-01-15" },
    { lesson: "order", due: null },
  ];
  expect(await teacher.ok(route, { work, revision: 1 })).toEqual(await teacher.ok(route, { work, revision: 1 }));
  expect(await teacher.refusal(route, { work: [], revision: 1 })).toBe("409 stale-revision");
  expect(await teacher.refusal(route, { work: [work[1], work[1]] })).toBe("400 repeated-lesson");
  expect(await teacher.refusal(route, { work: [{ lesson: "x-missing" }] })).toBe("404 no-such-lesson");
  expect((await pupil.ok("GET /me/course")).work).toEqual(work);

  const comment = `PUT /pupils/${cards[0].pupilId}/comments/${lesson}`;
  expect(await teacher.refusal(comment, { text: "Early" })).toBe("404 no-such-attempt");
  await pupil.ok(`PUT /me/lessons/${lesson}`, { source: GUNNER });
  for (const _ of [1, 2]) await teacher.ok(comment, { text: "Turn too", replaces: null });
  expect(await teacher.refusal(comment, { text: "Other", replaces: null })).toBe("409 stale-revision");
  await pupil.ok(`PUT /me/lessons/${lesson}`, { source: IDLER });
  expect((await pupil.ok("GET /me/lessons")).attempts).toMatchObject([{ source: IDLER, comment: "Turn too" }]);
});

it("the server judges what is handed in, keeps the best, and believes no claim", async () => {
  const { teacher, pupil, keep, glance, id } = await openCourse();
  await teacher.ok(...keep({}, { set: true }));
  const handIn = (body: object) => pupil.ok(`PUT /me/lessons/${lesson}`, body);
  await pupil.ok("PUT /me/lessons/shoot", { source: IDLER });
  expect((await pupil.call("PUT /me/lessons/shoot", { source: IDLER, solved: true })).status).toBe(400);
  await handIn({ source: GUNNER });
  await handIn({ source: `${SPINNER}\notherwise shoot` });
  await handIn({ source: "if enemy in line of fire then shoot\nif turn > 0 then turn right" });
  expect(await glance(0)).toMatchObject({ solved: [], scores: { shoot: 0, [lesson]: 0.25 } });
  expect((await teacher.ok(`GET /classes/${id}?lesson=shoot`)).pupils[0].latestLesson.source).toBe(IDLER);
  await handIn({ source: "if", solution: SPINNER });
  expect((await glance(0)).latestLesson).toMatchObject({ source: "if", solved: true, best: { source: SPINNER } });
  expect(await pupil.refusal("PUT /me/lessons/x-missing", { source: IDLER })).toBe("404 no-such-lesson");
});

it("a changed goal judges everybody again, and deleting the exercise takes the work on it along", async () => {
  const { teacher, pupil, keep, glance, path, id } = await openCourse();
  await teacher.ok(...keep({}, { set: true }));
  await pupil.ok(`PUT /me/lessons/${lesson}`, { source: GUNNER });
  await pupil.ok(`PUT /me/lessons/${lesson}`, { source: "if" });
  await teacher.ok(...keep({ goal: { ...EXERCISE.goal, percent: 25 } }));
  expect((await glance(0)).solved).toEqual([lesson]);
  await teacher.ok(...keep({}));
  expect((await pupil.ok("GET /me/lessons")).attempts).toMatchObject([{ solved: false, best: { achieved: 32 } }]);
  await teacher.ok(`DELETE ${path}`);
  expect((await glance(0)).scores).toEqual({});
  expect((await teacher.ok(`GET /classes/${id}/course`)).work).toHaveLength(19);
});

it("a pupil reads the class's coach setting with the account", async () => {
  const { teacher, pupil, id } = await openCourse();
  expect((await pupil.me()).coach).toBe("full");
  await teacher.ok(`PATCH /classes/${id}`, { coach: "hints" });
  expect([await pupil.me(), await teacher.me()]).toMatchObject([
    { coach: "hints", className: "3B" },
    { coach: "full" },
  ]);
});

it("a work file from home solves a class's exercise, or raises its best score", async () => {
  const { teacher, pupil, keep, glance, cards } = await openCourse();
  await teacher.ok(...keep({}, { set: true }));
  await pupil.ok(`PUT /me/lessons/${lesson}`, { source: IDLER });
  const drop = (attempt: object) =>
    teacher.ok(`POST /pupils/${cards[0].pupilId}/work`, {
      source: JSON.stringify({ format: "caselle-work", version: 1, lessons: [{ id: lesson, ...attempt }] }),
    });
  expect(await drop({ source: GUNNER, solution: GUNNER })).toMatchObject({ solved: 0, setAside: 1 });
  expect(await glance(0)).toMatchObject({ solved: [], scores: { [lesson]: 0.25 }, latestLesson: { source: IDLER } });
  expect(await drop({ source: "if", solution: SPINNER })).toMatchObject({ solved: 1 });
  const { lessons, exercises } = await pupil.ok("GET /me/work");
  expect(lessons).toMatchObject([{ id: lesson, source: "if", solution: SPINNER }]);
  expect(exercises).toEqual([expect.not.stringContaining("solution")]);
});
