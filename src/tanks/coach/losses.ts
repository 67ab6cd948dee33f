import { at } from "../../base/errors.ts";
import type { Job } from "../duel/jobs.ts";
import { type Matchup, type MatchupBattle, seriesOf } from "../duel/matchup.ts";
import { battleStart } from "../duel/starts.ts";
import { Program } from "../engine/program.ts";
import type { Tank } from "../engine/tank.ts";
import type { Square } from "../field/field.ts";
import type { Strategy } from "../language/strategy.ts";

export const FATES = ["shot", "bombed", "drowned", "outlasted"] as const;
export type Fate = (typeof FATES)[number];

export interface SquareLosses extends Square {
  /** How many battles began there. */
  battles: number;
  readonly lost: Record<Fate, number>;
  /** For each way of losing, one such battle. */
  readonly examples: Partial<Record<Fate, MatchupBattle>>;
}

/** By field, for each square that a strategy can start on: how often it loses from there, and how. */
export function* lossesBySquare(strategy: Strategy, matchup: Matchup): Job<SquareLosses[][]> {
  let lastToAct: Tank | undefined;
  const observer = {
    acted(tank: Tank): void {
      lastToAct = tank;
    },
    skipped(): void {},
  };
  const byField: SquareLosses[][] = [];
  for (const [field, onField] of seriesOf(matchup, new Program(strategy)).entries()) {
    const squares = new Map<string, SquareLosses>();
    for (const [lineup, series] of onField.entries()) {
      for (let battle = 0; battle < series.starts.count; battle++) {
        const example = { field, lineup, ...battleStart(series.state.terrain, series.starts, battle) };
        const { x, y } = at(example.starts, 0);
        const lost = { shot: 0, bombed: 0, drowned: 0, outlasted: 0 };
        const square = squares.get(`${x},${y}`) ?? { x, y, battles: 0, lost, examples: {} };
        squares.set(`${x},${y}`, square);
        square.battles++;
        if (series.play(battle, observer) < 0) {
          // Only a bomb destroys a tank by its own action.
          const byFire = lastToAct === series.own ? "bombed" : "shot";
          const fate = ({ fire: byFire, water: "drowned", limit: "outlasted" } as const)[series.cause];
          square.lost[fate]++;
          square.examples[fate] ??= example;
        }
        if (battle % series.battlesBetweenPauses === 0) yield 0;
      }
    }
    byField.push([...squares.values()].sort((one, other) => one.y - other.y || one.x - other.x));
  }
  return byField;
}
