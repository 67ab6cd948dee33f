import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { StoredField } from "../../src/api/fields.ts";
import { parseField } from "../../src/tanks/field/field.ts";
import { openAsAdmin } from "./support/admin.ts";
import { api } from "./support/arena.ts";
import { describeSite, expectAccessible, PHONE } from "./support/site.ts";
import { button, chooseFile, expectText, tabTo } from "./support/workshop.ts";

const NEW = "/arena/admin/fields/new";
const YARD = "name: Yard\n\n1...\n....\n....\n...2\n";
const UNFAIR = "name: Trap\nlevels: 1\n\n1..2\n####\n####\n####\n";

type Spot = readonly [x: number, y: number];

const canvas = (page: Page) => page.getByRole("application");
const pick = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
const stamps = (page: Page) => page.locator(".admin-editor > header .admin-stamp");

async function storedField(page: Page, name: string): Promise<StoredField | undefined> {
  const { fields }: { fields: StoredField[] } = await api(page, "GET", "/admin/fields");
  return fields.find((field) => field.name === name);
}

async function exportedRows(page: Page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export .field").click()]);
  return parseField(readFileSync(await download.path())).rows;
}

async function centreOf(page: Page, [x, y]: Spot) {
  await canvas(page).scrollIntoViewIfNeeded();
  return canvas(page)
    .locator("svg")
    .evaluate(
      (svg: SVGSVGElement, square) => {
        const point = new DOMPoint(square.x * 40 + 20, square.y * 40 + 20).matrixTransform(svg.getScreenCTM());
        return { x: point.x, y: point.y };
      },
      { x, y },
    );
}

