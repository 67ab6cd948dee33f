// Part of `npm run lint`: the pages' scripts and styles use only what every browser of the browserslist has.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import ts from "typescript";
import { usesInScripts } from "./compatibility/scripts.ts";
import { usesInStyles } from "./compatibility/styles.ts";
import { browsersWithout } from "./compatibility/support.ts";

/** What may be missing, and why that does no harm. */
const SPARED: readonly RegExp[] = [
  // The pages ask before they use these.
  /^api\.(Navigator\.(userActivation|vibrate|wakeLock)|UserActivation|WakeLock\w*|Window\.requestIdleCallback)\b/,
  /^api\.\w+\.\w*[Ff]ullscreen/,
  // Finishing touches.
  /^css\.properties\.(cursor|resize|user-select|scrollbar-\w+|overflow-anchor|overscroll-behavior|text-wrap|text-decoration)\b/,
  /^css\.(at-rules\.container|properties\.container-type)\b/,
  // The dialog for printing offers the same.
  /^css\.(at-rules\.page|properties\.(page|size|print-color-adjust))\b/,
  // In a grid these are old, and MDN's dates are those for a flex box.
  /^css\.properties\.((align|place)-\w+\.(start|end)|flex\.min-content)$/,
];

const read = (file: string): string => readFileSync(file, "utf8");
const { config } = ts.readConfigFile("config/tsconfig.web.json", read);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve("config"));
const styles = readdirSync("src/web", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".css"))
  .map((file) => join("src/web", file));
const uses = [
  ...usesInScripts(ts.createProgram(fileNames, options)),
  ...styles.flatMap((file) => usesInStyles(file, read(file))),
];

const plain = (name: string): string => name.toLowerCase().replaceAll("-", "");
const polyfilled = [...read("src/web/polyfills.ts").matchAll(/modules\/es\.(.+)\.js/g)].map(([, name]) =>
  plain(`javascript.builtins.${name}`),
);
const faults = uses.flatMap(({ feature, place }) => {
  const isSpared = polyfilled.includes(plain(feature)) || SPARED.some((pattern) => pattern.test(feature));
  const lacking = isSpared ? [] : browsersWithout(feature);
  return lacking.length > 0 ? `${place}: ${feature} is not in ${lacking.join(", ")}` : [];
});
const ADVICE = "Do without it, add it to src/web/polyfills.ts, or put the style inside an @supports.";
console.log(
  faults.length > 0 ? [...new Set(faults), ADVICE].join("\n") : `All ${uses.length} uses work in the oldest browsers.`,
);
process.exitCode = faults.length > 0 ? 1 : 0;
