import { at } from "../../base/errors.ts";
import type { Arena } from "../arena/arena.ts";
import { HEADINGS } from "../arena/directions.ts";
import type { Event, Soaking } from "../arena/events.ts";
import type { Tank } from "../arena/tank.ts";
import type { Decision } from "../engine/driver.ts";
import type { Observer } from "../engine/fight.ts";
import { VERBS } from "../language/actions.ts";
import { hasSlot } from "../language/word.ts";
import type { Bomb, Effect, Step, TankState } from "./record.ts";

/** Writes down every action. `tanks` are in the order given, which need not be seat order. */
export class Recorder implements Observer {
  readonly steps: Step[] = [];
  private readonly arena: Arena;
  private readonly tanks: readonly Tank[];
  private states: readonly TankState[];
  private bombs: readonly Bomb[] = [];
  /** What the arena has reported of the action under way. */
  private event: Event<Tank> | undefined;

  constructor(arena: Arena, tanks: readonly Tank[]) {
    this.arena = arena;
    this.tanks = tanks;
    this.states = tanks.map((tank) => this.stateOf(tank));
    arena.report = (event) => {
      if (event.kind === "soaked") this.soak(event);
      else this.event = event;
    };
  }

  acted(tank: Tank, { rule, action }: Decision): void {
    const index = this.tanks.indexOf(tank);
    const effect = this.effectOf(this.event ?? { kind: hasSlot(VERBS[action.verb], "DIR") ? "turned" : "waited" });
    this.event = undefined;
    this.refresh(index);
    const { x, y } = at(this.states, index);
    if (effect.kind === "hit") this.refresh(effect.target);
    if (effect.kind === "dropped") this.bombs = [...this.bombs, { x, y, owner: index }];
    if (effect.kind === "blast") this.bombs = this.bombs.filter((bomb) => bomb.x !== x || bomb.y !== y);
    const { states: tanks, bombs } = this;
    this.steps.push({ turn: this.arena.turn, tank: index, rule, action, effect, tanks, bombs });
  }

  private soak(event: Soaking<Tank>): void {
    const tank = this.tanks.indexOf(event.tank);
    this.refresh(tank);
    const last = this.steps.pop() as Step;
    this.steps.push({ ...last, tanks: this.states, soaked: [...(last.soaked ?? []), { ...event, tank }] });
  }

  /** The other tanks' states are shared with the step before, which keeps a long melee small. */
  private refresh(index: number): void {
    const fresh = this.stateOf(at(this.tanks, index));
    this.states = this.states.map((state, other) => (other === index ? fresh : state));
  }

  private stateOf(tank: Tank): TankState {
    const { life, bombs, ground } = tank;
    return { x: this.arena.x(tank), y: this.arena.y(tank), heading: at(HEADINGS, tank.heading), life, bombs, ground };
  }

  private effectOf(event: Event<Tank>): Effect {
    if (event.kind === "hit") return { ...event, target: this.tanks.indexOf(event.target) };
    return event.kind === "blast" ? { ...event, owner: this.tanks.indexOf(event.owner) } : { ...event };
  }
}
