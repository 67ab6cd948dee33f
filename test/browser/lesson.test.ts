import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { openAsAdmin } from "./support/admin.ts";
import { activate, api, newPlayer } from "./support/arena.ts";
import { describeSite, expectAccessible, expectToFit, PHONE } from "./support/site.ts";
import { button, chooseFile, expectText, writeStrategy } from "./support/workshop.ts";

const SURNAMES = ["Rossi", "Bianchi", "D'Amico", "Nicolò", "=Verdi", "Müller"];
const NAMES = ["Anna", "Luca", "Zoë", "Omar", "Sara"];
const ROWS = SURNAMES.flatMap((surname) => NAMES.map((name) => `1\t${surname}\t${name}`));
const LIST = `Classe 3B\n\nN.\tCognome\tNome\n${ROWS.join("\n").replace("Rossi\tSara", "Rossi\tAnna")}`;
const SHADOWED = "if enemy ahead then move forward\nif enemy in line of fire then shoot\notherwise turn right";

async function downloaded(page: Page, trigger: Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger]);
  return readFileSync(await download.path(), "utf8");
}

describeSite("a lesson", (open, site) => {
  it("runs from a pasted list to an exported tournament", async () => {
    const teacher = await newPlayer(open, "Teacher");
    const admin = await openAsAdmin(open, site(), "/arena/admin/accounts");
    await button(admin, /Teacher/).click();
    await button(admin, "Make teacher").click();
    await button(admin.getByRole("dialog").last(), "Make teacher").click();
    await teacher.getByRole("link", { name: "Classes" }).click();
    await teacher.getByRole("link", { name: "New class" }).click();
    await teacher.getByLabel("Name of the class").fill("3B");
    await teacher.getByLabel("The list of names").fill(LIST);
    await expectText(teacher.locator(".list-preview li").nth(2), /same name/);
    await expectAccessible(teacher);
    await button(teacher, "Make the cards of 30 pupils").click();
    await expect.poll(() => teacher.locator(".login-code").count()).toBe(30);
    await teacher.reload();
    await teacher.locator(".login-cards .qr").first().waitFor();
    const codes = await teacher.locator(".login-code").allInnerTexts();
    await expectAccessible(teacher);
    await teacher.getByRole("link", { name: "To the dashboard" }).click();

    // One types the code, and two scan it.
    const anna = await open("/class");
    await anna.getByLabel("The code on your card").fill(codes[0].toLowerCase());
    await anna.keyboard.press("Enter");
    await anna.getByRole("link", { name: /First rule first/ }).click();
    await button(anna, "Move it above rule 1").click();
    await anna.getByRole("link", { name: "Next lesson" }).waitFor();
    await anna.getByRole("link", { name: "Workshop" }).click();
    await writeStrategy(anna, "if enemy in line of fire then shoot\nif enemy ahead then wait\notherwise move right");
    await button(anna, "Save version").click();
    for (const code of codes.slice(1, 3)) {
      const pupil = await open(`/class#${code}`, PHONE);
      await pupil.getByRole("link", { name: "Workshop" }).click();
      await writeStrategy(pupil, SHADOWED);
      await (code === codes[1] ? expectAccessible : expectToFit)(pupil);
    }

    await teacher.getByRole("heading", { name: "3B 3 of 30 here" }).waitFor();
    await teacher.locator(".pupil-row").first().getByRole("img", { name: "1 of 19 lessons solved" }).waitFor();
    await expectText(
      teacher.locator(".shared-mistakes"),
      /2 Strategy: “if enemy in line of fire then shoot” never fires\s+Rossi Luca, Rossi Zoë/,
    );
    await expectText(teacher.locator("aside"), /starter strategy \(2\): Rossi Luca, Rossi Zoë[\s\S]*not in use \(2\)/);
    await expectAccessible(teacher);
    await teacher.getByRole("link", { name: "Rossi Luca" }).click();
    await expectText(teacher.locator(".cards"), /never fires/);
    await teacher.goBack();

    await button(teacher, "Export and settings").click();
    const progress = await downloaded(teacher, button(teacher, "Progress, as CSV").click());
    expect(progress).toMatch(/^\ufeffReal name,.*\r\nRossi Anna,[^,]+,1,1,[\s\S]*"'=Verdi Anna"/);
    await teacher.keyboard.press("Escape");

    await teacher.getByRole("link", { name: "New tournament" }).click();
    await teacher.getByText("3 tanks · 3 duels").waitFor();
    await button(teacher, "Start the tournament").click();
    await teacher.getByRole("heading", { name: "Standings" }).waitFor();
    const standings = await downloaded(teacher, button(teacher, "Export CSV").click());
    expect(standings.trim().split("\n")).toHaveLength(4);
    expect(standings).toContain("Rossi Zoë");

    await expectText(anna.locator(".pupil-news"), "Your tank is in the tournament “3B”.");
    await expectAccessible(anna);
    await anna.getByRole("link", { name: "See how it does" }).click();
    await anna.getByText(/^Your place: \d of/).waitFor();

    // An invitation asks a pupil who is signed out for their card, and outlasts the scanning of it.
    const next = await api(teacher, "POST", "/tournaments", { audience: "classes" });
    const late = await open(`/arena/tournaments/join/${(await api(teacher, "GET", `/tournaments/${next.id}`)).code}`);
    await late.getByText(/This tournament is for a class/).waitFor();
    const scanned = await late.context().newPage();
    await scanned.goto(`/class#${codes[3]}`);
    await button(scanned, "Join").waitFor();

    await anna.goto("/arena/tournaments");
    await anna.getByRole("link", { name: /Finished/ }).waitFor();
    expect(await anna.locator(".pupil-news").innerText()).toBe("");
  });

  it("enters those who worked in this lesson and are offline, unless the teacher unticks them", async () => {
    const teacher = await openAsAdmin(open, site(), null);
    const { id, cards } = await api(teacher, "POST", "/classes", { name: "2C", pupils: ["Ada", "Bo", "Cy", "Dino"] });
    await open(`/class#${cards[0].code}`);
    await open(`/class#${cards[1].code}`);
    const cy = await open(`/class#${cards[2].code}`);
    await cy.locator(".lesson-list").first().waitFor();
    await activate(cy, "otherwise shoot");
    await button(cy, "Sign out").click();
    await cy.getByLabel("The code on your card").waitFor();
    await teacher.goto(`/arena/classes/${id}`);
    await teacher.getByRole("link", { name: "New tournament" }).click();
    const offline = teacher.getByRole("checkbox", { name: /offline now/ });
    await expectText(teacher.locator("form"), /offline now \(1\):\s+Cy\s/);
    await offline.uncheck();
    await teacher.getByText("2 tanks · 1 duel").waitFor();
    await teacher.getByLabel("Add those who are not here (1)").check();
    await teacher.getByText("3 tanks · 3 duels").waitFor();
    await teacher.getByLabel("Add those who are not here (1)").uncheck();
    await teacher.getByLabel("Leave out those still on the starter").check();
    await teacher.getByText("0 tanks · it takes 2 to 500").waitFor();
    await teacher.getByLabel("Leave out those still on the starter").uncheck();
    await offline.check();
    await expectAccessible(teacher);
    await button(teacher, "Start the tournament").click();
    await teacher.getByRole("heading", { name: "Standings" }).waitFor();
    expect((await teacher.locator("tbody .tournament-real-name").allInnerTexts()).sort()).toEqual(["Ada", "Bo", "Cy"]);
    await api(teacher, "DELETE", `/classes/${id}`);
  });

  it("a class comes from a workbook on a phone, and a new card signs out whoever has the old one", async () => {
    const teacher = await openAsAdmin(open, site(), "/arena/classes/new", PHONE);
    await chooseFile(button(teacher, /^Open an Excel/), "4A.xlsx", readFileSync("test/cases/lists/classes.xlsx"));
    await teacher.getByLabel("Sheet").selectOption("3A");
    await teacher.getByLabel("Name in row 3").fill("Fabbri Niccolò");
    await teacher.keyboard.press("Enter");
    await teacher.getByLabel("Enrol D'ANGELO ZOË").uncheck();
    await button(teacher, "Make the cards of 2 pupils").click();
    await expectText(teacher.locator(".login-name").first(), /Fabbri Niccolò\s+4A/);
    const codes = await teacher.locator(".login-code").allInnerTexts();

    const home = await open(`/class#${codes[0]}`, PHONE);
    await home.getByRole("link", { name: /Shoot when you can/ }).waitFor();

    await teacher.getByRole("link", { name: "To the dashboard" }).click();
    const otherTab = await teacher.context().newPage();
    await otherTab.goto(teacher.url());
    await teacher.getByRole("link", { name: "Login cards" }).click();
    await button(otherTab, "New card for Fabbri Niccolò").click();
    await expectText(otherTab.getByRole("dialog"), "The old card will stop working");
    await button(otherTab, "New card").click();
    await button(otherTab, "Print").waitFor();
    expect(await otherTab.locator(".login-code").innerText()).not.toBe(codes[0]);
    await home.getByText(/your teacher has made you a new card/).waitFor();
    await expect.poll(() => teacher.locator(".login-code").allInnerTexts()).toEqual([codes[1]]);
    await teacher.getByRole("link", { name: "To the dashboard" }).click();
    await expectToFit(teacher);
    await button(teacher, "Export and settings").click();
    await button(teacher, "Erase the class…").click();
    await button(teacher, "Erase the class").click();
    await teacher.getByRole("heading", { name: "Your classes" }).waitFor();
    expect(await api(teacher, "GET", "/classes")).toEqual({ classes: [] });
  });

  it("the cards carry the address that the teacher chooses", async () => {
    const teacher = await openAsAdmin(open, site(), null);
    const addresses = ["http://192.168.56.1:8080", "http://192.168.1.7:8080"];
    const json = { ...(await api(teacher, "GET", "/site")), address: addresses[0], addresses };
    await teacher.route("**/api/v1/site", (route) => route.fulfill({ json }));
    await teacher.goto("/arena/classes/new");
    await chooseFile(button(teacher, /^Open an Excel/), "1C.txt", "Riva Luca");
    await button(teacher, /^Make the card/).click();
    await teacher.getByLabel(/another address/).selectOption(addresses[1]);
    await teacher.reload();
    await teacher.getByRole("img", { name: `QR code for ${addresses[1]}/class#` }).waitFor();
  });

  it("a list that is too long is refused as a whole, with no line to look for", async () => {
    const teacher = await openAsAdmin(open, site(), "/arena/classes/new");
    await chooseFile(button(teacher, /^Open an Excel/), "school.csv", Buffer.from("Rossi Anna\n".repeat(2500)));
    expect(await teacher.getByRole("alert").innerText()).toMatch(/^school\.csv: this list has more than 2000 rows/);
  });
});
