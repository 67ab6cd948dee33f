import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeSite, expectAccessible, LAPTOP, MOVING, PHONE, visit } from "./support/site.ts";
import { button, chooseFile, expectText, writeStrategy } from "./support/workshop.ts";

const REPLAY = readFileSync("test/golden/tanks-duel-v1.json", "utf8");

describeSite("watching battles", (open) => {
  it("goes from the home page to a battle played to its end", async () => {
    const page = await open("/", MOVING);
    // It chooses the start. From some, the battle lasts all 500 turns.
    await page.evaluate("Math.random = () => 0.5");
    await page.getByRole("link", { name: "Open the workshop" }).click();
    await page.getByLabel("Speed").selectOption("16");
    await button(page, "Fight!").click();
    await page.locator(".verdict").waitFor({ timeout: 90_000 });
    await expectText(page.locator(".commentary [role=status]"), /(wins|A draw)\. (A shot destroyed|Time ran out)/);
  });

  it("finds through why? the rule behind a defeat", async () => {
    const page = await open("/tanks/workshop");
    await writeStrategy(page, "if was hit and enemy distance > 9 then reverse\nif turn > 1 then wait\notherwise shoot");
    await page.getByLabel("Field", { exact: true }).selectOption("open");
    await button(page, /^Hunter: 0 won, 0 drawn, 2,048 lost. Watch a defeat/).click();
    await page.keyboard.press("End");
    await expectText(page.locator(".verdict"), /Hunter wins\. A shot destroyed My tank/);
    await button(page, /^Explain its last move/).click();
    await expectText(page.locator(".why-rules .failed"), /Failed: enemy distance > 9 \(it was [123]\)/);
    await expectText(page.locator(".why-rules .fired"), /if turn > 1 then wait/);
    await expectText(page.locator(".code-lit"), /if turn > 1 then wait/);
    await button(page, "Go to the next firing of rule 3").click();
    await expectText(page.locator(".why-choice"), /Turn 1: My tank chose “shoot”/);
    await button(page, "IT: Italiano").click();
    await expectText(page.locator(".why-choice"), /Turno 1: .*spara/);
  });

  it("leaves the field where it is when why? opens on a phone", async () => {
    const page = await open("/tanks/workshop", PHONE);
    await button(page, /^Hunter: .* Watch a defeat/).tap();
    await button(page, "Skip to the verdict").tap();
    const before = await page.locator(".stage-field").boundingBox();
    await button(page, /^Explain its last move/).tap();
    await page.locator(".why-rules .fired").waitFor();
    expect((await page.locator(".stage-field").boundingBox())?.y).toBe(before?.y);
  });

  it("says when a battle repeats, and offers the verdict", async () => {
    const page = await open("/tanks/lessons/shoot");
    await button(page, "Watch one that fails").click();
    await button(page, "See the verdict").click();
    await expectText(page.locator(".verdict"), /A draw\. Time ran out at turn 500/);
  });

  it("opens a replay from the command line, and names what is wrong with a bad one", async () => {
    const page = await open("/tanks/replay");
    const opener = button(page, "Open a replay");
    await chooseFile(opener, "new.json", REPLAY.replace('"version": 1', '"version": 7'));
    await expectText(page.getByRole("alert"), /new.json, line 3, column 14: a newer Caselle/);
    await chooseFile(opener, "duel.json", REPLAY.replace("gambler", "<i>g</i>"));
    await button(page, "Next hit").click();
    await expectText(page.locator(".commentary > p"), /<i>g<\/i>/);
    await page.getByRole("slider").fill("3");
    await page.keyboard.press("ArrowLeft");
    expect(await page.getByRole("slider").inputValue()).toBe("2");
    for (const overlay of ["Range", '"+" sensor', "Half-fields"]) await button(page, overlay).click();
    expect(await page.locator(".overlay-sensor").count()).toBeGreaterThan(1);
    await chooseFile(opener, "cut.json", REPLAY.slice(0, 300));
    await expectText(page.getByRole("alert"), /ends too soon/);
    await page.getByRole("heading", { name: "duel.json" }).waitFor();
  });

  it("keeps an open replay, with its rules, through a reload", async () => {
    const page = await open("/tanks/replay");
    await chooseFile(button(page, "Open a replay"), "duel.json", REPLAY);
    await button(page, /^Explain its last move/).click();
    const explained = await page.locator(".why-rules").innerText();
    await page.reload();
    await page.getByRole("heading", { name: "duel.json" }).waitFor();
    await button(page, /^Explain its last move/).click();
    await page.locator(".why-rules .fired").waitFor();
    expect(await page.locator(".why-rules").innerText()).toBe(explained);
  });

  it("compares two versions, and opens a lost start where they part", async () => {
    const page = await open("/tanks/workshop");
    await writeStrategy(page, "otherwise wait");
    await button(page, "Save version").click();
    await page.getByRole("link", { name: "Compare" }).click();
    await page.getByRole("heading", { name: /The new one is worse/ }).waitFor();
    await button(page, /show the starts now lost against Hunter/).click();
    await expectText(page.locator(".parting"), /Against Hunter: start 1 of[\s\S]*They part in turn 1/);
    await expectText(page.locator(".why-choice"), /Turn 1: New chose “wait”/);
    await page.getByRole("radio", { name: "Old: won" }).check();
    await button(page, "Skip to the verdict").click();
    await expectText(page.locator(".verdict"), /Old wins/);
  });

  it("plays a practice battle of eight, with its own settings", async () => {
    const page = await open("/tanks/practice");
    for (let added = 0; added < 4; added++) await button(page, "Add a tank").click();
    await page.getByLabel("Level of tank 8").fill("20");
    await page.getByLabel("Turn limit").fill("2");
    await button(page, "Skip to the verdict").click();
    await expectText(page.locator(".verdict"), /Time ran out at turn 2/);
    await expectText(page.locator(".gauges li").nth(7), /\/60/);
  });

  it("judges a lesson as it is mended, and remembers it", async () => {
    const page = await open("/tanks/lessons/order", { locale: "it-IT" });
    await expectText(page.locator(".goal"), /0 partenze su 128/);
    await button(page, "Spostala sopra la regola 1").click();
    await page.getByRole("link", { name: "Prossima lezione" }).waitFor();
    await button(page, "EN: English").click();
    await page.goto("/tanks/lessons");
    await expectText(page.locator(".page"), /1 of 16 solved/);
  });

  it.each([
    ["an Italian phone, by day", { ...PHONE, locale: "it-IT" }],
    ["an English laptop, by night", { ...LAPTOP, colorScheme: "dark" as const }],
  ])("axe finds nothing and nothing scrolls sideways on %s", async (_, device) => {
    const page = await open("/", device);
    const pages = {
      "/": ".goose-board svg",
      "/nowhere": ".dead-end",
      "/tanks/lessons": ".lesson-list",
      "/tanks/lessons/order": ".rule-card .notice",
      "/tanks/compare?old=sentry&new=dodger": ".why-rules",
      "/tanks/practice": "input[type=number] >> nth=4",
      "/tanks/replay": "input[type=file] >> xpath=..",
      "/tanks/reference": ".reference",
      "/tanks/workshop": ".rule-worth",
    };
    for (const [path, ready] of Object.entries(pages)) {
      await visit(page, path);
      await page.locator(ready).first().waitFor();
      await expectAccessible(page);
    }
    for (const opener of [".why-ask", ".chip", ".chip.action", ".rule-tools > :last-child", ".draft-bar .icon-only"]) {
      await page.locator(opener).first().click();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
    }
    await writeStrategy(page, `# ${"long".repeat(40)}\nif enemy ahaed then shoot\notherwise wait`);
    await page.locator(".remarks .error").waitFor();
    await expectAccessible(page);
  });
});
