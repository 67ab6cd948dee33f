import { type ClassList, type ListRow, readClassList } from "../../../shared/lists/class-list.ts";

type Correction = Partial<Pick<ListRow, "name" | "isPupil">>;

/** A list as it was read, and what the teacher has overruled in it. */
export interface ListDraft {
  readonly text: string;
  readonly list: ClassList;
  /** Until the teacher chooses, the reader guesses. */
  readonly columns?: readonly number[];
  readonly corrections: ReadonlyMap<string, Correction>;
}

export interface DraftRow extends ListRow {
  /** It follows from the row's text, so a correction stays with its row when lines are added above. */
  readonly key: string;
  readonly remark?: "enrolled" | "namesake";
}

/** @throws InputError */
export function draftOf(text: string): ListDraft {
  return { text, list: readClassList(text), corrections: new Map() };
}

/** Typing in the list keeps the corrections, and the choice of columns while those are the same. @throws InputError */
export function withText(draft: ListDraft, text: string): ListDraft {
  const list = readClassList(text);
  const titlesIn = ({ columns }: ClassList): string => columns.map(({ index, title }) => index + title).join();
  return draft.columns && titlesIn(list) === titlesIn(draft.list)
    ? { ...draft, text, list: readClassList(text, draft.columns) }
    : { text, list, corrections: draft.corrections };
}

/** Other columns give other names, so every row is judged afresh. */
export function withColumn({ text, list }: ListDraft, toggled: number): ListDraft {
  const columns = list.columns.flatMap(({ index, isName }) => (isName === (index === toggled) ? [] : index));
  return { text, columns, list: readClassList(text, columns), corrections: new Map() };
}

export function corrected(draft: ListDraft, key: string, correction: Correction): ListDraft {
  const corrections = new Map(draft.corrections).set(key, { ...draft.corrections.get(key), ...correction });
  return { ...draft, corrections };
}

/** Every row as it stands. `enrolled` are the names that the class has already. */
export function rowsOf({ list, corrections }: ListDraft, enrolled: readonly string[]): DraftRow[] {
  const timesSeen = new Map<string, number>();
  const known = new Map<string, number>();
  for (const name of enrolled) count(known, identityOf(name));
  const met = new Map<string, number>();
  const rows = list.rows.map((row) => {
    const key = `${count(timesSeen, row.text)} ${row.text}`;
    const identity = identityOf(corrections.get(key)?.name ?? row.name);
    // If the list has a name more often than the class has, the others are newcomers.
    const isPupil = row.isPupil && count(met, identity) > (known.get(identity) ?? 0);
    return { ...row, isPupil, ...corrections.get(key), key, isDoubtful: row.isDoubtful && !corrections.has(key) };
  });
  const chosen = new Map<string, number>();
  for (const name of pupilsIn(rows)) count(chosen, identityOf(name));
  return rows.map((row) => {
    const identity = identityOf(row.name);
    if (known.has(identity)) return { ...row, remark: "enrolled" };
    return row.isPupil && (chosen.get(identity) ?? 0) > 1 ? { ...row, remark: "namesake" } : row;
  });
}

export function pupilsIn(rows: readonly ListRow[]): string[] {
  return rows.flatMap(({ name, isPupil }) => (isPupil && name.trim()) || []);
}

function count(counts: Map<string, number>, key: string): number {
  const total = (counts.get(key) ?? 0) + 1;
  counts.set(key, total);
  return total;
}

/** The same for "CANTU' SARA" and "Sara Cantù". */
function identityOf(name: string): string {
  const plain = name
    .slice(0, 200)
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’]/g, "");
  return (plain.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [name]).sort().join(" ");
}
