import { at } from "../../base/errors.ts";
import { fight, type Observer } from "../engine/fight.ts";
import type { Driver } from "../engine/program.ts";
import { BattleState } from "../engine/state.ts";
import { lead, Tank } from "../engine/tank.ts";
import { HEADINGS } from "../field/directions.ts";
import type { Field } from "../field/field.ts";
import type { Settings } from "../field/settings.ts";
import type { Luck, Start } from "../field/start.ts";
import { poseAt, terrainOf } from "../field/terrain.ts";
import type { BattleResult, Ending } from "./record.ts";

export interface Participant {
  readonly level: number;
  readonly start: Start;
  readonly driver: Driver;
  readonly luck: Luck;
}

/** One battle, ready to play. Its tanks are in the order given. */
export function stateFor(field: Field, settings: Settings, participants: readonly Participant[]): BattleState {
  const tanks = Array.from(participants, ({ level, driver, luck }, index) =>
    Object.assign(new Tank(index, level, driver), { luck }),
  );
  const state = new BattleState(terrainOf(field), settings, tanks);
  const seated = participants.toSorted((one, other) => one.start.seat - other.start.seat);
  state.seat(seated.map((participant) => participants.indexOf(participant)));
  state.reset(seated.map(({ start }) => poseAt(field, start, HEADINGS.indexOf(start.heading))));
  return state;
}

export function playOut(state: BattleState, observer?: Observer): BattleResult {
  const { tanks } = state;
  const cause = fight(state, state.settings.turns, observer);
  const places = tanks.map((tank) => 1 + tanks.filter((other) => lead(other, tank) > 0).length);
  const winner = places.indexOf(1) === places.lastIndexOf(1) ? places.indexOf(1) : null;
  const ending = cause === "limit" ? endingAtLimit(tanks) : cause === "fire" ? "destroyed" : "sunk";
  return { winner, turns: state.turn, places, ground: tanks.map((tank) => tank.ground), ending };
}

function endingAtLimit(tanks: readonly Tank[]): Ending {
  const ranked = tanks.toSorted((one, other) => lead(other, one));
  const [first, second] = [at(ranked, 0), at(ranked, 1)];
  if (first.life * second.fullLife !== second.life * first.fullLife) return "life";
  return first.ground === second.ground ? "tie" : "ground";
}
