// `npm run docs`: writes the manual's lists of routes from their declarations. A test fails while they are stale.
import { readFileSync, writeFileSync } from "node:fs";
import type { Route } from "../src/api/route.ts";
import { ROUTE_GROUPS } from "../src/api/routes.ts";

export const PAGE = "docs/api.md";

const GROUPS: Readonly<Record<string, Readonly<Record<string, Route>>>> = ROUTE_GROUPS;

function listOf(group: string): string {
  const byCaller = new Map<string, string[]>();
  for (const [name, { caller }] of Object.entries(GROUPS[group] ?? {})) {
    byCaller.set(caller, [...(byCaller.get(caller) ?? []), `\`${name}\``]);
  }
  return [...byCaller].map(([caller, names]) => `- *${caller}*: ${names.join(", ")}\n`).join("");
}

/** A page, with a fresh list under each `<!--routes:GROUP-->`. */
export function withRouteLists(page: string): string {
  return page.replace(
    /(<!--routes:(\w+)-->\n)(?:- \*.*\n)*/g,
    (_, mark: string, group: string) => mark + listOf(group),
  );
}

if (process.argv.includes("--write")) writeFileSync(PAGE, withRouteLists(readFileSync(PAGE, "utf8")));
