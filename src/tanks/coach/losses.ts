import { at } from "../../base/errors.ts";
import type { Square } from "../arena/field.ts";
import type { Tank } from "../arena/tank.ts";
import type { DuelOptions } from "../duel/duel.ts";
import { BATTLES_BETWEEN_PAUSES } from "../duel/ground.ts";
import type { Job } from "../duel/jobs.ts";
import type { Strategy } from "../language/strategy.ts";
import { type Meeting, Schedule } from "./schedule.ts";

export const FATES = ["shot", "bombed", "drowned", "outlasted"] as const;
export type Fate = (typeof FATES)[number];

export interface SquareLosses extends Square {
  /** How many battles began there. */
  battles: number;
  readonly lost: Record<Fate, number>;
  /** For each way of losing, one such battle. */
  readonly examples: Partial<Record<Fate, Meeting>>;
}

/** For each square that a strategy can start on: how often it loses from there, and how. */
export function* lossesBySquare(
  strategy: Strategy,
  opponents: readonly Strategy[],
  options: DuelOptions,
): Job<SquareLosses[]> {
  const schedule = new Schedule(strategy, opponents, options);
  schedule.enlist(strategy);
  const squares = new Map<string, SquareLosses>();
  let lastToAct: Tank | undefined;
  const observer = {
    acted(tank: Tank): void {
      lastToAct = tank;
    },
    skipped(): void {},
  };
  for (let battle = 0; battle < schedule.count; battle++) {
    const meeting = schedule.meeting(battle);
    const { x, y, seat } = at(meeting.starts, 0);
    const lost = { shot: 0, bombed: 0, drowned: 0, outlasted: 0 };
    const square = squares.get(`${x},${y}`) ?? { x, y, battles: 0, lost, examples: {} };
    squares.set(`${x},${y}`, square);
    square.battles++;
    if (schedule.play(battle, observer) < 0) {
      // Only a bomb destroys a tank by its own action.
      const byFire = lastToAct?.seat === seat - 1 ? "bombed" : "shot";
      const fate = ({ fire: byFire, water: "drowned", limit: "outlasted" } as const)[schedule.cause];
      square.lost[fate]++;
      square.examples[fate] ??= meeting;
    }
    if (battle % BATTLES_BETWEEN_PAUSES === 0) yield BATTLES_BETWEEN_PAUSES;
  }
  return [...squares.values()].sort((one, other) => one.y - other.y || one.x - other.x);
}
