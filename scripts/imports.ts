// `npm run imports`: the rules of .dependency-cruiser.json, and the layers inside every folder.
import { readFileSync } from "node:fs";
import { cruise, type ICruiseResult } from "dependency-cruiser";
import { type Arrow, faultsIn, LAYERS } from "./layers.ts";

const { options, forbidden } = JSON.parse(readFileSync(".dependency-cruiser.json", "utf8"));
const { output } = await cruise(
  ["src"],
  { ...options, validate: true, ruleSet: { forbidden } },
  options.enhancedResolveOptions,
);
const { modules, summary } = output as ICruiseResult;
const arrows = modules.flatMap(({ source, dependencies }) =>
  dependencies.filter(({ resolved }) => resolved.startsWith("src/")).map(({ resolved }): Arrow => [source, resolved]),
);
const faults = [
  ...summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} imports ${to}`),
  ...faultsIn(arrows, LAYERS),
];
console.log(faults.join("\n") || `All ${arrows.length} imports point the right way.`);
process.exitCode = faults.length > 0 ? 1 : 0;
