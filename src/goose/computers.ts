import type { Localized } from "../base/language.ts";
import { unknownWord } from "../base/suggest.ts";
import { seededDie } from "./engine.ts";
import type { PickupEngine } from "./pickup-engine.ts";

/** How a computer chooses between two dice. */
export const SKILLS = ["careless", "steady", "sharp"] as const;
export type Skill = (typeof SKILLS)[number];

export const SKILL_NAMES: Readonly<Record<Skill, Localized>> = {
  careless: { en: "careless", it: "sbadato" },
  steady: { en: "steady", it: "prudente" },
  sharp: { en: "sharp", it: "astuto" },
};

/** The skill that a word stands for, in either language and any letter case. */
export function skillNamed(word: string): Skill {
  const typed = String(word);
  const skill = SKILLS.find((each) => Object.values(SKILL_NAMES[each]).includes(typed.trim().toLowerCase()));
  if (skill) return skill;
  throw unknownWord("unknown-skill", { en: "unknown computer", it: "computer sconosciuto" }, typed, SKILLS);
}

/** Dice for imagined games. They have a stream of their own, so they never foretell those of a seeded game. */
export const imaginedDie = (seed: number): (() => number) => seededDie(seed, 1);

/** How many games `sharp` plays from each die. */
const SHARP_GAMES = 150;
/** Where games are very long it plays fewer, so that it never thinks for long. */
const SHARP_THROWS = 1_000_000;
/** An imagined game that is still on after this many throws is won by nobody. */
const MOST_IMAGINED_THROWS = 20_000;

/** The face that a computer keeps for the pawn whose turn it is. The engine is left as it was. */
export function keptBy(skill: Skill, engine: PickupEngine, first: number, second: number, die: () => number): number {
  if (skill === "careless" || first === second) return first;
  const steady = steadyFace(engine, first, second);
  // On a bare track the steady choice is always right, and a sample could only spoil it.
  if (skill === "steady" || engine.isBare || engine.stopOf(first) === engine.stopOf(second)) return steady;
  const other = first + second - steady;
  const player = engine.turn;
  const trial = new Trial(engine, die);
  let [lead, split] = [0, 0];
  for (let games = 0; games < SHARP_GAMES && trial.throws < SHARP_THROWS; games++) {
    trial.newDice();
    const gain = Number(trial.winnerAfter(other) === player) - Number(trial.winnerAfter(steady) === player);
    lead += gain;
    split += Math.abs(gain);
  }
  // A lead that is well within the sample's noise is no reason to leave the steady choice.
  return lead > Math.sqrt(split / 2) ? other : steady;
}

function steadyFace(engine: PickupEngine, first: number, second: number): number {
  return engine.meritOf(engine.stopOf(second)) > engine.meritOf(engine.stopOf(first)) ? second : first;
}

/** Plays on from one position with everybody steady. Two faces get the same dice, so that only the choice differs. */
export class Trial {
  /** In all its games so far. */
  throws = 0;
  private readonly engine: PickupEngine;
  private readonly die: () => number;
  private readonly restart: () => void;
  private readonly dice: number[] = [];
  private thrown = 0;

  constructor(engine: PickupEngine, die: () => number) {
    this.engine = engine;
    this.die = die;
    this.restart = engine.mark();
  }

  newDice(): void {
    this.thrown = 0;
  }

  /** Who wins if this face is kept, or −1. The engine is left as it was. */
  winnerAfter(face: number): number {
    const { engine, dice } = this;
    engine.play(face, 0);
    let used = 0;
    for (; engine.status === "playing" && used < 2 * MOST_IMAGINED_THROWS; used += 2) {
      while (this.thrown < used + 2) dice[this.thrown++] = this.die();
      engine.play(steadyFace(engine, dice[used] as number, dice[used + 1] as number), 0);
    }
    const winner = engine.status === "won" ? engine.winner : -1;
    this.throws += used / 2;
    this.restart();
    return winner;
  }
}
