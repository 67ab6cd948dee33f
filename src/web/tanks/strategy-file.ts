import { readText } from "../../base/text.ts";
import { parseStrategy, readStrategy } from "../../tanks/language/parse.ts";
import { STRATEGY_LIMITS } from "../../tanks/language/strategy.ts";

/** A strategy with a few errors is opened, to be mended in the editor. A file with no rule at all is refused. */
export function readStrategyFile(bytes: Uint8Array, fileName: string): { name: string; source: string } {
  const source = readText(bytes, STRATEGY_LIMITS.bytes);
  if (readStrategy(source).strategy.rules.length === 0) parseStrategy(source);
  return { name: fileName.replace(/(?<=.)\.[^.]*$/, ""), source };
}
