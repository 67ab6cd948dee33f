import type { Arena } from "../arena/arena.ts";
import type { Tank } from "../arena/tank.ts";
import { QUANTITIES } from "../language/quantities.ts";
import { inputsOf, type Test } from "../language/strategy.ts";
import type { Input } from "../language/word.ts";
import { probeFor } from "./probe.ts";

/** By turn: the last turn up to which the passing of time, by itself, changes the answer of none of these tests. */
export function steadyTurns(tests: readonly Test[], arena: Arena): Int16Array {
  const { turn: now, settings } = arena;
  const phases = tests.map((test) => phaseOf(test, arena));
  const later = phases.map(() => Number.NaN);
  const until = new Int16Array(settings.turns + 1);
  for (let turn = settings.turns; turn > 0; turn--) {
    arena.turn = turn;
    let changes = false;
    for (let index = 0; index < phases.length; index++) {
      const phase = (phases[index] as Phase)();
      changes ||= phase !== later[index];
      later[index] = phase;
    }
    until[turn] = changes ? turn : (until[turn + 1] as number);
  }
  arena.turn = now;
  return until;
}

/** A number for the arena's turn. Where two turns have the same, a test cannot tell them apart. */
type Phase = () => number;

const isClock = (inputs: readonly Input[]): boolean => inputs.every((input) => input === "time");

function phaseOf(test: Test, arena: Arena): Phase {
  const tank = arena.tanks[0] as Tank;
  if (isClock(inputsOf(test))) {
    const { holds, direction, amount } = probeFor(test);
    return () => Number(holds(arena, tank, direction, amount));
  }
  const sides = test.kind === "comparison" && typeof test.right !== "number" ? [test.left, test.right] : [];
  const clock = sides.map((name) => QUANTITIES[name]).find(({ reads }) => isClock(reads));
  const rival = sides.map((name) => QUANTITIES[name]).find(({ reads }) => !reads.includes("time"));
  // Once a clock is past all that its rival can be, it no longer matters by how much.
  if (clock && rival) return () => Math.min(clock.read(arena, tank), rival.most(arena.settings) + 1);
  return () => arena.turn;
}
