import { parseReplay } from "../../tanks/battle/replay.ts";
import type { Output } from "../output.ts";
import { battleJson, showBattle } from "./battle-report.ts";

export function showTankReplay(source: Uint8Array, output: Output, narrateAll: boolean): void {
  const battle = parseReplay(source);
  if (output.wantsJson) output.json(battleJson(battle));
  else showBattle(battle, output, narrateAll);
}
