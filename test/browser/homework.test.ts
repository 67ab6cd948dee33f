import { expect, it } from "vitest";
import { parseWork } from "../../src/shared/work/work-file.ts";
import { EXERCISE, exerciseFile, SPINNER } from "../server/support/school.ts";
import { openAsAdmin } from "./support/admin.ts";
import { api } from "./support/arena.ts";
import { describeSite, expectAccessible, visit } from "./support/site.ts";
import { downloadBy, link, openTakeHome } from "./support/take-home.ts";
import { button, chooseFile, editorOf, expectText, writeStrategy } from "./support/workshop.ts";

const { id: lesson } = EXERCISE;
const [BEGUN, BETTER] = ["# begun at school\notherwise wait", "# better at home\notherwise shoot"];

/** For the server's pages and the take-home copy alike. */
const go = (page, path: string) =>
  page.url().startsWith("file:")
    ? page.evaluate((hash) => {
        location.hash = hash;
      }, path)
    : visit(page, path);

async function save(page) {
  await go(page, "/work");
  return downloadBy(button(page, "Save my work"));
}

async function bring(page, { name, text }) {
  await go(page, "/work");
  await chooseFile(button(page, "Open my work"), name, text);
}

async function carry(from, to) {
  const file = await save(from);
  await bring(to, file);
  await link(to, "To the lessons").waitFor();
  return file;
}

async function type(page, source: string) {
  await go(page, `/tanks/lessons/${lesson}`);
  await writeStrategy(page, source);
}

async function expectShown(page, source: string, isSolved: boolean) {
  await go(page, "/tanks/lessons");
  await expect
    .poll(async () => /Solved/i.test(await link(page, /Quick draw/).innerText()), { timeout: 5000 })
    .toBe(isSolved);
  await link(page, /Quick draw/).click();
  await page.getByRole("radio", { name: "Text" }).check();
  await expectText(editorOf(page), source);
}

describeSite("homework", (open, site) => {
  it("shows teacher and pupil the same text and mark through two weeks", async () => {
    const teacher = await openAsAdmin(open, site(), null);
    const { id, cards } = await api(teacher, "POST", "/classes", { name: "3B", pupils: ["Ada"] });
    const [{ pupilId, code, tankName }] = cards;
    const setExercise = (change = {}) =>
      api(teacher, "PUT", `/classes/${id}/exercises/${lesson}`, { source: exerciseFile(change) });
    const setWork = (work) => api(teacher, "PUT", `/classes/${id}/course`, { work });
    await setExercise();
    await setWork([{ lesson, due: "2099-01-15" }]);
    const school = await open(`/class#${code}`);
    const home = await openTakeHome(open, site(), "/");
    async function expectAgreed(source: string, solved: boolean) {
      const glance = async () => (await api(teacher, "GET", `/classes/${id}`)).pupils[0];
      await expect
        .poll(glance, { timeout: 5000 })
        .toMatchObject({ latestLesson: { source, solved }, hasUnusedWork: false });
      await expectShown(school, source, solved);
    }

    await link(school, /Quick draw/).waitFor();
    await type(school, BEGUN);
    await expectAgreed(BEGUN, false);
    const first = await carry(school, home);
    await expectShown(home, BEGUN, false);
    await expectText(home.locator("main"), /15 Jan/);
    await type(home, BETTER);
    expect((await carry(home, school)).name).toBe(`${tankName}.caselle.json`);
    await expectAgreed(BETTER, false);

    // The second week: all is unticked, and only then commented on.
    await setWork([{ lesson: "order" }]);
    await api(teacher, "PUT", `/pupils/${pupilId}/comments/${lesson}`, { text: "Turn when you cannot shoot" });
    await expectText(school.locator(".lesson-comment"), "Turn when you cannot shoot");
    await carry(school, home);
    await expectShown(home, BETTER, false);
    await expectText(home.locator(".lesson-comment"), "Turn when you cannot shoot");
    await type(home, SPINNER);
    await expectText(home.locator(".goal"), /Solved/i);
    await carry(home, school);
    await expectAgreed(SPINNER, true);

    await setExercise({ goal: { ...EXERCISE.goal, mostRules: 1 } });
    await expectAgreed(SPINNER, false);
    await carry(school, home);
    await expectShown(home, SPINNER, false);

    // Last week's file changes nothing, anywhere, and no trip has left a strategy behind.
    for (const page of [school, home]) {
      await bring(page, first);
      await expectText(page.locator(".work-news"), "All of it was here already.");
      expect((await save(page)).text).not.toContain("Lesson: ");
    }
    await expectAgreed(SPINNER, false);
  });

  it("keeps two pupils apart on one computer, and sends a file to its own button", async () => {
    const home = await openTakeHome(open, site(), "/tanks/workshop");
    const fileOf = (owner: string) => ({
      name: "work.json",
      text: JSON.stringify({
        format: "caselle-work",
        version: 1,
        owner,
        strategies: [{ name: "Mine", source: `# ${owner}` }],
        lessons: [{ id: "shoot", source: `# ${owner}` }],
      }),
    });
    await bring(home, { name: "Ada.txt", text: SPINNER });
    await expectText(home.getByRole("alert"), /this is a strategy: open it in the Workshop/);
    await bring(home, fileOf("Ada"));
    await link(home, "Ada's work").waitFor();
    await go(home, "/tanks/workshop");
    await writeStrategy(home, "# Ada goes on");
    await bring(home, fileOf("Bo"));
    await expectText(home.getByRole("dialog"), /saved by “Bo”.*belongs to “Ada”/);
    await expectAccessible(home);
    expect((await downloadBy(button(home, "Save the work that is here"))).name).toBe("Ada.caselle.json");
    await button(home, "Start afresh with this file").click();
    await link(home, "Bo's work").waitFor();
    const { name, text } = await save(home);
    expect([name, text.includes("# Bo"), text.includes("Ada")]).toEqual(["Bo.caselle.json", true, false]);
  });

  it("never writes over what a newer copy has stored", async () => {
    const newer = JSON.stringify({ version: 99, value: "precious" });
    const home = await openTakeHome(
      open,
      site(),
      "/tanks/workshop",
      `localStorage["caselle.tanks.drafts"] ??= ${JSON.stringify(newer)}`,
    );
    await writeStrategy(home, SPINNER);
    await expectText(home.getByRole("alert"), /A newer Caselle/);
    expect(parseWork((await save(home)).text).strategies[0].source).toBe(SPINNER);
    expect(await home.evaluate(`localStorage["caselle.tanks.drafts"]`)).toBe(newer);
  });
});
