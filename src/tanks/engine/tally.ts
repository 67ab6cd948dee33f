import type { Tank } from "../arena/tank.ts";
import type { Decision } from "./driver.ts";
import type { Observer } from "./fight.ts";

/** Counts how often one tank's rules fire over many battles, turns passed over included. Index 0 is "no rule held". */
export class Tally implements Observer {
  readonly firings: Float64Array;
  /** The rules of the battle under way, one for each turn played. */
  private readonly recent: Uint8Array;
  private played = 0;
  private seat = 0;

  constructor(rules: number, turns: number) {
    this.firings = new Float64Array(rules + 1);
    this.recent = new Uint8Array(turns);
  }

  begin(seat: number): void {
    this.played = 0;
    this.seat = seat;
  }

  acted(tank: Tank, decision: Decision): void {
    if (tank.seat !== this.seat) return;
    const rule = decision.rule ?? 0;
    this.recent[this.played++] = rule;
    (this.firings[rule] as number)++;
  }

  skipped(period: number, turns: number): void {
    for (let offset = 0; offset < period; offset++) {
      const rule = this.recent[this.played - period + offset] as number;
      (this.firings[rule] as number) += Math.ceil((turns - offset) / period);
    }
  }
}
