import { bytesToRead, decode, readText, type Source } from "../../base/text.ts";
import { cellsIn, MAX_LIST_BYTES } from "./cells.ts";
import { layoutOf } from "./layout.ts";
import { nameColumns } from "./name-columns.ts";
import { type ListRow, pupilRows } from "./pupil-rows.ts";
import { shapeOf } from "./shapes.ts";

export type { ListRow };

export interface ListColumn {
  readonly index: number;
  /** Its heading, or else one of its cells. */
  readonly title: string;
  readonly isName: boolean;
}

export interface ClassList {
  /** Those with words in them, which could make a name. */
  readonly columns: readonly ListColumn[];
  /** No heading settles the columns, and others could make the name as well. */
  readonly areColumnsDoubtful: boolean;
  /** Every row that holds anything, titles and headings included. */
  readonly rows: readonly ListRow[];
}

/**
 * Reads a list as it is typed, saved or copied, and finds its pupils by its headings and roles, or else by its shape.
 * `chosen` overrules the guess at the columns that make a name. @throws InputError
 */
export function readClassList(source: Source, chosen?: readonly number[]): ClassList {
  const layout = layoutOf(cellsIn(listText(source)));
  const { names, isDoubtful } = chosen ? { names: chosen, isDoubtful: false } : nameColumns(layout);
  const header = layout.rows[layout.headerAt] ?? [];
  const columns = layout.model.flatMap((_, index) => {
    const example = layout.typical.find((row) => shapeOf(row[index]) === "words")?.[index];
    if (example === undefined) return [];
    const heading = header[index];
    // A parent's "Surname" is told from the pupil's by what is in it.
    const isRepeated = header.filter((cell) => cell === heading).length > 1;
    const title = heading && isRepeated ? `${heading} (${example})` : heading || example;
    return { index, title, isName: names.includes(index) };
  });
  return { columns, areColumnsDoubtful: isDoubtful, rows: pupilRows(layout, names) };
}

/** A stray control character in a cell becomes a space. Many of them are left, for the file to be refused as no text. */
export function listText(source: Source): string {
  if (source.length > bytesToRead(MAX_LIST_BYTES)) return readText(source, MAX_LIST_BYTES);
  const parts = (typeof source === "string" ? source : decode(source)).split(/[^\P{Cc}\t\n\r]/u);
  const spaced = parts.join(" ");
  return readText(parts.length > 1 && parts.length <= 2 + spaced.length / 100 ? spaced : source, MAX_LIST_BYTES);
}

export function namesIn({ rows }: Pick<ClassList, "rows">): string[] {
  return rows.filter(({ isPupil }) => isPupil).map(({ name }) => name);
}
