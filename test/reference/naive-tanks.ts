// TankWar straight from the rule book, as an independent check on the real engine. Slow on purpose: do not optimise.

import type { Action, Condition, Direction, Heading, Operator, Quantity, Rule } from "./naive-rules.ts";
import { readRules } from "./naive-rules.ts";

export interface NaiveBattleSetup {
  rows: readonly string[];
  tanks: readonly { source: string; level: number; seat: number; x: number; y: number; heading: Heading }[];
  tide?: { after: number; every: number };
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
  mode: string;
}

interface Battle {
  rows: readonly string[];
  /** In seat order. */
  tanks: Tank[];
  bombs: (Square & { owner: Tank })[];
  /** In order of destruction: those that went together, each with the life that it had just before. */
  destroyed: Map<Tank, number>[];
  depths: Map<string, number>;
  deepest: number;
  tide: { after: number; every: number };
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
  const { rows, turns = 500, bombs = 10, shots = Infinity, draw = missingDraw, tide = { after: 15, every: 5 } } = setup;
  const tanks = setup.tanks.map(({ source, level, seat, x, y, heading }, index): Tank => {
    const rules = readRules(source);
    const life = 3 * level;
    const visited = new Set([`${x},${y}`]);
    return {
      index,
      seat,
      level,
      rules,
      x,
      y,
      heading,
      life,
      lifeAtLastChoice: life,
      bombs,
      shots,
      visited,
      mode: "start",
    };
  });
  const seated = [...tanks].sort((a, b) => a.seat - b.seat);
  const depths = depthsOf(rows);
  const deepest = Math.max(...depths.values());
  const battle: Battle = { rows, tanks: seated, bombs: [], destroyed: [], turn: 1, draw, depths, deepest, tide };
  const states = () => tanks.map(({ x, y, heading, life, bombs }) => ({ x, y, heading, life, bombs }));
  const steps: NaiveStep[] = [];

  for (; battle.turn <= turns && living(battle).length > 1; battle.turn++) {
    for (const tank of seated) {
      if (tank.life === 0 || living(battle).length === 1) continue;
      const chosen = tank.rules.findIndex((rule) => holds(battle, tank, rule.condition));
      const action: Action = tank.rules[chosen]?.action ?? { kind: "wait" };
      // Noted before acting, so that a bomb on this very move counts for `was hit`.
      tank.lifeAtLastChoice = tank.life;
      tank.mode = tank.rules[chosen]?.switchTo ?? tank.mode;
      act(battle, tank, action);
      steps.push({
        turn: battle.turn,
        tank: tank.index,
        rule: chosen + 1,
        action: "direction" in action ? `${action.kind} ${action.direction}` : action.kind,
        tanks: states(),
      });
    }
    const last = steps.at(-1);
    if (last && depths.size > 0 && living(battle).length > 1) {
      soak(battle);
      last.tanks = states();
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
  if (a.life > 0 !== b.life > 0) return a.life > 0;
  const fall = (tank: Tank) => battle.destroyed.findIndex((together) => together.has(tank));
  if (fall(a) !== fall(b)) return fall(a) > fall(b);
  const life = (tank: Tank) => battle.destroyed[fall(tank)]?.get(tank) ?? tank.life;
  if (life(a) * fullLife(b) !== life(b) * fullLife(a)) return life(a) * fullLife(b) > life(b) * fullLife(a);
  return a.visited.size > b.visited.size;
}

function depthsOf(rows: readonly string[]): Map<string, number> {
  const depths = new Map<string, number>();
  let ring = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "^" ? { x, y } : [])));
  for (let depth = 0; ring.length > 0; depth++) {
    const outer: Square[] = [];
    for (const square of ring) {
      if (depths.has(`${square.x},${square.y}`) || (rows[square.y]?.[square.x] ?? "#") === "#") continue;
      depths.set(`${square.x},${square.y}`, depth);
      outer.push(...Object.values(RIGHT_OF).map((heading) => along(square, heading, 1)));
    }
    ring = outer;
  }
  return depths;
}

const depthOf = (battle: Battle, { x, y }: Square) => battle.depths.get(`${x},${y}`) ?? Number.NaN;

function isWater(battle: Battle, square: Square): boolean {
  const { turn, tide, deepest } = battle;
  return turn > tide.after && depthOf(battle, square) >= deepest - Math.floor((turn - tide.after - 1) / tide.every);
}

function isUphill(battle: Battle, tank: Tank, direction: Direction): boolean {
  return depthOf(battle, along(tank, compass(tank, direction), 1)) < depthOf(battle, tank);
}

function soak(battle: Battle): void {
  const sunk = new Map<Tank, number>();
  for (const tank of living(battle).filter((each) => isWater(battle, each))) {
    if (tank.life <= fullLife(tank) / 3) sunk.set(tank, tank.life);
    tank.life = Math.max(0, tank.life - fullLife(tank) / 3);
  }
  battle.destroyed.push(sunk);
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
    case "field has tide":
      return battle.rows.some((row) => row.includes("^"));
    case "in water":
      return isWater(battle, tank);
    case "enemy in water":
      return isWater(battle, enemyOf(battle, tank));
    case "water":
      return isWater(battle, along(tank, compass(tank, condition.direction), 1));
    case "uphill":
      return isUphill(battle, tank, condition.direction);
    case "on high ground":
      return battle.rows[tank.y]?.[tank.x] === "^";
    case "enemy on high ground":
      return battle.rows[enemyOf(battle, tank).y]?.[enemyOf(battle, tank).x] === "^";
    case "mode":
      return tank.mode === condition.name;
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
    "my ground": tank.visited.size,
    "enemy ground": enemy.visited.size,
    "my level": tank.level,
    "my range": range(tank),
    enemies: living(battle).length - 1,
    turn: battle.turn,
  }[quantity];
}

function compare(a: number, operator: Operator, b: number): boolean {
  return { "<": a < b, "<=": a <= b, "=": a === b, "!=": a !== b, ">=": a >= b, ">": a > b }[operator];
}

function act(battle: Battle, tank: Tank, action: Action): void {
  if (action.kind === "climb") {
    const direction = (["forward", "right", "left", "back"] as const).find((way) => isUphill(battle, tank, way));
    if (direction) act(battle, tank, { kind: "step", direction });
  }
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
  if (tank.life === 0) battle.destroyed.push(new Map([[tank, 0]]));
}
