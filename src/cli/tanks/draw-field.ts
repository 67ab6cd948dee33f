import { at } from "../../base/errors.ts";
import type { Localized } from "../../base/language.ts";
import type { Battle } from "../../tanks/battle/record.ts";
import { statesAfter } from "../../tanks/battle/record.ts";
import { Flood, HIGH_GROUND, hasTide } from "../../tanks/field/tide.ts";
import type { Output } from "../output.ts";

const ARROWS = { north: "^", east: ">", south: "v", west: "<" } as const;

export const letterOf = (tank: number): string => at("ABCDEFGH", tank);

/** The field after `played` steps: a tank is its letter and an arrow, a wreck has an x, and a bomb is a star. */
export function drawField(battle: Battle, played: number, output: Output): string[] {
  const { dim, bold, blue, green } = output.paint;
  const { width, rows } = battle.field;
  const states = statesAfter(battle, played);
  const bombs = battle.steps[played - 1]?.bombs ?? [];
  const flood = new Flood(battle.field);
  const turn = battle.steps[played - 1]?.turn ?? 0;
  const drawSquare = (mark: string, x: number, y: number): string => {
    const here = [...states.entries()].filter(([, state]) => state.x === x && state.y === y);
    const [tank, state] = here.find(([, { life }]) => life > 0) ?? here[0] ?? [];
    const depth = at(flood.depths, y * width + x);
    const isWater = depth >= flood.lineAt(turn);
    const edge = isWater ? blue("~") : mark === HIGH_GROUND ? green("▲") : " ";
    if (tank !== undefined && state) {
      return edge + bold(output.player(tank, `${letterOf(tank)}${state.life > 0 ? ARROWS[state.heading] : "x"}`));
    }
    const bomb = bombs.find((each) => each.x === x && each.y === y);
    if (bomb) return edge + output.player(bomb.owner, "*") + edge;
    if (mark === "#") return "███";
    if (mark === HIGH_GROUND) return edge + green("▲") + edge;
    if (isWater) return blue("~~~");
    return depth >= 0 && depth === flood.nextAfter(turn) ? blue(" ~ ") : dim(" · ");
  };
  const columns = Array.from({ length: width }, (_, x) => `${String(x).padStart(2)} `).join("");
  return [
    dim(`    ${columns}`.trimEnd()),
    `   ┌${"───".repeat(width)}┐`,
    ...rows.map(
      (row, y) => `${dim(String(y).padStart(2))} │${[...row].map((mark, x) => drawSquare(mark, x, y)).join("")}│`,
    ),
    `   └${"───".repeat(width)}┘`,
    ...(hasTide(battle.field) ? [dim(output.pick(legendOf(flood, turn)))] : []),
  ];
}

function legendOf(flood: Flood, turn: number): Localized {
  const next = flood.nextAfter(turn);
  const rise = flood.turnOf(next);
  return {
    en: `    ▲ high ground   ~~~ water${next < 0 ? "" : `   ${next > 0 ? "~" : "▲"} floods in turn ${rise}`}`,
    it: `    ▲ altura   ~~~ acqua${next < 0 ? "" : `   ${next > 0 ? "~" : "▲"} sommerso al turno ${rise}`}`,
  };
}
