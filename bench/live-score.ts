// From an edit in Chromium to the new score on the page, on the ladder's fields.
import { launchChromium } from "../scripts/chromium.ts";
import { startLocalSite } from "../scripts/local-site.ts";
import { EDITS, openWorkshop, timeEdit } from "./support/edits.ts";
import { judge, median, report } from "./support/measure.ts";

const MOST_MS = 150;

const [site, browser] = await Promise.all([startLocalSite(), launchChromium()]);
try {
  for (const level of [3, 1]) {
    const page = await openWorkshop(browser, site.url, level);
    const times: number[] = [];
    for (let number = 0; number < EDITS; number++) times.push(await timeEdit(page, number));
    report(`Edit to score at level ${level} (median of ${EDITS})`, `${median(times).toFixed(0)} ms`);
    report("  The slowest", `${Math.max(...times).toFixed(0)} ms`);
    judge(`within ${MOST_MS} ms`, median(times) <= MOST_MS);
    await page.close();
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
}
