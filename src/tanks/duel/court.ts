import { Arena } from "../arena/arena.ts";
import type { Settings } from "../arena/settings.ts";
import { luckOf } from "../arena/start.ts";
import { lead, leadInLife, Tank } from "../arena/tank.ts";
import type { Terrain } from "../arena/terrain.ts";
import type { Driver } from "../engine/driver.ts";
import { CAUSES, type Cause, fight, type Observer } from "../engine/fight.ts";
import type { Junctions } from "../engine/junctions.ts";
import type { DuelStarts } from "./starts.ts";

interface Seating {
  readonly arena: Arena;
  /** A's. */
  readonly tank: Tank;
  drivers: readonly Driver[];
}

/** Plays a duel's battles one at a time, in any order, and allocates nothing for them. */
export class Court {
  /** What ended the latest battle. */
  cause: Cause = "limit";
  private readonly starts: DuelStarts;
  /** By A's seat. */
  private readonly seatings: readonly Seating[];
  private readonly start = [0, 0];
  private readonly junctions: Junctions;
  private mayJoin = false;

  constructor(
    terrain: Terrain,
    settings: Settings,
    starts: DuelStarts,
    [a, b]: readonly [number, number],
    junctions: Junctions,
  ) {
    this.junctions = junctions;
    this.starts = starts;
    this.seatings = [0, 1].map((seat) => {
      const [tank, rival] = [new Tank(seat, a), new Tank(1 - seat, b)];
      const arena = new Arena(terrain, settings, seat === 0 ? [tank, rival] : [rival, tank]);
      return { arena, tank, drivers: [] };
    });
  }

  /** Says who plays from now on. */
  host(a: Driver, b: Driver): this {
    this.mayJoin = [a, b].every((driver) => !driver.readsGround && !driver.readsLuck);
    for (const seating of this.seatings) seating.drivers = seating.tank.seat === 0 ? [a, b] : [b, a];
    this.junctions.forget();
    return this;
  }

  seatIn(battle: number): number {
    return 2 * battle < this.starts.count ? 0 : 1;
  }

  /** 1 if A wins, 0 for a draw, −1 if A loses. */
  play(battle: number, observer?: Observer): number {
    const { start, junctions } = this;
    const { poses, seeds } = this.starts;
    const { arena, tank, drivers } = this.seatings[this.seatIn(battle)] as Seating;
    start[0] = poses[2 * battle] as number;
    start[1] = poses[2 * battle + 1] as number;
    arena.reset(start);
    if (seeds) for (const each of arena.tanks) each.luck = luckOf(seeds[battle] as number, each.seat + 1);
    junctions.begin(arena, tank.seat);
    const cause = fight(arena, drivers, observer, this.mayJoin && !observer ? junctions : undefined);
    if (cause === undefined) {
      this.cause = CAUSES[junctions.result >> 2] as Cause;
      return (junctions.result & 3) - 2;
    }
    this.cause = cause;
    const outcome = Math.sign(lead(tank, tank.enemy));
    // The limit would give a battle that came by earlier more turns.
    if (cause !== "limit" && leadInLife(tank, tank.enemy) !== 0) {
      junctions.settle(arena, (CAUSES.indexOf(cause) << 2) | (outcome + 2));
    }
    return outcome;
  }
}
