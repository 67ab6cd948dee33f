import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { openAsAdmin } from "./support/admin.ts";
import { activate, api, newPlayer, signUpHere } from "./support/arena.ts";
import { describeSite, expectAccessible, expectToFit, PHONE, TV, visit } from "./support/site.ts";
import { button, expectText, tabTo } from "./support/workshop.ts";

const strategy = (number: string) => readFileSync(`test/cases/class/tank-${number}.tank`, "utf8");
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: typeof name === "string" });
const heading = (page: Page, name: string | RegExp) =>
  page.getByRole("heading", { name, exact: typeof name === "string" });
const focused = (page: Page) => page.locator(":focus").getAttribute("aria-label");

async function tanksOfClass(teacher: Page, size: number): Promise<string[]> {
  const pupils = Array.from({ length: size }, (_, index) => `Alunna ${index + 1}`);
  const { cards } = await api(teacher, "POST", "/classes", { name: `Class of ${size}`, pupils });
  return cards.map(({ tankName }) => tankName);
}

describeSite("tournaments", (open, site) => {
  it("goes from a code to the standings, a pair's battles, the podium and the spreadsheet", async () => {
    const host = await newPlayer(open, "Ada", "/arena/tournaments");
    await activate(host, strategy("01"));
    await link(host, "New tournament").click();
    await host.getByLabel("Tournament name").fill("<b>Coppa</b>");
    await host.getByLabel("Level").fill("5");
    await host.getByText("Fields: Open ground").click();
    await host.getByLabel("Open ground").check();
    await host.getByLabel("Pillars").check();
    await expectAccessible(host);
    await button(host, "Get the code").click();
    await heading(host, "<b>Coppa</b>").waitFor();
    const code = await host.locator(".invitation-code").innerText();
    expect(await button(host, "Start the tournament").isDisabled()).toBe(true);

    const bo = await newPlayer(open, "Bo", "/arena/tournaments", PHONE);
    await activate(bo, strategy("02"));
    await bo.getByLabel("Tournament code").fill("nope");
    await button(bo, "Join").click();
    await bo.getByRole("alert").waitFor();
    await expectToFit(bo);
    await bo.getByLabel("Tournament code").fill(` ${code.toLowerCase()}`);
    await button(bo, "Join").click();
    await heading(bo, "Waiting for Ada to start").waitFor();
    await expectToFit(bo);

    const [cleo, dino] = [
      await newPlayer(open, "Cleo", `/arena/tournaments/join/${code}`, PHONE),
      await open(`/arena/tournaments/join/${code}`, PHONE),
    ];
    await signUpHere(dino, "Dino");
    await heading(cleo, "<b>Coppa</b>").waitFor();
    await expectText(cleo.locator("main"), /2 tanks · Level 5 · Open ground, Pillars\s+Ada invites you/);
    await expectAccessible(cleo);
    await activate(cleo, "otherwise wait");
    for (const guest of [cleo, dino]) await button(guest, "Join").click();
    await heading(host, "Tanks: 4 of 64").waitFor();
    await button(host, "Remove Dino").click();
    await heading(bo, "Tanks: 3 of 64").waitFor();
    await dino.getByRole("alert").waitFor();
    await button(host, "Name, level and fields").click();
    await host.getByLabel("Level", { exact: true }).fill("2");
    await button(host, "Save").click();
    await expectText(bo.locator(".tournament-terms"), "Level 2");
    await expectAccessible(host);

    await button(host, "Start the tournament").click();
    for (const page of [host, bo]) await heading(page, "Standings").waitFor();
    await visit(dino, `/arena/tournaments/join/${code}`);
    await expectText(dino.getByRole("alert"), /it may have started/);
    await dino.getByLabel("Tournament code").waitFor();
    await expectText(host.locator(".tournament-page"), /3 tanks · Level 2 · Open ground, Pillars[\s\S]*Exact/);
    const path = new URL(host.url()).pathname;
    const { standings } = await api(host, "GET", path.replace("/arena", ""));
    const names = standings.map(({ name }) => name);
    expect(await host.locator("tbody th bdi").allInnerTexts()).toEqual(names);
    await expectText(host.getByRole("row").nth(1), standings[0].wins.toLocaleString("en"));
    await expectAccessible(host);
    await expectToFit(bo);
    await button(cleo, "IT: Italiano").click();
    await expectText(cleo.locator(".tournament-terms"), /Livello 2 · Campo aperto/);
    await button(cleo, "EN: English").click();

    const [download] = await Promise.all([host.waitForEvent("download"), button(host, "Export CSV").click()]);
    expect(download.suggestedFilename()).toMatch(/\.csv$/);
    expect(readFileSync(await download.path(), "utf8")).toContain(`1,${names[0]},${standings[0].wins},`);

    await link(bo, "Head to head").click();
    await link(bo, /^Bo against Ada/).waitFor();
    await link(cleo, "Head to head").click();
    expect(names[0]).not.toBe("Cleo");
    await expectText(cleo.locator(".tournament-readout"), `Cleo against ${names[0]}`);
    await expectAccessible(bo);
    await link(bo, /^Bo against Ada/).tap();
    await bo.locator(".battle-view").waitFor();
    await expectAccessible(bo);

    await visit(host, `${path}/head-to-head?row=0`);
    await tabTo(link(host, new RegExp(`^${names[0]} against ${names[1]}`)));
    await host.keyboard.press("ArrowDown");
    await host.keyboard.press("ArrowLeft");
    expect(await focused(host)).toMatch(`${names[1]} against ${names[0]}`);
    await host.keyboard.press("Enter");
    await heading(host, `${names[1]} against ${names[0]}`).waitFor();
    await host.getByLabel("Field", { exact: true }).selectOption("Pillars");
    for (const [outcome, winner] of [
      ["Win", names[1]],
      ["Loss", names[0]],
    ]) {
      await host.getByRole("radio", { name: outcome }).click();
      await expect.poll(() => host.getByRole("radio", { name: outcome }).isChecked()).toBe(true);
      await host.reload();
      await button(host, "Skip to the verdict").click();
      await expectText(host.locator(".verdict strong"), `${winner} wins`);
    }
    await host.getByRole("img", { name: /^Pillars/ }).waitFor();
    expect(await link(host, "Head to head").getAttribute("href")).toMatch(/field=1$/);

    await host.setViewportSize(TV.viewport);
    await visit(host, `${path}/projector`);
    await heading(host, "The final").waitFor();
    await host.locator(".tournament-ring").waitFor();
    await expectAccessible(host);
    await host.keyboard.press("End");
    await heading(host, `${names[0]} wins the tournament`).waitFor();
    expect(await host.locator(".tournament-steps bdi").allInnerTexts()).toEqual(names);
    expect(await host.evaluate("document.documentElement.scrollHeight")).toBe(TV.viewport.height);
    await host.keyboard.press("Escape");
    await heading(host, "Standings").waitFor();

    await visit(bo, `${path}/projector`);
    await bo.locator(".tournament-ring").waitFor();
    await button(bo, "Pause").click();
    await expectToFit(bo);
    await button(bo, "Skip to the podium").click();
    await bo.locator(".tournament-steps").waitFor();
    await expectAccessible(bo);

    await button(host, "Delete the tournament").click();
    await button(host, "Delete it for good").click();
    await host.getByText("None yet.").waitFor();
    await bo.getByRole("alert").waitFor();
  });

  it("lets an administrator enter the whole ladder, and says when results are a sample", async () => {
    await activate(await newPlayer(open, "Eva", null), "if chance 50% then shoot\notherwise step forward");
    const admin = await openAsAdmin(open, site(), "/arena/tournaments", PHONE);
    await link(admin, "New tournament").click();
    await admin.getByRole("radio", { name: "By name" }).check();
    await admin.getByLabel("Tank names").fill("eva, Nessuno;EVA\n");
    await admin.getByText("2 tanks · 1 duel on each field").waitFor();
    await button(admin, "Start the tournament").click();
    await expectText(admin.getByRole("alert"), "Nessuno");
    await expectAccessible(admin);
    await button(admin, "Everybody on the ladder").click();
    await expect.poll(() => admin.getByLabel("Tank names").inputValue()).toContain("Maestra");
    await button(admin, "Start the tournament").click();
    await heading(admin, "Standings").waitFor();
    await admin.getByText("Sampled", { exact: true }).waitFor();
  });

  it("shows a teacher real names but keeps them off the projector, and draws a large map a sheet at a time", async () => {
    const teacher = await openAsAdmin(open, site(), null);
    const entrants = await tanksOfClass(teacher, 34);
    const { id } = await api(teacher, "POST", "/tournaments", { entrants });
    await teacher.goto(`/arena/tournaments/${id}`);
    await heading(teacher, "Standings").waitFor({ timeout: 120_000 });
    await teacher.getByLabel("Find a tank").fill("alunna 34");
    await expectText(teacher.locator("tbody"), `${entrants[33]} Alunna 34`);
    await link(teacher, "Head to head").click();
    await teacher.locator(".tournament-map a").first().focus();
    expect(await teacher.locator(".tournament-map td").count()).toBe(32 * 32);
    await teacher.keyboard.press("End");
    const equals = entrants.toSorted((one, other) => one.localeCompare(other, "en"));
    await expect.poll(() => focused(teacher)).toMatch(`${equals[0]} against ${equals[33]}`);
    expect(await teacher.locator(".tournament-map td").count()).toBe(32 * 2);

    await link(teacher, "Projector").click();
    await teacher.locator(".tournament-ring").waitFor();
    expect(await teacher.content()).not.toContain("Alunna");
    await button(teacher, "Skip to the podium").click();
    await heading(teacher, "A tie for first place").waitFor();
    expect(await teacher.locator(".tournament-steps bdi").allInnerTexts()).toEqual(["34 tanks"]);
    expect(await teacher.content()).not.toContain("Alunna");
  });

  it("cancels one that is running", async () => {
    const admin = await openAsAdmin(open, site(), null);
    // 96,800 starts for every duel.
    const rows = "11111.22222\n".repeat(11);
    await api(admin, "POST", "/fields", { source: `name: Crowded\nlevels: 9000\n${rows}` });
    const tanks = await tanksOfClass(admin, 100);
    await admin.goto("/arena/tournaments/new");
    await admin.getByRole("radio", { name: "By name" }).check();
    await admin.getByLabel("Tank names").fill(tanks.join("\n"));
    await admin.getByText("Fields: Open ground").click();
    await admin.getByLabel("Crowded").check();
    await button(admin, "Start the tournament").click();
    await expectText(admin.locator(".tournament-progress"), /\d of 479,160,000 battles/);
    await button(admin, "Cancel the tournament").click();
    await button(admin, "Stop it for good").click();
    await admin.getByText("This tournament was cancelled.").waitFor();
    await admin.setViewportSize(PHONE.viewport);
    await expectAccessible(admin);
  });
});
