import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: typeof name === "string" });

export const editorOf = (page: Page) => page.getByRole("textbox", { name: /Strategy text|Testo della strategia/ });

export async function writeStrategy(page: Page, source: string) {
  await page.getByRole("radio", { name: /^(Text|Testo)$/ }).check();
  await editorOf(page).click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(source);
}

export const openMatchup = (page: Page) => page.locator(".matchup-bar button").first().click();
export const openStrategies = (page: Page) => page.locator(".strategy-name").click();

export async function chooseField(page: Page, field: string) {
  await openMatchup(page);
  await page.getByLabel("Field", { exact: true }).selectOption(field);
  await page.keyboard.press("Escape");
}

/** The current draft, as the browser has stored it. */
export function storedSource(page: Page): Promise<string> {
  return page.evaluate(() => {
    const { current, strategies } = JSON.parse(localStorage.getItem("caselle.tanks.drafts")).value;
    return strategies.find(({ id }) => id === current).source;
  });
}

export const expectText = (locator: Locator, text: string | RegExp) =>
  expect.poll(async () => (await locator.allInnerTexts()).join("\n")).toMatch(text);

/** Presses Tab until the target has the focus. */
export async function tabTo(target: Locator) {
  await target.waitFor();
  for (let presses = 0; presses < 150; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

export function chooseFile(opener: Locator, name: string, content: string | Buffer) {
  const chosen = opener.page().waitForEvent("filechooser");
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  return opener.click().then(async () => (await chosen).setFiles(file));
}
