// A class's tournament in the take-home copy, opened from a disk: from the click to the final standings.

import { readdirSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../scripts/chromium.ts";
import { judge, median, report } from "./support/measure.ts";

const COPY = "dist/web/caselle.html";
const FILES = readdirSync("test/cases/class").map((name) => `test/cases/class/${name}`);
const RUNS = 3;
const MOST_SECONDS = 10;

const browser = await launchChromium();
try {
  const seconds: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ locale: "en-GB", offline: true });
    await page.goto(`${pathToFileURL(COPY)}#/tournament`);
    await page.locator("input[multiple]").setInputFiles(FILES);
    await page.getByRole("heading", { name: `Tanks: ${FILES.length} of` }).waitFor();
    const start = performance.now();
    await page.getByRole("button", { name: "Start the tournament" }).click();
    await page.locator(".tournament-standings .rank-1").first().waitFor({ timeout: 0 });
    seconds.push((performance.now() - start) / 1000);
    await page.close();
  }
  report("The take-home copy", `${(statSync(COPY).size / 1e6).toFixed(2)} MB`);
  report(`${FILES.length} files to final standings (median of ${RUNS})`, `${median(seconds).toFixed(1)} s`);
  judge(`within ${MOST_SECONDS} s`, median(seconds) <= MOST_SECONDS);
} finally {
  await browser.close();
}
