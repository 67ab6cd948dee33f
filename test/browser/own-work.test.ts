import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openAsAdmin } from "./support/admin.ts";
import { api, fromMenu, newPlayer, signUpHere } from "./support/arena.ts";
import { describeSite, visit } from "./support/site.ts";
import { downloadBy, link } from "./support/take-home.ts";
import {
  button,
  chooseFile,
  editorOf,
  expectText,
  openMatchup,
  openStrategies,
  writeStrategy,
} from "./support/workshop.ts";

const golden = (name: string) => JSON.parse(readFileSync(`test/golden/${name}.json`, "utf8"));
const store = (page, items) =>
  page.evaluate((all) => {
    for (const [key, value] of Object.entries(all)) localStorage.setItem(key, JSON.stringify(value));
  }, items);
const boardName = (page) => page.getByLabel("Name", { exact: true });
const filesOf = async (page) => (await api(page, "GET", "/me/files")).files.map(({ source }) => source).join();

describeSite("whose work it is", (open, site) => {
  it.each(["a player", "a pupil"])("nothing that %s made outlasts their sign-out, on any page", async (who) => {
    const teacher = await openAsAdmin(open, site(), null);
    const { cards } = await api(teacher, "POST", "/classes", { name: who, pupils: ["Ada"] });
    const page =
      who === "a pupil" ? await open(`/class#${cards[0].code}`) : await newPlayer(open, "Ada", "/tanks/lessons");
    await link(page, /Shoot when you can/).click();
    await writeStrategy(page, "# SECRET lesson\notherwise wait");
    await link(page, "Workshop").click();
    await writeStrategy(page, "# SECRET rules\notherwise shoot");
    await openMatchup(page);
    await chooseFile(button(page, /^Open a .*field/), "a.field", "name: SECRET field\n\n1...\n....\n....\n..2.\n");
    await page.keyboard.press("Escape");
    await expectText(page.locator(".matchup-bar"), "SECRET field");
    const other = await page.context().newPage();
    await other.goto("/goose/designer");
    await boardName(other).fill("SECRET board");
    await button(other, /^Play/).click();
    await button(other, "Start the game").click();
    await other.locator(".goose-table").waitFor();
    await fromMenu(page, "My work");
    await expect.poll(() => filesOf(page)).toContain("SECRET board");
    const own = (await downloadBy(button(page, "Save my work"))).text;
    for (const part of ["lesson", "rules", "field", "board"]) expect(own).toContain(`SECRET ${part}`);

    await fromMenu(page, "Sign out");
    await expect.poll(() => api(page, "GET", "/me")).toEqual({ player: null });
    for (const tab of [page, other]) {
      for (let back = 0; back < 4 && tab.url().startsWith("http"); back++) {
        await tab
          .locator("main :is(.rule-card, .cm-line, input, .lesson-list, h1)")
          .first()
          .waitFor({ state: "attached" });
        const held = await tab.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])");
        expect((await tab.content()) + held).not.toContain("SECRET");
        await tab.goBack();
      }
    }
    await page.goto("/arena");
    await page.getByRole("radio", { name: "I am new" }).check();
    await signUpHere(page, `After ${who}`);
    await fromMenu(page, "My work");
    expect((await downloadBy(button(page, "Save my work"))).text).not.toContain("SECRET");
    expect(await page.locator(".work-offer").count()).toBe(0);
  });

  it("keeps an account's board through a cut network, a lost answer and a change on another device", async () => {
    const page = await newPlayer(open, "Bo", "/goose/designer");
    await boardName(page).waitFor();
    await page.context().setOffline(true);
    await boardName(page).fill("Offline");
    await page.getByText("not on the server yet").waitFor();
    await page.route("**/me/files/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await page.context().setOffline(false);
    await expect.poll(() => filesOf(page)).toContain("Offline");
    await page.getByText("not on the server yet").waitFor({ state: "detached" });

    const [{ name, source }] = (await api(page, "GET", "/me/files")).files;
    await api(page, "PUT", `/me/files/${name}`, { source: source.replace("Offline", "Theirs"), replaces: source });
    await boardName(page).fill("Mine");
    await button(page, "See why").click();
    await button(page, "Both: mine as a copy").click();
    await expect.poll(() => filesOf(page)).toMatch(/Theirs.*Mine/);
  });

  it("opens all that the last release stored in a browser, and moves it whole into an account", async () => {
    const page = await open("/nowhere");
    await store(page, golden("browser-all-v2"));
    await page.goto("/tanks/workshop");
    await expectText(page.locator(".matchup-bar"), "Against Sapper · Yard · level 4");
    await expectText(editorOf(page), "otherwise climb");
    await openMatchup(page);
    await button(page, "Use my old practice battle").click();
    await page.getByText("Turns, bombs and shots").click();
    expect(await page.getByLabel("Turn limit").inputValue()).toBe("77");
    await page.keyboard.press("Escape");
    await openStrategies(page);
    await button(page.locator(".strategy-list"), "My tank").click();
    await expectText(editorOf(page), "if half typed");
    await visit(page, "/goose");
    await page.locator('.goose-table:not([data-moves="0"])').waitFor();
    await fromMenu(page, "My work");
    const contents = async () => {
      const { strategies, lessons, exercises, fields, boards } = JSON.parse(
        (await downloadBy(button(page, "Save my work"))).text,
      );
      const texts = strategies.flatMap(({ source, versions }) => [source, ...versions.map((each) => each.source)]);
      return { texts, lessons, exercises, fields, boards };
    };
    const { texts, ...others } = await contents();
    expect(Object.values(others).map(({ length }) => length)).toEqual([1, 1, 1, 1]);

    await visit(page, "/arena");
    await signUpHere(page, "Cy");
    await button(page, /^Yes, move it/).click();
    await page.getByText("2 strategies added").waitFor();
    await expect.poll(async () => (await api(page, "GET", "/me/files")).files.length).toBe(4);
    await page.goto("/work");
    await button(page, "Cy").waitFor();
    expect(await contents()).toEqual({ texts: expect.arrayContaining(texts), ...others });
    await fromMenu(page, "Sign out");
    await button(page, "Sign in").waitFor();
    expect((await downloadBy(button(page, "Save my work"))).text).not.toMatch(/half typed|Yard|Our pond|quick-draw/);
  });

  it("opens the sample of an account's files, and of a matchup", async () => {
    const { files, browser } = golden("account-files-v1");
    const page = await newPlayer(open, "Dino", "/nowhere");
    for (const { name, source } of files) await api(page, "PUT", `/me/files/${name}`, { source, replaces: "" });
    await store(page, browser);
    await page.goto("/tanks/workshop");
    await expectText(page.locator(".matchup-bar"), /Against \d tanks/);
    await fromMenu(page, "My work");
    const work = JSON.parse((await downloadBy(button(page, "Save my work"))).text);
    expect(work).toMatchObject({
      lessons: [{ id: "shoot", solution: expect.stringContaining("turn right") }],
      exercises: [expect.anything()],
      fields: [expect.stringContaining("Yard")],
      boards: [expect.stringContaining("Our pond")],
    });
  });
});
