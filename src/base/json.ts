import { type Node, type ParseError, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { at, InputError, type Place, quote } from "./errors.ts";
import { type Localized, localized } from "./language.ts";
import { UNKNOWN_KEY, unknownWord } from "./suggest.ts";
import { placeAt, readText, type Source } from "./text.ts";

/** Reads a JSON file into values that know where they stand, so that every refusal has a line and a column. */
export function readJson(source: Source, limit: number): JsonValue {
  const text = readText(source, limit);
  requireJson(text);
  return new JsonValue(text, parseTree(text) as Node, "");
}

export class JsonValue {
  /** How a message names this value, such as `gold.7` or `tanks[1].level`. Empty for the whole file. */
  readonly path: string;
  readonly #text: string;
  readonly #node: Node;

  constructor(text: string, node: Node, path: string) {
    this.#text = text;
    this.#node = node;
    this.path = path;
  }

  get place(): Place {
    const simple = this.#node.children === undefined;
    return placeAt(this.#text, this.#node.offset, simple ? this.#node.length : 1);
  }

  get isNull(): boolean {
    return this.#node.type === "null";
  }

  get isText(): boolean {
    return this.#node.type === "string";
  }

  boolean(): boolean {
    if (this.#node.type === "boolean") return this.#node.value;
    throw this.#mustBe({ en: "true or false", it: "true oppure false" });
  }

  /** An error that points at this value. */
  error(code: string, text: Localized): InputError {
    return new InputError(code, text, this.place);
  }

  string(): string {
    if (this.#node.type !== "string") throw this.#mustBe({ en: "a text in quotes", it: "un testo tra virgolette" });
    return this.#node.value;
  }

  whole(least: number, most: number): number {
    const { type, value } = this.#node;
    if (type === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
    throw this.#mustBe({ en: `a whole number from ${least} to ${most}`, it: `un numero intero da ${least} a ${most}` });
  }

  /** One of a few words, in any letter case. */
  oneOf<Word extends string>(words: readonly Word[]): Word {
    const typed = this.string();
    const word = words.find((each) => sameWord(each, typed));
    if (word) return word;
    const problem = { en: `${quote(this.path)} cannot be`, it: `${quote(this.path)} non può essere` };
    throw unknownWord("unknown-word", problem, typed, words, this.place);
  }

  list(): JsonValue[] {
    if (this.#node.type !== "array") throw this.#mustBe({ en: "a list in [ ]", it: "un elenco tra [ ]" });
    return (this.#node.children ?? []).map((node, index) => new JsonValue(this.#text, node, `${this.path}[${index}]`));
  }

  /** An object's keys and values, in the file's order. A key that appears twice is refused. */
  entries(): [key: JsonValue, value: JsonValue][] {
    if (this.#node.type !== "object") throw this.#mustBe({ en: "an object in { }", it: "un oggetto tra { }" });
    const seen = new Set<string>();
    return (this.#node.children ?? []).map(({ children = [] }) => {
      const name: string = at(children, 0).value;
      const path = this.path ? `${this.path}.${name}` : name;
      const key = new JsonValue(this.#text, at(children, 0), path);
      if (seen.has(plainWord(name))) {
        throw key.error("repeated-key", { en: `${quote(path)} appears twice`, it: `${quote(path)} compare due volte` });
      }
      seen.add(plainWord(name));
      return [key, new JsonValue(this.#text, at(children, 1), path)];
    });
  }

  /** An object whose keys are known, in any letter case. Any other key is refused. */
  object<Required extends string, Optional extends string = never>(
    required: readonly Required[],
    optional: readonly Optional[] = [],
  ): Record<Required, JsonValue> & Partial<Record<Optional, JsonValue>> {
    const known: readonly string[] = [...required, ...optional];
    const found: Record<string, JsonValue> = {};
    for (const [key, value] of this.entries()) {
      const name = known.find((each) => sameWord(each, key.string()));
      if (name === undefined) throw unknownWord("unknown-key", UNKNOWN_KEY, key.string(), known, key.place);
      found[name] = value;
    }
    const missing = required.find((name) => !(name in found));
    if (missing === undefined) return found as Record<Required | Optional, JsonValue>;
    throw this.error("missing-key", { en: `the key "${missing}" is missing`, it: `manca la chiave "${missing}"` });
  }

  /** One key's value, without judging the others. */
  peek(name: string): JsonValue | undefined {
    return this.entries().find(([key]) => sameWord(name, key.string()))?.[1];
  }

  /** Reads a text that this value holds, such as a field inside a replay; its faults then point here. */
  embedded<Result>(read: (text: string) => Result): Result {
    const text = this.string();
    return this.blame(() => read(text));
  }

  /** Runs a check on what was read from this value; its faults then point here. */
  blame<Result>(check: () => Result): Result {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const subject = this.path ? `${quote(this.path)}: ` : "";
      throw this.error(
        error.code,
        localized((language) => subject + error.text[language]),
      );
    }
  }

  #mustBe(kind: Localized): InputError {
    const { offset, length, type } = this.#node;
    const found = quote(
      type === "string" ? this.#node.value : this.#text.slice(offset, offset + length).replace(/\s+/g, " "),
    );
    const shown = type === "string" ? found : found.slice(1, -1);
    return this.error("wrong-value", {
      en: `${this.path ? quote(this.path) : "the file"} must be ${kind.en}, not ${shown}`,
      it: `${this.path ? quote(this.path) : "il file"} deve essere ${kind.it}, non ${shown}`,
    });
  }
}

const plainWord = (word: string): string => word.trim().toLowerCase();
const sameWord = (known: string, typed: string): boolean => plainWord(known) === plainWord(typed);

const DEEPEST_NESTING = 16;
/** More than the dice of the longest goose game. */
const MOST_VALUES = 250_000;

/** Stops at the first fault. `parseTree` would recurse to any depth, and keep every value and every error. */
export function requireJson(text: string): void {
  const refuse = (code: string, cause: Localized, offset: number, length: number): never => {
    throw new InputError(code, cause, placeAt(text, offset, length));
  };
  let depth = 0;
  let values = 0;
  const count = (offset: number): void => {
    if (++values > MOST_VALUES) refuse("too-large", TOO_MANY_VALUES, offset, 1);
  };
  const open = (offset: number): void => {
    count(offset);
    if (++depth > DEEPEST_NESTING) refuse("not-json", TOO_DEEP, offset, 1);
  };
  const close = (): void => void depth--;
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: (_, offset) => count(offset),
      onError: (error, offset, length) =>
        refuse("not-json", syntaxCause(text, { error, offset, length }), offset, length),
    },
    { disallowComments: true, allowTrailingComma: false },
  );
}

const TOO_DEEP: Localized = { en: "brackets are nested too deeply", it: "ci sono troppe parentesi una dentro l'altra" };
const TOO_MANY_VALUES: Localized = {
  en: `the file holds more than ${MOST_VALUES} values`,
  it: `il file contiene più di ${MOST_VALUES} valori`,
};

const SYNTAX_CAUSES: Readonly<Record<string, Localized>> = {
  PropertyNameExpected: { en: "expected a key in double quotes", it: "qui serve una chiave tra virgolette doppie" },
  ValueExpected: { en: "expected a value", it: "qui serve un valore" },
  ColonExpected: { en: 'expected ":"', it: 'qui serve ":"' },
  CommaExpected: { en: "expected a comma", it: "qui serve una virgola" },
  CloseBraceExpected: { en: 'expected "}"', it: 'qui serve "}"' },
  CloseBracketExpected: { en: 'expected "]"', it: 'qui serve "]"' },
  EndOfFileExpected: { en: "expected the end of the file", it: "qui il file doveva finire" },
  InvalidCommentToken: { en: "JSON has no comments", it: "il JSON non ammette commenti" },
  UnexpectedEndOfString: { en: "a closing quote is missing", it: "mancano le virgolette di chiusura" },
};

function syntaxCause(text: string, { error, offset, length }: ParseError): Localized {
  const found = text.slice(offset, offset + length);
  if (text.trim() === "") return { en: "the file is empty", it: "il file è vuoto" };
  if (offset + length >= text.trimEnd().length && !/[\]}]\s*$/.test(text) && /^\s*[[{]/.test(text)) {
    return { en: "the file ends too soon: it may be cut short", it: "il file finisce troppo presto: forse è troncato" };
  }
  if (/^[\]}]/.test(found) && text.slice(0, offset).trimEnd().endsWith(",")) {
    return { en: `remove the comma before "${found}"`, it: `togli la virgola prima di "${found}"` };
  }
  if (/^['“”‘’„«]/.test(found)) {
    return { en: 'JSON needs straight double quotes (")', it: 'il JSON vuole le virgolette doppie dritte (")' };
  }
  return (
    SYNTAX_CAUSES[printParseErrorCode(error)] ?? {
      en: `this is not JSON: cannot read ${quote(found)}`,
      it: `questo non è JSON: impossibile leggere ${quote(found)}`,
    }
  );
}
