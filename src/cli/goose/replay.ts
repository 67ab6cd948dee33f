import { parseReplay } from "../../goose/index.ts";
import type { Output } from "../output.ts";
import { tellGame } from "./story.ts";

export function showGooseReplay(source: Uint8Array, output: Output): void {
  const game = parseReplay(source);
  if (output.wantsJson) output.json(game);
  else tellGame(output, game);
}
