import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import type { LocalSite } from "../../../scripts/local-site.ts";
import type { OpenPage } from "./site.ts";

export const link = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name, exact: typeof name === "string" });

export async function downloadBy(control: Locator) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** The server's copy, saved under an awkward name and opened with no network. Asking for anything else fails the test. */
export async function openTakeHome(open: OpenPage, site: LocalSite, route: string, initScript = ""): Promise<Page> {
  const folder = mkdtempSync(join(tmpdir(), "caselle-stick-"));
  const file = join(folder, "Niccolò's #1 copy (2).htm");
  writeFileSync(file, await (await fetch(`${site.url}/caselle.html`)).text());
  const address = pathToFileURL(file).href;
  const page = await open(undefined, { offline: true });
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  onTestFinished(() => {
    rmSync(folder, { recursive: true });
    expect(asked.filter((url) => !/^(blob|data):/.test(url) && !url.startsWith(address))).toEqual([]);
  });
  await page.addInitScript(initScript);
  await page.goto(`${address}#${route}`);
  return page;
}
