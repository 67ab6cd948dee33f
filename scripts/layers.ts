// The rule that `npm run imports` holds the source to. A part is a subfolder or a loose file.

/** By folder: its parts, lowest layer first. A part imports only from layers before its own. */
export type Layers = Readonly<Record<string, string>>;

export const LAYERS: Layers = {
  src: "base < tanks, goose < api < shared < server, web < cli",
  "src/tanks": "field < language < engine, check, house < battle < duel < coach, lessons < index.ts",
  "src/server": `refusal.ts, secrets.ts, queues.ts, version.ts < database, threads < services.ts, codes.ts, batches.ts < players
    < http < fields, boards, strategies < tables, ladder < lobbies, tournaments, league < accounts, playing < classes, admin, site, backup
    < work, status < pages.ts, housekeeping.ts < app.ts < server.ts`,
  "src/web": `polyfills.ts, too-old.js < ui, workers < tanks, goose < online < tournament < league < arena, tables, work
    < school, admin, home < app < main.tsx, take-home.tsx`,
};

/** One file imports another, if only a type or only when it runs. Paths are from the project's root. */
export type Arrow = readonly [from: string, to: string];

/** Every arrow against a folder's order, and every circle between the parts of any folder. */
export function faultsIn(arrows: readonly Arrow[], layers: Layers): string[] {
  const faults = new Set<string>();
  const imports = new Map<string, Map<string, Arrow>>();
  for (const arrow of arrows) {
    const [from = [], to = []] = arrow.map((path) => path.split("/"));
    const depth = from.findIndex((name, index) => name !== to[index]);
    const [here = "", there = ""] = [from, to].map((path) => path.slice(0, depth + 1).join("/"));
    imports.set(here, (imports.get(here) ?? new Map()).set(there, arrow));

    const order = layers[from.slice(0, depth).join("/")]?.split("<").map((layer) => layer.trim().split(/,\s*/));
    if (!order) continue;
    const [own = -1, other = -1] = [from, to].map((path) =>
      order.findIndex((layer) => layer.includes(path[depth] ?? "")),
    );
    if (own < 0 || other < 0) faults.add(`${own < 0 ? here : there} has no place in its folder's order`);
    else if (other >= own) faults.add(`against the order: ${arrow.join(" imports ")}`);
  }
  for (const [part, imported] of imports) {
    for (const [next, arrow] of imported) {
      const reached = new Set([next]);
      for (const each of reached) for (const further of imports.get(each)?.keys() ?? []) reached.add(further);
      if (reached.has(part)) faults.add(`in a circle of parts: ${arrow.join(" imports ")}`);
    }
  }
  return [...faults];
}
