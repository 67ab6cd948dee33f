import { printStrategy } from "../../tanks/language/print.ts";
import type { OutputOptions } from "../output.ts";
import { loadStrategy } from "./inputs.ts";

export function format(name: string, flags: OutputOptions): void {
  process.stdout.write(printStrategy(loadStrategy(name).strategy, flags.lang));
}
