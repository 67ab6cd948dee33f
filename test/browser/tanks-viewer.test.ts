import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parseReplay, playBattle, printReplay } from "../../src/tanks/index.ts";
import { activate, api, newPlayer } from "./support/arena.ts";
import { describeSite, expectAccessible, LAPTOP, MOVING, PHONE, visit } from "./support/site.ts";
import { button, chooseField, chooseFile, expectText, openMatchup, writeStrategy } from "./support/workshop.ts";

const REPLAY = readFileSync("test/golden/tanks-duel-v1.json", "utf8");
/** Face to face, the tank that is one shot late loses. */
const LOST = printReplay(
  playBattle(
    [
      { name: "Late", strategy: "if turn > 1 then shoot\notherwise wait" },
      { name: "Gunner", strategy: "otherwise shoot" },
    ],
    {
      starts: [
        { x: 0, y: 0, heading: "east" },
        { x: 2, y: 0, heading: "west" },
      ],
    },
  ),
  { strategies: "all" },
);

describeSite("watching battles", (open) => {
  it("goes from the home page to a battle played to its end", async () => {
    const page = await open("/", MOVING);
    // It chooses the start. From some, the battle lasts all 500 turns.
    await page.evaluate("Math.random = () => 0.5");
    await page.getByRole("link", { name: "Open the workshop" }).click();
    await button(page, "More controls").click();
    await page.getByLabel("Speed").selectOption("16");
    await button(page, "Fight!").click();
    await page.locator(".verdict").waitFor({ timeout: 90_000 });
    await expectText(page.locator(".commentary [role=status]"), /(wins|A draw)\. (A shot destroyed|Time ran out)/);
  });

  it("finds through why? the rule behind a defeat", async () => {
    const page = await open("/tanks/workshop");
    await writeStrategy(page, "if was hit and enemy distance > 9 then reverse\nif turn > 1 then wait\notherwise shoot");
    await chooseField(page, "open");
    await button(page, /^Hunter: 0 won, 0 drawn, 2,048 lost. Watch a defeat/).click();
    await page.keyboard.press("End");
    await expectText(page.locator(".verdict"), /Hunter wins\. A shot destroyed My tank/);
    await button(page, /^Explain its last move/).click();
    await expectText(page.locator(".why-rules .failed"), /Not true: enemy distance > 9 \(it was [123]\)/);
    await expectText(page.locator(".why-rules .fired"), /if turn > 1 then wait/);
    await expectText(page.locator(".code-lit"), /if turn > 1 then wait/);
    await button(page, "Go to the next use of rule 3").click();
    await expectText(page.locator(".why-choice"), /Turn 1: My tank chose “shoot”/);
    await button(page, "IT: Italiano").click();
    await expectText(page.locator(".why-choice"), /Turno 1: .*spara/);
  });

  it("leaves the field where it is when why? opens on a phone", async () => {
    const page = await open("/tanks/workshop", PHONE);
    await button(page, /^Hunter: .* Watch a defeat/).tap();
    await button(page, "Skip to the verdict").tap();
    const before = await page.locator(".battle-view-field").boundingBox();
    await button(page, /^Explain its last move/).tap();
    await page.locator(".why-rules .fired").waitFor();
    expect((await page.locator(".battle-view-field").boundingBox())?.y).toBe(before?.y);
  });

  it("keeps a battle's end to itself until asked, and gives an address for a turn", async () => {
    const page = await newPlayer(open, "Ada", "");
    await activate(page, "otherwise turn right");
    const { id } = await api(page, "POST", "/battles");
    const { turns } = parseReplay(JSON.stringify(await api(page, "GET", `/battles/${id}`)));
    await page.goto(`/arena/battles/${id}?turn=2&tank=0`);
    await expectText(page.locator(".why-choice"), /^\s*Turn 2: Ada chose “turn right”/);
    await expectText(page.locator(".scrubber"), /^Turn 2$/);
    const slider = page.getByRole("slider");
    expect(await slider.getAttribute("max")).toBe(await slider.inputValue());
    expect(await page.locator(".battle-result").innerText()).not.toMatch(/→|Win|Draw|Defeat/);
    expect(await page.locator(".scrubber-flag, .scrubber-loop, .why [aria-disabled]:not(.why-ask)").count()).toBe(0);

    await page.keyboard.press("Shift+ArrowRight");
    await page.getByRole("checkbox", { name: "Start it at turn 3" }).check();
    const place = await slider.inputValue();
    await page.goto(await page.getByLabel("Link to this replay").inputValue());
    expect(await slider.inputValue()).toBe(place);
    await button(page, "Skip to the verdict").click();
    await page.keyboard.press("Home");
    await expectText(page.locator(".scrubber"), `Turn 0 of ${turns}`);
    await expectText(page.locator(".battle-result"), /Win|Draw|Defeat/);
  });

  it("shows the battle that would have followed with the player's own rules, and the way back", async () => {
    const page = await open("/tanks/replay");
    await chooseFile(button(page, "Open a replay"), "lost.json", LOST);
    await page.locator(".battle-view").press("End");
    await button(page, "Turning point").click();
    await expectText(page.locator(".commentary"), "Rule 2 chose “wait”. “shoot” would have won.");
    await button(page, "See it").click();
    await page.keyboard.press("Home");
    await button(page, /^Explain its last move/).click();
    await expectText(page.locator(".why"), /it is the one move that was changed/);
    await page.keyboard.press("Shift+ArrowRight");
    await expectText(page.locator(".why-rules .fired"), /^1\s+if turn > 1 then shoot/);
    expect(await page.locator(".why-rules li").count()).toBe(2);
    await button(page, /^Gunner/).click();
    await button(page, "Back to the real battle").click();
    await expectText(page.locator(".commentary"), "would have won");
    await page.keyboard.press("End");
    await expectText(page.locator(".verdict"), /Gunner wins/);
  });

  it("sounds a battle only while the goose game's switch is on", async () => {
    const page = await open("/tanks/replay");
    await page.evaluate(
      "notes = 0; AudioBufferSourceNode.prototype.start = () => notes++; AudioScheduledSourceNode.prototype.stop = () => {}; 0",
    );
    await chooseFile(button(page, "Open a replay"), "lost.json", LOST);
    await page.locator(".battle-view").press("Shift+ArrowRight");
    await page.keyboard.press("ArrowRight");
    expect(await page.evaluate("notes")).toBe(0);
    await button(page, "Sound").click();
    await page.keyboard.press("ArrowRight");
    expect(await page.evaluate("notes")).toBe(1);
    expect(await page.evaluate("JSON.parse(localStorage['caselle.goose.preferences']).value.sound")).toBe(true);
  });

  it("shows a lesson's field without scrolling on a small phone", async () => {
    const page = await open("/tanks/lessons/mode", {
      ...PHONE,
      viewport: { width: 360, height: 640 },
      locale: "it-IT",
    });
    const fight = await button(page, "Combatti!").boundingBox();
    expect(fight.y + fight.height).toBeLessThan(640);
    expect(await button(page, "Combatti!").innerText()).toBe("Combatti!");
  });

  it("says when a battle repeats, and offers the verdict", async () => {
    const page = await open("/tanks/lessons/shoot");
    await button(page, "Watch one that fails").click();
    await button(page, "See how it ends").click();
    await expectText(page.locator(".verdict"), /A draw\. Time ran out at turn 500/);
  });

  it("opens a replay from the command line, and names what is wrong with a bad one", async () => {
    const page = await open("/tanks/replay");
    const opener = button(page, "Open a replay");
    await chooseFile(opener, "new.json", REPLAY.replace('"version": 1', '"version": 7'));
    await expectText(page.getByRole("alert"), /new.json, line 3, column 14: a newer Caselle/);
    await chooseFile(opener, "duel.json", REPLAY.replace("gambler", "<i>g</i>"));
    await button(page, "More controls").click();
    await button(page, "Next hit").click();
    await expectText(page.locator(".commentary > p"), /<i>g<\/i>/);
    await page.getByRole("slider").fill("3");
    await page.keyboard.press("ArrowLeft");
    expect(await page.getByRole("slider").inputValue()).toBe("2");
    for (const overlay of ["How far it shoots", "What it sees", "Its sides"]) await button(page, overlay).click();
    expect(await page.locator(".overlay-sensor").count()).toBeGreaterThan(1);
    await button(page, "Back to my battle").click();
    await openMatchup(page);
    await chooseFile(opener, "cut.json", REPLAY.slice(0, 300));
    await expectText(page.getByRole("alert"), /ends too soon/);
  });

  it("keeps an open replay, with its rules, through a reload", async () => {
    const page = await open("/tanks/replay");
    await chooseFile(button(page, "Open a replay"), "duel.json", REPLAY);
    await button(page, /^Explain its last move/).click();
    const explained = await page.locator(".why-rules").innerText();
    await page.reload();
    await expectText(page.locator(".matchup-bar"), "duel.json");
    await button(page, /^Explain its last move/).click();
    await page.locator(".why-rules .fired").waitFor();
    expect(await page.locator(".why-rules").innerText()).toBe(explained);
  });

  it("compares two versions, and opens a lost start where they part", async () => {
    const page = await open("/tanks/workshop");
    await writeStrategy(page, "otherwise wait");
    await button(page, "Save version").click();
    await button(page, "Compare").click();
    await page.getByRole("heading", { name: /The new one is worse/ }).waitFor();
    await button(page, /show the starts now lost against Hunter/).click();
    await expectText(page.locator(".parting"), /Against Hunter: start 1 of[\s\S]*They part in turn 1/);
    await expectText(page.locator(".why-choice"), /Turn 1: New chose “wait”/);
    await page.getByRole("radio", { name: "Old: won" }).check();
    await button(page, "Skip to the verdict").click();
    await expectText(page.locator(".verdict"), /Old wins/);
  });

  it("plays a battle of eight, with its own settings", async () => {
    const page = await open("/tanks/practice");
    for (let added = 0; added < 6; added++) await button(page, /^Add a tank/).click();
    await page.getByLabel("Level of tank 8").fill("20");
    await page.getByText("Turns, bombs and shots").click();
    await page.getByLabel("Turn limit").fill("2");
    await button(page, "Done").click();
    await button(page, "Fight!").click();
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
    await expectText(page.locator(".page"), /1 of 19 solved/);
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
      "/tanks/compare?old=sentry&new=dodger": ".changes .data",
      "/tanks/reference": ".reference",
      "/tanks/workshop": ".rule-worth",
    };
    for (const [path, ready] of Object.entries(pages)) {
      await visit(page, path);
      await page.locator(ready).first().waitFor();
      await expectAccessible(page);
    }
    for (const opener of [
      ".desk-goal",
      ".why-ask",
      ".chip",
      ".chip.action",
      ".rule-tools-switch",
      ".rule-tools > :last-child",
      ".battle-buttons [aria-expanded]",
      ".strategy-name",
      ".matchup-bar button",
      "button.masthead-account",
    ]) {
      await page.locator(opener).first().click();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
    }
    await writeStrategy(page, `# ${"long".repeat(40)}\nif enemy ahaed then shoot\notherwise wait`);
    await page.locator(".remarks .error").waitFor();
    await expectAccessible(page);
  });
});
