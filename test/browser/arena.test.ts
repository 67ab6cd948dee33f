import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { activate, api, fromMenu, newPlayer, PASSWORD, signUpHere } from "./support/arena.ts";
import { describeSite, expectAccessible, expectToFit, PHONE } from "./support/site.ts";
import { button, editorOf, expectText, openStrategies, storedSource, writeStrategy } from "./support/workshop.ts";

// One square of ground more than a tank that waits, on any field: a certain win.
const STEPPER = "if obstacle ahead then turn right\notherwise step forward";

describeSite("the arena", (open, site) => {
  it("plays a ranked battle: levels move, the other player hears of it, and rules stay secret", async () => {
    const [ada, bo] = [await newPlayer(open, "Ada"), await newPlayer(open, "Bo", "/arena", PHONE)];
    await activate(bo, "if my bombs = 7777 then shoot");
    await ada.getByRole("link", { name: "Workshop" }).click();
    await openStrategies(ada);
    await button(ada, "New").click();
    await button(ada, "Use this strategy").waitFor();
    await writeStrategy(ada, STEPPER);
    await button(ada, "Use this strategy").click();
    await ada.getByRole("link", { name: "Go and fight" }).click();

    const answers: Promise<string>[] = [];
    ada.on("response", (response) => answers.push(response.text().catch(() => "")));
    await ada.getByLabel("The tank's name").fill("bo");
    await button(ada, "Challenge").click();
    await expectText(ada.getByRole("dialog"), /Bo is at level 1[\s\S]*Ranked/);
    await button(ada, "Fight!").click();
    await button(ada, "Skip to the verdict").click();
    await expectText(ada.locator(".battle-result"), /Ada\s+level 1 → 2\s+Win\s+Bo\s+level 1\s+Defeat/);
    await ada.keyboard.press("w");
    await expectText(ada.locator(".why-rules .fired"), /turn right|step forward/);
    await button(ada, /^Bo/).click();
    await ada.keyboard.press("w");
    await expectText(ada.locator(".why"), /does not hold this tank's rules/);
    expect((await Promise.all(answers)).join()).not.toContain("bombs = 7777");
    await expectAccessible(ada);
    await api(ada, "PUT", "/me/tank", { name: "Comet" });
    await expectText(ada.locator(".battle-result"), /Comet/);
    await api(ada, "PUT", "/me/tank", { name: "Ada" });

    await expectText(bo.locator(".arena-news"), /While you were away[\s\S]*challenged once[\s\S]*against Ada/);
    await expectAccessible(bo);
    await button(bo, "Got it").click();
    await bo.locator(".arena-news").waitFor({ state: "detached" });

    const stranger = await open(await ada.getByLabel("Link to this replay").inputValue(), PHONE);
    await stranger.getByRole("link", { name: "Ada" }).click();
    await stranger.getByRole("img", { name: /From level 1 to level 2/ }).waitFor();
    await expectAccessible(stranger);

    await ada.getByRole("link", { name: "Fight", exact: true }).click();
    await ada.getByRole("link", { name: "Ladder" }).click();
    await expectText(ada.getByRole("row").nth(1), /1\s+Ada\s+2\s+1 \/ 0 \/ 0/);
    await expectAccessible(ada);
    await button(ada, "Challenge Bo").click();
    await expectText(ada.getByRole("dialog"), /Friendly[\s\S]*of a lower level/);
  });

  it("moves the browser's strategy into a new account, where it fights in place of the starter", async () => {
    const page = await open("/tanks/workshop");
    await writeStrategy(page, "# mine\notherwise shoot");
    await page.getByRole("link", { name: "Fight", exact: true }).click();
    await signUpHere(page, "Cleo");
    await page.route("**/me/work", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(page, /^Yes, move it/).click();
    await expectText(page.getByRole("alert"), /did not answer/);
    expect(await storedSource(page)).toContain("# mine");
    await button(page, /^Yes, move it/).click();
    await page.getByRole("link", { name: "My tank" }).click();
    await expectText(editorOf(page), /# mine/);
    await page.getByText("Your tank fights with this strategy.").waitFor();
    expect((await api(page, "GET", "/strategies")).strategies).toHaveLength(2);
    expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain("# mine");
  });

  it("never lets two tabs overwrite each other", async () => {
    const one = await newPlayer(open, "Dino");
    await one.locator(".tank-card-foot a").click();
    await writeStrategy(one, "otherwise wait");
    await button(one, "Save version").click();
    await button(one, "Version 2").waitFor();
    const other = await one.context().newPage();
    await other.goto(one.url());
    // A tab follows the others as soon as it hears of them, so a conflict needs one that cannot hear.
    await one.route("**/api/v1/strategies/*", (route) => route.abort());
    await writeStrategy(other, "otherwise reverse");
    await button(other, "Save version").click();
    await button(other, "Version 3").waitFor();

    await writeStrategy(one, "otherwise shoot");
    await one.unrouteAll();
    await expectText(one.getByRole("alert"), /changed in another tab/);
    await button(one, "Both: mine as a copy").click();
    await expectText(editorOf(one), /otherwise reverse/);
    const { strategies } = await api(one, "GET", "/strategies");
    const sources = await Promise.all(
      strategies.map(async ({ id }) => (await api(one, "GET", `/strategies/${id}`)).source.trim()),
    );
    expect(sources).toEqual(["otherwise reverse", "otherwise shoot"]);

    await openStrategies(one);
    await one.getByRole("link", { name: "Compare with version 1" }).click();
    await one.getByRole("heading", { name: /The new one is worse/ }).waitFor();
  });

  it("plays a lobby of four, with a house tank, on every screen together", async () => {
    const host = await newPlayer(open, "Fede", "/arena/lobbies");
    await button(host, "Open a lobby").click();
    const code = await host.locator(".invitation-code").innerText();
    await expectText(host.locator(".invitation"), /npm run lan/);

    const byCode = await newPlayer(open, "Gaia", "/arena/lobbies", PHONE);
    await byCode.getByLabel("Lobby code").fill(code.toLowerCase());
    await button(byCode, "Join").click();
    const guests = [byCode];
    for (const name of ["Ivo", "Lia"]) {
      const byLink = await open(`/arena/lobbies/${code}`, PHONE);
      await signUpHere(byLink, name);
      await button(byLink, "Join this lobby").click();
      guests.push(byLink);
    }
    await host.getByRole("heading", { name: "Tanks: 4 of 8" }).waitFor();
    await button(host, "Add").click();
    await host.getByRole("heading", { name: "Tanks: 5 of 8" }).waitFor();
    await host.getByLabel("Make all levels equal").click();
    await host.getByLabel("Level", { exact: true }).fill("12");
    await byCode.getByText("Everybody fights at level 12.").waitFor();
    await expectAccessible(host);
    await expectToFit(byCode);

    // The guests' pages must find their way back by themselves.
    await site().restart();
    for (const guest of guests) await button(guest, "I am ready").click();
    await button(host, "Start the battle").click();
    const verdicts = [];
    for (const page of [host, ...guests]) {
      await page.locator(".battle-view").waitFor();
      await page.getByRole("slider").press("End");
      verdicts.push(await page.locator(".verdict").innerText());
    }
    expect(new Set(verdicts).size).toBe(1);
    await expectText(host.locator(".gauges"), /Fede[\s\S]*\/36[\s\S]*Hunter \(house\)/);
    await button(host, "Rematch").click();
    await button(byCode, "I am ready").waitFor();
  });

  it("renames the tank, changes the password, exports and deletes", async () => {
    const page = await newPlayer(open, "Max", "/arena/garage", PHONE);
    await openStrategies(page);
    await page.getByText("Fights for you").waitFor();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await fromMenu(page, "Your account");
    await page.getByLabel("Your tank's name").fill("Città 7");
    await button(page, "Rename").click();
    await page.getByLabel("Current password").fill(PASSWORD);
    await page.getByLabel("New password").fill("short");
    await button(page, "Change the password").click();
    await expectText(page.getByRole("alert"), /8 characters/);
    await page.getByLabel("New password").fill("eight geese");
    await button(page, "Change the password").click();
    await page.getByText("The password is changed").waitFor();
    await expectAccessible(page);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download my data").click()]);
    expect(JSON.parse(readFileSync(await download.path(), "utf8")).tank.name).toBe("Città 7");

    await fromMenu(page, "Sign out");
    await page.getByLabel("Name", { exact: true }).fill("max");
    await page.getByLabel("Password", { exact: true }).fill("eight geese");
    await expectAccessible(page);
    await button(page.locator("main"), "Sign in").click();
    await page.getByRole("heading", { name: "Città 7" }).waitFor();
    await fromMenu(page, "Your account");
    await button(page, "Delete my account").click();
    await page.getByRole("dialog").getByLabel("Password").fill("eight geese");
    await button(page, "Delete it for good").click();
    await page.getByRole("heading", { name: "Fight other players" }).waitFor();
    await page.goto(`/arena/tanks/${encodeURIComponent("Città 7")}`);
    await page.getByRole("alert").waitFor();
  });

  it("makes the administrator from the one-time link, once", async () => {
    const page = await open(site().setupUrl);
    await page.getByLabel("Name", { exact: true }).fill("Nora");
    await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await button(page, "Create the account").click();
    await page.getByRole("link", { name: "Admin", exact: true }).waitFor();
    const late = await open(site().setupUrl);
    await late.getByText("already has an administrator").waitFor();
    const player = await newPlayer(open, "Olga", "/arena/admin");
    await expectText(player.getByRole("alert"), /Only administrators/);
  });
});
