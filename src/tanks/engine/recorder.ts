import { at } from "../../base/errors.ts";
import { HEADINGS } from "../directions.ts";
import { VERBS } from "../language/actions.ts";
import type { Action } from "../language/strategy.ts";
import type { Bomb, Effect, Step, TankState } from "../record.ts";
import type { Arena } from "./arena.ts";
import type { Decision } from "./driver.ts";
import type { Observer } from "./fight.ts";
import type { Tank } from "./tank.ts";

/** Writes down every action. `tanks` are in the order given, which need not be seat order. */
export class Recorder implements Observer {
  readonly steps: Step[] = [];
  private readonly arena: Arena;
  private readonly tanks: readonly Tank[];
  private readonly shotsFired: number[];
  private states: readonly TankState[];
  private bombs: readonly Bomb[] = [];

  constructor(arena: Arena, tanks: readonly Tank[]) {
    this.arena = arena;
    this.tanks = tanks;
    this.shotsFired = tanks.map(() => 0);
    this.states = tanks.map((tank) => this.stateOf(tank));
  }

  acted(tank: Tank, { rule, action }: Decision): void {
    const index = this.tanks.indexOf(tank);
    const before = this.states;
    // Unchanged states are shared between steps, which keeps a long melee small.
    this.states = this.tanks.map((each, other) =>
      each === tank || each.life !== at(before, other).life ? this.stateOf(each) : at(before, other),
    );
    const effect = action.verb === "shoot" ? this.shot(index, before) : this.manoeuvre(index, action, before);
    this.steps.push({
      turn: this.arena.turn,
      tank: index,
      rule,
      action,
      effect,
      tanks: this.states,
      bombs: this.bombs,
    });
  }

  private stateOf(tank: Tank): TankState {
    const { life, bombs, ground } = tank;
    return { x: this.arena.x(tank), y: this.arena.y(tank), heading: at(HEADINGS, tank.heading), life, bombs, ground };
  }

  private shot(index: number, before: readonly TankState[]): Effect {
    const tank = at(this.tanks, index);
    if (tank.shotsFired === this.shotsFired[index]) return { kind: "wasted" };
    this.shotsFired[index] = tank.shotsFired;
    const target = this.states.findIndex(({ life }, other) => life < at(before, other).life);
    if (target < 0) return { kind: "missed", squares: Math.min(tank.range, this.arena.gap(tank, tank.heading) - 1) };
    const victim = at(this.tanks, target);
    return {
      kind: "hit",
      squares: this.arena.distance(tank, victim),
      target,
      damage: at(before, target).life - victim.life,
    };
  }

  private manoeuvre(index: number, { verb }: Action, before: readonly TankState[]): Effect {
    const was = at(before, index);
    const { x, y, life, bombs } = at(this.states, index);
    const bomb = this.bombs.find((each) => each.x === x && each.y === y);
    if (bomb && life < was.life) {
      this.bombs = this.bombs.filter((each) => each !== bomb);
      return { kind: "blast", owner: bomb.owner, damage: was.life - life };
    }
    if (bombs < was.bombs) {
      this.bombs = [...this.bombs, { x, y, owner: index }];
      return { kind: "dropped" };
    }
    if (VERBS[verb].drives) return { kind: x === was.x && y === was.y ? "blocked" : "drove" };
    return { kind: verb === "drop-bomb" ? "wasted" : verb === "turn" ? "turned" : "waited" };
  }
}
