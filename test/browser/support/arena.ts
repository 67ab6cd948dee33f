import type { BrowserContextOptions, Page } from "playwright-core";
import type { OpenPage } from "./site.ts";
import { button } from "./workshop.ts";

export const PASSWORD = "seven geese";

export async function signUpHere(page: Page, name: string) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Create my tank").click();
  await button(page, name).first().waitFor();
}

/** Follows a link in the account's menu, or presses its button. */
export async function fromMenu(page: Page, name: string) {
  await page.locator("button.masthead-account").click();
  await page.locator(".account-menu").getByText(name, { exact: true }).click();
}

/** A new player, in a browser of their own. */
export async function newPlayer(open: OpenPage, name: string, path = "/arena", device?: BrowserContextOptions) {
  const page = await open(undefined, device);
  await api(page, "POST", "/accounts", { name, password: PASSWORD });
  if (path) await page.goto(path);
  return page;
}

/** Calls the API as the page's player. */
export async function api(page: Page, method: string, path: string, data?: object) {
  const response = await page.request.fetch(`/api/v1${path}`, { method, data });
  return response.status() === 204 ? undefined : response.json();
}

export async function activate(page: Page, source: string) {
  const { id } = await api(page, "POST", "/strategies", { name: "Chosen", source });
  await api(page, "PUT", "/me/active-strategy", { id });
}
