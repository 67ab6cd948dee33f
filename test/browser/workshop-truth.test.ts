import { expect, it } from "vitest";
import { api, newPlayer } from "./support/arena.ts";
import { describeSite, visit } from "./support/site.ts";
import {
  button,
  chooseField,
  chooseFile,
  editorOf,
  expectText,
  openMatchup,
  openStrategies,
  storedSource,
  writeStrategy,
} from "./support/workshop.ts";

const SHOOT = "if enemy in line of fire then shoot";

async function retype(field, text: string) {
  await field.press("Control+a");
  await field.pressSequentially(text);
}
const spoken = (page) =>
  page
    .locator("[role=status]")
    .allTextContents()
    .then((texts) => texts.join("\n"));
const toCards = (page) => page.getByRole("radio", { name: "Cards" }).check();

describeSite("numbers", (open) => {
  it("never applies half of a refused number", async () => {
    const page = await open("/tanks/workshop");
    const source = "if chance 12.5% then shoot\nif my life < 50% then wait\n";
    // With luck no battle is cut short, unless a tide ends it.
    await chooseField(page, "sandbar");
    await writeStrategy(page, source);
    await toCards(page);
    await button(page, "chance 12.5%").click();
    const percent = page.getByLabel("Percent", { exact: true });
    expect.soft(await percent.inputValue()).toBe("12.5");
    await retype(percent, "150");
    await button(page, /^and…/).click();
    await button(page, "Done").click();
    expect(await storedSource(page)).toBe(source);
    await expectText(page.getByRole("alert"), /from 0 to 100.*still 12.5/);
    await retype(percent, "0.5");
    await button(page, "Done").click();
    await button(page, "my life < 50%").click();
    for (const key of ["End", "Backspace", "Backspace", "Enter"])
      await page.getByRole("spinbutton", { name: "Percent" }).press(key);
    await page.keyboard.press("Escape");
    expect(await storedSource(page)).toBe(source.replace("12.5", "0.5"));

    await openMatchup(page);
    const level = page.getByLabel("Level of tank 1");
    await retype(level, "5");
    await retype(level, "10000");
    await level.blur();
    await expectText(page.getByRole("alert"), /from 1 to 9999. It is still 5/);
    await visit(page, "/goose/designer");
    const squares = page.getByRole("spinbutton", { name: "Squares" });
    const before = await squares.inputValue();
    await retype(squares, "250");
    await page.reload();
    expect(await squares.inputValue()).toBe(before);
  });

  it("starts a lobby at the level just typed", async () => {
    const page = await newPlayer(open, "Ada", "");
    const { code } = await api(page, "POST", "/lobbies", {});
    await api(page, "PATCH", `/lobbies/${code}`, { equalLevel: 1, houseTanks: ["hunter"] });
    await page.goto(`/arena/lobbies/${code}`);
    await retype(page.getByRole("spinbutton"), "17");
    await button(page, /^Start/).dispatchEvent("click");
    await page.locator(".lobby-countdown").waitFor();
    const { battle } = await api(page, "GET", `/lobbies/${code}`);
    expect.soft((await api(page, "GET", `/battles/${battle.id}`)).tanks.map(({ level }) => level)).toEqual([17, 17]);
  });
});

