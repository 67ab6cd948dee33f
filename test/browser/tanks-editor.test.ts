import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { builtInField, builtInStrategy, duel } from "../../src/tanks/index.ts";
import { describeSite, TABLET } from "./support/site.ts";
import {
  button,
  chooseField,
  chooseFile,
  editorOf,
  expectText,
  openStrategies,
  storedSource,
  tabTo,
  writeStrategy,
} from "./support/workshop.ts";

const SHOOT = "if enemy in line of fire then shoot\n";
const CHASE = "if enemy ahead then move forward\n";
const CLIMB = "if field has tide then climb\n";

describeSite("the strategy editor", (open) => {
  it("builds a strategy by taps alone", async () => {
    const page = await open("/tanks/workshop", TABLET);
    const tap = (name: string | RegExp) => button(page, name).tap();
    const tile = (name: string) => page.getByRole("radio", { name, exact: true }).tap();
    await tap("Add a rule");
    await tile("have bombs");
    await tap("Next");
    await tile("drop bomb");
    await tap("Done");
    await tap("Add a condition to rule 4");
    await page.getByText("More", { exact: true }).tap();
    await tile("on own bomb");
    await page.getByRole("checkbox", { name: /^not/ }).tap();
    await tap("Done");
    await tap("not on own bomb");
    await tap(/^or…/);
    await tile("enemy left");
    await tap("Done");
    await tap("Move rule 4 up");
    const bomb = "if have bombs and (not on own bomb or enemy left) then drop bomb\n";
    expect(await storedSource(page)).toBe(`${SHOOT}${CLIMB}${bomb}${CHASE}otherwise move right\n`);

    await tap(/before this group/);
    await tap(/^or: change/);
    expect(await storedSource(page)).toContain("have bombs and not (not on own bomb and enemy left)");
    for (const name of ["Undo", "Undo", "Undo", "Redo"]) await tap(name);
    await page.reload();
    await expectText(page.getByRole("listitem", { name: "Rule 3" }), /not on own bomb\s+or\s+enemy left/);
  });

  it("builds a strategy by keyboard alone", async () => {
    const page = await open("/tanks/workshop");
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await tabTo(button(page, "Add a rule"));
    await press("Enter", "ArrowDown", "ArrowDown");
    await tabTo(page.getByRole("checkbox", { name: /^not/ }));
    await press("Space", "Enter");
    await page.getByRole("dialog", { name: "Do what?" }).waitFor();
    await press("ArrowUp", "ArrowUp", "Enter");
    await expect.poll(() => storedSource(page)).toContain("if not enemy right then drop bomb\notherwise");
    await tabTo(button(page, "Move rule 4 up"));
    await press("Enter", "Enter", "Enter");
    expect(await storedSource(page)).toMatch(/^if not enemy right then drop bomb\nif enemy in line/);
    await press("Control+z");
    expect(await storedSource(page)).toMatch(/^if enemy in line of fire then shoot\nif not enemy right/);
  });

  it("reaches the tide's tiles by Tab, and refuses what cannot be, in sight and with nothing lost", async () => {
    const page = await open("/tanks/workshop");
    const source = [..."abcdefg"].map((mode) => `if my life < 50% then wait and switch to ${mode}${mode}\n`).join("");
    await writeStrategy(page, `${source}otherwise shoot\n`);
    await page.getByRole("radio", { name: "Cards" }).check();
    await button(page, "my life < 50%").first().click();
    await page.getByLabel("Percent").fill("150");
    await button(page, "Done").click();
    await expectText(page.getByRole("alert"), "from 0 to 100");
    await page.getByText("The tide", { exact: true }).press("Enter");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    await expectText(page.locator(".palette-preview b"), "if in water");
    await page.keyboard.press("Escape");

    await button(page, "shoot").click();
    await page.getByRole("checkbox", { name: "and switch to…" }).check();
    await page.getByLabel("Mode").fill("ninth");
    await button(page, "Done").click();
    await expectText(page.getByRole("dialog", { name: "That does not fit" }), "at most 8 modes");
    await page.keyboard.press("Escape");
    expect(await page.getByRole("checkbox", { name: "and switch to…" }).isChecked()).toBe(true);
    await page.getByLabel("Mode").fill("aa");
    await button(page, "Done").click();
    expect(await storedSource(page)).toBe(`${source}otherwise shoot and switch to aa\n`);
  });

  it("loses no comment between text and cards, and shows it as text", async () => {
    const page = await open("/tanks/workshop");
    await writeStrategy(
      page,
      "# <b>top</b>\nse ho bombe allora spara # $t(why)\n# above\nse turno > 3 allora aspetta\n# end",
    );
    await page.getByRole("radio", { name: "Cards" }).check();
    await expectText(page.locator(".cards"), /<b>top<\/b>[\s\S]*\$t\(why\)[\s\S]*above[\s\S]*end/);
    await button(page, "shoot").click();
    await page.getByRole("radio", { name: "drop bomb" }).check();
    await button(page, "Done").click();
    expect(await storedSource(page)).toBe(
      "# <b>top</b>\nse ho bombe allora lascia bomba # $t(why)\n# above\nse turno > 3 allora aspetta\n# end\n",
    );
  });

  it("completes phrases as they are typed", async () => {
    const page = await open("/tanks/workshop");
    await writeStrategy(page, "if ");
    for (const [typed, offer] of [
      ["enemy in l", "enemy in line of fire"],
      ["th", "then"],
      ["sh", "shoot"],
    ]) {
      // The list answers straight after a key, too.
      const option = page.getByRole("option", { name: offer, exact: true });
      await page.keyboard.type(typed.slice(0, -1));
      await option.waitFor();
      await page.keyboard.type(typed.slice(-1));
      await option.dispatchEvent("mousedown");
      expect(await storedSource(page)).toContain(offer);
    }
    expect(await storedSource(page)).toBe(SHOOT.trim());

    await page.keyboard.type("\naltrimenti passo avan");
    await page.getByRole("option", { name: "fai un passo avanti" }).waitFor();
    await page.keyboard.type("ti");
    await page.locator(".cm-tooltip-autocomplete").waitFor({ state: "detached" });
    await page.keyboard.press("Enter");
    expect(await storedSource(page)).toBe(`${SHOOT}altrimenti passo avanti\n`);
  });

  it("scores exactly, and keeps the last good score and the text through an error", async () => {
    const page = await open("/tanks/workshop");
    const source = `${SHOOT}otherwise turn right`;
    await chooseField(page, "open");
    await writeStrategy(page, source);
    const { wins, draws, losses } = duel(source, builtInStrategy("hunter"), { field: builtInField("open") });
    const row = button(page, new RegExp(`^Hunter: ${wins} won, ${draws} drawn, ${losses.toLocaleString("en")} lost`));
    await row.waitFor();
    await page
      .getByRole("img", { name: /^(up|down) [\d.]+ points/ })
      .locator("visible=true")
      .first()
      .waitFor();
    await page.keyboard.insertText("t");
    await expectText(page.locator(".remarks"), /Line 2: expected .*did you mean "right"/);
    expect(await row.count()).toBe(1);
    await page.reload();
    await expectText(editorOf(page), /turn rightt/);
  });

  it("fixes a shadowed rule from its warning", async () => {
    const page = await open("/tanks/workshop");
    await writeStrategy(page, `if enemy ahead then move forward\n${SHOOT}`);
    await page.getByRole("radio", { name: "Cards" }).check();
    await expectText(
      page.getByRole("listitem", { name: "Rule 2" }),
      /never fires in a duel: whenever it holds, rule 1/,
    );
    await button(page, "Move it above rule 1").click();
    expect(await storedSource(page)).toBe(`${SHOOT}if enemy ahead then move forward\n`);
    expect(await page.getByText("never fires").count()).toBe(0);
  });

  it("imports a file as Windows saves it, refuses what is no strategy, and exports", async () => {
    const page = await open("/tanks/workshop");
    const manage = () => openStrategies(page);
    await manage();
    await chooseFile(button(page, "Open a file"), "notes.txt", "Dear diary");
    await expectText(page.getByRole("alert"), /notes.txt, line 1, column 1: expected "if"/);
    await chooseFile(
      button(page, "Open a file"),
      "Città.tank",
      Buffer.from("\ufeff# perché\r\naltrimenti spara\r\n", "utf16le"),
    );
    await expectText(page.locator(".cards"), /perché/);
    await manage();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a file").click()]);
    expect(readFileSync(await download.path(), "utf8")).toBe("# perché\naltrimenti spara\n");
    expect(await page.getByLabel("Name").inputValue()).toBe("Città");
  });

  it("opens the drafts that the first release stored, and sets aside what it cannot read", async () => {
    const page = await open("/nowhere");
    const stored = JSON.parse(readFileSync("test/golden/browser-tanks-v1.json", "utf8"));
    await page.evaluate((items) => {
      for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
      localStorage.setItem("caselle.tanks.practice", "{ damaged");
    }, stored);
    await page.goto("/tanks/workshop");
    await expectText(editorOf(page), /half typed/);
    await page.getByRole("img", { name: /^Yard, 4 by 4. Second is at/ }).waitFor();
    await page.getByRole("link", { name: "Lessons", exact: true }).click();
    await page.getByText("1 of 19 solved").waitFor();
    await page.goto("/tanks/practice");
    await button(page, /^Add a tank/).waitFor();
    expect(await page.evaluate(() => localStorage.getItem("caselle.tanks.practice.unreadable"))).toBe("{ damaged");
  });
});
