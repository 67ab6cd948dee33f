import type { Arena } from "../arena/arena.ts";
import { resolve } from "../arena/directions.ts";
import type { Tank } from "../arena/tank.ts";
import { NEVER } from "../arena/tide.ts";
import type { Decision, Driver } from "./driver.ts";
import { type Junctions, turnsInCircles } from "./junctions.ts";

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

/**
 * The battle loop, for watching and for bulk play alike. `drivers` are in seat order.
 *
 * Most long battles go round in circles, which Brent's method finds: poses and modes are compared with a checkpoint that
 * moves at doubling intervals. If they match, the state is as it was, and neither time nor the tide is about to change anything, then
 * the same turns must follow again. They hurt nobody and cover no new ground, so passing over them changes no result.
 *
 * `junctions` take it through turns that other battles have played. It gives no cause if they know how it ends.
 */
export function fight(arena: Arena, drivers: readonly Driver[], observer?: Observer): Cause;
export function fight(
  arena: Arena,
  drivers: readonly Driver[],
  observer?: Observer,
  junctions?: Junctions,
): Cause | undefined;
export function fight(
  arena: Arena,
  drivers: readonly Driver[],
  observer?: Observer,
  junctions?: Junctions,
): Cause | undefined {
  const { tanks } = arena;
  const lastTurn = arena.settings.turns;
  const maySkip = observer === undefined || observer.skipped !== undefined;
  let steadyUntil = 0;
  let checkpointTurn = 0;
  let checkpointChanges = -1;
  let patience = 0;

  while (arena.turn < lastTurn) {
    if (++arena.turn === arena.nextRise) arena.rise();
    for (let seat = 0; seat < tanks.length; seat++) {
      const tank = tanks[seat] as Tank;
      if (tank.life === 0) continue;
      if (tanks.length > 2) tank.enemy = arena.nearestEnemy(tank);
      const decision = (drivers[seat] as Driver).decide(arena, tank);
      arena.chosen(tank);
      if (decision.mode >= 0) tank.mode = decision.mode;
      tank.heading = resolve(decision.direction, tank.heading);
      if (decision.advance > 0) arena.drive(tank, tank.heading, Math.min(decision.advance, tank.stride));
      else decision.deed?.(arena, tank);
      observer?.acted(tank, decision);
      if (arena.alive <= 1) return "fire";
    }
    if (arena.waterLine !== NEVER) {
      arena.soak();
      if (arena.alive <= 1) return "water";
    }
    if (!maySkip) continue;
    const isNewStretch = arena.turn > steadyUntil;
    if (isNewStretch) steadyUntil = steadyForAll(drivers, arena);
    if (junctions?.follow(arena, steadyUntil)) return undefined;

    const period = arena.turn - checkpointTurn;
    if (isNewStretch || arena.changes !== checkpointChanges) {
      patience = FIRST_PATIENCE;
    } else if (isAtCheckpoint(tanks)) {
      // A first lap covers new ground: for a driver that may read it, only the next lap is proof.
      if (!hasSensedNewGround(tanks, drivers)) {
        const turns = turnsInCircles(arena, period, steadyUntil);
        observer?.skipped?.(period, turns);
        arena.turn += turns;
      }
    } else if (period < patience) {
      continue;
    } else {
      patience *= 2;
    }
    checkpointTurn = arena.turn;
    checkpointChanges = arena.changes;
    setCheckpoint(tanks);
  }
  return "limit";
}

/** Turning on the spot takes four turns to come round. */
const FIRST_PATIENCE = 4;

// These count by index: with `for…of`, a league is some 4% slower.

function steadyForAll(drivers: readonly Driver[], arena: Arena): number {
  let until = Math.min(arena.settings.turns, arena.nextRise - 1);
  for (let seat = 0; seat < drivers.length; seat++)
    until = Math.min(until, (drivers[seat] as Driver).steadyUntil(arena));
  return until;
}

function hasSensedNewGround(tanks: readonly Tank[], drivers: readonly Driver[]): boolean {
  let isSensed = false;
  let isNew = false;
  for (let seat = 0; seat < tanks.length; seat++) {
    const tank = tanks[seat] as Tank;
    isSensed ||= (drivers[seat] as Driver).readsGround;
    isNew ||= tank.ground !== tank.checkpointGround;
  }
  return isSensed && isNew;
}

function setCheckpoint(tanks: readonly Tank[]): void {
  for (let seat = 0; seat < tanks.length; seat++) {
    const tank = tanks[seat] as Tank;
    tank.checkpoint = tank.pose;
    tank.checkpointMode = tank.mode;
    tank.checkpointGround = tank.ground;
  }
}

function isAtCheckpoint(tanks: readonly Tank[]): boolean {
  for (let seat = 0; seat < tanks.length; seat++) {
    const tank = tanks[seat] as Tank;
    if (tank.pose !== tank.checkpoint || tank.mode !== tank.checkpointMode) return false;
  }
  return true;
}
