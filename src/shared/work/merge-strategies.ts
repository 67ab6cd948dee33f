import type { WorkStrategy, WorkVersion } from "./work.ts";

/** What becomes of a strategy that is brought in. */
export type MergeResult<Held> =
  | { readonly kind: "new" }
  | { readonly kind: "known"; readonly held: Held }
  /** It went on from `held`, which gains these versions and takes its text. */
  | { readonly kind: "continued"; readonly held: Held; readonly added: readonly WorkVersion[] };

/** A browser tells two of one name apart by a number. */
export function isNamesake(heldName: string, broughtName: string): boolean {
  return heldName === broughtName || heldName.replace(/ \d+$/, "") === broughtName;
}

const textsOf = ({ source, versions }: WorkStrategy): Set<string> =>
  new Set([source, ...versions.map((version) => version.source)]);

/** One result for each brought strategy. No text that is held is ever lost, and bringing the same twice adds nothing. */
export function fatesOf<Held extends WorkStrategy>(
  allHeld: readonly Held[],
  allBrought: readonly WorkStrategy[],
): MergeResult<Held>[] {
  const holdings = allHeld.map((held) => ({ held, texts: textsOf(held) }));
  const continued = new Set<Held>();
  return allBrought.map((brought) => {
    const texts = textsOf(brought);
    const namesakes = holdings.filter(({ held }) => isNamesake(held.name, brought.name));
    const known = namesakes.find((each) => [...texts].every((text) => each.texts.has(text)));
    if (known) return { kind: "known", held: known.held };

    const steps = namesakes.flatMap(({ held }) => {
      const added = continued.has(held) ? undefined : versionsSince(held, brought);
      return added ? [{ held, added }] : [];
    });
    const step = steps.find(({ held }) => held.name === brought.name) ?? steps[0];
    if (!step) return { kind: "new" };
    continued.add(step.held);
    return { kind: "continued", ...step };
  });
}

/** Undefined unless `brought` went on from just where `held` stands. */
function versionsSince(held: WorkStrategy, brought: WorkStrategy): WorkVersion[] | undefined {
  const history = brought.versions.map(({ source }) => source);
  const shared = history.lastIndexOf(held.versions.at(-1)?.source ?? held.source) + 1;
  const saved = new Set(held.versions.map(({ source }) => source));
  const hasSamePast = shared > 0 && history.slice(0, shared).every((text) => saved.has(text));
  const keepsText = held.source === brought.source || history.includes(held.source, shared - 1);
  return hasSamePast && keepsText ? brought.versions.slice(shared) : undefined;
}
