// A backup is gzipped JSON, one value to a line: a header; for each table its heading and then its rows; an end.
import { z } from "zod";

export const BACKUP_FORMAT = "caselle-backup";
/** The file's layout. The tables inside have a version of their own, which is the header's `schema`. */
export const BACKUP_VERSION = 1;

export const Header = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.int().min(1),
  schema: z.int().min(1),
  createdAt: z.string(),
  /** By table, the highest id given out so far. Releases before 1.0.0 neither write nor read it. */
  lastIds: z.record(z.string(), z.int().min(0)).optional(),
});
export type Header = z.infer<typeof Header>;

const Identifier = z.string().regex(/^[a-z_]+$/);
export const Heading = z.strictObject({ table: Identifier, columns: z.array(Identifier).min(1) });
export type Heading = z.infer<typeof Heading>;

export const Cells = z.array(z.union([z.string(), z.number(), z.null(), z.strictObject({ base64: z.string() })]));
type Cell = z.infer<typeof Cells>[number];

/** The hash is of every line before it, each ended by a line feed. */
export const End = z.strictObject({ sha256: z.string() });

export type Value = string | number | null | Uint8Array;
export type AnyRow = Record<string, Value>;
/** Any version's tables: a backup knows them only by name. */
export type AnySchema = Record<string, AnyRow>;

export function cellOf(value: Value): Cell {
  return value instanceof Uint8Array ? { base64: Buffer.from(value).toString("base64") } : value;
}

export function valueOfCell(cell: Cell): Value {
  return typeof cell === "object" && cell !== null ? Buffer.from(cell.base64, "base64") : cell;
}

/** How many rows each table has. */
export type RowCounts = Record<string, number>;
