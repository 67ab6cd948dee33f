import { randomInt } from "node:crypto";
import { type Command, InvalidArgumentError, Option } from "commander";
import { LANGUAGES } from "../base/language.ts";

/** A parser for a flag that takes a whole number. */
export function whole(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const value = /^\s*\d+\s*$/.test(typed) ? Number(typed) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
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

/** Short enough to read aloud and type again. */
export function freshSeed(): number {
  return randomInt(1_000_000_000);
}

export function languageOption(description = "language of the output (default: the system's)"): Option {
  return new Option("--lang <language>", description).choices(LANGUAGES);
}

/** Adds `--json`, `--lang`, and examples to the help. */
export function withOutputOptions(command: Command, examples: readonly string[]): Command {
  return withExamples(command.option("--json", "print one JSON document").addOption(languageOption()), examples);
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}
