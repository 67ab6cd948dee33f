// TankWar straight from the rule book, as an independent check on the real engine. Slow on purpose: do not optimise.

import type { Action, Condition, Direction, Heading, Operator, Quantity, Rule } from "./naive-rules.ts";
import { readRules } from "./naive-rules.ts";

export interface NaiveBattleSetup {
  rows: readonly string[];
  tanks: readonly { source: string; level: number; seat: number; x: number; y: number; heading: Heading }[];
  turns?: number;
  bombs?: number;
  shots?: number;
  /** That tank's next `chance` draw, in [0, 100). */
  draw?: (tankIndex: number) => number;
}

export interface NaiveStep {
  turn: number;
  tank: number;
  rule: number;
  action: string;
  tanks: { x: number; y: number; heading: Heading; life: number; bombs: number }[];
}

export interface NaiveBattleResult {
  winner: number | null;
  turns: number;
  places: number[];
  steps: NaiveStep[];
  ground: number[];
}

interface Square {
  x: number;
  y: number;
}

interface Tank extends Square {
  index: number;
  seat: number;
  level: number;
  rules: Rule[];
  heading: Heading;
  life: number;
  lifeAtLastChoice: number;
  bombs: number;
  shots: number;
  visited: Set<string>;
}

interface Battle {
  rows: readonly string[];
  /** In seat order. */
  tanks: Tank[];
  bombs: (Square & { owner: Tank })[];
  /** In order of destruction. */
  destroyed: Tank[];
  turn: number;
  draw: (tankIndex: number) => number;
}

const RIGHT_OF: Record<Heading, Heading> = { north: "east", east: "south", south: "west", west: "north" };

const fullLife = (tank: Tank) => 3 * tank.level;
const range = (tank: Tank) => 3 + Math.floor((tank.level - 1) / 4);
const stride = (tank: Tank) => 1 + Math.floor((tank.level - 1) / 8);
const distance = (a: Square, b: Square) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const living = (battle: Battle) => battle.tanks.filter((tank) => tank.life > 0);
const tankAt = (battle: Battle, square: Square) => living(battle).find((tank) => distance(tank, square) === 0);
const bombAt = (battle: Battle, square: Square) => battle.bombs.find((bomb) => distance(bomb, square) === 0);

export function naiveBattle(setup: NaiveBattleSetup): NaiveBattleResult {
  const { rows, turns = 500, bombs = 10, shots = Infinity, draw = missingDraw } = setup;
  const tanks = setup.tanks.map(({ source, level, seat, x, y, heading }, index): Tank => {
    const rules = readRules(source);
    const life = 3 * level;
    const visited = new Set([`${x},${y}`]);
    return { index, seat, level, rules, x, y, heading, life, lifeAtLastChoice: life, bombs, shots, visited };
  });
  const seated = [...tanks].sort((a, b) => a.seat - b.seat);
  const battle: Battle = { rows, tanks: seated, bombs: [], destroyed: [], turn: 1, draw };
  const steps: NaiveStep[] = [];

  for (; battle.turn <= turns && living(battle).length > 1; battle.turn++) {
    for (const tank of seated) {
      if (tank.life === 0 || living(battle).length === 1) continue;
      const chosen = tank.rules.findIndex((rule) => holds(battle, tank, rule.condition));
      const action: Action = tank.rules[chosen]?.action ?? { kind: "wait" };
      // Noted before acting, so that a bomb on this very move counts for `was hit`.
      tank.lifeAtLastChoice = tank.life;
      act(battle, tank, action);
      steps.push({
        turn: battle.turn,
        tank: tank.index,
        rule: chosen + 1,
        action: "direction" in action ? `${action.kind} ${action.direction}` : action.kind,
        tanks: tanks.map(({ x, y, heading, life, bombs }) => ({ x, y, heading, life, bombs })),
      });
    }
  }

  const places = tanks.map((tank) => 1 + tanks.filter((other) => placedAbove(battle, other, tank)).length);
  const winner = places.filter((place) => place === 1).length === 1 ? places.indexOf(1) : null;
  return { winner, turns: steps.at(-1)?.turn ?? 0, places, steps, ground: tanks.map((tank) => tank.visited.size) };
}

function missingDraw(): never {
  throw new Error("A strategy uses chance, so naiveBattle needs a draw function");
}

function placedAbove(battle: Battle, a: Tank, b: Tank): boolean {
  if (a.life === 0 && b.life === 0) return battle.destroyed.indexOf(a) > battle.destroyed.indexOf(b);
  if (a.life === 0 || b.life === 0) return a.life > 0;
  if (a.life * fullLife(b) !== b.life * fullLife(a)) return a.life * fullLife(b) > b.life * fullLife(a);
  return a.visited.size > b.visited.size;
}

function compass(tank: Tank, direction: Direction): Heading {
  if (direction === "forward") return tank.heading;
  if (direction === "right") return RIGHT_OF[tank.heading];
  if (direction === "back") return RIGHT_OF[RIGHT_OF[tank.heading]];
  if (direction === "left") return RIGHT_OF[RIGHT_OF[RIGHT_OF[tank.heading]]];
  return direction;
}

function along({ x, y }: Square, heading: Heading, squares: number): Square {
  if (heading === "north") return { x, y: y - squares };
  if (heading === "east") return { x: x + squares, y };
  if (heading === "south") return { x, y: y + squares };
  return { x: x - squares, y };
}

