import type { BrowserContextOptions, Page } from "playwright-core";
import type { LocalSite } from "../../../scripts/local-site.ts";
import { api, PASSWORD } from "./arena.ts";
import type { OpenPage } from "./site.ts";

export const ADMIN_NAME = "Maestra";

const setUp = new WeakSet<LocalSite>();

/** The site's administrator, in a browser of their own. The first call makes the account. */
export async function openAsAdmin(
  open: OpenPage,
  site: LocalSite,
  path: string | null,
  device?: BrowserContextOptions,
): Promise<Page> {
  const page = await open(undefined, device);
  const credentials = { name: ADMIN_NAME, password: PASSWORD };
  if (setUp.has(site)) await api(page, "POST", "/sessions", credentials);
  else await api(page, "POST", "/setup", { ...credentials, token: new URL(site.setupUrl).hash.slice(1) });
  setUp.add(site);
  if (path) await page.goto(path);
  return page;
}
