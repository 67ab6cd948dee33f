import { readFileSync } from "node:fs";
import type { BrowserContextOptions, Page, Route, WebSocketRoute } from "playwright-core";
import { expect, test } from "vitest";
import type { Table } from "../../src/api/tables.ts";
import { api } from "./support/arena.ts";
import { describeSite, expectAccessible, expectToFit, PHONE, TV } from "./support/site.ts";
import { button, chooseFile, expectText, tabTo } from "./support/workshop.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
/** Nothing on it can hold a pawn, and nobody gets home in fewer than four throws. */
const SHORT_BOARD = { name: "Lane", squares: 25, dice: 1, jumps: { 21: 25, 22: 25, 23: 25, 24: 25 } };

const tableAt = (page: Page, code: string): Promise<Table> => api(page, "GET", `/tables/${code}`);
const shows = (page: Page, moves: number) => page.locator(`.goose-table[data-moves="${moves}"]`).waitFor();
const pawnSquares = (page: Page) =>
  page.locator("[data-pawn]").evaluateAll((pawns) => pawns.map((pawn) => pawn.getAttribute("data-on")));

/** These pages ask for reduced motion. */
const expectStill = async (page: Page) => expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

async function seat(page: Page, name: string) {
  await page.locator(".goose-entry input").fill(name);
  await page.keyboard.press("Enter");
  await page
    .locator(".goose-seats li", { hasText: name })
    .getByText(/this device|gioca qui/)
    .waitFor();
  await page.locator(".goose-entry button:not([aria-disabled])").waitFor();
}

