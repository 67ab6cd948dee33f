import type { InputError } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import type { CheckOptions } from "../../tanks/check/check.ts";
import { checkStrategy } from "../../tanks/check/check.ts";
import { builtInStrategy } from "../../tanks/house/strategies.ts";
import { type Reading, readStrategy } from "../../tanks/language/parse.ts";
import type { Strategy } from "../../tanks/language/strategy.ts";
import { describeFailure, EXIT, FileError } from "../failures.ts";
import { loadInput } from "../files.ts";
import { Output, type OutputOptions, printable } from "../output.ts";
import { loadField, STRATEGIES } from "./inputs.ts";

interface Remark {
  readonly line: number;
  readonly column: number;
  readonly severity: "error" | "warning" | "note";
  readonly code: string;
  readonly message: string;
}

const SEVERITIES = { warning: { en: "warning", it: "avviso" }, note: { en: "note", it: "nota" } } as const;

interface CheckFlags extends OutputOptions {
  readonly field?: string;
  readonly level?: number;
}

export function check(files: readonly string[], flags: CheckFlags): void {
  const output = new Output(flags);
  // JSON is for programs, so it stays in English unless asked otherwise.
  const language = output.wantsJson ? (flags.lang ?? "en") : output.language;
  const options = { field: flags.field === undefined ? undefined : loadField(flags.field), level: flags.level };
  const reports = files.map((file) => ({ file, problems: remarksOn(file, language, options) }));
  if (output.wantsJson) {
    output.json(reports);
    return;
  }
  for (const { file, problems } of reports) {
    if (problems.length === 0)
      output.line(
        `${printable(file)}: ${output.paint.green(output.pick({ en: "no problems", it: "nessun problema" }))}`,
      );
    for (const { line, column, severity, code, message } of problems) {
      if (severity === "error") continue;
      const label = (severity === "warning" ? output.paint.yellow : output.paint.blue)(
        output.pick(SEVERITIES[severity]),
      );
      output.line(`${printable(file)}:${line}:${column}: ${label}: ${message} ${output.paint.dim(`[${code}]`)}`);
    }
  }
}

/** Every line that cannot be read is reported, and the other files are still checked. */
function remarksOn(file: string, language: Language, options: CheckOptions): Remark[] {
  const { strategy, errors } = readAllOf(file);
  if (!strategy || errors.length > 0) {
    process.exitCode = EXIT.badInput;
    for (const error of errors) process.stderr.write(`${describeFailure(new FileError(file, error), language).line}\n`);
    return errors.map(({ line = 1, column = 1, code, text }) => {
      return { line, column, severity: "error", code, message: text[language] };
    });
  }
  return checkStrategy(strategy, options).map(({ line, column, severity, code, text, rule, coveredBy }) => {
    return { line, column, severity, code, message: text[language], rule, coveredBy };
  });
}

function readAllOf(file: string): { strategy?: Strategy; errors: readonly InputError[] } {
  try {
    return loadInput<Reading>(file, {
      ...STRATEGIES,
      builtIn: (name) => ({ strategy: builtInStrategy(name), errors: [] }),
      parse: readStrategy,
    });
  } catch (error) {
    if (error instanceof FileError) return { errors: [error.input] };
    throw error;
  }
}
