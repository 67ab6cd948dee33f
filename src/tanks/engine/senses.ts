import * as layout from "../field/registers.ts";
import { slopeIndex } from "../field/terrain.ts";
import type { Decision, Node } from "./program.ts";
import type { BattleState } from "./state.ts";
import type { Tank } from "./tank.ts";

// V8 builds a module's own constants into its code, but looks up an import at every use.
const { ANY, FLAG_BITS, GAP_SQUARES, GAP_TANK, GAP_WIDTH, Register, TWICE_OVER } = layout;

/** What the tank that is choosing senses. A choice never waits, so every battle of a thread can share them. */
const registers = new Int32Array(Object.keys(Register).length);

/** Fills the registers with what a tank senses, and walks from a node to its decision. */
export function choose(state: BattleState, tank: Tank, from: Node): Decision {
  const { terrain } = state;
  const { square, heading, depth } = tank;
  let gaps = terrain.walls[square] as number;
  let flags = 0;
  let enemy = tank.next;
  if (enemy.next !== tank) {
    enemy = lookAround(state, tank, gaps);
    ({ gaps, flags } = state);
  }
  const dx = (enemy.x - tank.x) | 0;
  const dy = (enemy.y - tank.y) | 0;
  const distance = distanceOf(dx, dy);
  // North, east, south and west, from the signs of the offset.
  const sides = (dy >>> 31) | (((0 - dx) >>> 31) << 1) | (((0 - dy) >>> 31) << 2) | ((dx >>> 31) << 3);
  if ((sides & (sides - 1)) === 0) {
    const way = 31 - Math.clz32(sides);
    if (distance < gapOf(gaps, way)) {
      gaps = withTank(gaps, way, distance);
      flags |= flagsOfSight(tank, enemy, way, distance);
    }
  }
  state.gaps = gaps;
  const ways = (terrain.slopes[slopeIndex(square, (depth - state.waterLine) | 0)] as number) | (sides * TWICE_OVER);
  const sideGaps = (gaps >> (GAP_WIDTH * heading)) | (gaps << (GAP_WIDTH * (4 - heading)));
  flags |=
    (heading << FLAG_BITS.heading) |
    (enemy.heading << FLAG_BITS.enemyHeading) |
    (((sides >> (enemy.heading ^ 2)) & 1) << FLAG_BITS.faced) |
    (tank.onBomb << FLAG_BITS.onBomb) |
    (tank.wasHit << FLAG_BITS.wasHit);
  registers[Register.sides] = ways >> heading;
  registers[Register.compass] = ways;
  registers[Register.sideGaps] = sideGaps;
  registers[Register.compassGaps] = gaps;
  registers[Register.flags] = flags;
  registers[Register.mode] = tank.mode;
  registers[Register.depth] = depth;
  registers[Register.enemyDepth] = enemy.depth;
  registers[Register.waterLine] = state.waterLine;
  registers[Register.life] = tank.lifePercent;
  registers[Register.enemyLife] = enemy.lifePercent;
  registers[Register.distance] = distance;
  registers[Register.bombs] = tank.bombs;
  registers[Register.ground] = tank.ground;
  registers[Register.enemyGround] = enemy.ground;
  registers[Register.enemies] = state.alive - 1;
  registers[Register.turn] = state.turn;
  registers[Register.level] = tank.level;
  registers[Register.range] = tank.range;

  for (let node = from; ; ) {
    while (node.span >= 0) node = holds(node) ? node.yes : node.no;
    if (node.decision !== undefined) return node.decision;
    node = pass(state, tank, node);
  }
}

/** Goes through a node that is neither a test nor a decision. */
function pass(state: BattleState, tank: Tank, { call, yes }: Node): Node {
  if (call) return call((from) => choose(state, tank, from));
  state.changes++;
  tank.drawCount++;
  registers[Register.luck] = tank.luck();
  return yes;
}

/** Without `Math.abs`, which is slower. */
const distanceOf = (dx: number, dy: number): number =>
  ((dx ^ (dx >> 31)) - (dx >> 31) + (dy ^ (dy >> 31)) - (dy >> 31)) | 0;

const gapOf = (gaps: number, way: number): number => (gaps >> (GAP_WIDTH * way)) & GAP_SQUARES;

const withTank = (gaps: number, way: number, distance: number): number =>
  (gaps & ~(GAP_SQUARES << (GAP_WIDTH * way))) | ((GAP_TANK | distance) << (GAP_WIDTH * way));

/** Whether either could shoot the other, which is the first thing that way. The sign bits stand in for branches. */
function flagsOfSight(tank: Tank, other: Tank, way: number, distance: number): number {
  const isAiming = (((tank.heading ^ way) - 1) & (distance - tank.range - 1)) >>> 31;
  const isAimedAt = (((other.heading ^ way ^ 2) - 1) & (distance - other.range - 1)) >>> 31;
  return (isAiming << FLAG_BITS.aiming) | (isAimedAt << FLAG_BITS.aimedAt);
}

/**
 * Leaves in `state` what a tank sees of all the others in a melee, and returns its enemy: the nearest, and of equals
 * the first to act after it.
 */
function lookAround(state: BattleState, tank: Tank, walls: number): Tank {
  let gaps = walls;
  /** Four bits for each way, since a nearer tank may yet hide the one that they tell of. */
  let sights = 0;
  let enemy = tank;
  let nearest = ANY;
  for (let other = tank.next; other !== tank; other = other.next) {
    if (other.life === 0) continue;
    const dx = other.x - tank.x;
    const dy = other.y - tank.y;
    const distance = distanceOf(dx, dy);
    if (distance < nearest) {
      nearest = distance;
      enemy = other;
    }
    if (dx !== 0 && dy !== 0) continue;
    const way = dx === 0 ? (dy < 0 ? 0 : 2) : dx > 0 ? 1 : 3;
    if (distance >= gapOf(gaps, way)) continue;
    gaps = withTank(gaps, way, distance);
    sights = (sights & ~(0b1111 << (4 * way))) | (flagsOfSight(tank, other, way, distance) << (4 * way));
  }
  state.gaps = gaps;
  state.flags = (sights | (sights >> 4) | (sights >> 8) | (sights >> 12)) & 0b1111;
  return enemy;
}

export function readRegister(register: number): number {
  return registers[register] as number;
}

/** Whether a node's test holds, by the registers as they are. */
export function holds(node: Node): boolean {
  const value = ((registers[node.register] as number) & node.mask) - (registers[node.less] as number);
  return (value - node.least) >>> 0 <= node.span >>> 0;
}
