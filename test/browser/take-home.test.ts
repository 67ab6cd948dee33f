import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { packedIn } from "../../src/shared/work/share-link.ts";
import { parseWork } from "../../src/shared/work/work-file.ts";
import { builtInField, league } from "../../src/tanks/index.ts";
import { openAsAdmin } from "./support/admin.ts";
import { api, fromMenu } from "./support/arena.ts";
import { describeSite, expectAccessible, PHONE, visit } from "./support/site.ts";
import { downloadBy, link, openTakeHome } from "./support/take-home.ts";
import {
  button,
  chooseField,
  chooseFile,
  editorOf,
  expectText,
  openStrategies,
  storedSource,
  writeStrategy,
} from "./support/workshop.ts";

const SOLUTION = "if enemy in line of fire then shoot\notherwise turn right";
const OWN = "# <b>Zoë</b>\nif enemy in line of fire then shoot\notherwise move right";

async function solveFirstLesson(page: Page) {
  await link(page, /Shoot when you can/).click();
  await writeStrategy(page, SOLUTION);
  await link(page, "Next lesson").waitFor();
}

async function expectNoLinkToServer(page: Page) {
  const targets = await page.locator("a").evaluateAll((links) => links.map((each) => each.getAttribute("href")));
  expect(
    targets.filter((target) => !/^#\/($|tanks|arena$|work|tournament|goose($|\/(designer|table|replay)))/.test(target)),
  ).toEqual([]);
}

describeSite("work at home", (open, site) => {
  it("goes from a file on a disk, with no network, to the teacher's dashboard", async () => {
    const home = await openTakeHome(open, site(), "/");
    await link(home, "TankWar").waitFor();
    await expectNoLinkToServer(home);
    await home.locator('.home a[href$="lessons"]').click();
    await solveFirstLesson(home);
    await link(home, "Workshop").click();
    await writeStrategy(home, OWN);
    await expectText(home.locator(".score-total"), /\d%/);
    await button(home, "Ask the coach").click();
    await expectText(home.locator(".coach"), /is worth [\d.]+ points/);
    await expectNoLinkToServer(home);

    await link(home, "Goose").click();
    await home.getByRole("radio", { name: "Classic", exact: true }).check();
    await home.getByLabel("Order by lot").uncheck();
    await home.getByLabel("Real dice").check();
    await expectNoLinkToServer(home);
    await button(home, "Start the game").click();
    await button(home, "Fast mode").click();
    await expectText(home.locator(".goose-table"), /\d%/);
    for (const [moves, dice] of ["45", "12", "46"].entries()) {
      await home.locator(`.goose-table[data-moves="${moves}"]`).waitFor();
      for (const face of dice) await button(home.locator(".goose-pad"), face).click();
    }
    await home.locator(".goose-podium").waitFor();

    await link(home, "My work").click();
    await home.getByLabel("Your name").fill("Zoë");
    const saved = await downloadBy(button(home, "Save my work"));
    expect(saved.name).toBe("Zoë.caselle.json");
    await expectNoLinkToServer(home);

    const teacher = await openAsAdmin(open, site(), null);
    const { id, cards } = await api(teacher, "POST", "/classes", { name: "3B", pupils: ["Zoë"] });
    const school = await open(`/class#${cards[0].code}`, PHONE);
    await link(school, /Shoot when you can/).waitFor();
    await fromMenu(school, "My work");
    // The server merges it, but its answer is lost.
    await school.route("**/me/work", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    const openAsMine = async () => {
      await chooseFile(button(school, "Open my work"), saved.name, saved.text);
      await button(school, /^Both are mine/).click();
    };
    await openAsMine();
    await expectText(school.getByRole("alert"), /did not answer/);
    await openAsMine();
    await expectText(school.locator(".work-news"), "All of it was here already.");
    await expectAccessible(school);
    const back = parseWork((await downloadBy(button(school, "Save my work"))).text);
    expect(back.strategies.filter(({ source }) => source === OWN)).toHaveLength(1);

    await teacher.goto(`/arena/classes/${id}`);
    await teacher.getByRole("img", { name: /^1 of \d+ lessons solved/ }).waitFor();
  });

  it("plays a class's tournament from dropped files, with no server", async () => {
    const tanks = ["01", "02", "03"].map((number) => ({
      name: `<i>${number}`,
      strategy: readFileSync(`test/cases/class/tank-${number}.tank`, "utf8"),
    }));
    const files = [...tanks.map(({ name, strategy }) => [`${name}.tank`, strategy]), ["Bo.tank", "\notherwise dance"]];
    const page = await openTakeHome(open, site(), "/tournament");
    await button(page, "Choose files").waitFor();
    await page.evaluate((dropped) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of dropped) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, files);
    await expectText(page.getByRole("alert"), /^Bo\.tank, line 2, column 11: /);
    await page.getByText("Fields: Open ground").click();
    await page.getByLabel("Pillars").check();
    await expectAccessible(page);
    await button(page, "Start the tournament").click();
    await page.reload();
    const { standings } = league(tanks, { fields: [builtInField("pillars")] });
    const sheet = (await downloadBy(button(page, "Export CSV"))).text;
    for (const [index, { name, wins, draws, losses }] of standings.entries())
      expect(sheet).toContain(`\n${index + 1},${name},${wins},${draws},${losses},`);
    await expectText(page.locator(".notice"), "One file is left out: Bo.tank.");
    await expectNoLinkToServer(page);

    await link(page, "Head to head").click();
    await link(page, /^<i>02 against <i>01/).click();
    await page.locator(".battle-view").waitFor();
    await page.goBack();
    await link(page, "Projector").click();
    await button(page, "Skip to the podium").click();
    await page.getByRole("heading", { name: `${standings[0].name} wins the tournament` }).waitFor();
  });

  it("says so where the browser will not store, and still works", async () => {
    const refuse = `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`;
    const page = await openTakeHome(open, site(), "/tanks/lessons", refuse);
    await expectText(page.getByRole("alert"), /not saving your work/);
    await solveFirstLesson(page);
    await page.getByRole("alert").getByRole("link", { name: "My work" }).click();
    const { lessons } = parseWork((await downloadBy(button(page, "Save my work"))).text);
    expect(lessons).toMatchObject([{ id: "shoot", source: SOLUTION, solution: SOLUTION }]);
  });

  it("merges a file beside another tab's typing, and believes none of its claims", async () => {
    const page = await open("/work");
    const other = await page.context().newPage();
    await other.goto("/tanks/workshop");
    await writeStrategy(other, OWN);
    const file = JSON.stringify({
      format: "caselle-work",
      version: 1,
      strategies: [{ name: "My tank", source: "otherwise shoot" }],
      lessons: [{ id: "order", source: "otherwise wait", solution: "otherwise wait" }],
    });
    await chooseFile(button(page, "Open my work"), "cut.json", file.slice(0, 60));
    await expectText(page.getByRole("alert"), /^cut\.json, line 1, column \d+: /);
    await chooseFile(button(page, "Open my work"), "work.json", file);
    await expectText(page.locator(".work-news"), /1 strategy added\s+1 lesson has a new text/);
    await chooseFile(button(page, "Open my work"), "work.json", file);
    await expectText(page.locator(".work-news"), "All of it was here already.");
    const { strategies } = parseWork((await downloadBy(button(page, "Save my work"))).text);
    expect(strategies.map(({ source }) => source).sort()).toEqual([OWN, "otherwise shoot"]);
  });

  it("gives lessons solved signed out only to the pupil who says yes", async () => {
    const teacher = await openAsAdmin(open, site(), null);
    const { cards } = await api(teacher, "POST", "/classes", { name: "2C", pupils: ["Ada", "Bo"] });
    const shared = await open("/tanks/lessons");
    await solveFirstLesson(shared);
    await shared.goto(`/class#${cards[0].code}`);
    await button(shared, "No, leave it").click();
    expect((await api(shared, "GET", "/me/work")).lessons).toEqual([]);
    await button(shared, "Sign out").click();
    await shared.getByLabel("The code on your card").fill(cards[1].code);
    await shared.keyboard.press("Enter");
    await button(shared, /^Yes, move it/).click();
    await expectText(shared.locator(".work-offer"), "1 lesson solved");
    expect((await api(shared, "GET", "/me/work")).lessons).toMatchObject([{ id: "shoot", solution: SOLUTION }]);

    // A pupil's copy of a link goes to the account too, and not to the shared browser.
    await visit(shared, `/tanks/shared#${packedIn(readFileSync("test/golden/link-v1.txt"))}`);
    await button(shared, "Open a copy").click();
    await expectText(shared.locator(".strategy-name"), "Città");
  });

  it("opens a link from a server as a copy on a disk, and reminds Safari's users to save it", async () => {
    const author = await open("/tanks/workshop");
    await writeStrategy(author, OWN);
    await chooseField(author, "pillars");
    await openStrategies(author);
    await button(author, "Share").click();
    const address = await author.getByLabel("Link", { exact: true }).inputValue();

    const safari = `Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." })`;
    const friend = await openTakeHome(open, site(), "/work", safari);
    await friend.getByLabel("Paste its link").fill(address.slice(0, -9));
    await button(friend, "Open the link").click();
    await expectText(friend.getByRole("alert"), /link/);
    await friend.getByLabel("Paste its link").fill(address);
    await button(friend, "Open the link").click();
    await expectText(friend.locator("main"), /on Pillars[\s\S]*<b>Zoë<\/b>/);
    await expectAccessible(friend);
    expect(await friend.locator(".work-reminder").innerText()).toBe("");
    await button(friend, "Open a copy").click();
    await friend.getByRole("radio", { name: "Text" }).check();
    await expectText(editorOf(friend), "<b>Zoë</b>");
    expect(await storedSource(friend)).toBe(OWN);
    await expectText(friend.locator(".matchup-bar"), "Pillars");

    await expectText(friend.locator(".work-reminder"), /seven days/);
    await link(friend, "Save my work").click();
    await downloadBy(button(friend, "Save my work"));
    await friend.goBack();
    await editorOf(friend).waitFor();
    expect(await friend.locator(".work-reminder").innerText()).toBe("");
  });
});
