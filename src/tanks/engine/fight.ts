import { wayUp } from "../field/terrain.ts";
import { NEVER } from "../field/tide.ts";
import type { Decision } from "./program.ts";
import { choose } from "./senses.ts";
import type { BattleState } from "./state.ts";
import type { Tank } from "./tank.ts";

/** What ended a battle: a shot or a bomb, the tide, or the turn limit. */
export const CAUSES = ["fire", "water", "limit"] as const;
export type Cause = (typeof CAUSES)[number];

export interface Observer {
  acted(tank: Tank, decision: Decision): void;
  /**
   * The loop passes over `turns` turns, which repeat the last `period` of them.
   * An observer without this method is shown every action, to the very end.
   */
  skipped?(period: number, turns: number): void;
}

/** Turning on the spot takes four turns to come round. */
const FIRST_PATIENCE = 4;

/**
 * The battle loop, for watching and for bulk play alike. It goes on from the end of a turn, or from the choice of
 * `resumed` in the turn under way, and at `lastTurn` it says "limit".
 *
 * Most long battles go round in circles, which Brent's method finds: the tanks' stances are compared with a checkpoint
 * that moves at doubling intervals. If they match and nothing else has changed, the same turns must follow again, until
 * time or the tide alters them. They hurt nobody and cover no new ground, so passing over them changes no result.
 */
export function fight(state: BattleState, lastTurn: number, observer?: Observer, resumed?: Tank): Cause {
  const { first } = state;
  let checkpointTurn = 0;
  let checkpointChanges = -1;
  let patience = 0;
  let tank = resumed ?? first;
  if (resumed !== undefined) state.turn--;

  while (state.turn < lastTurn) {
    if (++state.turn === state.nextRise) state.rise();
    do {
      if (tank.life > 0) {
        const decision = choose(state, tank, tank.driver.entry);
        act(state, tank, decision);
        observer?.acted(tank, decision);
        if (state.isOver) return "fire";
      }
      tank = tank.next;
    } while (tank !== first);
    if (state.waterLine !== NEVER) {
      state.soak();
      if (state.isOver) return "water";
    }

    // Where the water rises every few turns, no circle lasts long enough to be worth finding.
    if (state.nextRise - state.turn < 2 * FIRST_PATIENCE) continue;
    const period = state.turn - checkpointTurn;
    if (state.changes !== checkpointChanges) patience = FIRST_PATIENCE;
    else if (isAtCheckpoint(first)) skipCircles(state, period, lastTurn, observer);
    else if (period < patience) continue;
    else patience *= 2;
    checkpointTurn = state.turn;
    checkpointChanges = state.changes;
    setCheckpoint(first);
  }
  return "limit";
}

function act(state: BattleState, tank: Tank, decision: Decision): void {
  const { deed } = decision;
  let heading = ((tank.heading & decision.keepHeading) + decision.turn) & 3;
  let squares = Math.min(decision.advance, tank.stride);
  tank.wasHit = 0;
  tank.heading = heading;
  tank.mode = (tank.mode & decision.keepMode) | decision.mode;
  if (squares === 0) {
    if (deed === "shoot") state.shoot(tank);
    else if (deed === "drop-bomb") state.dropBomb(tank);
    else if (deed === "reverse") {
      heading ^= 2;
      squares = 1;
    } else if (deed === "climb" && tank.depth > 0) {
      heading = tank.heading = wayUp(state.terrain, (tank.square << 2) | heading);
      squares = 1;
    }
  }
  if (squares > 0) state.drive(tank, heading, squares);
}

function setCheckpoint(first: Tank): void {
  let tank = first;
  do {
    tank.checkpoint = tank.stance;
    tank.checkpointGround = tank.ground;
    tank = tank.next;
  } while (tank !== first);
}

function isAtCheckpoint(first: Tank): boolean {
  let tank = first;
  do {
    if (tank.checkpoint !== tank.stance) return false;
    tank = tank.next;
  } while (tank !== first);
  return true;
}

/** The last `period` turns ended as they began. */
function skipCircles(state: BattleState, period: number, lastTurn: number, observer?: Observer): void {
  if (observer && !observer.skipped) return;
  const { turn, settings } = state;
  let until = Math.min(lastTurn, state.nextRise - 1);
  let isGroundRead = false;
  let isGroundNew = false;
  for (const { driver, life, ground, checkpointGround } of state.tanks) {
    if (life === 0) continue;
    until = Math.min(until, driver.steadyUntil(turn - period + 1, settings));
    isGroundRead ||= driver.readsGround;
    isGroundNew ||= ground !== checkpointGround;
  }
  // A first lap covers new ground: for a driver that may read it, only the next lap is proof.
  if (until <= turn || (isGroundRead && isGroundNew)) return;
  // Whole laps, unless the battle ends there and the stances no longer matter.
  const turns = until - turn - (until === settings.turns ? 0 : (until - turn) % period);
  observer?.skipped?.(period, turns);
  state.turn += turns;
}
