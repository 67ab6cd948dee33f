import { InputError, type Place, quote } from "../../base/errors.ts";
import { type Language, type Localized, listOf, localized } from "../../base/language.ts";
import { didYouMean, nearestWord } from "../../base/suggest.ts";
import type { Token } from "./tokens.ts";

/** Walks the tokens of one rule, and remembers what it looked for at the furthest point, to explain a failure. */
export class Cursor {
  readonly tokens: readonly Token[];
  position = 0;
  /** The language that the rule began in, which its hints follow. */
  language: Language = "en";
  private readonly line: number;
  private furthest = 0;
  private words: (readonly string[])[] = [];
  private expected = new Map<string, Localized>();

  constructor(tokens: readonly Token[], line: number) {
    this.tokens = tokens;
    this.line = line;
  }

  get next(): Token | undefined {
    return this.tokens[this.position];
  }

  /** Takes the next token if it is one of these words. */
  take(words: readonly string[]): string | undefined {
    const text = this.next?.text;
    if (text !== undefined && words.includes(text)) {
      this.position++;
      return text;
    }
    if (this.isAtFurthest()) this.words.push(words);
    return undefined;
  }

  /** Takes the letters and digits that stand here with no space between them, as they were typed. */
  takeName(): string {
    let name = "";
    const start = this.next?.start ?? 0;
    while (this.next?.start === start + name.length && /^[\p{L}\p{Nd}_]/u.test(this.next.typed)) {
      name += this.next.typed;
      this.position++;
    }
    // An apostrophe may stand for an accent.
    return name.replace(/['’‘`´ʼ]$/, "");
  }

  /** Notes, in words for people, something that could have stood here. */
  expect(what: Localized): void {
    if (this.isAtFurthest()) this.expected.set(what.en, what);
  }

  placeOf(position: number): Place {
    const token = this.tokens[position];
    const last = this.tokens.at(-1);
    if (token) return { line: this.line, column: token.start + 1, length: token.typed.length };
    return { line: this.line, column: (last ? last.start + last.typed.length : 0) + 1, length: 0 };
  }

  /** An error about the token at `position`. */
  error(code: string, cause: Localized, position = this.position): InputError {
    return new InputError(code, cause, this.placeOf(position));
  }

  /** The error for a rule that cannot be read any further. */
  stuck(): InputError {
    const token = this.tokens[this.furthest];
    const words = [...new Set(this.words.flat())];
    const wanted = localized((language) => {
      const choices = [...this.expected.values()].map((what) => what[language]);
      return listOf(choices.length > 0 ? choices : words.map((word) => `"${word}"`), "or", language);
    });
    const found = token
      ? { en: `not ${quote(token.typed)}`, it: `non ${quote(token.typed)}` }
      : { en: "but the line ends here", it: "ma la riga finisce qui" };
    const known = words.filter((word) => /\p{L}/u.test(word));
    const likely = token?.kind === "word" ? nearestWord(token.text, known) : undefined;
    const hint = (language: Language): string => (likely ? `; ${didYouMean(likely)[language]}` : "");
    const cause = {
      en: `expected ${wanted.en}, ${found.en}${hint("en")}`,
      it: `qui serve ${wanted.it}, ${found.it}${hint("it")}`,
    };
    return this.error("syntax", cause, this.furthest);
  }

  private isAtFurthest(): boolean {
    if (this.position > this.furthest) {
      this.furthest = this.position;
      this.words = [];
      this.expected = new Map();
    }
    return this.position === this.furthest;
  }
}
