import { createRequire } from "node:module";
import type { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { OLDEST } from "../../config/browsers.ts";

/** MDN's tables of what each browser can do. */
export const TABLES: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Something that a file uses, under MDN's name for it: `javascript.builtins.Array.toSorted`. */
export interface Use {
  readonly feature: string;
  readonly place: string;
}

export function entryOf(feature: string): Identifier | undefined {
  const below = (entry: Identifier | undefined, key: string): Identifier | undefined =>
    entry && Object.hasOwn(entry, key) ? entry[key] : undefined;
  return feature.split(".").reduce(below, TABLES as unknown as Identifier);
}

/** The oldest browsers that lack a feature. The build adds the prefixes of CSS, and of nothing else. */
export function browsersWithout(feature: string): string[] {
  const support = entryOf(feature)?.__compat?.support;
  if (!support) return [];
  return OLDEST.flatMap(([browser, version]) => {
    const isReached = (since: unknown): boolean =>
      typeof since === "string" && Number(since.replace("≤", "")) <= Number(version);
    const holds = (each: SimpleSupportStatement): boolean =>
      isReached(each.version_added) &&
      !isReached(each.version_removed) &&
      !each.flags &&
      !each.alternative_name &&
      (!each.prefix || feature.startsWith("css."));
    const statements = [support[browser === "ios_saf" ? "safari_ios" : browser] ?? []].flat();
    return statements.some(holds) ? [] : `${browser} ${version}`;
  });
}
