// `npm run docs`: writes the manual's tables of routes from their declarations. A test fails while they are stale.
import { readFileSync, writeFileSync } from "node:fs";
import { z } from "zod";
import type { Route } from "../src/api/route.ts";
import { ROUTE_GROUPS } from "../src/api/routes.ts";

export const PAGES = ["docs/api.md", "docs/tournaments.md"];

const GROUPS: Readonly<Record<string, Readonly<Record<string, Route>>>> = ROUTE_GROUPS;

function keysOf(schema: z.ZodType | undefined): string {
  const shape: z.ZodRawShape = schema instanceof z.ZodObject ? schema.shape : {};
  return Object.entries(shape)
    .map(([key, value]) => (z.safeParse(value, undefined).success ? `${key}?` : key))
    .join(", ");
}

function tableOf(group: string): string {
  const rows = Object.entries(GROUPS[group] ?? {}).map(([name, { caller, body, query, summary }]) => {
    const takes = body ? `\`{ ${keysOf(body)} }\`` : query ? `\`${keysOf(query)}\`` : "";
    return `| \`${name}\` | ${caller} | ${takes} | ${summary} |\n`;
  });
  return `| Route | Caller | Body or query | Purpose |\n|---|---|---|---|\n${rows.join("")}`;
}

/** A page, with a fresh table under each `<!-- routes: GROUP -->`. */
export function withRouteTables(page: string): string {
  return page.replace(
    /(<!-- routes: (\w+) -->\n)(?:\|.*\n)*/g,
    (_, mark: string, group: string) => mark + tableOf(group),
  );
}

if (process.argv.includes("--write")) {
  for (const page of PAGES) writeFileSync(page, withRouteTables(readFileSync(page, "utf8")));
}
