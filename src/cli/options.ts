import { type Command, InvalidArgumentError, Option } from "commander";
import { LANGUAGES } from "../base/language.ts";
import { say } from "./usage-language.ts";

/** A parser for a flag that takes a whole number. */
export function whole(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const value = /^\s*\d+\s*$/.test(typed) ? Number(typed) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      say({
        en: `It must be a whole number from ${least} to ${most}.`,
        it: `Deve essere un numero intero da ${least} a ${most}.`,
      }),
    );
  };
}

/** A parser for a flag that takes a list such as `1,2,3`. */
export function commaList<Item>(parseItem: (typed: string) => Item): (typed: string) => Item[] {
  return (typed) => typed.split(",").map((item) => parseItem(item.trim()));
}

/** A parser for a flag that may be given several times. */
export function repeated<Item>(parseItem: (typed: string) => Item): (typed: string, earlier?: Item[]) => Item[] {
  return (typed, earlier = []) => [...earlier, parseItem(typed)];
}

export function seedOption(description: string): Option {
  return new Option("--seed <n>", description).argParser(whole(0, Number.MAX_SAFE_INTEGER));
}

export const MOST_THREADS = 256;

export function threadsOption(): Option {
  const description = say({
    en: "threads to play in (default: one for each core)",
    it: "thread in cui giocare (di norma: uno per core)",
  });
  return new Option("--threads <n>", description).argParser(whole(1, MOST_THREADS));
}

/** Short enough to read aloud and type again. It is no secret, and loading `node:crypto` would slow every command. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000_000);
}

export function languageOption(
  description: string = say({
    en: "language of the output (default: the system's)",
    it: "lingua dei messaggi (di norma: quella del sistema)",
  }),
): Option {
  return new Option("--lang <language>", description).choices(LANGUAGES);
}

/** Adds `--json`, `--lang`, and examples to the help. */
export function withOutputOptions(command: Command, examples: readonly string[]): Command {
  return withExamples(
    command
      .option("--json", say({ en: "print one JSON document", it: "stampa un solo documento JSON" }))
      .addOption(languageOption()),
    examples,
  );
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  const title = say({ en: "Examples:", it: "Esempi:" });
  return command.addHelpText("after", `\n${title}\n${examples.map((example) => `  ${example}`).join("\n")}`);
}
