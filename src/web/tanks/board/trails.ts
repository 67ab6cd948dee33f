import { at } from "../../../base/errors.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { statesAfter } from "../../../tanks/battle/record.ts";
import { HEADINGS } from "../../../tanks/field/directions.ts";
import { centreOf } from "./tank-art.tsx";

export interface Trail {
  /** By steps played: degrees from north, counted on past a full turn so that the tank always swings the short way. */
  readonly angles: Int32Array;
  /** Each stretch that it drove, the first time only. */
  readonly stretches: readonly { readonly played: number; readonly path: string }[];
}

export function trailsOf(battle: Battle): Trail[] {
  return battle.tanks.map((_, tank) => {
    let was = at(statesAfter(battle, 0), tank);
    let angle = HEADINGS.indexOf(was.heading) * 90;
    const angles = new Int32Array(battle.steps.length + 1).fill(angle);
    const firstDriven = new Map<string, number>();
    for (const [index, step] of battle.steps.entries()) {
      const is = at(step.tanks, tank);
      angle += at([0, 90, 180, -90], (HEADINGS.indexOf(is.heading) - HEADINGS.indexOf(was.heading) + 4) % 4);
      angles[index + 1] = angle;
      if (is.x !== was.x || is.y !== was.y) {
        const path = `M${centreOf(was.x)} ${centreOf(was.y)}L${centreOf(is.x)} ${centreOf(is.y)}`;
        if (!firstDriven.has(path)) firstDriven.set(path, index + 1);
      }
      was = is;
    }
    return { angles, stretches: [...firstDriven].map(([path, played]) => ({ path, played })) };
  });
}
