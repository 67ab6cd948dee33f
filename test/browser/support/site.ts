import { readFileSync } from "node:fs";
import type axe from "axe-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import "../../cheap-passwords.ts";
import { findChromium, launchChromium } from "../../../scripts/chromium.ts";
import { type LocalSite, type LocalSiteOptions, startLocalSite } from "../../../scripts/local-site.ts";
import { fingerprintOf } from "../../../src/base/fingerprint.ts";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const TV = { viewport: { width: 1920, height: 1080 } };
/** Pages keep still unless a test is about how they move. */
export const MOVING = { reducedMotion: "no-preference" } as const;

const PEN = "name: Pen\n\n1...\n....\n....\n...2\n";

/** What a browser starts with. The odds after each throw and a score on a large field take seconds, so tests ask for those. */
const THRIFTY = {
  "work.offered": [`*:${fingerprintOf(PEN)}`],
  "goose.preferences": { odds: false },
  "tanks.details": true,
  "tanks.fields": [PEN],
  "tanks.matchup": { opponent: "hunter", field: "own-0", level: 1 },
};

export const savingData = (value: boolean) =>
  `Object.defineProperty(navigator.connection, "saveData", { value: ${value}, configurable: true })`;

/** Opens a browser of its own. With no path, its page stays blank. */
export type OpenPage = (path: string | undefined, options?: BrowserContextOptions) => Promise<Page>;

/** A test's page is gone before most of what the optimizing compilers do for it can pay off. */
const SHORT_LIVED =
  "--js-flags=--no-turbofan --invocation-count-for-maglev=8000 --min-semi-space-size=16 --single-threaded";

/** Leads to loopback, but a browser treats it like any address on a network. */
export const OTHER_HOST = "school.test";

/** One for all the suites of a worker, which takes it along when it ends. */
let launched: Promise<Browser> | undefined;

/** A suite with the real server and a real browser. A page error, or a request to another host, fails its test. */
export function describeSite(
  name: string,
  suite: (open: OpenPage, site: () => LocalSite) => void,
  siteOptions?: LocalSiteOptions,
) {
  describe.skipIf(!findChromium())(name, () => {
    let browser: Browser;
    let site: LocalSite;
    beforeAll(async () => {
      launched ??= launchChromium([SHORT_LIVED, `--host-resolver-rules=MAP ${OTHER_HOST} 127.0.0.1`]);
      [browser, site] = await Promise.all([launched, startLocalSite(siteOptions)]);
    });
    afterAll(() => site?.close());
    suite(
      async (path, options = {}) => {
        const context = await browser.newContext({
          baseURL: site.url,
          locale: "en-GB",
          reducedMotion: "reduce",
          ...LAPTOP,
          ...options,
        });
        await context.addInitScript((stores) => {
          for (const [key, value] of location.host ? Object.entries(stores) : []) {
            localStorage[`caselle.${key}`] ??= JSON.stringify({ version: 1, value });
          }
        }, THRIFTY);
        // A test that wants every part of the app fetched ahead turns this off.
        await context.addInitScript(savingData(true));
        const page = await context.newPage();
        const faults: string[] = [];
        page.on("pageerror", (error) => faults.push(error.message));
        page.on("console", (message) => {
          // Chromium logs every 4xx answer and lost connection, including those that a test asks for.
          const isNetwork = /^(Failed to load resource|WebSocket connection)/.test(message.text());
          if (message.type() === "error" && !isNetwork) faults.push(message.text());
        });
        page.on("request", (request) => {
          if (/^http/.test(request.url()) && !request.url().startsWith(options.baseURL ?? site.url))
            faults.push(`asked ${request.url()}`);
        });
        onTestFinished(async () => {
          await context.close();
          expect(faults).toEqual([]);
        });
        if (path !== undefined) await page.goto(path);
        return page;
      },
      () => site,
    );
  });
}

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/** axe finds nothing, and nothing scrolls sideways. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(`${AXE};0`);
  const violations = await page.evaluate<axe.Result[]>(
    "axe.run({ resultTypes: ['violations'], selectors: false }).then(({ violations }) => violations)",
  );
  expect(
    violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.html} ${node.failureSummary}`).join("\n")}`,
    ),
  ).toEqual([]);
  await expectToFit(page);
}

/** For a screen that axe has been over elsewhere. */
export async function expectToFit(page: Page) {
  const width = page.viewportSize()?.width ?? 0;
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);
}

/** Goes to another of the app's addresses without loading the app again. */
export function visit(page: Page, path: string) {
  return page.evaluate((url) => {
    history.pushState(null, "", url);
    dispatchEvent(new PopStateEvent("popstate"));
  }, path);
}
