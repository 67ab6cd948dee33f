import { findChromium } from "../../../scripts/chromium.ts";

export default function requireChromium() {
  if (findChromium()) return undefined;
  const advice = "Chromium was not found. Put it on PATH, or set CASELLE_CHROMIUM to its path.";
  if (process.env.CI) throw new Error(`The browser tests cannot run. ${advice}`);
  const warn = () =>
    console.error(`\n${"!".repeat(80)}\nTHE BROWSER TESTS WERE SKIPPED.\n${advice}\n${"!".repeat(80)}\n`);
  warn();
  // Again at the end, where people look.
  return warn;
}
