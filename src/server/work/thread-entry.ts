import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** How a thread runs the module `name`, which lies beside the one at `from`. */
export function threadEntry(name: string, from: string): { url: URL; execArgv: string[] } {
  return from.endsWith(".ts")
    ? { url: new URL(`${name}.ts`, from), execArgv: ["--import", typeScriptLoader()] }
    : { url: new URL(`${name}.js`, from), execArgv: [] };
}

/** Tests and scripts run the sources as they are, and a thread does not inherit their loader. */
function typeScriptLoader(): string {
  const api = pathToFileURL(createRequire(import.meta.url).resolve("tsx/esm/api")).href.replace(/\.cjs$/, ".mjs");
  return `data:text/javascript,${encodeURIComponent(`import { register } from ${JSON.stringify(api)}; register();`)}`;
}
