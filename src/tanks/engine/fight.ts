import { MAX_TANKS } from "../field/settings.ts";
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

/** Where the water rises sooner than this, no circle lasts long enough to be worth finding. */
const SHORTEST_SKIP = 16;
/**
 * The battle loop, for watching and for bulk play alike. It goes on from the end of a turn, or from the choice of
 * `resumed` in the turn under way, and at `lastTurn` it says "limit".
 *
 * Most long battles go round in circles. If the tanks' stances are as they were some turns ago and nothing else has
 * changed, the same turns must follow again, until time or the tide alters them. They hurt nobody and cover no new
 * ground, so passing over them changes no result.
 */
export function fight(state: BattleState, lastTurn: number, observer?: Observer, resumed?: Tank): Cause {
  const { first } = state;
  /** The first turn from which every one is in `history`, with no change between them. */
  let quietSince = 0;
  let changes = -1;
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

    if (state.nextRise - state.turn < SHORTEST_SKIP) continue;
    if (state.changes !== changes) quietSince = state.turn;
    changes = state.changes;
    const earlier = noteStances(first, state.turn);
    if (earlier >= quietSince && earlier < state.turn && skipCircles(state, earlier, lastTurn, observer)) changes = -1;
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

/** Longer circles go unnoticed. */
const REMEMBERED_TURNS = 512;
const HASH_BITS = 10;
/** By turn and tank: its ground and its stance. A battle never waits, so all those of a thread can share these. */
const history = new Int32Array(REMEMBERED_TURNS * MAX_TANKS);
const turnsByHash = new Int32Array(1 << HASH_BITS);

const placeIn = (turn: number, tank: Tank): number => Math.imul(turn & (REMEMBERED_TURNS - 1), MAX_TANKS) | tank.index;

/** Returns the last turn that may have ended with the same stances. It is only a guess, and may be another battle's. */
function noteStances(first: Tank, turn: number): number {
  let hash = 0;
  let tank = first;
  do {
    const { stance } = tank;
    history[placeIn(turn, tank)] = (tank.ground << 16) | stance;
    hash = Math.imul(hash + stance, 0x9e3779b1);
    tank = tank.next;
  } while (tank !== first);
  const earlier = turnsByHash[hash >>> (32 - HASH_BITS)] as number;
  turnsByHash[hash >>> (32 - HASH_BITS)] = turn;
  return earlier;
}

/** Passes over as many turns as it can, if this one ended as `earlier` did. Says whether there were any. */
function skipCircles(state: BattleState, earlier: number, lastTurn: number, observer?: Observer): boolean {
  const { turn, settings, tanks } = state;
  const period = turn - earlier;
  if (period >= REMEMBERED_TURNS || (observer && !observer.skipped)) return false;
  let until = Math.min(lastTurn, state.nextRise - 1);
  let isGroundRead = false;
  let isGroundNew = false;
  for (let index = 0; index < tanks.length; index++) {
    const tank = tanks[index] as Tank;
    const then = history[placeIn(earlier, tank)] as number;
    if ((then & 0xffff) !== tank.stance) return false;
    if (tank.life === 0) continue;
    until = Math.min(until, tank.driver.steadyUntil(earlier + 1, settings));
    isGroundRead ||= tank.driver.readsGround;
    isGroundNew ||= then >> 16 !== tank.ground;
  }
  // Whole laps, unless the battle ends there and the stances no longer matter.
  const turns = until - turn - (until === settings.turns ? 0 : (until - turn) % period);
  // A first lap covers new ground: for a driver that may read it, only the next lap is proof.
  if (turns <= 0 || (isGroundRead && isGroundNew)) return false;
  observer?.skipped?.(period, turns);
  state.turn += turns;
  return true;
}
