import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { PAGE, withRouteLists } from "../scripts/route-lists.ts";
import { ROUTE_GROUPS } from "../src/api/routes.ts";

it("the manual lists every route, as it is declared; if not, run `npm run docs`", () => {
  const manual = readFileSync(PAGE, "utf8");
  for (const route of Object.values(ROUTE_GROUPS).flatMap(Object.keys)) expect(manual).toContain(`\`${route}\``);
  expect(manual).toBe(withRouteLists(manual));
});
