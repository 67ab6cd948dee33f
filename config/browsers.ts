import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const BROWSERS = ["chrome", "edge", "firefox", "safari", "ios_saf"] as const;
export type Browser = (typeof BROWSERS)[number];

const read = (path: string): string => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

/** The oldest version of each browser that the pages work in, from the browserslist in package.json. */
export const OLDEST: readonly (readonly [Browser, string])[] = JSON.parse(read("package.json")).browserslist.map(
  (query: string) => {
    const [name, version] = query.split(" >= ");
    if (BROWSERS.some((browser) => browser === name) && version) return [name, version];
    throw new Error(`browserslist: "${query}" is not like "firefox >= 115"`);
  },
);

/** The same, as Vite names them. */
export const BUILD_TARGET = OLDEST.map(([browser, version]) => browser.replace("_saf", "") + version);

export const tooOldScript = (): string =>
  read("src/web/too-old.js").replace("OLDEST_VERSIONS", JSON.stringify(Object.fromEntries(OLDEST)));

/** Ends the page with `too-old.js` as it is written: a browser that needs it could not read it once compiled. */
export function tooOldNotice(): Plugin {
  const source = tooOldScript();
  const fileName = `assets/too-old-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`;
  return {
    name: "too-old-notice",
    apply: "build",
    buildStart() {
      this.emitFile({ type: "asset", fileName, source });
    },
    transformIndexHtml: () => [{ tag: "script", attrs: { src: `/${fileName}` }, injectTo: "body" }],
  };
}
