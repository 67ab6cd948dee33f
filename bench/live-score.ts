// From an edit in Chromium to the new score on the page, against the same duels in Node.

import type { Page } from "playwright-core";
import { launchChromium } from "../scripts/chromium.ts";
import { startLocalSite } from "../scripts/local-site.ts";
import { rivalsOn } from "../src/tanks/house/strategies.ts";
import { builtInField, builtInStrategy, duel } from "../src/tanks/index.ts";
import { EDITS, edit, openWorkshop, timeEdit } from "./support/edits.ts";
import { judge, median, millisecondsOf, report } from "./support/measure.ts";

const TARGET_MS = { open: 300, lagoon: 150 };

async function timeEdits(page: Page, name: string, mostMs: number): Promise<void> {
  const field = builtInField(name);
  const house = rivalsOn(field).map(builtInStrategy);
  const inPage: number[] = [];
  const inNode: number[] = [];
  for (let number = 0; number < EDITS; number++) {
    inNode.push(millisecondsOf(() => house.map((rival) => duel(edit(number), rival, { field }))));
    inPage.push(await timeEdit(page, number));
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
  for (const [name, mostMs] of Object.entries(TARGET_MS)) {
    await timeEdits(await openWorkshop(browser, site.url, name), name, mostMs);
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
}
