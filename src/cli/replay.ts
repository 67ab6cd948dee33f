import { gameOfReplay, MAX_REPLAY_BYTES } from "../base/replay-header.ts";
import { parseReplay } from "../tanks/battle/replay.ts";
import { inFile } from "./failures.ts";
import { readBytes } from "./files.ts";
import { showGooseReplay } from "./goose/play.ts";
import { Output, type OutputOptions } from "./output.ts";
import { battleJson, showBattle } from "./tanks/battle-report.ts";

export function replay(file: string, options: OutputOptions & { readonly all?: boolean }): void {
  const bytes = readBytes(file, MAX_REPLAY_BYTES);
  const output = new Output(options);
  inFile(file, () => {
    if (gameOfReplay(bytes) === "goose") showGooseReplay(bytes, output);
    else showTankReplay(bytes, output, options.all === true);
  });
}

function showTankReplay(source: Uint8Array, output: Output, narrateAll: boolean): void {
  const battle = parseReplay(source);
  if (output.wantsJson) output.json(battleJson(battle));
  else showBattle(battle, output, narrateAll);
}
