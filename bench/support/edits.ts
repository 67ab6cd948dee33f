import type { Browser, Page } from "playwright-core";
import { builtInStrategy, printStrategy } from "../../src/tanks/index.ts";

export const EDITS = 15;

/** Each is a strategy that was not seen before, so no remembered score can answer for it. */
const edit = (number: number): string =>
  `if enemy distance = ${number + 2} and enemy left then turn left\n${printStrategy(builtInStrategy("hunter"))}`;

export const EIGHT_RULES = `if enemy in line of fire then shoot
if in water then climb
if enemy aiming at me and not obstacle right then move right
if enemy seen left within 3 then turn left
if enemy seen right within 3 then turn right
if was hit and have bombs then drop bomb
if not on high ground then climb
otherwise turn right`;

const BUSY = ".score [aria-busy]";

// A string, since it runs in the page. It resolves at the first frame that shows the new score.
const TIME_NEXT_EDIT = `void (window.timed = new Promise((resolve) => {
  const panel = document.querySelector("${BUSY}");
  addEventListener("beforeinput", () => {
    const start = performance.now();
    new MutationObserver(() => {
      if (panel.ariaBusy === "false") requestAnimationFrame(() => resolve(performance.now() - start));
    }).observe(panel, { attributeFilter: ["aria-busy"] });
  }, { capture: true, once: true });
}))`;

/** The workshop of the site at `url`, in a page of its own, on the ladder's fields, with the text editor and the score open. */
export async function openWorkshop(browser: Browser, url: string, level: number): Promise<Page> {
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1366, height: 768 } });
  await page.goto(`${url}/tanks/workshop`);
  await page.getByRole("radio", { name: "Text" }).check();
  await page.locator(".matchup-bar button").first().click();
  await page.getByLabel("Level of tank 1").fill(String(level));
  await page.keyboard.press("Escape");
  await page.locator(".score > summary").click();
  await page.getByRole("textbox", { name: "Strategy text" }).click();
  return page;
}

/** The milliseconds from that edit to its score. Whatever the page goes on to do has time to end. */
export async function timeEdit(page: Page, number: number): Promise<number> {
  await page.keyboard.press("Control+a");
  await page.locator(`${BUSY}[aria-busy="false"]`).waitFor();
  await page.evaluate(TIME_NEXT_EDIT);
  await page.keyboard.insertText(edit(number));
  const milliseconds = await page.evaluate<number>("window.timed");
  await page.waitForTimeout(400);
  return milliseconds;
}
