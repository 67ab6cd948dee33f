import { at } from "../../base/errors.ts";
import type { Random } from "../../base/random.ts";
import type { Job } from "../duel/jobs.ts";
import { Program } from "../engine/program.ts";
import { type Strategy, testsIn, testsOf } from "../language/strategy.ts";
import { type EditGroup, type EditKind, editsOf } from "./edits.ts";
import type { Schedule } from "./schedule.ts";
import type { Words } from "./words.ts";

const MOST_RULES = 9;
const MOST_TESTS_IN_A_RULE = 3;
/** A rule or a condition that wins less than this share of the battles does not matter. */
const TRIFLE = 0.004;
/** However many starts a field has, strategies are compared on no more. */
const MOST_BATTLES = 4096;
/** How often each kind of edit is tried. */
const LOTS: readonly EditKind[] = [
  ...Array<EditKind>(6).fill("add-rule"),
  ...Array<EditKind>(3).fill("add-condition"),
  ...Array<EditKind>(2).fill("change-condition"),
  ...Array<EditKind>(2).fill("change-action"),
  "remove-rule",
  "drop-condition",
  "move-rule",
];

export function isShort({ rules }: Strategy): boolean {
  return (
    rules.length <= MOST_RULES && rules.every(({ condition }) => testsIn(condition).length <= MOST_TESTS_IN_A_RULE)
  );
}

/** Rules and tests: what a reader has to take in. */
const sizeOf = (strategy: Strategy): number => strategy.rules.length + testsOf(strategy).length;

/** Improves strategies against one prey by random edits. */
export class Breeder {
  private readonly schedule: Schedule;
  private readonly words: Words;
  private readonly random: Random;

  constructor(schedule: Schedule, words: Words, random: Random) {
    this.schedule = schedule;
    this.words = words;
    this.random = random;
  }

  scoreOf(strategy: Strategy): number {
    const outcomes = this.outcomesOf(strategy, 0, MOST_BATTLES);
    return (1 + sum(outcomes) / outcomes.length) / 2;
  }

  /** Keeps each edit that does better on a sample of the battles, or as well with no more to read. */
  *climbing(founder: Strategy, battles: number, candidates: number): Job<Strategy> {
    const first = this.random.below(this.schedule.count);
    let strategy = founder;
    let outcomes = this.outcomesOf(strategy, first, battles);
    let edits = this.editsByKind(strategy);
    for (let tried = 0; tried < candidates && sum(outcomes) < outcomes.length; tried++) {
      const groups = edits.get(at(LOTS, this.random.below(LOTS.length))) ?? edits.get("add-rule") ?? [];
      const group = at(groups, this.random.below(groups.length));
      const child = group.make(this.random.below(group.size)).strategy;
      // A battle is worth 2, so a longer strategy has to win one more.
      const better = isShort(child) && this.beating(child, first, outcomes, sizeOf(child) > sizeOf(strategy) ? 2 : 0);
      if (better) [strategy, outcomes, edits] = [child, better, this.editsByKind(child)];
      yield 1;
    }
    return strategy;
  }

  /** Takes out every rule and condition that does not matter. */
  *pruning(strategy: Strategy): Job<Strategy> {
    const outcomes = this.outcomesOf(strategy, 0, MOST_BATTLES);
    const edits = this.editsByKind(strategy);
    for (const group of [...(edits.get("remove-rule") ?? []), ...(edits.get("drop-condition") ?? [])]) {
      const shorter = group.make(0).strategy;
      const loss = sum(outcomes) - sum(this.outcomesOf(shorter, 0, MOST_BATTLES));
      if (shorter.rules.length > 0 && loss <= 2 * TRIFLE * outcomes.length) return yield* this.pruning(shorter);
      yield 0;
    }
    return strategy;
  }

  private editsByKind(strategy: Strategy): Map<EditKind, EditGroup[]> {
    const groups = editsOf(strategy, this.words);
    return new Map(groups.map(({ kind }) => [kind, groups.filter((group) => group.kind === kind)]));
  }

  private outcomesOf(strategy: Strategy, first: number, most: number): Int8Array {
    const { schedule } = this;
    const program = new Program(strategy);
    return new Int8Array(Math.min(most, schedule.count)).map((_, index) =>
      schedule.play((first + index) % schedule.count, program),
    );
  }

  /** Its outcomes, if they are better than these by `margin`. It stops early where that is unlikely. */
  private beating(child: Strategy, first: number, old: Int8Array, margin: number): Int8Array | undefined {
    const { schedule } = this;
    const program = new Program(child);
    const outcomes = old.slice();
    // First the battles that it could do better in: most edits turn none of them, and the rest need not be played.
    let lead = -margin;
    let toCome = 0;
    for (let index = 0; index < old.length; index++) {
      if (old[index] === 1) toCome++;
      else {
        outcomes[index] = schedule.play((first + index) % schedule.count, program);
        lead += (outcomes[index] as number) - (old[index] as number);
      }
    }
    for (let index = 0, played = 0, lost = 0; index < old.length && lead >= lost; index++) {
      if (old[index] !== 1) continue;
      outcomes[index] = schedule.play((first + index) % schedule.count, program);
      lost += 1 - (outcomes[index] as number);
      if (lost > (lead * ++played) / toCome + PATIENCE) return undefined;
    }
    return sum(outcomes) - sum(old) >= margin ? outcomes : undefined;
  }
}

/** How far a candidate may fall behind the pace that it needs: three battles. */
const PATIENCE = 6;

const sum = (outcomes: Int8Array): number => outcomes.reduce((total, outcome) => total + outcome, 0);
