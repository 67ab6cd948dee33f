import { at } from "../../base/errors.ts";
import type { Observer } from "../engine/fight.ts";
import type { Decision } from "../engine/program.ts";
import type { BattleState, Effect, Soaking } from "../engine/state.ts";
import type { Tank } from "../engine/tank.ts";
import { HEADINGS } from "../field/directions.ts";
import { VERBS } from "../language/actions.ts";
import { hasSlot } from "../language/word.ts";
import type { Bomb, Step, TankState } from "./record.ts";

/** Writes down every action. */
export class Recorder implements Observer {
  readonly steps: Step[] = [];
  private readonly state: BattleState;
  private states: readonly TankState[];
  private bombs: readonly Bomb[] = [];
  /** What has been reported of the action under way. */
  private effect: Effect | undefined;

  constructor(state: BattleState) {
    this.state = state;
    this.states = state.tanks.map(stateOf);
    state.report = (event) => {
      if (event.kind === "soaked") this.soak(event);
      else this.effect = event;
    };
  }

  acted({ index }: Tank, { rule, action }: Decision): void {
    const effect = this.effect ?? { kind: hasSlot(VERBS[action.verb], "DIR") ? "turned" : "waited" };
    this.effect = undefined;
    this.refresh(index);
    const { x, y } = at(this.states, index);
    if (effect.kind === "hit") this.refresh(effect.target);
    if (effect.kind === "dropped") this.bombs = [...this.bombs, { x, y, owner: index }];
    if (effect.kind === "blast") this.bombs = this.bombs.filter((bomb) => bomb.x !== x || bomb.y !== y);
    const { states: tanks, bombs } = this;
    this.steps.push({ turn: this.state.turn, tank: index, rule, action, effect, tanks, bombs });
  }

  private soak(event: Soaking): void {
    this.refresh(event.tank);
    const last = this.steps.pop() as Step;
    this.steps.push({ ...last, tanks: this.states, soaked: [...(last.soaked ?? []), event] });
  }

  /** The other tanks' states are shared with the step before, which keeps a long melee small. */
  private refresh(index: number): void {
    const fresh = stateOf(at(this.state.tanks, index));
    this.states = this.states.map((state, other) => (other === index ? fresh : state));
  }
}

function stateOf({ x, y, heading, life, bombs, ground }: Tank): TankState {
  return { x, y, heading: at(HEADINGS, heading), life, bombs, ground };
}
