import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type { ResourceLimits } from "node:worker_threads";

interface ThreadEntry {
  readonly url: URL;
  readonly execArgv: string[];
  readonly resourceLimits: ResourceLimits;
}

/** How a thread runs the module `name`, which lies beside the one at `from`. */
export function threadEntry(name: string, from: string): ThreadEntry {
  // The engine makes little garbage, and the default would let a thread hold 48 MB of it.
  const resourceLimits = { maxYoungGenerationSizeMb: 4 };
  return from.endsWith(".ts")
    ? { url: new URL(`${name}.ts`, from), execArgv: ["--import", typeScriptLoader()], resourceLimits }
    : { url: new URL(`${name}.js`, from), execArgv: [], resourceLimits };
}

/** Tests and scripts run the sources as they are, and a thread does not inherit their loader. */
function typeScriptLoader(): string {
  const api = pathToFileURL(createRequire(import.meta.url).resolve("tsx/esm/api")).href.replace(/\.cjs$/, ".mjs");
  return `data:text/javascript,${encodeURIComponent(`import { register } from ${JSON.stringify(api)}; register();`)}`;
}
