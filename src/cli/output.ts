import pc from "picocolors";
import { type Language, type Localized, preferredLanguage } from "../base/language.ts";

export interface OutputOptions {
  readonly json?: boolean;
  readonly lang?: Language;
}

export function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return preferredLanguage([LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale]);
}

function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== "0";
  return process.stdout.isTTY === true && TERM !== "dumb";
}

/** Standard output, in the reader's language, with colour only on a terminal that wants it. */
export class Output {
  readonly language: Language;
  readonly wantsJson: boolean;
  readonly paint = pc.createColors(wantsColour());

  constructor(options: OutputOptions) {
    this.language = options.lang ?? systemLanguage();
    this.wantsJson = options.json === true;
  }

  line(text: string | Localized = ""): void {
    process.stdout.write(`${this.pick(text)}\n`);
  }

  json(document: unknown): void {
    this.line(JSON.stringify(document));
  }

  pick(text: string | Localized): string {
    return typeof text === "string" ? text : text[this.language];
  }

  /** A player's own colour, by index. */
  player(index: number, text: string): string {
    const { red, blue, green, yellow, magenta, cyan, redBright, gray } = this.paint;
    return ([red, blue, green, yellow, magenta, cyan, redBright, gray][index] ?? gray)(text);
  }

  number(value: number, decimals = 0): string {
    return value.toLocaleString(this.language, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  }

  percent(share: number, decimals = 1): string {
    return `${this.number(share * 100, decimals)}%`;
  }
}

/** Users' text with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}