describeSite("goose tables across devices", (open, site) => {
  async function host(device: BrowserContextOptions, draft?: object) {
    const page = await open("/goose", device);
    if (draft) {
      await page.evaluate((classic) => {
        localStorage["caselle.goose.drafts"] = JSON.stringify({ version: 1, value: { kind: "classic", classic } });
      }, draft);
      await page.reload();
      await page.getByLabel("Board", { exact: true }).selectOption({ label: "Lane" });
    }
    await page.getByLabel("Order by lot").uncheck();
    await button(page, "Play with phones").click();
    return { page, code: await page.locator(".invitation-code").innerText() };
  }

  test("a TV and two phones play to the end, through a lost connection, a reload and a restart", async () => {
    const { page: tv, code } = await host(TV, SHORT_BOARD);
    await tv.getByText(/expires after 24 hours without play/).waitFor();
    const ada = await open("/goose", SMALL_PHONE);
    await button(ada, "Join with a code").tap();
    await ada.getByLabel("Table code").fill(` ${code.toLowerCase()}`);
    await button(ada, "Go to the table").tap();
    await ada.getByLabel("Your name").waitFor();
    await expectAccessible(ada);
    await seat(ada, "Ada");

    const bo = await open(undefined, { ...PHONE, locale: "it-IT", colorScheme: "dark" });
    let line: WebSocketRoute | undefined;
    let isCut = false;
    await bo.routeWebSocket(/live$/, (socket) => {
      line = socket;
      if (isCut) void socket.close();
      else socket.connectToServer();
    });
    await bo.goto(`/goose/${code}`);
    await seat(bo, "Bo");
    await seat(bo, "<b>Cy</b>");
    await expectText(tv.locator(".goose-seats bdi"), /^Ada\nBo\n<b>Cy<\/b>$/);
    await expectAccessible(tv);
    await expectToFit(bo);
    await button(tv, "Start the game").click();

    const throwNext = async (thrower?: () => Promise<void>) => {
      const { turn, seats, moves } = await tableAt(tv, code);
      const phone = seats[turn ?? 0]?.name === "Ada" ? ada : bo;
      await (thrower ? thrower() : phone.locator(".mine .goose-throw").tap());
      await shows(tv, moves.length + 1);
    };
    await ada.locator(".mine").waitFor();
    const box = await button(ada, "Throw").boundingBox();
    expect((box?.y ?? Number.NaN) + (box?.height ?? 0)).toBeLessThanOrEqual(SMALL_PHONE.viewport.height);
    await expectStill(ada);
    expect(await ada.title()).toMatch(/^Your turn/);
    expect(await button(bo, "Tira").isDisabled()).toBe(true);
    await expectAccessible(bo);
    for (const page of [tv, ada]) await expectToFit(page);
    await throwNext();

    // Bo and Cy share a phone, so a doubled tap could otherwise throw for both.
    await throwNext(() => bo.locator(".mine .goose-throw").dblclick());
    await bo.locator(".mine").waitFor();
    expect((await tableAt(tv, code)).moves).toHaveLength(2);

    isCut = true;
    await bo.context().setOffline(true);
    await bo.getByText("La connessione è caduta").waitFor();
    await line?.close();
    await throwNext(() => button(tv, "Throw for <b>Cy</b>").click());
    await throwNext();
    isCut = false;
    await bo.context().setOffline(false);
    await shows(bo, 4);
    await bo.getByText("La connessione è caduta").waitFor({ state: "hidden" });

    await ada.reload();
    await throwNext();
    await site().restart();
    const watcher = await open(`/goose/${code.toLowerCase()}`);
    await watcher.getByText("You are watching.").waitFor();
    expect(await watcher.getByRole("button", { name: /^Throw/ }).count()).toBe(0);
    await button(watcher, "Take a seat").click();
    await watcher.getByLabel("Just arrived?").fill("Di");
    await expectAccessible(watcher);
    await watcher.keyboard.press("Enter");
    for (const page of [tv, watcher]) await page.getByText("Di plays in the next game.").waitFor();
    while ((await tableAt(watcher, code)).status === "playing") await throwNext();

    const { seats, winner } = await tableAt(tv, code);
    for (const page of [tv, ada, bo, watcher]) {
      await page.locator(".goose-podium h2", { hasText: seats[winner ?? -1]?.name ?? "nobody" }).waitFor();
      expect(await pawnSquares(page)).toEqual(await pawnSquares(tv));
    }
    await expectStill(watcher);
    await expectAccessible(ada);
    await button(ada, "Replay").tap();
    await ada.getByLabel("Timeline").waitFor();
    await button(tv, "Rematch").click();
    await ada.locator(".goose-online-hand").waitFor();
    await expectText(ada.locator(".goose-players bdi"), /^Bo\n<b>Cy<\/b>\nAda\nDi$/);
    await button(watcher, "Throw").waitFor();
    await expectText(
      ada.locator(".goose-players li", { hasText: "1 win" }),
      new RegExp(seats[winner ?? -1]?.name ?? "-"),
    );

    await button(tv, "Game menu").click();
    await button(tv, "Close the table").click();
    await button(tv.getByRole("dialog", { name: "Close the table?" }), "Close the table").click();
    await ada.getByRole("heading", { name: "This table has closed" }).waitFor();
    await expectAccessible(ada);
    await button(tv, "Play with phones").waitFor();
  });

  test("the host picks a level and plays by keyboard", async () => {
    const { page, code } = await host({});
    await page.getByRole("radio", { name: "Strength+Gold", exact: true }).check();
    await page.getByRole("heading", { name: "Strength+Gold · Meadow" }).waitFor();
    // Typed, and not added.
    await page.locator(".goose-entry input").fill("Ada");
    await tabTo(button(page, "Start the game"));
    await page.keyboard.press("Enter");
    for (const moves of [1, 2]) {
      await page.locator(".mine .goose-throw:not([aria-disabled])").waitFor();
      await page.keyboard.press("Space");
      await shows(page, moves);
    }
    const table = await tableAt(page, code);
    expect(table.level).toBe("strength-gold");
    expect(await pawnSquares(page)).toEqual([String(table.moves.at(-1)?.square)]);
  });

  test("a repeated name is refused, the host removes a seat, and a closed tab finds its way back", async () => {
    const { page: laptop, code } = await host({});
    await seat(laptop, "Ada");
    const phone = await open(`/goose/${code}`, SMALL_PHONE);
    await phone.getByLabel("Your name").fill("ADA");
    await button(phone, "Join").tap();
    await phone.getByText("Somebody at the table has that name.").waitFor();
    await seat(phone, "Bo");
    expect(await button(phone, "Remove Ada").count()).toBe(0);
    await phone.goto("/goose");
    await phone.getByRole("link", { name: `Back to table ${code}` }).tap();
    await phone.getByText("You are in.").waitFor();
    await button(laptop, "Remove Bo").click();
    await phone.getByText("The host has removed Bo from the table.").waitFor();
    await seat(phone, "Bea");
    await expectText(laptop.locator(".goose-seats bdi"), /^Ada\nBea$/);

    await phone.getByLabel("Another player on this device").fill("Ada");
    await button(phone, "Add").tap();
    await button(phone, "Ask for my seat").tap();
    await button(phone.getByRole("dialog"), "Ada").tap();
    await button(laptop, "Let in").click();
    await phone.getByText("Somebody at the table has that name.").waitFor({ state: "hidden" });
  });

  test("with no WebSocket the game goes on, and a join or a throw whose answer is lost is made once", async () => {
    const { page: laptop, code } = await host({}, SHORT_BOARD);
    const phone = await open(undefined, PHONE);
    await phone.routeWebSocket(/live$/, (socket) => socket.close());
    await phone.goto(`/goose/${code}`);
    await phone.route("**/seats", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await seat(phone, "Ada");
    await button(laptop, "Start the game").click();
    await phone.route("**/throws?since=0&round=1", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await phone.locator(".mine .goose-throw").tap();
    await shows(phone, 1);
    expect(await phone.getByRole("alert").count()).toBe(0);
    expect((await tableAt(laptop, code)).moves).toHaveLength(1);
  });

  test("a throw goes on the open socket, and as a request when the socket swallows it", async () => {
    const { page: laptop, code } = await host({}, SHORT_BOARD);
    const phone = await open(undefined, PHONE);
    let swallows = false;
    let requests = 0;
    let isHeard = false;
    phone.on("request", (request) => {
      if (request.url().includes("/throws")) requests++;
    });
    // With the clock stopped, a slow machine cannot make the page lose patience.
    await phone.clock.install();
    await phone.routeWebSocket(/live$/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => {
        isHeard = true;
        if (!swallows) server.send(message);
      });
    });
    await phone.goto(`/goose/${code}`);
    await seat(phone, "Ada");
    await button(laptop, "Start the game").click();
    await phone.locator(".mine .goose-throw").waitFor();
    await phone.clock.pauseAt((await phone.evaluate(() => Date.now())) + 2000);
    await phone.locator(".mine .goose-throw").tap();
    await shows(laptop, 1);
    expect([isHeard, requests]).toEqual([true, 0]);

    swallows = true;
    await phone.clock.resume();
    await shows(phone, 1);
    await phone.locator(".mine .goose-throw:not([aria-disabled=true])").tap();
    await shows(phone, 2);
    expect(requests).toBeGreaterThan(0);
    // Its pings are swallowed too, and no event tells of that.
    await phone.evaluate(() => {
      window.WebSocket = class extends EventTarget {
        close() {}
      };
    });
    await phone.clock.runFor(5000);
    await phone.getByText("The connection is down").waitFor();
  });

  test("a game on one screen is opened to a phone, which goes on when the screen is gone", async () => {
    const laptop = await open("/goose");
    await button(laptop, "Add a computer").click();
    await laptop.getByLabel("Order by lot").uncheck();
    await laptop.getByLabel("Real dice").check();
    await button(laptop, "Start the game").click();
    await laptop.locator(".goose-pad").waitFor();
    await laptop.keyboard.type("11");
    await button(laptop, "Game menu").click();
    await button(laptop, "Go on with phones").click();
    const code = await laptop.locator(".invitation-code").innerText();
    const phone = await open(`/goose/${code}`, SMALL_PHONE);
    await button(phone, "Take a seat").tap();
    await button(phone, "Blue").tap();
    await button(laptop, "Let in").click();
    await phone.getByText("Your turn: throw the real dice.").waitFor();
    await laptop.keyboard.type("12");
    await shows(phone, 3);
    expect((await tableAt(phone, code)).dice.slice(0, 4)).toEqual([1, 1, 1, 2]);
    await laptop.keyboard.press("Backspace");
    await shows(phone, 1);
    await laptop.close();

    site().passTime(30_000);
    await phone.reload();
    await phone.getByText("you are the host now").waitFor();
    await button(phone.locator(".goose-news"), "Close").tap();
    await button(phone, "Game menu").tap();
    await expectAccessible(phone);
    await button(phone, "Change players or game").tap();
    await button(phone.getByRole("dialog", { name: "Give up this game?" }), "Change players or game").tap();
    await expectText(phone.locator(".goose-seats bdi"), /^Red\nBlue\nGreen$/);
    await phone.evaluate(() => localStorage.removeItem("caselle.goose.keys"));
    await phone.reload();
    await phone.getByText("Blue is the host now.").waitFor();
  });

  test("real dice typed ahead of a slow server reach the right players, and a phone keeps its own die", async () => {
    const { page: laptop, code } = await host({});
    await seat(laptop, "Ada");
    const firstChange = new Promise<Route>((held) =>
      laptop.route(new RegExp(`/tables/${code}\\?`), held, { times: 1 }),
    );
    await laptop.getByRole("radio", { name: "Gold", exact: true }).check();
    await laptop.getByLabel("Two dice, keep one").check();
    await laptop.getByLabel("Real dice").check();
    expect(await button(laptop, "Start the game").isDisabled()).toBe(true);
    await (await firstChange).continue();
    await expect.poll(() => tableAt(laptop, code)).toMatchObject({ level: "gold", choice: true, realDice: true });
    const phone = await open(`/goose/${code}`, PHONE);
    await seat(phone, "Bo");
    await phone.getByLabel("Another player on this device").fill("Nonn");
    await button(laptop, "Start the game").click();
    await phone.getByLabel("Just arrived?").waitFor();
    await phone.keyboard.type("a\n");
    await laptop.getByText("Nonna plays in the next game.").waitFor();
    await button(laptop.locator(".goose-news"), "Close").click();
    await laptop.reload();
    await laptop.locator(".goose-pad").waitFor();
    expect(await laptop.locator(".goose-news .notice").count()).toBe(0);

    let letThrough = () => {};
    const held = new Promise<void>((resolve) => {
      letThrough = resolve;
    });
    await laptop.route("**/real-throws*", (route) => held.then(() => route.continue()));
    await laptop.keyboard.type("121334456");
    letThrough();
    await phone.locator(".goose-offer.open").waitFor();
    await phone.reload();
    await phone.getByRole("button", { name: /^Keep the 6/ }).tap();
    await shows(laptop, 4);
    expect(await tableAt(laptop, code)).toMatchObject({ dice: [1, 2, 3, 3, 4, 4, 5, 6], keep: [1, 3, 4, 6] });
    await button(laptop, "Take back").dblclick({ delay: 200 });
    await laptop.keyboard.type("22");
    await expect.poll(async () => (await tableAt(laptop, code)).keep).toEqual([1, 3, 4, 2]);
  });

  test("a request for a seat that nobody answers goes on at a new table, with the game and its score", async () => {
    const phone = await open("/nowhere", PHONE);
    const players = [{ name: "Ada", wins: 3 }, "Bo"];
    const old = await api(phone, "POST", "/tables", { players, choice: true, dice: [1, 2, 3, 4], keep: [2] });
    await phone.clock.install();
    await phone.goto(`/goose/${old.code}`);
    await button(phone, "Take a seat").tap();
    await button(phone, "Ada").tap();
    await phone.getByText("Waiting to be let in as Ada").waitFor();
    await phone.clock.fastForward(30_000);
    await button(phone, "Go on there").waitFor();
    await expectToFit(phone);
    await button(phone, "Go on there").tap();
    const table = await tableAt(phone, await phone.locator(".invitation-code").innerText());
    expect(table).toMatchObject({ keep: [2], offered: [3, 4], seats: [{ name: "Ada", wins: 3 }, { name: "Bo" }] });
    await phone.locator(".goose-offer.open").waitFor();
    expect((await tableAt(phone, old.code)).claims).toEqual([]);
  });

  test("an unknown code is said plainly, and the one-screen game needs no server", async () => {
    const page = await open("/goose/ZZZZZZ", SMALL_PHONE);
    await page.getByRole("heading", { name: "No table has this code" }).waitFor();
    await page.route("**/api/**", (route) => route.abort());
    await page.getByRole("link", { name: "New game" }).tap();
    await button(page, "Play with phones").tap();
    await expectText(page.getByRole("alert"), /The server did not answer/);
    await expectAccessible(page);
    await button(page, "Start the game").tap();
    await button(page, "Throw").tap();
    await shows(page, 1);
  });

  test("a die that lies edge on catches no tap meant for Throw", async () => {
    const page = await open("/goose", PHONE);
    await button(page, "Start the game").tap();
    const caught = await button(page, "Throw").evaluate((throwButton) => {
      throwButton.scrollIntoView({ block: "center" });
      const { left, right, top, bottom } = throwButton.getBoundingClientRect();
      let points = 0;
      for (const die of document.querySelectorAll<HTMLElement>(".goose-die")) {
        die.classList.add("left");
        for (const turn of ["--x: 90deg; --y: 0deg", "--x: -90deg; --y: 0deg", "--x: 0deg; --y: 90deg"]) {
          die.style.cssText = turn;
          for (let x = left; x < right; x += 20)
            for (let y = top; y < bottom; y += 0.5)
              if (document.elementFromPoint(x, y)?.closest(".goose-dice")) points++;
        }
      }
      return points;
    });
    expect(caught).toBe(0);
  });

  test("a refused file's notice comes into view under the page's last button", async () => {
    const page = await open("/goose", SMALL_PHONE);
    await chooseFile(button(page, "Open a replay"), "backup.caselle", readFileSync("test/golden/backup-v6.caselle"));
    const box = await page.getByText(/caselle restore/).boundingBox();
    expect((box?.y ?? Number.NaN) + (box?.height ?? 0)).toBeLessThanOrEqual(SMALL_PHONE.viewport.height);
  });

  test("what the first release stored in a browser still opens", async () => {
    const page = await open("/nowhere");
    await page.evaluate(
      (items) => {
        for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
      },
      JSON.parse(readFileSync("test/golden/browser-goose-v1.json", "utf8")),
    );
    await page.goto("/goose");
    await shows(page, 2);
    expect(await pawnSquares(page)).toEqual(["6", "1"]);
    await page.getByRole("link", { name: "Continue the game" }).click();
    expect(await button(page, "Fast mode").getAttribute("aria-pressed")).toBe("true");
    const asked = page.waitForRequest("**/tables/ABCDEF?*");
    await page.goto("/goose/new");
    expect((await asked).headers().authorization).toBe("Bearer a-device-token");
    await page.getByRole("img", { name: "The board Pond: a spiral of 24 squares" }).waitFor();
    expect(await page.getByLabel("Name of player 1").inputValue()).toBe("Ada");
    const { code } = await api(page, "POST", "/tables", { waiting: true });
    await page.goto(`/goose/${code}`);
    expect(await page.getByLabel("Your name").inputValue()).toBe("Nonna");
  });
});
