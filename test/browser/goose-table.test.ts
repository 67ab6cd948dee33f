import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { type Game, moralOf, parseReplay, printReplay } from "../../src/goose/index.ts";
import { describeSite, expectAccessible, expectToFit, MOVING, PHONE, TV } from "./support/site.ts";

const button = (page: Page | Locator, name: string) => page.getByRole("button", { name, exact: true });
const podium = (page: Page) => page.locator(".goose-podium");
const shown = async (page: Page) => Number(await page.locator(".goose-table").getAttribute("data-moves"));
const pawnSquares = (page: Page) =>
  page.locator("[data-pawn]").evaluateAll((pawns) => pawns.map((pawn) => Number(pawn.getAttribute("data-on"))));

const showOdds = (page: Page) => page.getByLabel("Show the chances to win").check();

async function storedGame(page: Page): Promise<Game> {
  return parseReplay(await page.evaluate(() => JSON.parse(localStorage["caselle.goose.table"]).value.replay));
}

/** Waits until a person may throw or the game is over, and throws. Returns whether it did. */
async function throwOnce(page: Page, press: () => Promise<void>): Promise<boolean> {
  await page.locator(".goose-throw:not([aria-disabled]), .goose-podium").waitFor();
  if (await podium(page).isVisible()) return false;
  const before = await shown(page);
  await press();
  await page.locator(`.goose-table:not([data-moves="${before}"])`).waitFor();
  return true;
}

async function expectEnding(page: Page): Promise<Game> {
  await podium(page).waitFor({ timeout: 150_000 });
  const game = await storedGame(page);
  const moral = await podium(page).locator(".moral").innerText();
  expect(moral.toLowerCase()).toBe(moralOf(game)?.text.en.toLowerCase().replace(". ", ": "));
  expect(await pawnSquares(page)).toEqual(game.position.pawns.map((pawn) => pawn.square));
  await expectToFit(page);
  return game;
}

/** Plays the stored game on with seeded dice, to two throws before an end, and loads the page's dice with those two. */
async function skipToNearTheEnd(page: Page): Promise<void> {
  const game = await storedGame(page);
  const random = seededRandom(1);
  while (game.status === "playing") game.play(Array.from({ length: game.dicePerThrow }, () => random.below(6) + 1));
  await page.evaluate(
    ({ replay, dice }) => {
      const fair = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (values) => (dice.length > 0 ? values.fill(dice.shift() - 1) : fair(values));
      const key = "caselle.goose.table";
      const { version, value } = JSON.parse(localStorage[key]);
      localStorage[key] = JSON.stringify({ version, value: { ...value, id: 1, replay } });
      dispatchEvent(new StorageEvent("storage", { key }));
    },
    { replay: printReplay(game.after(game.moves.length - 2)), dice: game.moves.slice(-2).flatMap(({ dice }) => dice) },
  );
  await page.locator(".goose-log li").nth(2).waitFor();
}

async function startWithRealDice(page: Page, level: string, board?: string, replaces = false): Promise<void> {
  await page.getByRole("radio", { name: level, exact: true }).check();
  if (board) await page.getByLabel("Board", { exact: true }).selectOption({ label: board });
  await page.getByLabel("Order by lot").uncheck();
  await page.getByLabel("Real dice").check();
  await button(page, "Start the game").click();
  if (replaces) await button(page.getByRole("dialog", { name: "Start a new game?" }), "Start the game").click();
  await page.locator(".goose-pad").waitFor();
}

