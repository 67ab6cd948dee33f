import { InputError } from "../../base/errors.ts";
import { readText } from "../../base/text.ts";
import { readStrategy } from "../../tanks/language/parse.ts";
import { STRATEGY_LIMITS } from "../../tanks/language/strategy.ts";

/** A strategy with a few errors is opened, to be mended in the editor. A file with no rule at all is refused. */
export function readStrategyFile(bytes: Uint8Array, fileName: string): { name: string; source: string } {
  const source = readText(bytes, STRATEGY_LIMITS.bytes);
  const { strategy, errors } = readStrategy(source);
  if (strategy.rules.length === 0) {
    throw errors[0] ?? new InputError("empty", { en: "the file holds no rule", it: "il file non contiene regole" });
  }
  return { name: fileName.replace(/(.)\.[^.]*$/, "$1"), source };
}
