import { DUEL_EXAMPLES } from "../../api/tournament-limits.ts";
import { at } from "../../base/errors.ts";
import { DEFAULT_SEED } from "../../tanks/battle/battle.ts";
import { Duels } from "../../tanks/duel/duels.ts";
import { finish } from "../../tanks/duel/jobs.ts";
import type { Fighter } from "../../tanks/duel/series.ts";
import type { Starts } from "../../tanks/duel/starts.ts";
import { Program } from "../../tanks/engine/program.ts";
import { parseField } from "../../tanks/field/field.ts";
import { DEFAULT_SETTINGS } from "../../tanks/field/settings.ts";
import { parseStrategy } from "../../tanks/language/parse.ts";

export type ByOutcome<Item> = [win: Item, draw: Item, loss: Item];

/** How far a batch has got. Both lists are by rival, and may end with a duel that is under way. */
export interface Progress {
  readonly scores: ByOutcome<number>[];
  /** Battles to watch, by their number in the duel. */
  readonly examples: ByOutcome<number[]>[];
  duels: number;
  played: number;
}

/** One strategy's duels on one field. */
export interface SliceDuels {
  readonly field: string;
  readonly level: number;
  readonly isMixed: boolean;
  readonly entrant: string;
  readonly rivals: readonly string[];
  /** By rival, whether it is A in the duel, and not the entrant. Scores are from the entrant's side all the same. */
  readonly reversed?: readonly boolean[];
}

/** A batch to play on for a while, as plain data that can go to another thread. */
export interface Slice extends SliceDuels {
  readonly progress: Progress;
  readonly milliseconds: number;
}

export interface PlayedSlice {
  readonly progress: Progress;
  readonly milliseconds: number;
}

/** The longer two strategies are, the fewer battles are played between two looks at the clock. */
const TESTS_BETWEEN_LOOKS = 8192;
const MOST_ROUNDS_BETWEEN_LOOKS = 256;

/** Stops when the batch or the time is over, even in mid-duel. The result does not depend on where it stops. */
export function playSlice(slice: Slice): PlayedSlice {
  const { field, level, isMixed, entrant, rivals, reversed = [], progress, milliseconds } = slice;
  const began = performance.now();
  const duels = new Duels(parseField(field), DEFAULT_SETTINGS, DEFAULT_SEED, isMixed);
  const own = fighterFor(entrant, level);
  do {
    const rival = fighterFor(at(rivals, progress.duels), level);
    if (playStretch(duels, own, rival, reversed[progress.duels] ?? false, progress)) progress.duels++;
  } while (progress.duels < rivals.length && performance.now() - began < milliseconds);
  return { progress, milliseconds: Math.ceil(performance.now() - began) };
}

/** By source. Reading a strategy takes about as long as a duel, and a thread meets the same ones in every batch. */
const programs = new Map<string, Program>();
const MOST_PROGRAMS = 256;

function fighterFor(source: string, level: number): Fighter {
  const program = programs.get(source) ?? new Program(parseStrategy(source));
  if (programs.size === MOST_PROGRAMS) programs.clear();
  programs.set(source, program);
  return { program, level };
}

/** Plays some rounds, of one battle in each seating. Returns whether the duel is over. */
function playStretch(duels: Duels, own: Fighter, rival: Fighter, isRivalFirst: boolean, progress: Progress): boolean {
  const score = progress.scores[progress.duels] ?? [0, 0, 0];
  const examples = progress.examples[progress.duels] ?? [[], [], []];
  progress.scores[progress.duels] = score;
  progress.examples[progress.duels] = examples;

  const starts = duels.startsFor(own, rival);
  const half = starts.count / 2;
  const from = (score[0] + score[1] + score[2]) / 2;
  const affordable = Math.ceil(TESTS_BETWEEN_LOOKS / (own.program.tests + rival.program.tests + 1));
  const rounds = Math.min(affordable, MOST_ROUNDS_BETWEEN_LOOKS, half - from);
  const [a, b, sign] = isRivalFirst ? [rival, own, -1] : [own, rival, 1];
  const outcomes = finish(duels.series([a, b], roundsOf(starts, from, rounds)).playing());
  for (let index = 0; index < outcomes.length; index++) {
    const outcome = (1 - sign * (outcomes[index] as number)) as 0 | 1 | 2;
    score[outcome]++;
    keepExample(examples[outcome], from + (index < rounds ? index : half + index - rounds));
  }
  progress.played += outcomes.length;
  return from + rounds === half;
}

function roundsOf({ exact, count, poses, seeds }: Starts, from: number, rounds: number): Starts {
  const part = {
    exact,
    count: 2 * rounds,
    poses: new Int16Array(4 * rounds),
    seeds: seeds && new Uint32Array(2 * rounds),
  };
  for (const [seating, first] of [from, count / 2 + from].entries()) {
    part.poses.set(poses.subarray(2 * first, 2 * (first + rounds)), 2 * rounds * seating);
    if (seeds) part.seeds?.set(seeds.subarray(first, first + rounds), rounds * seating);
  }
  return part;
}

/** Keeps the first few in a scrambled order, which spreads them over the field. */
function keepExample(kept: number[], battle: number): void {
  const last = kept[DUEL_EXAMPLES - 1];
  if (last !== undefined && scrambled(last) < scrambled(battle)) return;
  kept[Math.min(kept.length, DUEL_EXAMPLES - 1)] = battle;
  kept.sort((one, other) => scrambled(one) - scrambled(other));
}

const GOLDEN_RATIO_BITS = 0x9e3779b1;
const scrambled = (battle: number): number => Math.imul(battle + 1, GOLDEN_RATIO_BITS);
