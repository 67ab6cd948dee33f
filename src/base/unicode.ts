// The last two are letters that NFKC turns into marks.
const PILE_OF_MARKS = /([\p{M}\uff9e\uff9f]{100,1000})/u;

/**
 * `text.normalize(form)`, for text of any length. That sorts a letter's accents in quadratic time, which for a pile of
 * a million is hours. No language has a hundred on one letter, so such a pile is left as it is.
 */
export function normalized(text: string, form: "NFC" | "NFD" | "NFKC"): string {
  return text
    .split(PILE_OF_MARKS)
    .map((part, index) => (index % 2 === 0 ? part.normalize(form) : part))
    .join("");
}
