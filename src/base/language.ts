export const LANGUAGES = ["en", "it"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One text in every language that the product speaks. */
export type Localized = Readonly<Record<Language, string>>;

/** Builds a text, or anything else, in every language. */
export function localized<Value = string>(write: (language: Language) => Value): Readonly<Record<Language, Value>> {
  return { en: write("en"), it: write("it") };
}

/** The first language we speak among tags such as `it-CH` or `it_IT.UTF-8`. */
export function preferredLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const match = LANGUAGES.find((language) => language === tag.toLowerCase().split(/[-_.]/)[0]);
    if (match) return match;
  }
  return "en";
}

const CONJUNCTIONS = { and: { en: "and", it: "e" }, or: { en: "or", it: "o" } } as const;

/** "a, b and c" */
export function listOf(items: readonly (string | number)[], conjunction: "and" | "or", language: Language): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${CONJUNCTIONS[conjunction][language]} ${items.at(-1)}`;
}
