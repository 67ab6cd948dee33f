import { expect, it } from "vitest";
import { openAsAdmin } from "./support/admin.ts";
import { api } from "./support/arena.ts";
import { describeSite, expectAccessible, PHONE } from "./support/site.ts";
import { button, chooseField, editorOf, expectText, storedSource, writeStrategy } from "./support/workshop.ts";

describeSite("the tide", (open, site) => {
  it("warns of drowning, takes the new words on cards and in text, and shows the water and the mode", async () => {
    const page = await open("/tanks/workshop", { ...PHONE, colorScheme: "dark" });
    await chooseField(page, "island");
    await writeStrategy(page, "if turn = 2 turn left");
    await button(page, "Add “then”").tap();
    await page.getByText("can never reach high ground").first().waitFor();
    expect(await page.locator(".score-row").allInnerTexts()).toMatchObject(
      [/^Wader/, /^Lookout/, /^Smuggler/, /^Admiral/].map((name) => expect.stringMatching(name)),
    );

    await page.getByRole("radio", { name: "Cards" }).check();
    await button(page, "turn left").tap();
    await page.getByRole("checkbox", { name: "and switch to…" }).check();
    await page.getByLabel("Mode").fill("then");
    await button(page, "Done").tap();
    await page.getByLabel("Mode").fill("Nap");
    await button(page, "Done").tap();
    await page.getByRole("radio", { name: "Text" }).check();
    await editorOf(page).press("Control+End");
    for (const [typed, offer] of [
      ["if not mode n", "mode nap"],
      ["then wait and sw", "and switch to start"],
    ]) {
      await page.keyboard.type(typed);
      await page.getByRole("option", { name: offer, exact: true }).click();
    }
    expect(await storedSource(page)).toBe(
      "if turn = 2 then turn left and switch to nap\nif not mode nap then wait and switch to start",
    );

    await writeStrategy(page, "if not mode nap then wait and switch to nap");
    await page.locator(".score [aria-busy=false]").waitFor();
    await button(page, /^Lookout: /).tap();
    await button(page, "Skip to the verdict").tap();
    await expectText(page.locator(".verdict"), /The water sank My tank in turn (18|23)/);
    await expectText(page.locator(".gauges .mode-chip"), "nap");
    expect(await page.locator(".battle-view .sunken").count()).toBe(1);
    expect(await page.locator(".scrubber-rise").count()).toBeGreaterThan(0);
    await button(page, /^Explain its last move/).tap();
    await expectText(page.locator(".why-rules .failed"), "not mode nap (it was nap)");
    await page.getByRole("radio", { name: "Cards" }).check();
    await expectAccessible(page);
  });

  it("an administrator paints high ground, times and previews the flood, and saves it", async () => {
    const page = await openAsAdmin(open, site(), "/arena/admin/fields/new");
    await page.getByRole("application").focus();
    for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "^"]) await page.keyboard.press(key);
    await page.getByLabel("Tide after turn").fill("7");
    await page.getByLabel("Rises every").fill("2");
    await page.getByRole("slider").fill("3");
    expect(await page.getByRole("slider").getAttribute("aria-valuetext")).toBe("turn 12");
    expect(await page.locator(".sea-wave").count()).toBe(3);
    await page.reload();
    await button(page, "Save draft").click();
    await page.waitForURL(/fields\/\d+$/);
    const { fields } = await api(page, "GET", "/admin/fields");
    expect(fields.at(-1).source).toMatch(/^tide: after 7 every 2\n\n11\.+\n1\.+\n\.\.\^/);
  });
});
