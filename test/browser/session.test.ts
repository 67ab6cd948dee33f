import { expect, it } from "vitest";
import { openAsAdmin } from "./support/admin.ts";
import { api, fromMenu, newPlayer, PASSWORD } from "./support/arena.ts";
import { describeSite, expectAccessible, PHONE, visit } from "./support/site.ts";
import { button, editorOf, expectText, openStrategies, writeStrategy } from "./support/workshop.ts";

async function anotherTab(page, path: string) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}
const allHeldBy = async (page) =>
  (await page.content()) + (await page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])"));
const cardForm = (page) => page.getByLabel("The code on your card");

describeSite("a shared browser", (open, site) => {
  it("follows one pupil after another in every tab, and each pupil from device to device", async () => {
    const teacher = await openAsAdmin(open, site(), null);
    const { cards } = await api(teacher, "POST", "/classes", { name: "1A", pupils: ["Ada", "Bo"] });
    const first = await open(`/class#${cards[0].code}`);
    await button(first, "Sign out").waitFor();
    const second = await anotherTab(first, "/tanks/lessons/shoot");
    const phone = await open(`/class#${cards[0].code}`, PHONE);
    await phone.getByRole("link", { name: /Shoot when you can/ }).click();
    await phone.locator(".rule-card").waitFor();

    await writeStrategy(second, "# secret\nif enemy in line of fire then shoot\notherwise turn right");
    const attempt = async () => (await api(phone, "GET", "/me/lessons")).attempts[0];
    await expect.poll(attempt).toMatchObject({ solved: true });
    await phone.getByRole("radio", { name: "Text" }).check();
    await expect.poll(() => editorOf(phone).innerText(), { timeout: 5000 }).toContain("# secret");
    // With the phone cut off, both go on.
    await phone.context().setOffline(true);
    await writeStrategy(phone, "otherwise wait");
    await second.keyboard.insertText(" ");
    await expect.poll(attempt).toMatchObject({ source: expect.stringMatching(/ $/) });
    await phone.context().setOffline(false);
    await expectText(phone.getByRole("alert"), /on another device/);
    await expectAccessible(phone);
    await button(phone, "The other one").click();
    await expectText(editorOf(phone), /# secret/);

    await button(first, "Sign out").click();
    await cardForm(second).waitFor();
    await cardForm(first).fill(cards[1].code);
    await first.keyboard.press("Enter");
    await expectText(second.locator(".masthead-account"), cards[1].tankName);
    await visit(second, "/tanks/lessons/shoot");
    await expectText(editorOf(second), /^otherwise turn right/);
    expect(await button(second, "Undo").count()).toBe(0);
    expect(await allHeldBy(second)).not.toContain("# secret");

    // One page keeps a card's session going, through a reload too. The last to close ends it.
    await second.close();
    await first.reload();
    await button(first, "Sign out").waitFor();
    // A browser that quits may never save that its pages have closed.
    await first.evaluate("Storage.prototype.setItem = () => {}");
    await first.goto("about:blank");
    await first.goBack();
    await first.getByText("when the browser was closed").waitFor();
    await expect.poll(() => api(first, "GET", "/me")).toMatchObject({ player: null });
  });

  it("keeps no names or cards of an erased class, and says why a session ended", async () => {
    const teacher = await openAsAdmin(open, site(), "/arena/classes/new");
    await teacher.getByLabel("Name of the class").fill("2B");
    await teacher.getByLabel("The list of names").fill("Fabbri Eva\nGalli Ugo");
    await button(teacher, /^Make the cards/).click();
    const code = await teacher.locator(".login-code").first().innerText();
    const other = await anotherTab(teacher, teacher.url().replace("/cards", ""));
    await visit(teacher, "/arena");
    await button(other, "Export and settings").click();
    await button(other, "Erase the class…").click();
    await button(other, "Erase the class").click();
    await expect.poll(() => allHeldBy(teacher), { timeout: 5000 }).not.toMatch(new RegExp(`Fabbri|${code}`));

    const player = await newPlayer(open, "Cleo");
    await player.locator(".tank-card").waitFor();
    const { account } = (await api(player, "GET", "/me")).player;
    await api(teacher, "PATCH", `/admin/accounts/${account.id}`, { suspended: true });
    await expectText(player.locator(".gate"), /You were signed out.*suspended[\s\S]*Forgotten the password/);
  });

  it("sends typing from any page, asks before Sign out discards it, and leaves no rules behind", async () => {
    const page = await newPlayer(open, "Dino");
    await page.locator(".tank-card-foot a").click();
    const id = (await api(page, "GET", "/me")).player.activeStrategy.id;
    await writeStrategy(page, "# first");
    await page.context().setOffline(true);
    await page.keyboard.insertText(" secret");
    await page.getByRole("link", { name: "Fight", exact: true }).click();
    await page.getByText("will not fight").waitFor();
    await page.context().setOffline(false);
    await expect.poll(async () => (await api(page, "GET", `/strategies/${id}`)).draft).toBe("# first secret");

    await visit(page, `/arena/garage/${id}`);
    await openStrategies(page);
    await page.getByRole("link", { name: "Compare with version 1" }).click();
    await page.getByRole("heading", { name: /The new one/ }).waitFor();
    expect(await page.evaluate("JSON.stringify(history.state)")).not.toContain("secret");
    await page.goBack();
    await editorOf(page).waitFor();
    await page.context().setOffline(true);
    await writeStrategy(page, "# second secret");
    await page.getByRole("link", { name: "Fight", exact: true }).click();
    await fromMenu(page, "Sign out");
    await expectText(page.getByRole("dialog").last(), /# second secret/);
    await expectAccessible(page);
    await button(page, "Discard it and sign out").click();
    await page.getByText("You have signed out.").waitFor();
    expect(await allHeldBy(page)).not.toContain("secret");
    await page.context().setOffline(false);
    await page.getByLabel("Name", { exact: true }).fill("Dino");
    await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await button(page.locator("main"), "Sign in").click();
    await page.locator(".tank-card").waitFor();
  });

  it("loses no text to a conflict, a deletion or a namesake", async () => {
    const page = await newPlayer(open, "Eva", "");
    const { id } = await api(page, "POST", "/strategies", { name: "My tank", source: "otherwise wait" });
    await page.goto("/tanks/workshop");
    await openStrategies(page);
    await button(page, "New").click();
    await expectText(page.locator(".strategy-name"), "My tank 2");
    // What a restore replaces is kept as version 2, but is not left as the one that would fight.
    await writeStrategy(page, "otherwise turn left");
    await openStrategies(page);
    await button(page, "Restore version 1").click();
    await button(page, "Version 3").waitFor();
    await expectText(editorOf(page), /line of fire/);

    await visit(page, `/arena/garage/${id}`);
    await expectText(page.locator(".strategy-name"), /^My tank\s*$/);
    // Otherwise the page may hear of the change first, and follow it.
    await page.route("**/api/v1/strategies/*", (route) => route.abort());
    await api(page, "PATCH", `/strategies/${id}`, { revision: 1, draft: "otherwise reverse" });
    await writeStrategy(page, "otherwise shoot");
    await page.unrouteAll();
    await button(page, "This one").waitFor();
    await openStrategies(page);
    await button(page, "Restore version 1").click();
    await expectText(page.getByRole("dialog"), /first choose which/);
    await page.getByLabel("Name", { exact: true }).fill("Renamed");
    await button(page, "Rename").click();
    await expectText(page.locator(".strategy-name"), "Renamed");

    await api(page, "DELETE", `/strategies/${id}`);
    await button(page, "Keep a copy").click();
    await expectText(page.locator(".strategy-name"), "(copy)");
    await expectText(editorOf(page), "otherwise shoot");
  });

  it("warns of a full storage for as long as anything is unsaved", async () => {
    const page = await open("/tanks/workshop");
    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 512; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {}
      }
      localStorage.removeItem("filler 512");
    });
    await writeStrategy(page, `# ${"long ".repeat(600)}`);
    const warning = page.getByText("is not saving your work");
    await warning.waitFor();
    await page.getByRole("radio", { name: "Cards" }).check();
    expect(await warning.count()).toBe(1);
    const other = await anotherTab(page, "/goose");
    await other.evaluate(() => {
      const strategies = [{ id: 7, name: "B", source: "", versions: [] }];
      localStorage["caselle.tanks.drafts"] = JSON.stringify({ version: 1, value: { current: 7, strategies } });
    });
    await openStrategies(page);
    await expectText(page.getByRole("dialog"), /\bB\b/);
    await page.keyboard.press("Escape");
    await page.evaluate("localStorage.clear()");
    await page.getByRole("radio", { name: "Text" }).check();
    await warning.waitFor({ state: "detached" });
    expect(await page.evaluate("JSON.stringify(localStorage)")).toContain("long long");
  });
});