describeSite("the workshop", (open) => {
  it("shows and speaks only scores that are true, and keeps its place through another page", async () => {
    const page = await open("/tanks/workshop");
    await writeStrategy(page, "if enemy ahead then wait\nif enemy ahead then shoot");
    await toCards(page);
    await expect.poll(() => spoken(page)).toMatch(/Score: [\d.<]+%[\s\S]*Rule 2: This rule never fires/);
    await button(page, /^Sapper: .* Watch a defeat/).click();
    await expectText(page.locator(".score-counts"), /^Sapper: \d+ won, [\d,]+ drawn, [\d,]+ lost/);
    await page.keyboard.press("End");
    await button(page, /^Explain its last move/).click();
    await expect.poll(() => spoken(page)).toMatch(/Rule 1\. Not true/);
    const [why, score] = await Promise.all([".why", ".score"].map((part) => page.locator(part).boundingBox()));
    expect(why.x + why.width).toBeLessThan(score.x);

    const field = () => page.locator(".battle-view-field [role=img]").first().getAttribute("aria-label");
    const defeat = await field();
    const leaveAndReturn = async () => {
      await page.getByRole("link", { name: "Lessons", exact: true }).click();
      await page.locator(".lesson-list").first().waitFor();
      await page.getByRole("link", { name: "Workshop", exact: true }).click();
    };
    await leaveAndReturn();
    expect(await field()).toBe(defeat);
    await button(page, "Undo").click();
    expect(await storedSource(page)).toContain("otherwise move right");

    await writeStrategy(page, `${SHOOT}\notherwise turn rihgt`);
    await leaveAndReturn();
    await expectText(page.locator(".score-method"), /Mend it, and it gets a score/);
    expect(await page.locator(".score-total").innerText()).not.toMatch(/\d/);
  });

  it("opens with few controls and one goal, and marks the goal when it is reached", async () => {
    const page = await open(undefined);
    await page.addInitScript(`localStorage["caselle.tanks.details"] = '{"version":1,"value":false}'`);
    await page.addInitScript(`delete localStorage["caselle.tanks.matchup"]`);
    await page.goto("/tanks/workshop");
    const goal = page.locator(".desk h2");
    await expectText(goal, /Goal: beat/);
    const controls = page.locator("button:not(.skip-link), a, input, select, summary").locator("visible=true");
    expect(await controls.count()).toBeLessThanOrEqual(35);

    await openStrategies(page);
    await button(page, "New").click();
    await writeStrategy(page, "otherwise wait");
    await page.reload();
    await expectText(goal, "Goal: beat Recruit");
    await writeStrategy(page, `${SHOOT}\nif obstacle ahead then turn right\notherwise step forward`);
    await expectText(goal, "You beat Recruit!");
    await button(page, /^Next: /).click();
    await expectText(goal, /Goal: beat (?!Recruit)/);
  });

  it("moves comments with their rules, keeps the focus, and refuses an empty file", async () => {
    const page = await open("/tanks/workshop");
    await writeStrategy(page, `# title\n\n# fire\n${SHOOT}\n# rest\nif was hit then wait\n`);
    await toCards(page);
    await button(page, "Tools for rule 2").click();
    await button(page, "Move rule 2 up").click();
    expect.soft(await storedSource(page)).toBe(`# title\n\n# rest\nif was hit then wait\n# fire\n${SHOOT}\n`);
    await page.locator("button.comment").click();
    await page.getByRole("textbox", { name: "Comment" }).fill("");
    await button(page, "Done").click();
    await page.locator(".cards button:focus").waitFor();
    await openStrategies(page);
    await chooseFile(button(page, "Open a file"), "empty.tank", "");
    await expectText(page.getByRole("alert"), /empty.tank: the file holds no rule/);
  });

  it("keeps a lesson's goal in sight, gives no advice against it, and credits no unreadable text", async () => {
    const page = await open("/tanks/lessons/not", { viewport: { width: 1024, height: 700 } });
    await expectText(page.locator(".goal"), /of 64 starts/);
    const goal = await page.locator(".goal").boundingBox();
    expect.soft(goal.y + goal.height).toBeLessThan(700);
    await page.locator(".rule-card .notice").waitFor();
    expect.soft(await page.getByText("never shoots").count()).toBe(0);
    await writeStrategy(page, "if not obstacle ahead then move forward\nwhat\notherwise turn right");
    await page.reload();
    await editorOf(page).waitFor();
    await button(page, /^Watch one/).waitFor();
    await expectText(page.locator(".goal"), /Fix the mistake/);
    await visit(page, "/tanks/lessons");
    await page.getByText(/^0 of \d+ solved/).waitFor();
  });
});
