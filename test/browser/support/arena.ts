import type { BrowserContextOptions, Page } from "playwright-core";
import type { OpenPage } from "./site.ts";
import { button } from "./workshop.ts";

export const PASSWORD = "seven geese";

export async function signUpHere(page: Page, name: string) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Create my tank").click();
  await page.getByRole("link", { name: "Account" }).waitFor();
}

/** A new player, in a browser of their own. */
export async function newPlayer(open: OpenPage, name: string, path = "/arena", device?: BrowserContextOptions) {
  const page = await open(path, device);
  await signUpHere(page, name);
  return page;
}

/** Calls the API as the page's player. */
export function api(page: Page, method: string, path: string, body?: object) {
  return page.evaluate(
    async (request) => {
      const headers = request.body ? { "content-type": "application/json" } : {};
      const response = await fetch(`/api/v1${request.path}`, {
        method: request.method,
        headers,
        body: JSON.stringify(request.body),
      });
      return response.status === 204 ? undefined : response.json();
    },
    { method, path, body },
  );
}

export async function activate(page: Page, source: string) {
  const { id } = await api(page, "POST", "/strategies", { name: "Chosen", source });
  await api(page, "PUT", "/me/active-strategy", { id });
}
