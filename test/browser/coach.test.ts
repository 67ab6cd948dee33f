import { expect, it } from "vitest";
import { openAsAdmin } from "./support/admin.ts";
import { api } from "./support/arena.ts";
import { describeSite, expectAccessible, expectToFit, PHONE, visit } from "./support/site.ts";
import {
  button,
  chooseField,
  expectText,
  openMatchup,
  openStrategies,
  storedSource,
  writeStrategy,
} from "./support/workshop.ts";

const MINE = "# keep me\nif enemy in line of fire then shoot\notherwise climb\n";

describeSite("the coach", (open, site) => {
  it("teaches in three steps on a phone, and its edit scores what it promised", async () => {
    const page = await open("/tanks/workshop", PHONE);
    await chooseField(page, "lagoon");
    await writeStrategy(page, MINE);
    await page.getByRole("radio", { name: "Cards" }).check();
    await page
      .getByRole("img", { name: /^Worth \+\d+ points. Used on [1-9]\d?% of turns/ })
      .first()
      .waitFor();
    const words = page.locator(".coach-words");
    await button(page, "Ask the coach").tap();
    await expectText(words, /is worth [\d.]+ points.\s+Watch the battle/);
    await page.locator(".cards .pointed").waitFor();
    const [, goal] = /Goal: beat (\w+)/.exec(await page.locator(".desk h2").innerText());
    await expectText(page.locator(".matchup-bar"), `Against ${goal}`);
    await button(page, "What kind of change?").tap();
    expect(await page.locator(".proposed").count()).toBe(0);
    await button(page, "Show me").tap();
    await page.locator(".proposed").waitFor();
    await expectAccessible(page);
    await expectToFit(page);
    const [, promised] = /to exactly ([\d.]+%)/.exec(await words.innerText());
    expect(await storedSource(page)).toBe(MINE);
    await button(page, "IT: Italiano").tap();
    await expectText(words, /regola \d/);
    await button(page, "EN: English").tap();

    await button(page, "Apply").tap();
    await expectText(page.locator(".score-total"), promised);
    expect(await storedSource(page)).toContain("# keep me");
    await button(page, "Add a rule").scrollIntoViewIfNeeded();
    expect((await page.locator(".score-total").boundingBox()).y).toBeGreaterThanOrEqual(0);
    await button(page, "Take it back").tap();
    expect(await storedSource(page)).toBe(MINE);

    await button(page, "Ask the coach").tap();
    await button(page, "Undo").tap();
    await button(page, "Ask the coach").waitFor();
    expect(await page.locator(".cards .pointed").count()).toBe(0);
  });

  it("goes from where it loses to the turning point, and breeds a nemesis into the score", async () => {
    const page = await open("/tanks/workshop");
    await chooseField(page, "lagoon");
    await writeStrategy(page, MINE);
    await button(page, "Where it loses").click();
    await expectText(page.getByRole("dialog"), /shot [\d.]+%/);
    await expectAccessible(page);
    await button(page, /^From 0,0: \d+% lost/).click();
    await button(page, "Turning point").click();
    await expectText(page.locator(".commentary"), /^Rule \d chose .* would have won/);
    expect(await page.locator(".ghost").count()).toBe(1);
    for (const [next, winner] of [
      ["See it", /My tank wins/],
      ["Back to the real battle", /(Wader|Lookout|Smuggler|Admiral) wins/],
    ]) {
      await button(page, next).click();
      await button(page, "Skip to the verdict").click();
      await expectText(page.locator(".verdict"), winner);
    }

    await button(page, "Find my weakness").click();
    await page.locator("dialog .rule-list").waitFor();
    await button(page, /^(Stop, and take|Add it)/).click();
    await button(page, /^Nemesis of My tank: \d+ won/).waitFor();
    await page.reload();
    await page.getByText("Its rules").click();
    await button(page, "Take it out of the score").click();
    expect(await page.locator(".score-row").count()).toBe(4);
    await openStrategies(page);
    await expectText(page.locator(".strategy-list"), "Nemesis of My tank");
  });

  it("scores on the ladder's fields or any one alone, and samples melees", async () => {
    const page = await open("/tanks/workshop");
    await button(page, "Back to the ladder's fields at level 1").click();
    await openMatchup(page);
    await page.getByLabel("Level of tank 1").fill("3");
    await page.keyboard.press("Escape");
    await writeStrategy(page, MINE);
    await expectText(page.locator(".field-shares"), /level 3\s+Island\s+31%[\s\S]*Lagoon\s+40%[\s\S]*Sandbar\s+36%/);
    await expectText(page.locator(".field-shares .weakest"), /^Island/);
    await expectAccessible(page);
    await button(page, /^Lagoon/).click();
    await expectText(page.locator(".score-total"), /^(39\.[5-9]|40\.[0-4])/);

    await button(page, "Back to the ladder's fields at level 3").click();
    await openMatchup(page);
    await button(page, "Add a tank").click();
    await page.keyboard.press("Escape");
    await expectText(page.locator(".score-method"), /^A sample of 8,192 melees/);
    await button(page, /^Melee of 3: .* Watch a defeat/).click();
    await button(page, "Skip to the verdict").click();
    await expectText(page.locator(".verdict"), /(Wader|Admiral) wins/);
  });

  it("gives a class as much as its teacher allows, and nothing in a lesson", async () => {
    const teacher = await openAsAdmin(open, site(), null);
    const { id, cards } = await api(teacher, "POST", "/classes", { name: "1A", pupils: ["Ada"] });
    await api(teacher, "PATCH", `/classes/${id}`, { coach: "hints" });
    const page = await open(`/class#${cards[0].code}`);
    await page.getByRole("link", { name: /Shoot when you can/ }).click();
    await page.locator(".rule-card").waitFor();
    expect(await page.locator(".coach, .scrubber-flag").count()).toBe(0);
    await visit(page, "/tanks/workshop");
    await button(page, "Ask the coach").click();
    await button(page, "What kind of change?").click();
    await button(page, "I'll try it myself").waitFor();
    await api(teacher, "PATCH", `/classes/${id}`, { coach: "off" });
    await page.locator(".coach").waitFor({ state: "detached" });
  });
});
