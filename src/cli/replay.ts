import { gameOfReplay, MAX_REPLAY_BYTES } from "../base/replay-header.ts";
import { inFile } from "./failures.ts";
import { readBytes } from "./files.ts";
import { showGooseReplay } from "./goose/play.ts";
import { Output, type OutputOptions } from "./output.ts";
import { showTankReplay } from "./tanks/replay.ts";

export function replay(file: string, options: OutputOptions & { readonly all?: boolean }): void {
  const bytes = readBytes(file, MAX_REPLAY_BYTES);
  const output = new Output(options);
  inFile(file, () => {
    if (gameOfReplay(bytes) === "goose") showGooseReplay(bytes, output);
    else showTankReplay(bytes, output, options.all === true);
  });
}
