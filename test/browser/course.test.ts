import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { ADMIN_NAME, openAsAdmin } from "./support/admin.ts";
import { api, fromMenu, newPlayer, PASSWORD } from "./support/arena.ts";
import { describeSite, expectAccessible, expectToFit, PHONE } from "./support/site.ts";
import { downloadBy, link, openTakeHome } from "./support/take-home.ts";
import { button, chooseFile, expectText, writeStrategy } from "./support/workshop.ts";

const SPINNER = "if enemy in line of fire then shoot\notherwise turn right";
const golden = (name: string) => readFileSync(`test/golden/${name}`, "utf8");

/** The server does what is asked next, and its answer never arrives. */
const loseAnswer = (page: Page, path: RegExp) =>
  page.route(path, (route) => route.fetch().then(() => route.abort()), { times: 1 });

describeSite("a course", (open, site) => {
  it("an exercise is written, set, solved in class and at home, and commented on", async () => {
    const teacher = await openAsAdmin(open, site(), null);
    const { id, cards } = await api(teacher, "POST", "/classes", { name: "3B", pupils: ["Anna", "=Bo", "Cy"] });
    const anna = await open(`/class#${cards[0].code}`, PHONE);
    await teacher.goto(`/arena/classes/${id}/work`);
    await button(teacher, "Untick all").click();
    await button(teacher, /^Copy.*Shoot when you can/).click();
    await button(teacher, "Start from a copy").click();
    await teacher.getByLabel("Title").fill("<b>Quick</b>");
    await teacher.getByLabel("Win by turn").fill("7");
    await teacher.getByText("0 of 128 starts").waitFor();
    expect(await button(teacher, "Set for the class").isDisabled()).toBe(true);
    await writeStrategy(teacher, `# mine alone\n${SPINNER}`);
    teacher.once("dialog", (leaving) => leaving.accept());
    await teacher.reload();
    await teacher.getByText("Solved!").waitFor();
    await expectAccessible(teacher);
    await loseAnswer(teacher, /exercises/);
    await button(teacher, "Set for the class").click();
    await teacher.getByText("The server did not answer").waitFor();
    await button(teacher, /Set for the class|Save the changes/).click();

    const date = teacher.getByLabel("Date for “<b>Quick</b>”");
    await date.waitFor();
    await teacher.context().setOffline(true);
    await date.fill("2099-01-15");
    await teacher.getByText("not on the server yet").waitFor();
    await teacher.context().setOffline(false);
    await expectText(anna.locator(".lesson-list"), /^[^L]*Exercise 1\s+<b>Quick<\/b>\s+For Thu 15 Jan$/);
    await expectAccessible(teacher);

    await link(anna, /Quick/).click();
    await writeStrategy(anna, "otherwise shoot");
    await link(teacher, "To the dashboard").click();
    await teacher.getByText("<b>Quick</b>: not solved yet").waitFor();
    await link(teacher, "Anna").click();
    await expectText(teacher.locator(".goal"), /by turn 7[\s\S]*32 of 128 starts/);
    await teacher.getByLabel(/^Your comment/).fill("And if it is <i>behind</i> you?");
    await button(teacher, "Send").click();
    await expectText(anna.locator(".lesson-comment"), "And if it is <i>behind</i> you?");
    await expectToFit(anna);

    const bo = await open(`/class#${cards[1].code}`);
    await link(bo, /Quick/).waitFor();
    await fromMenu(bo, "My work");
    const satchel = await downloadBy(button(bo, "Save my work"));
    expect(satchel.text).toContain("Quick");
    expect(satchel.text).not.toContain("mine alone");
    const home = await openTakeHome(open, site(), "/work");
    await chooseFile(button(home, "Open my work"), satchel.name, satchel.text);
    await home.getByText("1 exercise to work on").waitFor();
    await home.goto(home.url().replace("#/work", "#/tanks/lessons"));
    await link(home, /Quick/).click();
    await writeStrategy(home, SPINNER);
    await home.getByText("Solved!").waitFor();
    await link(home, /'s work$/).click();
    const homework = await downloadBy(button(home, "Save my work"));

    await link(teacher, "To the dashboard").click();
    const dataTransfer = await teacher.evaluateHandle(({ name, text }) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([text], name));
      return dragged;
    }, homework);
    await teacher.locator(".pupil-row").nth(1).dispatchEvent("drop", { dataTransfer });
    await button(teacher, "Add it to the work of =Bo").click();
    await button(teacher, "Done").click();
    await expectText(teacher.locator(".pupil-mark"), /best 25%\s+solved\s+not begun/);
    await expectAccessible(teacher);
    await teacher.getByRole("button", { name: /Italiano/i }).click();
    await button(teacher, "Esporta e impostazioni").click();
    expect((await downloadBy(button(teacher, "Progressi, in CSV"))).text).toMatch(
      /^\ufeffNome vero;.*;<b>Quick<\/b> \(record %\)\r\nAnna;.*\d\d:\d\d;25\r\n"'=Bo";.*;risolto\r\nCy;.*;;\r\n$/,
    );
  });

  it("a class is imported, two devices edit its exercise, and the longest one prints on a page", async () => {
    const teacher = await openAsAdmin(open, site(), "/arena/classes");
    await chooseFile(button(teacher, "Import a class"), "3B.json", golden("class-v1-course.json"));
    await expect.poll(() => teacher.locator(".login-code").count()).toBe(3);
    const path = new URL(teacher.url()).pathname.replace("/cards", "");
    const other = await openAsAdmin(open, site(), null);
    for (const [tab, title] of [
      [teacher, "Mine"],
      [other, "Theirs"],
    ] as const) {
      await tab.goto(`${path}/exercises/x-quick-draw`);
      await tab.getByLabel("Title").fill(title);
    }
    // What is unsaved waits for its author.
    await fromMenu(teacher, "Sign out");
    await teacher.getByText("You have signed out.").waitFor();
    await api(teacher, "POST", "/sessions", { name: ADMIN_NAME, password: PASSWORD });
    await teacher.goto(`${path}/exercises/x-quick-draw`);
    await button(other, "Save the changes").click();
    await other.getByText("2. Theirs").waitFor();
    await button(teacher, "Save the changes").click();
    await button(teacher, "Keep mine").click();
    await button(teacher, "Save the changes").click();
    await other.getByText("2. Mine").waitFor();

    const prose = (length: number) => "Wide words make a long text. ".repeat(40).slice(0, length);
    const rules = "if enemy seen behind and not obstacle ahead and enemy distance <= 4 or was hit then wait\n".repeat(
      30,
    );
    const sample = JSON.parse(golden("exercise-v1.json"));
    const texts = { title: prose(80), brief: prose(1000), hints: Array(5).fill(prose(300)) };
    const longest = { ...sample, ...texts, starter: rules, opponent: { name: "Long", rules } };
    await other.goto("/tanks/lessons");
    await chooseFile(button(other, "Open an exercise"), "long.json", JSON.stringify(longest));
    await link(other, "Worksheet").click();
    await other.getByLabel("With the hints").check();
    await expect.poll(async () => (await api(other, "GET", "/me/files")).files.length).toBe(1);
    expect(JSON.stringify(await api(other, "GET", "/me/files"))).not.toContain("solution");
    expect((await other.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    await other.emulateMedia({ media: "print" });
    await other.setViewportSize({ width: 715, height: 1000 });
    expect(await other.locator(".worksheet").evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight)).toBe(0);
  });

  it("a class is shared, a pupil is moved, and it is archived and brought back", async () => {
    const teacher = await openAsAdmin(open, site(), null);
    const colleague = await newPlayer(open, "Collega", null);
    const { account } = (await api(colleague, "GET", "/me")).player;
    await api(teacher, "PATCH", `/admin/accounts/${account.id}`, { teacher: true });
    const next = await api(teacher, "POST", "/classes", { name: "5B", pupils: ["Ugo"] });
    const { id } = await api(teacher, "POST", "/classes", { name: "5A", pupils: ["Eva", "Ivo"] });
    await teacher.goto(`/arena/classes/${id}`);
    await button(teacher, "Rename, move or remove Ivo").click();
    await teacher.getByLabel("Class", { exact: true }).selectOption("5B");
    await button(teacher, "Save").click();
    await teacher.getByRole("heading", { name: "5A 0 of 1 here" }).waitFor();
    expect((await api(teacher, "GET", `/classes/${next.id}`)).pupils).toHaveLength(2);
    await button(teacher, "Export and settings").click();
    await teacher.getByLabel(/^Share it/).fill("collega");
    await button(teacher, "Add").click();
    await button(teacher, "Remove Collega").waitFor();
    await button(teacher, "Archive the class…").click();
    await button(teacher, "Archive the class").click();
    await teacher.getByRole("heading", { name: "5A archived" }).waitFor();
    await colleague.goto(`/arena/classes/${id}`);
    await button(colleague, "Bring it back").click();
    await link(teacher, "Add pupils").waitFor();
  });

  it("the exercises that a browser kept still open", async () => {
    const stored = golden("browser-exercises-v1.json");
    const home = await openTakeHome(
      open,
      site(),
      "/tanks/lessons/x-quick-draw",
      `Object.assign(localStorage, ${stored})`,
    );
    await expectText(home.locator(".goal"), /by turn 7.*at most 2 rules[\s\S]*enemy in line of fire/);
  });
});
