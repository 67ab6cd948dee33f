import { at } from "../../base/errors.ts";
import { Arena } from "../arena/arena.ts";
import { HEADINGS } from "../arena/directions.ts";
import type { Field } from "../arena/field.ts";
import type { Settings } from "../arena/settings.ts";
import type { Start } from "../arena/start.ts";
import { type Luck, lead, Tank } from "../arena/tank.ts";
import { poseAt, terrainOf } from "../arena/terrain.ts";
import type { Driver } from "../engine/driver.ts";
import { fight, type Observer } from "../engine/fight.ts";
import type { BattleResult, Ending } from "./record.ts";

export interface Participant {
  readonly level: number;
  readonly start: Start;
  readonly driver: Driver;
  readonly luck: Luck;
}

/** One battle, ready to play. Its tanks are in the order given, while the arena keeps them in seat order. */
export class Simulation {
  readonly arena: Arena;
  readonly tanks: readonly Tank[];
  private readonly drivers: readonly Driver[];

  constructor(field: Field, settings: Settings, participants: readonly Participant[], terrain = terrainOf(field)) {
    this.tanks = participants.map(({ level, start, luck }) => Object.assign(new Tank(start.seat - 1, level), { luck }));
    const seated = participants.toSorted((one, other) => one.start.seat - other.start.seat);
    this.drivers = seated.map((participant) => participant.driver);
    this.arena = new Arena(
      terrain,
      settings,
      this.tanks.toSorted((one, other) => one.seat - other.seat),
    );
    this.arena.reset(seated.map(({ start }) => poseAt(field, start, HEADINGS.indexOf(start.heading))));
  }

  play(observer?: Observer): BattleResult {
    const { arena, tanks } = this;
    const cause = fight(arena, this.drivers, observer);
    const places = tanks.map((tank) => 1 + tanks.filter((other) => lead(other, tank) > 0).length);
    const winner = places.indexOf(1) === places.lastIndexOf(1) ? places.indexOf(1) : null;
    const ending = cause === "limit" ? this.endingAtLimit() : cause === "fire" ? "destroyed" : "sunk";
    return { winner, turns: arena.turn, places, ground: tanks.map((tank) => tank.ground), ending };
  }

  private endingAtLimit(): Ending {
    const ranked = this.tanks.toSorted((one, other) => lead(other, one));
    const [first, second] = [at(ranked, 0), at(ranked, 1)];
    if (first.life * second.fullLife !== second.life * first.fullLife) return "life";
    return first.ground === second.ground ? "tie" : "ground";
  }
}
