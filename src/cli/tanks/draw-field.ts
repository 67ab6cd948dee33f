import { at } from "../../base/errors.ts";
import type { Battle } from "../../tanks/battle/record.ts";
import { statesAfter } from "../../tanks/battle/timeline.ts";
import type { Output } from "../output.ts";

const ARROWS = { north: "^", east: ">", south: "v", west: "<" } as const;

export const letterOf = (tank: number): string => at("ABCDEFGH", tank);

/** The field after `played` steps: a tank is its letter and an arrow, a wreck has an x, and a bomb is a star. */
export function drawField(battle: Battle, played: number, output: Output): string[] {
  const { dim, bold } = output.paint;
  const { width, rows } = battle.field;
  const states = statesAfter(battle, played);
  const bombs = battle.steps[played - 1]?.bombs ?? [];
  const drawSquare = (mark: string, x: number, y: number): string => {
    const here = [...states.entries()].filter(([, state]) => state.x === x && state.y === y);
    const [tank, state] = here.find(([, { life }]) => life > 0) ?? here[0] ?? [];
    if (tank !== undefined && state) {
      return bold(output.player(tank, ` ${letterOf(tank)}${state.life > 0 ? ARROWS[state.heading] : "x"}`));
    }
    const bomb = bombs.find((each) => each.x === x && each.y === y);
    if (bomb) return output.player(bomb.owner, " * ");
    return mark === "#" ? "███" : dim(" · ");
  };
  const columns = Array.from({ length: width }, (_, x) => `${String(x).padStart(2)} `).join("");
  return [
    dim(`    ${columns}`.trimEnd()),
    `   ┌${"───".repeat(width)}┐`,
    ...rows.map(
      (row, y) => `${dim(String(y).padStart(2))} │${[...row].map((mark, x) => drawSquare(mark, x, y)).join("")}│`,
    ),
    `   └${"───".repeat(width)}┘`,
  ];
}
