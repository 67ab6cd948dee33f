import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type { ResourceLimits } from "node:worker_threads";

/** The engine makes little garbage, and the default would let a thread hold 48 MB of it. */
export const THREAD_LIMITS: ResourceLimits = { maxYoungGenerationSizeMb: 4 };

/** A thread always runs its built entry, even when tests and scripts run the rest from source. */
export function threadEntry(name: string): URL {
  return new URL(`dist/cli/${name}.js`, pathToFileURL(createRequire(import.meta.url).resolve("caselle/package.json")));
}