describeSite("the goose table", (open) => {
  test("a long board is enlarged on a phone, and keeps the pawn that has moved in sight", async () => {
    const page = await open("/goose", PHONE);
    await startWithRealDice(page, "Classic", "Snakes and Ladders");
    const boxOf = (selector: string) =>
      page.locator(selector).evaluate((each) => each.getBoundingClientRect().toJSON());
    const widthOfBoard = async () => (await boxOf(".goose-pieces")).width;
    const whole = await widthOfBoard();
    await button(page, "Follow the pawns up close").tap();
    await expect.poll(widthOfBoard).toBeGreaterThan(1.7 * whole);
    for (const [index, face] of [..."1263616"].entries()) {
      await page.keyboard.press(face);
      await page.locator(`.goose-table[data-moves="${index + 1}"]`).waitFor();
      const frame = await boxOf(".goose-board");
      await expect
        .poll(() => boxOf(`[data-pawn="${index % 2}"]`))
        .toSatisfy(
          ({ left, right, top, bottom }) =>
            left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom,
        );
    }
    await expectToFit(page);
    await button(page, "Show the whole board").tap();
    await expect.poll(widthOfBoard).toBe(whole);
  });

  test.each(["Gold", "Classic"])("%s is played to its end against a computer", async (level) => {
    const page = await open("/goose", level === "Gold" ? TV : {});
    await page.getByRole("radio", { name: level, exact: true }).check();
    await page.getByRole("checkbox", { name: "Computer 2" }).check();
    await button(page, "Start the game").click();
    await button(page, "Fast mode").click();
    await button(page, "Sound").click();
    await skipToNearTheEnd(page);
    while (await throwOnce(page, () => button(page, "Throw").click()));
    const game = await expectEnding(page);
    expect(game.level).toBe(level.toLowerCase());
    await button(page, "Game menu").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the replay").click()]);
    expect(parseReplay(readFileSync(await download.path())).computers).toEqual([game.players.indexOf("Blue")]);
    await page.keyboard.press("Escape");
    await button(page, "Rematch").click();
    expect((await storedGame(page)).players).toEqual(game.players.toReversed());
  });

  test("Strength+Gold is played by keyboard alone, with a reload in the middle", async () => {
    const page = await open("/goose", { colorScheme: "dark" });
    const tabTo = async (selector: string) => {
      await page.locator(selector).first().waitFor();
      while ((await page.locator(`${selector}:focus`).count()) === 0) await page.keyboard.press("Tab");
    };
    await tabTo("input[name=level]");
    await page.keyboard.press("ArrowLeft");
    await tabTo(".entrant input[dir]");
    await page.keyboard.type("Ada");
    await page.keyboard.press("Enter");
    const space = () => page.keyboard.press("Space");
    for (let throws = 0; throws < 3; throws++) await throwOnce(page, space);
    const before = await pawnSquares(page);
    await page.reload();
    await expect.poll(() => pawnSquares(page)).toEqual(before);
    expect(await page.locator(".goose-log li").count()).toBe(3);
    await showOdds(page);
    await expect.poll(() => page.locator(".goose-chart").textContent()).toContain("240,100 games, ±0.2%");
    await expectAccessible(page);
    await page.getByLabel("Show the chances to win").uncheck();
    await skipToNearTheEnd(page);
    while (await throwOnce(page, space));
    const game = await expectEnding(page);
    await button(page, "How it went").press("Enter");
    await page.locator(".goose-story li", { hasText: /^Ada\. Greed cost/ }).waitFor();
    await expectAccessible(page);
    const { gold, medal, score } = game.position.pawns[game.players.indexOf("Ada")] ?? {};
    expect(await page.getByRole("row", { name: /^Ada/ }).textContent()).toContain(`${gold}+ ${medal}= ${score}`);
  });

  test("after the question before a new game, the keys stay with the dice", async () => {
    const page = await open("/goose");
    await page.getByRole("radio", { name: "Gold", exact: true }).check();
    await page.getByLabel("Two dice, keep one").check();
    await page.getByLabel("Order by lot").uncheck();
    await page.locator(".entrant input[type=checkbox]").last().check();
    await page.evaluate(() => {
      let thrown = 0;
      crypto.getRandomValues = (values) => values.fill(thrown++ % 2);
    });
    await button(page, "Start the game").click();
    await button(page, "Throw").click();
    await button(page, "Game menu").click();
    await page.getByRole("link", { name: "New game" }).click();
    await button(page, "Start the game").press("Enter");
    await button(page.getByRole("dialog"), "Start the game").press("Enter");
    await button(page, "Throw").press("Space");
    await page.locator(".goose-offer.open:focus").press("ArrowLeft");
    await page.locator('.goose-table[data-moves="2"] .goose-throw:focus').waitFor({ timeout: 10_000 });
  });

  test("eight long names fit a phone, in Italian, by touch", async () => {
    const page = await open("/goose", { ...PHONE, locale: "it-IT" });
    await page.getByRole("radio", { name: "Forza+Oro" }).tap();
    for (let added = 0; added < 6; added++) await button(page, "Un computer").tap();
    const names = ["W".repeat(100), "李小龙", "محمد علي", "<b>{{name}}</b> $t(rules)"];
    for (const [seat, name] of names.entries()) await page.getByLabel(`Nome del giocatore ${seat + 1}`).fill(name);
    await page.getByLabel("Ordine a sorte").uncheck();
    await expectToFit(page);
    await button(page, "Inizia la partita").tap();
    await throwOnce(page, () => button(page, "Tira").tap());
    expect((await page.locator(".goose-players bdi").allTextContents()).slice(0, 4)).toEqual(names);
    expect(await page.locator(".goose-caption").textContent()).toContain(`${names[0]} tira`);
    await expectAccessible(page);
  });

  test("empty and repeated names are caught, and nothing typed is lost", async () => {
    const page = await open("/goose");
    await button(page, "Add a player").click();
    await page.getByLabel("Name of player 2").fill(" red");
    await page.getByLabel("Name of player 3").fill(" ");
    await button(page, "Start the game").click();
    expect(await page.getByRole("alert").allTextContents()).toEqual([
      'two players are called "red"',
      "player 3 has no name",
    ]);
    expect(await page.locator(":focus").inputValue()).toBe(" red");
    await expectAccessible(page);
  });

  test("a pawn hops square by square, and takes a pickup off the board", async () => {
    const page = await open("/goose", MOVING);
    await startWithRealDice(page, "Strength+Gold");
    await page.keyboard.type("61");
    await expect.poll(() => shown(page)).toBe(2);
    const visits = await page.locator('[data-pawn="0"]').evaluateHandle((pawn) => {
      const seen: (string | null)[] = [];
      new MutationObserver(() => seen.push(pawn.getAttribute("data-on"))).observe(pawn, {
        attributeFilter: ["data-on"],
      });
      return seen;
    });
    const coins = page.locator('[data-square="11"] [data-art="gold"]');
    expect(await coins.count()).toBe(1);
    await button(page, "5").click();
    await expect.poll(() => shown(page)).toBe(3);
    expect(await visits.jsonValue()).toEqual(["7", "8", "9", "10", "11"]);
    expect(await coins.count()).toBe(0);
    expect(await page.getByRole("status").textContent()).toBe(
      "Red threw 5: 5 steps, to 11. Took 3 gold. Blue to throw",
    );
    await button(page, "Take back").click();
    expect([await pawnSquares(page), await coins.count()]).toEqual([[6, 1], 1]);
  });

  test("typed dice lead to a draw on the Old Dutch board, which replays and saves", async () => {
    const page = await open("/goose");
    await startWithRealDice(page, "Classic", "Old Dutch");
    await showOdds(page);
    await expect
      .poll(() => page.locator(".goose-players .chance").allTextContents())
      .toEqual(["Chance to win 39.4%", "Chance to win 38.0%"]);
    await page.getByLabel("Show the chances to win").uncheck();
    expect(await page.locator(".goose-chart, .chance").count()).toBe(0);
    // Red opens to 26 and falls in the well; Blue opens to 53, walks on to 62, and bounces back into prison.
    await page.keyboard.type("3645234566");
    const game = await expectEnding(page);
    expect(game.status).toBe("drawn");
    await button(page, "How it went").click();
    await page.getByRole("dialog").getByText("Exact odds.").waitFor();
    await page.getByText("The biggest swing.").waitFor();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await button(page, "Replay").click();
    await page.getByLabel("Timeline").fill("2");
    await expect.poll(() => pawnSquares(page)).toEqual([26, 53]);
    await expectAccessible(page);
    await button(page, "Play").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the replay").click()]);
    expect(parseReplay(readFileSync(await download.path())).moves).toEqual(game.moves);
  });

  test("a double tap plays one turn, Space outlives a click, and Backspace takes back an ending", async () => {
    const page = await open("/goose");
    await page.getByRole("radio", { name: "Base", exact: true }).check();
    await button(page, "Start the game").click();
    await throwOnce(page, () => button(page, "Throw").dblclick({ delay: 60 }));
    await button(page, "Fast mode").click();
    await throwOnce(page, () => page.keyboard.press("Space"));
    expect(await button(page, "Fast mode").getAttribute("aria-pressed")).toBe("true");
    await button(page, "Game menu").click();
    await page.getByLabel("Real dice").check();
    await page.keyboard.press("Escape");
    await button(page, "3").dblclick({ delay: 60 });
    expect((await storedGame(page)).moves).toHaveLength(3);

    await page.getByRole("link", { name: "Goose", exact: true }).click();
    await page.getByText("3 throws so far").waitFor();
    await page.getByRole("link", { name: "New game" }).click();
    await button(page, "Add a player").click();
    await button(page, "Remove player 1").dblclick({ delay: 60 });
    await button(page, "Remove player 2").click();
    await startWithRealDice(page, "Classic", "Old Dutch", true);
    await button(page, "Rules").click();
    expect(await page.locator(".goose-rules").innerText()).toMatch(/Bridge: from 6 to 12.*Inn: miss.*Well:.*Prison:/s);
    expect(await page.locator(".goose-rules").innerText()).not.toContain("After any jump");
    await page.keyboard.press("Escape");
    await page.keyboard.type("3623");
    await page.locator(".goose-podium h2", { hasText: "Trapped for good" }).waitFor();
    await page.keyboard.press("Backspace");
    await expect.poll(() => pawnSquares(page)).toEqual([26]);
  });

  test("stored dice are still on offer, and the game goes on to an ending, and its score into the next", async () => {
    const page = await open("/nowhere", PHONE);
    await page.evaluate(
      (items) => {
        for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
      },
      JSON.parse(readFileSync("test/golden/browser-goose-v3.json", "utf8")),
    );
    await page.addInitScript(() => {
      // The computer gets a 2, which would overload it, and a 6; then two fives, which take it home.
      const dice = [2, 6, 5, 5];
      const fair = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (values) => (values.length === 1 ? values.fill((dice.shift() ?? 6) - 1) : fair(values));
      navigator.wakeLock.request = async () => {
        document.body.dataset.awake = "yes";
        return { release: () => delete document.body.dataset.awake };
      };
    });
    await page.goto("/goose");
    await page.getByRole("link", { name: "Continue the game" }).tap();
    await page.getByRole("button", { name: /^Keep the 4, to 5\. Took 20 gold\. 20 gold is too heavy/ }).waitFor();
    await page.locator('body[data-awake] .mark.overload[data-landing="5"]').waitFor();
    await expectAccessible(page);
    await page.keyboard.press("4");
    await expect.poll(() => pawnSquares(page)).toEqual([0, 9]);
    await button(page, "Fast mode").tap();
    await button(page, "Game menu").tap();
    await page.getByLabel("Real dice").check();
    await page.keyboard.press("Escape");
    // The computer throws in between, and these wait for it.
    await page.keyboard.type("56612");
    await page.getByRole("button", { name: /^Keep the 2/ }).waitFor();
    await page.keyboard.press("Backspace");
    await button(page, "Play the last pawn home").tap();
    await expectEnding(page);
    await page.getByRole("button", { name: /^Ada's costliest choice: throw 3/ }).tap();
    await page.locator('.mark.overload.kept[data-landing="5"]').waitFor();
    await button(page, "Back to the podium").tap();
    await expectAccessible(page);
    expect(await page.locator("body[data-awake]").count()).toBe(0);

    await page.getByRole("link", { name: "New game" }).tap();
    await page.getByRole("radio", { name: "Base", exact: true }).tap();
    await button(page, "Start the game").tap();
    await page.locator(".goose-players li", { hasText: /Ada.*wins/ }).waitFor();
    await page.locator(".goose-players li", { hasText: /Bo.*sharp/ }).waitFor();
  });

  test("a replay file opens, and a damaged stored game leads to the setup", async () => {
    const page = await open("/goose");
    await page.evaluate(() => localStorage.setItem("caselle.goose.table", '{"version":1,"value":{"replay":"{"}}'));
    await page.reload();
    await page.locator("input[type=file]").setInputFiles("test/golden/goose-dutch.json");
    await page.getByLabel("Timeline").press("End");
    const { pawns } = parseReplay(readFileSync("test/golden/goose-dutch.json")).position;
    await expect.poll(() => pawnSquares(page)).toEqual(pawns.map((pawn) => pawn.square));
  });

  test("three players' exact odds come from a worker while the game goes on", async () => {
    const page = await open("/goose");
    await button(page, "Add a player").click();
    await startWithRealDice(page, "Classic", "Old Dutch");
    await showOdds(page);
    await page.keyboard.type("36");
    await expect.poll(() => pawnSquares(page)).toEqual([26, 0, 0]);
    await expect.poll(() => page.locator(".goose-chart figcaption").textContent()).toBe("Exact odds.");
    expect(page.workers()).toHaveLength(1);
  });
});
