import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { openAsAdmin } from "./support/admin.ts";
import { api, fromMenu, newPlayer } from "./support/arena.ts";
import { describeSite, expectAccessible, savingData, visit } from "./support/site.ts";
import { downloadBy, link } from "./support/take-home.ts";
import { button, expectText, storedSource, writeStrategy } from "./support/workshop.ts";

const SOLUTION = "if enemy in line of fire then shoot\notherwise turn right";
const fetchedAhead = (page: Page) =>
  expect.poll(() => page.evaluate("performance.getEntriesByName('fetched-ahead').length"), { timeout: 60_000 }).toBe(1);

describeSite("the open app", (open, site) => {
  it("works on without its server, says what needs it, and recovers by itself", async () => {
    const page = await open(undefined);
    await page.addInitScript(savingData(false));
    await page.goto("/");
    await fetchedAhead(page);
    await site().restart(async () => {
      await page.locator('.home a[href$="lessons"]').click();
      await link(page, /Shoot when you can/).click();
      await writeStrategy(page, SOLUTION);
      await link(page, "Next lesson").waitFor();
      await link(page, "Workshop").click();
      await writeStrategy(page, "otherwise shoot");
      await expectText(page.locator(".score-total"), /\d%/);
      await link(page, "Goose").click();
      await button(page, "Start the game").click();
      await page.locator(".goose-table").waitFor();
      await link(page, "TankWar").click();
      await link(page, "Fight").click();
      await page.getByRole("heading", { name: "This page needs the server" }).waitFor();
      await expectAccessible(page);
    });
    await button(page, "Create my tank").waitFor();
    expect(await storedSource(page)).toBe("otherwise shoot");

    // This page's code is here already, and only its answer is missing.
    await site().restart(async () => {
      await link(page, "See the ladder").click();
      await expectText(page.getByRole("alert"), /did not answer/);
    });
    await page.getByRole("alert").waitFor({ state: "detached" });
  });

  it("lets a pupil go on, save what could not be sent, and sends it later", async () => {
    const teacher = await openAsAdmin(open, site(), null);
    const { cards } = await api(teacher, "POST", "/classes", { name: "3B", pupils: ["Ada"] });
    const pupil = await open(undefined);
    await pupil.addInitScript(savingData(false));
    await pupil.goto(`/class#${cards[0].code}`);
    await link(pupil, /Shoot when you can/).waitFor();
    await fetchedAhead(pupil);
    await site().restart(async () => {
      await link(pupil, /Shoot when you can/).click();
      await writeStrategy(pupil, SOLUTION);
      await link(pupil, "Next lesson").waitFor();
      await fromMenu(pupil, "My work");
      expect((await downloadBy(button(pupil, "Save my work"))).text).toContain(JSON.stringify(SOLUTION));
      await expectText(pupil.locator(".work-news"), /only what is in this browser/);
    });
    await expect
      .poll(async () => (await api(pupil, "GET", "/me/work")).lessons)
      .toMatchObject([{ solution: SOLUTION }]);
  });

  it("loads itself again after an upgrade has replaced its files, but not for ever", async () => {
    const page = await open("/tanks/workshop");
    await writeStrategy(page, "otherwise shoot");
    let loads = 0;
    page.on("load", () => loads++);
    await page.route("**/assets/lesson-list-*.js", (route) =>
      loads === 0 ? route.fulfill({ status: 404 }) : route.continue(),
    );
    await link(page, "Lessons").click();
    await link(page, /Shoot when you can/).waitFor();
    expect([loads, await storedSource(page)]).toEqual([1, "otherwise shoot"]);

    await page.route("**/assets/reference-*.js", (route) => route.fulfill({ status: 404 }));
    await visit(page, "/tanks/reference");
    await page.getByRole("heading", { name: "This page stopped working" }).waitFor();
    expect(loads).toBeLessThanOrEqual(2);
  });
});

describeSite("a challenge whose answer is lost", (open) => {
  it("is fought once while its page is on show, and is not brought back later", async () => {
    await newPlayer(open, "Bo", "");
    const page = await newPlayer(open, "Ada");
    const battles = async () => (await api(page, "GET", "/tanks/Ada/battles")).battles.map(({ id }) => id);
    const watched = async () => {
      await page.locator(".battle-view").waitFor();
      return Number(page.url().split("/").at(-1));
    };
    const loseAnswerTo = async (label: string) => {
      await page.route("**/api/v1/battles", (route) => route.fetch().then(() => route.abort()), { times: 1 });
      await button(page, label).click();
      await expectText(page.getByRole("alert"), /did not answer/);
    };
    await page.getByLabel("The tank's name").fill("Bo");
    await button(page, "Challenge").click();
    await loseAnswerTo("Fight!");
    await page.getByRole("alert").getByRole("button", { name: "Close" }).click();
    await page.keyboard.press("Escape");
    await button(page, "Challenge").click();
    await button(page, "Fight!").click();
    expect([await watched()]).toEqual(await battles());

    await page.goBack();
    await loseAnswerTo("Fight a random tank");
    const [lost] = await battles();
    await page.locator(`a[href$="/battles/${lost}"]`).click();
    expect(await watched()).toBe(lost);
    await page.goBack();
    await button(page, "Fight a random tank").click();
    expect(await watched()).toBeGreaterThan(lost);
    expect(await battles()).toHaveLength(3);
  });
});
