import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** The headless shell has no window of its own to draw, which saves a fifth of a test's work. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

/** The browser that CASELLE_CHROMIUM names, or else the first of those on PATH. */
export function findChromium(): string | undefined {
  return findProgram(process.env.CASELLE_CHROMIUM, NAMES);
}

export function findProgram(given: string | undefined, names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (given ? [given] : onPath).find((path) => existsSync(path));
}

/**
 * Chromium draws its address bar's pop-ups as pages, which costs a second for every window.
 * The flag replaces Playwright's own, so the later rows repeat what matters of that.
 */
const UNWANTED =
  `WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI SpareRendererForSitePerProcess
  AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades MediaRouter
  NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch`.split(/\s+/);

const LIGHT = [
  "--disable-gpu",
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
];

export function launchChromium(flags: readonly string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Chromium was not found: put it on PATH, or set CASELLE_CHROMIUM");
  const offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return chromium.launch({
    executablePath,
    args: [...offline, "--no-first-run", ...LIGHT, ...flags, `--disable-features=${UNWANTED}`],
  });
}
