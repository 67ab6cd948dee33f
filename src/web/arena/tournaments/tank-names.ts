import { normalized } from "../../../base/unicode.ts";

/** The names in a typed or pasted list, each once. No tank's name holds a comma, a semicolon, a tab or a double quote. */
export function tankNamesIn(text: string): string[] {
  const names = new Map<string, string>();
  for (const piece of normalized(text, "NFC").split(/[\n\r\t,;"]/)) {
    const name = piece.trim().replace(/\s+/g, " ");
    if (name && !names.has(name.toLowerCase())) names.set(name.toLowerCase(), name);
  }
  return [...names.values()];
}
