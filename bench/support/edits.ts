import type { Browser, Page } from "playwright-core";
import { builtInStrategy, printStrategy } from "../../src/tanks/index.ts";

export const EDITS = 15;

/** Each is a strategy that was not seen before, so no remembered score can answer for it. */
export const edit = (number: number): string =>
  `if enemy distance = ${number + 2} and enemy left then turn left\n${printStrategy(builtInStrategy("hunter"))}`;

/** In the last release, the mark is on the panel itself. */
const BUSY = ":is(.score, .score *)[aria-busy]";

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

/** The workshop of the site at `url`, in a page of its own, with the text editor open. */
export async function openWorkshop(browser: Browser, url: string, field: string): Promise<Page> {
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1366, height: 768 } });
  await page.goto(`${url}/tanks/workshop`);
  await page.getByRole("radio", { name: "Text" }).check();
  await page.getByLabel("Field", { exact: true }).selectOption(field);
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
