/** Far above any id made from the clock, and the same every time, so that a second conflict replaces the first copy. */
const COPY_OFFSET = 2 ** 48;

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const hasId = (item: unknown): item is { id: number } => isRecord(item) && typeof item.id === "number";

/**
 * Joins what two tabs have made of one stored value. Where both changed the same item of a list, both are kept.
 * Where both changed anything else, `ours` stands.
 */
export function mergeChanges<Value>(base: Value | undefined, ours: Value, theirs: Value): Value {
  if (isSame(base, ours)) return theirs;
  if (isSame(base, theirs) || isSame(ours, theirs)) return ours;
  if (ours === undefined || theirs === undefined) return ours ?? theirs;
  if (Array.isArray(ours) && Array.isArray(theirs))
    return mergeLists(Array.isArray(base) ? base : [], ours, theirs) as Value;
  if (!isRecord(ours) || !isRecord(theirs)) return ours;
  const earlier: Record<string, unknown> = isRecord(base) ? base : {};
  const merged = Object.keys({ ...ours, ...theirs }).map((key) => [
    key,
    mergeChanges(earlier[key], ours[key], theirs[key]),
  ]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

/** For strategies that have one place each. Where both tabs changed one, theirs follows ours, as comments. */
export function mergeTexts<Texts extends Readonly<Record<string, { readonly source: string }>>>(
  base: Texts | undefined,
  ours: Texts,
  theirs: Texts,
): Texts {
  const asComments = (source: string): string => `\n\n${source.replace(/^/gm, "# ")}`;
  const merged = Object.entries(mergeChanges(base, ours, theirs)).map(([key, item]) => {
    const [was, other] = [base?.[key]?.source ?? "", theirs[key]?.source];
    if (!other || other === was || other === item.source) return [key, item];
    // The other tab may go on typing, and then its earlier text makes way.
    const own = was ? item.source.replace(asComments(was), "") : item.source;
    return [key, { ...item, source: own + asComments(other) }];
  });
  return Object.fromEntries(merged);
}

function mergeLists(
  base: readonly unknown[],
  ours: readonly unknown[],
  theirs: readonly unknown[],
): readonly unknown[] {
  // Steps and throws mean something only in their order, so two such lists cannot be joined.
  const keyed = (list: readonly unknown[]): Map<unknown, unknown> =>
    new Map(list.map((item) => [hasId(item) ? item.id : item, item]));
  const isSet = (list: readonly unknown[]): boolean =>
    keyed(list).size === list.length && list.every((item) => hasId(item) || typeof item === "string");
  if (!isSet(ours) || !isSet(theirs)) return ours;
  const [earlier, own, other] = [keyed(base), keyed(ours), keyed(theirs)];
  const merged = new Map<unknown, unknown>();
  const copies: { id: number }[] = [];
  for (const key of new Set([...own.keys(), ...other.keys()])) {
    const [was, mine, yours] = [earlier.get(key), own.get(key), other.get(key)];
    merged.set(key, isSame(was, mine) ? yours : (mine ?? (isSame(was, yours) ? undefined : yours)));
    const isConflict = mine !== undefined && ![was, mine].some((each) => isSame(each, yours)) && !isSame(was, mine);
    if (isConflict && hasId(yours)) copies.push({ ...yours, id: yours.id + COPY_OFFSET });
  }
  for (const copy of copies) merged.set(copy.id, copy);
  return [...merged.values()].filter((item) => item !== undefined);
}
