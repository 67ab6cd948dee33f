// The coach, the turning point and the nemesis: in Chromium on the ladder's fields, as a player waits for them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../scripts/chromium.ts";
import { startLocalSite } from "../scripts/local-site.ts";
import { at } from "../src/base/errors.ts";
import { shareOf } from "../src/tanks/duel/duel.ts";
import { mean } from "../src/tanks/duel/matchup.ts";
import { builtInField, nemesis } from "../src/tanks/index.ts";
import { EIGHT_RULES, openWorkshop } from "./support/edits.ts";
import { judge, median, report } from "./support/measure.ts";

const ROUNDS = 5;

function againstTheStrong(): void {
  const folder = new URL("../test/cases/strong/", import.meta.url);
  const shares = readdirSync(folder)
    .filter((file) => file.endsWith(".tank"))
    .map((file) =>
      shareOf(nemesis(readFileSync(new URL(file, folder), "utf8"), { field: builtInField(file.replace(/-.*/, "")) })),
    );
  const [average, least] = [mean(shares), Math.min(...shares)].map((share) => (100 * share).toFixed(1));
  report(`A nemesis for each of ${shares.length} strong strategies`, `${average}% on average, ${least}% at least`);
  judge("85% on average", mean(shares) >= 0.85);
}

/** From the next click to the first frame in which each selector matches, in turn. A string, since it runs in the page. */
const timesUntil = (selectors: readonly string[]): string => `void (window.timed = new Promise((resolve) => {
  addEventListener("click", () => {
    const [start, selectors, times] = [performance.now(), ${JSON.stringify(selectors)}, []];
    const look = () => {
      if (document.querySelector(selectors[times.length])) times.push(performance.now() - start);
      if (times.length === selectors.length) resolve(times);
      else requestAnimationFrame(look);
    };
    setTimeout(look);
  }, { capture: true, once: true });
}))`;

async function timeRound(page: Page): Promise<Record<"first" | "full" | "turning" | "nemesis", number>> {
  const press = (name: string | RegExp): Promise<void> => page.getByRole("button", { name }).first().click();
  const timed = async (name: string | RegExp, ...selectors: string[]): Promise<number[]> => {
    await page.evaluate(timesUntil(selectors));
    await press(name);
    return page.evaluate<number[]>("window.timed");
  };
  const advice = await timed("Ask the coach", ".coach-words b", ".coach:not(:has(progress))");
  await press("Close the coach");
  const bred = await timed("Find my weakness", "dialog:not(:has(progress)) .rule-list");
  await page.keyboard.press("Escape");
  const turning = await timed(/^(Lookout|Sentry): /, ".scrubber-flag");
  return { first: at(advice, 0), full: at(advice, 1), turning: at(turning, 0), nemesis: at(bred, 0) };
}

/**
 * Watches the process that holds the page and its workers, until asked for the most that it held. The browser's own
 * code, which every tab shares, is left out. Only Linux tells.
 */
async function watchMegabytes(browser: Browser): Promise<() => number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const files = processInfo.flatMap(({ type, id }) => (type === "renderer" ? `/proc/${id}/status` : []));
  let peak = 0;
  const timer = setInterval(() => {
    for (const file of files.filter(existsSync)) {
      const sizes = [...readFileSync(file, "utf8").matchAll(/Rss(?:Anon|Shmem):\s*(\d+)/g)];
      peak = Math.max(
        peak,
        sizes.reduce((sum, [, size]) => sum + Number(size) / 1024, 0),
      );
    }
  }, 50);
  return () => {
    clearInterval(timer);
    return peak;
  };
}

async function inChromium(level: number): Promise<void> {
  const [site, browser] = await Promise.all([startLocalSite(), launchChromium()]);
  try {
    const rounds = [];
    let peak = 0;
    // Each in a new page, so that no worker is warm but those that a visit warms.
    for (let round = 0; round < ROUNDS; round++) {
      const page = await openWorkshop(browser, site.url, level);
      await page.getByRole("textbox", { name: "Strategy text" }).fill(EIGHT_RULES);
      await page.waitForTimeout(1000);
      const megabytes = await watchMegabytes(browser);
      rounds.push(await timeRound(page));
      peak = Math.max(peak, megabytes());
      await page.close();
    }
    for (const [key, label, most] of [
      ["first", "first advice", 1000],
      ["full", "the full answer", level === 3 ? 5000 : undefined],
      ["turning", "a defeat, with its turning point", undefined],
      ["nemesis", "a nemesis", undefined],
    ] as const) {
      const time = median(rounds.map((round) => round[key]));
      report(`At level ${level}, from the click to ${label}`, `${time.toFixed(0)} ms`);
      if (most) judge(`within ${most} ms`, time <= most);
    }
    if (peak === 0) return;
    report("The page's own memory at its largest", `${peak.toFixed(0)} MB`);
    judge("under 300 MB", peak < 300);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

againstTheStrong();
await inChromium(3);
await inChromium(1);
