// The coach, the turning point and the nemesis: in Node against fresh duels, and in Chromium as a player waits for them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../scripts/chromium.ts";
import { startLocalSite } from "../scripts/local-site.ts";
import { at } from "../src/base/errors.ts";
import { editsOf } from "../src/tanks/coach/edits.ts";
import { Schedule } from "../src/tanks/coach/schedule.ts";
import { Study } from "../src/tanks/coach/study.ts";
import { withOtherNumbers, wordsFor } from "../src/tanks/coach/words.ts";
import { shareOf } from "../src/tanks/duel/duel.ts";
import { finish } from "../src/tanks/duel/jobs.ts";
import { rivalsOn } from "../src/tanks/house/strategies.ts";
import { builtInField, builtInStrategy, coach, duel, nemesis, parseStrategy } from "../src/tanks/index.ts";
import { type Strategy, testsIn, testsOf } from "../src/tanks/language/strategy.ts";
import { alternate, judge, median, millisecondsOf, report } from "./support/measure.ts";

const ROUNDS = 5;
const EVERY_NTH_EDIT = 41;
const EIGHT_RULES = `if enemy in line of fire then shoot
if in water then climb
if enemy aiming at me and not obstacle right then move right
if enemy seen left within 3 then turn left
if enemy seen right within 3 then turn right
if was hit and have bombs then drop bomb
if not on high ground then climb
otherwise turn right`;
const field = builtInField("lagoon");
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

async function againstFreshDuels(): Promise<void> {
  const strategy = parseStrategy(EIGHT_RULES);
  const opponents = rivalsOn(field).map(builtInStrategy);
  const words = wordsFor(field, 1);
  const all = editsOf(strategy, words).flatMap((group) =>
    Array.from({ length: group.size }, (_, index) => group.make(index).strategy),
  );
  const edits = all.filter((_, index) => index % EVERY_NTH_EDIT === 0);
  const tests = [...words.literals.flatMap(testsIn), ...testsOf(strategy).flatMap(withOtherNumbers)];
  const study = finish(Study.of(strategy, new Schedule(strategy, opponents, { field }), tests));
  const afresh = (edited: Strategy): number => mean(opponents.map((rival) => shareOf(duel(edited, rival, { field }))));
  const times = await alternate(ROUNDS, {
    fresh: () => millisecondsOf(() => edits.map(afresh)) / edits.length,
    altered: () => millisecondsOf(() => edits.map((edited) => study.try(edited))) / edits.length,
    whole: () => millisecondsOf(() => coach(strategy, { field })) / all.length,
  });
  const [fresh, altered, whole] = [median(times.fresh), median(times.altered), median(times.whole)];
  report(`One of ${all.length} edits, by fresh duels`, `${fresh.toFixed(2)} ms`);
  report("  in only the battles that it alters", `${altered.toFixed(2)} ms, ${(fresh / altered).toFixed(1)}×`);
  report("  as the coach does, giving up hopeless ones", `${whole.toFixed(2)} ms, ${(fresh / whole).toFixed(1)}×`);
  const before = afresh(strategy);
  judge(
    "the same scores",
    edits.every((edited) => Math.abs(before + study.try(edited).gain - afresh(edited)) < 1e-9),
  );
  judge("the coach at least 5 times as fast", fresh / whole >= 5);
}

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
  const turning = await timed(/^Lookout: /, ".scrubber-flag");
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

async function inChromium(): Promise<void> {
  const [site, browser] = await Promise.all([startLocalSite(), launchChromium()]);
  try {
    const rounds = [];
    let peak = 0;
    // Each in a new page, so that no worker is warm but those that a visit warms.
    for (let round = 0; round < ROUNDS; round++) {
      const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1366, height: 768 } });
      await page.goto(`${site.url}/tanks/workshop`);
      await page.getByLabel("Field", { exact: true }).selectOption("lagoon");
      await page.getByRole("radio", { name: "Text" }).check();
      await page.getByRole("textbox", { name: "Strategy text" }).fill(EIGHT_RULES);
      await page.waitForTimeout(1000);
      const megabytes = await watchMegabytes(browser);
      rounds.push(await timeRound(page));
      peak = Math.max(peak, megabytes());
      await page.close();
    }
    for (const [key, label, most] of [
      ["first", "first advice", 1000],
      ["full", "the full answer", 3000],
      ["turning", "a defeat on the field, with its turning point", 100],
      ["nemesis", "a nemesis", 10_000],
    ] as const) {
      const time = median(rounds.map((round) => round[key]));
      report(`In Chromium, from the click to ${label}`, `${time.toFixed(0)} ms`);
      judge(`within ${most} ms`, time <= most);
    }
    if (peak === 0) return;
    report("The page's own memory at its largest", `${peak.toFixed(0)} MB`);
    judge("under 300 MB", peak < 300);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

await againstFreshDuels();
againstTheStrong();
await inChromium();
