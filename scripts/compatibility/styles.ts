import { type AtRule, type ChildNode, type Declaration, parse, type Rule } from "postcss";
import { entryOf, type Use } from "./support.ts";

const UNITS: Readonly<Record<string, RegExp>> = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};

/** What a style sheet cannot do without, which is all but the inside of an `@supports`. */
export function usesInStyles(file: string, text: string): Use[] {
  const usesAt = (node: ChildNode): Use[] => {
    if (node.type === "comment" || (node.type === "atrule" && node.name === "supports")) return [];
    const place = `${file}:${node.source?.start?.line}`;
    const inner = node.type === "decl" ? [] : (node.nodes ?? []).flatMap(usesAt);
    return [
      ...featuresAt(node)
        .filter(entryOf)
        .map((feature) => ({ feature, place })),
      ...inner,
    ];
  };
  return parse(text, { from: file }).nodes.flatMap(usesAt);
}

function featuresAt(node: AtRule | Rule | Declaration): string[] {
  if (node.type === "decl") return featuresOf(node);
  if (node.type === "rule") return matches(node.selector, /:([a-z-]+)/g).map((name) => `css.selectors.${name}`);
  const rule = `css.at-rules.${node.name}`;
  return [rule, ...matches(node.params, /\(([a-z-]+)/g).map((name) => `${rule}.${name}`)];
}

function featuresOf({ prop, value }: Declaration): string[] {
  const bare = value.replace(/"[^"]*"|url\([^)]*\)|--[\w-]+|#\w+/g, "");
  const units = matches(bare, /\d([a-z]+)/g).map(
    (unit) => Object.keys(UNITS).find((group) => UNITS[group]?.test(unit)) ?? unit,
  );
  const functions = matches(bare, /([a-z-]+)\(/g);
  return [
    `css.properties.${prop}`,
    ...matches(bare, /([a-z-]+)/g).map((keyword) => `css.properties.${prop}.${keyword}`),
    ...["", "color.", "gradient.", "image.", "easing-function.", "basic-shape."].flatMap((group) =>
      functions.map((name) => `css.types.${group}${name}`),
    ),
    ...units.map((unit) => `css.types.length.${unit}`),
  ];
}

function matches(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name = ""]) => name);
}