async function drag(page: Page, from: Spot, to: Spot) {
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

async function swipe(page: Page, from: Spot, to: Spot) {
  const screen = await page.context().newCDPSession(page);
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

describeSite("the battlefield editor", (open, site) => {
  test("a field is drawn, survives a reload, and is drafted, published, retired and deleted", async () => {
    const page = await openAsAdmin(open, site(), "/arena/admin/fields");
    await page.getByRole("link", { name: "Pillars" }).waitFor();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Draw a field" }).click();
    await page.getByLabel("Name", { exact: true }).fill("<i>Orchard</i>");
    await page.getByLabel("Levels").fill("4-2");
    await page.getByText("Write them like").waitFor();
    await page.getByLabel("Levels").fill("2 - 4");
    await page.getByLabel("Width").selectOption("7");
    await page.getByLabel("Height").selectOption("6");
    await pick(page, "Half turn");
    await drag(page, [1, 2], [2, 2]);
    await pick(page, "Zone 3");
    await drag(page, [4, 0], [6, 0]);
    expect(await exportedRows(page)).toEqual(["11..333", "1......", ".##....", "....##.", "......2", "444..22"]);
    await page.keyboard.press("Control+z");
    await page.reload();
    const rows = ["11.....", "1......", ".##....", "....##.", "......2", ".....22"];
    expect(await exportedRows(page)).toEqual(rows);

    await button(page, "Save draft").click();
    await expectText(stamps(page), /^DRAFT$/);
    expect(page.url()).toMatch(/fields\/\d+$/);
    await button(page, "Publish").click();
    await page.getByRole("dialog").getByText("This field is fair.").waitFor();
    await expectAccessible(page);
    await button(page.getByRole("dialog"), "Publish").click();
    await expectText(stamps(page), /^PUBLISHED$/);
    const stored = await storedField(page, "<i>Orchard</i>");
    expect(stored).toMatchObject({ status: "published", levels: { from: 2, to: 4 } });
    expect(parseField(stored?.source ?? "").rows).toEqual(rows);
    await expectAccessible(page);

    await page.getByLabel("Levels").fill("3+");
    await button(page, "Publish changes").click();
    await button(page.getByRole("dialog"), "Publish").click();
    await expectText(stamps(page), /^PUBLISHED$/);
    expect((await storedField(page, "<i>Orchard</i>"))?.levels).toEqual({ from: 3, to: 9999 });

    await button(page, "Retire").click();
    await expectText(stamps(page), /^RETIRED$/);
    await button(page, "Delete").click();
    await button(page.getByRole("dialog"), "Delete").click();
    await page.getByRole("link", { name: "Pillars" }).waitFor();
    expect(await storedField(page, "<i>Orchard</i>")).toBeUndefined();
    expect(await page.getByText("Unsaved").count()).toBe(0);
  });

  test("a finger paints on a phone, and a fault is shown at its square", async () => {
    const page = await openAsAdmin(open, site(), NEW, { ...PHONE, colorScheme: "dark" });
    await chooseFile(button(page, "Import .field"), "bad.field", "1...\n..x.\n....\n...2");
    await expectText(page.getByRole("alert"), /bad.field, line 2, column 3/);
    await chooseFile(button(page, "Import .field"), "yard.field", YARD);
    await page.getByRole("heading", { name: "Yard" }).waitFor();
    await swipe(page, [0, 2], [3, 2]);
    await expectText(page.getByRole("alert"), /walls cut the start square 3,3 off/);
    expect(await page.locator(".painter-fault").getAttribute("data-square")).toBe("3,3");
    expect(await button(page, "Publish").isDisabled()).toBe(true);
    await expectAccessible(page);
    await pick(page, "Ground");
    const gap = await centreOf(page, [1, 2]);
    await page.touchscreen.tap(gap.x, gap.y);
    expect(await exportedRows(page)).toEqual(["1...", "....", "#.##", "...2"]);
    await page.getByLabel("Width").selectOption("32");
    await pick(page, "Close up");
    await expectAccessible(page);
    await page.getByRole("link", { name: "Battlefields" }).tap();
    await page.getByRole("listitem").filter({ hasText: "Yard" }).getByText("Unsaved").waitFor();
    await expectAccessible(page);
  });

  test("the keyboard alone paints, and each square is narrated", async () => {
    const page = await openAsAdmin(open, site(), NEW);
    await chooseFile(button(page, "Import .field"), "yard.field", YARD);
    await page.getByRole("heading", { name: "Yard" }).waitFor();
    await tabTo(canvas(page));
    const keys = [
      "ArrowDown",
      "Shift+ArrowRight",
      "Shift+ArrowRight",
      "Delete",
      "ArrowDown",
      "Space",
      "ArrowRight",
      "2",
    ];
    for (const key of keys) await page.keyboard.press(key);
    await expectText(canvas(page).getByRole("status"), /^3, 2: Zone 2$/);
    expect(await exportedRows(page)).toEqual(["1...", "##..", "..#2", "...2"]);
  });

  test("an unfair field is published only past a warning", async () => {
    const page = await openAsAdmin(open, site(), NEW, PHONE);
    await chooseFile(button(page, "Import .field"), "trap.field", UNFAIR);
    await page.getByRole("heading", { name: "Trap" }).waitFor();
    await button(page, "Check fairness").tap();
    await expectText(
      page.getByRole("alert"),
      /This field is unfair. Seat \d takes [\d.]+% of the points against seat \d/,
    );
    await page.getByText("Seat against seat").tap();
    await expectAccessible(page);
    await button(page, "Publish").tap();
    await page.getByRole("dialog").getByText("This field is unfair.").waitFor();
    await button(page, "Keep drawing").tap();
    expect(await storedField(page, "Trap")).toBeUndefined();
    await button(page, "Publish").tap();
    await button(page, "Publish anyway").tap();
    await expectText(stamps(page), /^PUBLISHED$/);
  });

  test("a change made elsewhere is never overwritten silently", async () => {
    const page = await openAsAdmin(open, site(), null);
    const { id } = await api(page, "POST", "/fields", { source: YARD, status: "draft" });
    await page.goto(`/arena/admin/fields/${id}`);
    await page.getByLabel("Name", { exact: true }).fill("Mine");
    await api(page, "PATCH", `/fields/${id}`, { source: YARD.replace("Yard", "Theirs") });
    await button(page, "Save draft").click();
    await expectText(page.getByRole("alert"), /changed elsewhere/);
    expect((await storedField(page, "Theirs"))?.id).toBe(id);
    await button(page, "Keep mine").click();
    await button(page, "Save draft").click();
    await expectText(stamps(page), /^DRAFT$/);
    expect((await storedField(page, "Mine"))?.id).toBe(id);
  });

  test("unsaved work that the first release stored still opens", async () => {
    const page = await openAsAdmin(open, site(), "/");
    const golden = JSON.parse(readFileSync("test/golden/browser-goose-v1.json", "utf8"));
    await page.evaluate(
      (work) => localStorage.setItem("caselle.admin.fields", work),
      JSON.stringify(golden["caselle.admin.fields"]),
    );
    await page.goto(NEW);
    await page.getByRole("heading", { name: "Half drawn" }).waitFor();
    await expectText(page.getByRole("alert"), /at least two start zones/);
  });
});
