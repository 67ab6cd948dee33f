import { LANGUAGES, type Language, type Localized } from "../base/language.ts";
import { systemLanguage } from "./output.ts";

/** Read ahead of the parser, because help and usage errors are printed before it has finished. */
function askedLanguage(args: readonly string[]): Language | undefined {
  const end = args.indexOf("--");
  const values = (end < 0 ? args : args.slice(0, end)).flatMap((arg, index) =>
    arg === "--lang" ? [args[index + 1]] : arg.startsWith("--lang=") ? [arg.slice("--lang=".length)] : [],
  );
  return LANGUAGES.find((language) => language === values.at(-1));
}

/** The language of help and of errors. */
export const usageLanguage: Language = askedLanguage(process.argv.slice(2)) ?? systemLanguage();

export function say(text: Localized): string {
  return text[usageLanguage];
}

export function sayAll<Key extends string>(texts: Record<Key, Localized>): Record<Key, string> {
  const said = Object.entries<Localized>(texts).map(([key, text]) => [key, say(text)]);
  return Object.fromEntries(said);
}