function isOnSide(from: Square, heading: Heading, other: Square): boolean {
  if (heading === "north") return other.y < from.y;
  if (heading === "east") return other.x > from.x;
  if (heading === "south") return other.y > from.y;
  return other.x < from.x;
}

/** The edge, a wall or a tank. */
function isObstacle(battle: Battle, square: Square): boolean {
  const ground = battle.rows[square.y]?.[square.x];
  return ground === undefined || ground === "#" || tankAt(battle, square) !== undefined;
}

function firstObstacle(battle: Battle, from: Square, heading: Heading, within: number): Square | undefined {
  for (let squares = 1; squares <= within; squares++) {
    const square = along(from, heading, squares);
    if (isObstacle(battle, square)) return square;
  }
  return undefined;
}

function tankSeen(battle: Battle, from: Square, heading: Heading, within: number): Tank | undefined {
  const square = firstObstacle(battle, from, heading, within);
  return square && tankAt(battle, square);
}

function targetOf(battle: Battle, tank: Tank): Tank | undefined {
  return tankSeen(battle, tank, tank.heading, range(tank));
}

function enemyOf(battle: Battle, tank: Tank): Tank {
  const later = living(battle).filter((other) => other.seat > tank.seat);
  const earlier = living(battle).filter((other) => other.seat < tank.seat);
  // Listed as they will act, so that of equals the first stays.
  return [...later, ...earlier].reduce((best, other) => (distance(tank, other) < distance(tank, best) ? other : best));
}

function holds(battle: Battle, tank: Tank, condition: Condition): boolean {
  switch (condition.kind) {
    case "otherwise":
      return true;
    case "not":
      return !holds(battle, tank, condition.operand);
    case "and":
      return holds(battle, tank, condition.left) && holds(battle, tank, condition.right);
    case "or":
      return holds(battle, tank, condition.left) || holds(battle, tank, condition.right);
    case "enemy":
      return isOnSide(tank, compass(tank, condition.direction), enemyOf(battle, tank));
    case "enemy in line of fire":
      return targetOf(battle, tank) !== undefined;
    case "obstacle":
      return firstObstacle(battle, tank, compass(tank, condition.direction), condition.within) !== undefined;
    case "enemy seen":
      return tankSeen(battle, tank, compass(tank, condition.direction), condition.within) !== undefined;
    case "have bombs":
      return tank.bombs >= 1;
    case "on own bomb":
      return bombAt(battle, tank)?.owner === tank;
    case "facing":
      return tank.heading === condition.heading;
    case "enemy facing":
      return enemyOf(battle, tank).heading === condition.heading;
    case "enemy facing me": {
      const enemy = enemyOf(battle, tank);
      return isOnSide(enemy, enemy.heading, tank);
    }
    case "enemy aiming at me":
      return living(battle).some((other) => targetOf(battle, other) === tank);
    case "was hit":
      return tank.life < tank.lifeAtLastChoice;
    case "chance":
      return battle.draw(tank.index) < condition.percent;
    case "compare":
      return compare(measure(battle, tank, condition.left), condition.operator, measure(battle, tank, condition.right));
  }
}

function measure(battle: Battle, tank: Tank, quantity: Quantity | number): number {
  if (typeof quantity === "number") return quantity;
  const enemy = enemyOf(battle, tank);
  return {
    "my life": Math.floor((100 * tank.life) / fullLife(tank)),
    "enemy life": Math.floor((100 * enemy.life) / fullLife(enemy)),
    "enemy distance": distance(tank, enemy),
    "my bombs": tank.bombs,
    enemies: living(battle).length - 1,
    turn: battle.turn,
  }[quantity];
}

function compare(a: number, operator: Operator, b: number): boolean {
  return { "<": a < b, "<=": a <= b, "=": a === b, "!=": a !== b, ">=": a >= b, ">": a > b }[operator];
}

function act(battle: Battle, tank: Tank, action: Action): void {
  if ("direction" in action) tank.heading = compass(tank, action.direction);
  if (action.kind === "move") drive(battle, tank, tank.heading, stride(tank));
  if (action.kind === "step") drive(battle, tank, tank.heading, 1);
  if (action.kind === "reverse") drive(battle, tank, compass(tank, "back"), 1);
  if (action.kind === "shoot" && tank.shots > 0) {
    tank.shots--;
    const target = targetOf(battle, tank);
    if (target) hurt(battle, target, tank.level);
  }
  if (action.kind === "drop bomb" && tank.bombs > 0 && !bombAt(battle, tank)) {
    tank.bombs--;
    battle.bombs.push({ x: tank.x, y: tank.y, owner: tank });
  }
}

function drive(battle: Battle, tank: Tank, heading: Heading, squares: number): void {
  for (let driven = 0; driven < squares; driven++) {
    const next = along(tank, heading, 1);
    if (isObstacle(battle, next)) return;
    tank.x = next.x;
    tank.y = next.y;
    tank.visited.add(`${next.x},${next.y}`);
    const bomb = bombAt(battle, next);
    if (bomb && bomb.owner !== tank) {
      battle.bombs = battle.bombs.filter((other) => other !== bomb);
      hurt(battle, tank, bomb.owner.level);
      return;
    }
  }
}

function hurt(battle: Battle, tank: Tank, damage: number): void {
  tank.life = Math.max(0, tank.life - damage);
  if (tank.life === 0) battle.destroyed.push(tank);
}
