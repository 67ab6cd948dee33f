import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { PAGES, withRouteTables } from "../scripts/route-tables.ts";
import { ROUTE_GROUPS } from "../src/api/routes.ts";

it("the manual lists every route once, as it is declared; if not, run `npm run docs`", () => {
  const manual = PAGES.map((page) => readFileSync(page, "utf8")).join("");
  const listed = [...manual.matchAll(/^\| `([A-Z]+ \/\S*)` \|/gm)].map(([, route]) => route);
  expect(listed.sort()).toEqual(Object.values(ROUTE_GROUPS).flatMap(Object.keys).sort());
  expect(manual).toBe(withRouteTables(manual));
});
