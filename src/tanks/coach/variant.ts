import type { Arena } from "../arena/arena.ts";
import type { Tank } from "../arena/tank.ts";
import type { Decision, Driver } from "../engine/driver.ts";
import { Program } from "../engine/program.ts";
import type { BareRule, Strategy } from "../language/strategy.ts";

/** An edit as the rules that it puts in the place of the old ones `from` one index up `to` another. */
export interface Splice {
  readonly from: number;
  readonly to: number;
  readonly rules: readonly BareRule[];
}

/** An edit keeps the very objects of the rules that it leaves alone. */
export function spliceBetween({ rules: old }: Strategy, { rules }: Strategy): Splice {
  const shorter = Math.min(old.length, rules.length);
  let from = 0;
  let kept = 0;
  while (from < shorter && old[from] === rules[from]) from++;
  while (from + kept < shorter && old.at(-1 - kept) === rules.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, rules: rules.slice(from, rules.length - kept) };
}

/**
 * Drives as an edited strategy would, and asks the program of the original, which knows most positions by now, for all
 * but the new rules. It may ask a question twice, so it is not for strategies with `chance`.
 */
export class Variant implements Driver {
  readonly readsGround: boolean;
  readonly readsLuck = false;
  private readonly original: Program;
  private readonly added: Program;
  private readonly from: number;
  private readonly to: number;

  constructor(original: Program, { from, to, rules }: Splice) {
    this.original = original;
    this.added = new Program({ rules }, original.modes);
    this.from = from;
    this.to = to;
    this.readsGround = original.readsGround || this.added.readsGround;
  }

  decide(arena: Arena, tank: Tank): Decision {
    const old = this.original.decide(arena, tank);
    const rule = old.rule || Number.POSITIVE_INFINITY;
    if (rule <= this.from) return old;
    const added = this.added.decide(arena, tank);
    if (added.rule !== 0) return added;
    return rule > this.to ? old : this.original.decide(arena, tank, this.original.entries[this.to]);
  }

  steadyUntil(arena: Arena): number {
    return Math.min(this.original.steadyUntil(arena), this.added.steadyUntil(arena));
  }
}
