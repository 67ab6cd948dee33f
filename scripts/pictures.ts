// Remakes the README's pictures from the built app: `npm run pictures`.
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { launchChromium } from "./chromium.ts";
import { startLocalSite } from "./local-site.ts";

const press = (page: Page, name: string | RegExp): Promise<void> => page.getByRole("button", { name }).first().click();

const SCENES: Readonly<Record<string, (page: Page) => Promise<void>>> = {
  async tanks(page) {
    await page.goto("/tanks/workshop");
    await press(page, "Add a rule");
    await page.getByText("More", { exact: true }).click();
    await page.getByRole("radio", { name: "enemy seen left" }).check();
    await press(page, /^Next$/);
    await page.getByText("More", { exact: true }).click();
    await page.getByRole("radio", { name: "turn left" }).check();
    await press(page, "Done");
    await press(page, "Move rule 3 up");
    await page.locator(".rule-share").first().waitFor();
    await press(page, /^Sapper/);
    await press(page, "Next hit");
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
