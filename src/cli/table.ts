import stringWidth from "string-width";
import type { Localized } from "../base/language.ts";
import type { Output } from "./output.ts";

export interface Column {
  readonly title: string | Localized;
  readonly align?: "left" | "right";
}

/** Prints aligned columns. Widths count what a terminal shows, so colours and wide scripts line up. */
export function printTable(output: Output, columns: readonly Column[], rows: readonly (readonly string[])[]): void {
  const table = [columns.map(({ title }) => output.paint.dim(output.pick(title))), ...rows];
  const widths = columns.map((_, index) => Math.max(...table.map((row) => stringWidth(row[index] ?? ""))));
  for (const row of table) {
    const cells = row.map((cell, index) => {
      const padding = " ".repeat((widths[index] ?? 0) - stringWidth(cell));
      return columns[index]?.align === "right" ? padding + cell : cell + padding;
    });
    output.line(cells.join("  ").trimEnd());
  }
}
