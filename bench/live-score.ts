// From an edit in Chromium to the new score on the page, against the same duels in Node.

import type { Page } from "playwright-core";
import { launchChromium } from "../scripts/chromium.ts";
import { startLocalSite } from "../scripts/local-site.ts";
import { rivalsOn } from "../src/tanks/house/strategies.ts";
import { builtInField, builtInStrategy, duel, printStrategy } from "../src/tanks/index.ts";
import { judge, median, millisecondsOf, report } from "./support/measure.ts";

const EDITS = 15;
const TARGET_MS = { open: 300, lagoon: 150 };
// Each edit gives a strategy that was not seen before, so no remembered score can answer for it.
const edit = (number: number): string =>
  `if enemy distance = ${number + 2} and enemy left then turn left\n${printStrategy(builtInStrategy("hunter"))}`;

// A string, since it runs in the page. It resolves at the first frame that shows the new score.
const TIME_NEXT_EDIT = `void (window.timed = new Promise((resolve) => {
  const panel = document.querySelector(".score [aria-busy]");
  addEventListener("beforeinput", () => {
    const start = performance.now();
    new MutationObserver(() => {
      if (panel.ariaBusy === "false") requestAnimationFrame(() => resolve(performance.now() - start));
    }).observe(panel, { attributeFilter: ["aria-busy"] });
  }, { capture: true, once: true });
}))`;

async function timeEdits(page: Page, name: string, mostMs: number): Promise<void> {
  const field = builtInField(name);
  const house = rivalsOn(field).map(builtInStrategy);
  await page.getByLabel("Field", { exact: true }).selectOption(name);
  await page.getByRole("textbox", { name: "Strategy text" }).click();
  const inPage: number[] = [];
  const inNode: number[] = [];
  for (let number = 0; number < EDITS; number++) {
    await page.keyboard.press("Control+a");
    await page.waitForTimeout(400);
    inNode.push(millisecondsOf(() => house.map((rival) => duel(edit(number), rival, { field }))));
    await page.evaluate(TIME_NEXT_EDIT);
    await page.keyboard.insertText(edit(number));
    inPage.push(await page.evaluate<number>("window.timed"));
  }
  const ratio = median(inPage) / median(inNode);
  report(
    `Edit to score, ${house.length} house tanks on ${name} (median of ${EDITS})`,
    `${median(inPage).toFixed(0)} ms`,
  );
  report("The slowest of them", `${Math.max(...inPage).toFixed(0)} ms`);
  report("The same duels in Node", `${median(inNode).toFixed(0)} ms`);
  report("Page over Node", `${ratio.toFixed(2)}×`);
  judge(`within ${mostMs} ms`, median(inPage) <= mostMs);
  // On a small field, drawing the page outweighs the duels.
  if (name === "open") judge("at most twice Node's time", ratio <= 2);
}

const [site, browser] = await Promise.all([startLocalSite(), launchChromium()]);
try {
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1366, height: 768 } });
  await page.goto(`${site.url}/tanks/workshop`);
  await page.getByRole("radio", { name: "Text" }).check();
  for (const [name, mostMs] of Object.entries(TARGET_MS)) await timeEdits(page, name, mostMs);
} finally {
  await Promise.all([browser.close(), site.close()]);
}
