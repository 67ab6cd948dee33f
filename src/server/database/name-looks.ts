import unhomoglyph from "unhomoglyph";

/** Unicode's skeleton (UTS 39), which is the same for texts that can be mistaken for each other. */
const skeletonOf = (text: string): string => unhomoglyph(text.normalize("NFD")).normalize("NFD");

/**
 * What names look like, as they are written and as they are folded; two that share a look can be confused.
 * Folding a skeleton instead would go from "i" by way of "I" to "l", and confuse Ali with All.
 */
export function looksOf(...spellings: readonly string[]): string[] {
  return [...new Set(spellings.map(skeletonOf))];
}
