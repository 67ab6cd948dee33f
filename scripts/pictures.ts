// Remakes the README's pictures from the built app: `npm run pictures`.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { launchChromium } from "./chromium.ts";
import { startLocalSite } from "./local-site.ts";

const press = (page: Page, name: string | RegExp): Promise<void> => page.getByRole("button", { name }).first().click();

const STRATEGY = `if enemy in line of fire then shoot
if not on high ground then climb
if enemy left then turn left
otherwise turn right`;

const TANKS = ["Otter", "Badger", "Heron", "Lynx", "Marmot", "Ibex", "Gecko", "Hare", "Stoat"];

const SCENES: Readonly<Record<string, (page: Page) => Promise<void>>> = {
  async tanks(page) {
    await page.goto("/tanks/workshop");
    await press(page, /^Against /);
    await page.getByLabel("Level of tank 1").fill("3");
    await press(page, "Done");
    await page.getByRole("radio", { name: "Text" }).check();
    await page.getByRole("textbox", { name: "Strategy text" }).fill(STRATEGY);
    await page.getByRole("radio", { name: "Cards" }).check();
    await page.locator(".score summary").first().click();
    await page.locator(".score [aria-busy=false]").waitFor();
    await press(page, /^Admiral: /);
    await press(page, "Skip to the verdict");
    for (let steps = 0; steps < 3; steps++) await page.locator(".battle-view").press("ArrowLeft");
  },
  async league(page) {
    for (const [index, name] of TANKS.entries()) {
      const source = readFileSync(new URL(`../test/cases/tide-class/t${index}.tank`, import.meta.url), "utf8");
      const { token } = await (
        await page.request.post("/api/v1/accounts", { data: { name, password: "seven geese" } })
      ).json();
      const headers = { authorization: `Bearer ${token}` };
      const { id } = await (await page.request.post("/api/v1/strategies", { headers, data: { name, source } })).json();
      await page.request.put("/api/v1/league/me", { headers, data: { strategyId: id } });
      while ((await (await page.request.get("/api/v1/league")).json()).pending > 0) await page.waitForTimeout(100);
    }
    await page.goto("/league");
    await page.getByText(/^You are number/).waitFor();
  },
  async goose(page) {
    await page.goto("/goose");
    for (let added = 0; added < 2; added++) await press(page, /^Add a player/);
    await press(page, "Start the game");
    for (let throws = 0; throws < 11; throws++) await press(page, /^Throw/);
    await page.waitForTimeout(3000);
  },
};

const [site, browser] = await Promise.all([startLocalSite(), launchChromium()]);
try {
  for (const [name, setScene] of Object.entries(SCENES)) {
    const viewport = { width: 1366, height: 768 };
    const page = await browser.newPage({ baseURL: site.url, locale: "en-GB", viewport, reducedMotion: "reduce" });
    await setScene(page);
    await page.mouse.move(0, 0);
    await page.screenshot({ path: fileURLToPath(new URL(`../docs/pictures/${name}.png`, import.meta.url)) });
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
}
