import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { type Board, generateBoard, oddsOf, parseBoard } from "../../src/goose/index.ts";
import { describeSite, expectAccessible, PHONE } from "./support/site.ts";

const DESIGNER = "/goose/designer";

const square = (page: Page, number: number) => page.locator(".goose-square-buttons path").nth(number);
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const pick = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
const boardList = (page: Page) => page.getByLabel("Your boards");
const upload = (page: Page, text: string) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function exported(page: Page): Promise<Board> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  return parseBoard(readFileSync(await download.path()));
}

describeSite("the board designer", (open) => {
  test("half a jump stays with its board, Export waits for a refused number, and a double tap deletes once", async () => {
    const page = await open(DESIGNER);
    await boardList(page).selectOption({ label: "A new classic board" });
    await pick(page, "Swap");
    await pick(page, "Win");
    await pick(page, "Ladder");
    await square(page, 2).click();
    await boardList(page).selectOption({ label: "A copy of this board" });
    await square(page, 20).click();
    await page.getByText("Now tap where square 20 leads").waitFor();
    const squares = page.getByLabel("Squares", { exact: true });
    await squares.fill("900");
    await press(page, "Export");
    expect(await page.locator(":focus").inputValue()).toBe("900");
    await squares.fill("70");
    await page.getByRole("button", { name: "Delete this board" }).dblclick({ delay: 60 });
    expect(await exported(page)).toMatchObject({ squares: 63, occupied: "swap", overshoot: "win" });
  });

  test("taps and keys build a classic board that can be measured, kept and played", async () => {
    const page = await open(DESIGNER);
    await page.getByLabel("Start from a copy of").selectOption({ label: "An empty track" });
    await page.getByLabel("Squares", { exact: true }).fill("20");
    await square(page, 4).click();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await pick(page, "Ladder");
    await square(page, 5).click();
    await square(page, 15).click();
    await pick(page, "Prison");
    await page.getByLabel("Holds a pawn until another comes").check();
    await square(page, 9).click();
    await square(page, 10).click();
    await press(page, "Undo");
    await page.reload();
    await page.getByLabel("Players").selectOption("2");
    const board = await exported(page);
    expect(board).toMatchObject({ squares: 20, geese: [4], jumps: { 5: 15 }, traps: [9], pictures: { 9: "prison" } });
    await page.getByText("The mean and the odds are exact").waitFor();
    const { meanThrows } = oddsOf({ level: "classic", board, players: 2 });
    await expect.poll(() => page.locator(".goose-figures dd").first().textContent()).toBe(meanThrows.toFixed(1));
    await page.getByLabel("Heat map").check();
    expect(await square(page, 5).textContent()).toBe("Square 5, Ladder, leads to 15, 0.00 stops a game");
    await expectAccessible(page);
    await press(page, "Play");
    await press(page, "Start the game");
    await page.getByRole("img", { name: "a spiral of 20 squares" }).waitFor();
  });

  test("a seed generates a gold board, on a phone in the dark", async () => {
    const page = await open(DESIGNER, { ...PHONE, colorScheme: "dark" });
    await boardList(page).selectOption({ label: "A new Strength+Gold board" });
    await page.getByLabel("Seed", { exact: true }).fill("42");
    await press(page, "Generate");
    expect(await exported(page)).toEqual({ ...generateBoard({ kind: "pickups", seed: 42 }), name: "Otter Hill" });
    const width = async () => (await square(page, 1).boundingBox())?.width ?? 0;
    const far = await width();
    await press(page, "Paint up close");
    await expect.poll(width).toBeGreaterThan(2 * far);
    await square(page, 1).tap();
    expect(await square(page, 1).textContent()).toBe("Square 1, Gold 4");
    await page.getByText("With an overload").waitFor();
    await expectAccessible(page);
  });

  test("a bad board is refused with its square named, and the draft is kept", async () => {
    const page = await open(DESIGNER);
    const before = await exported(page);
    await upload(page, '{"geese": [7],\n"traps": [7]}');
    await page.getByText("mine.json, line 2, column 11: square 7 has two roles").waitFor();
    await page.getByLabel("Squares", { exact: true }).fill("40");
    await page.reload();
    await press(page, "Not playable yet: see “Squares”");
    expect(await page.locator(":focus").innerText()).toContain("no room for Goose on 41");
    expect(await page.getByRole("button", { name: "Export" }).isDisabled()).toBe(true);
    await expectAccessible(page);
    await page.getByLabel("Squares", { exact: true }).fill("63");
    expect(await exported(page)).toEqual(before);
    await pick(page, "Stay put");
    await page.goto("/goose");
    await page.getByText("“My board” cannot be played yet. With “Past the finish”").waitFor();
    await page.getByRole("link", { name: "Mend it" }).click();
    await press(page, "Let pawns bounce");
    expect(await exported(page)).toEqual(before);
  });

  test("the list of boards loses nothing to an import, a change of dice, a deletion or a visit to Play", async () => {
    const page = await open("/nowhere");
    await page.evaluate(
      (items) =>
        Object.assign(localStorage, Object.fromEntries(items.map(([key, value]) => [key, JSON.stringify(value)]))),
      Object.entries(JSON.parse(readFileSync("test/golden/browser-goose-v2.json", "utf8"))),
    );
    await page.goto(DESIGNER);
    await pick(page, "2");
    await upload(page, '{"gold": {"3": 9}}');
    await expect
      .poll(() => boardList(page).locator("option").allTextContents())
      .toEqual(expect.arrayContaining(["Pond", "Hoard", "mine"]));
    await boardList(page).selectOption({ label: "Hoard" });
    await press(page, "Delete this board");
    await press(page, "Play");
    await page.getByRole("img", { name: "The board mine" }).waitFor();
    await page.goto(DESIGNER);
    await press(page, "Undo");
    expect(await exported(page)).toMatchObject({ name: "Hoard", gold: { 5: 4 } });
    await boardList(page).selectOption({ label: "Pond" });
    expect(await exported(page)).toMatchObject({ dice: 2, opening: { "3+6": 20 } });
    for (let step = 0; step < 3; step++) await press(page, "Undo");
    expect(await exported(page)).toMatchObject({ name: "Pond", dice: 1, geese: [4] });
  });

  test("the longest board prints on one A4 sheet, with its rules", async () => {
    const page = await open(DESIGNER, { locale: "it-IT" });
    const board = { ...generateBoard({ kind: "classic", squares: 200, seed: 1 }), name: "Oca ".repeat(20), traps: [1] };
    await upload(page, JSON.stringify({ ...board, occupied: "block", opening: { "3+6": 26 } }));
    await page.emulateMedia({ media: "print" });
    await page.locator('.goose-sheet [data-square="199"]').waitFor();
    expect(await page.locator(".goose-sheet .goose-rules li").count()).toBe(12);
    expect(await page.locator(".goose-sheet").evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight)).toBe(0);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    expect(pdf.match(/\/MediaBox \[[^\]]*\]/g)).toEqual([expect.stringMatching(/\[0 0 84[12]\.\d+ 59[45]\.\d+\]/)]);
  });
});
