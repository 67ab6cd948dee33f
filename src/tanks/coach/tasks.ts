// The coach's work, cut into tasks that any thread can do. A task's answer depends on nothing but the task.
import { at } from "../../base/errors.ts";
import { localized } from "../../base/language.ts";
import { checkStrategy, checkWithin, type Problem } from "../check/check.ts";
import { finish } from "../duel/jobs.ts";
import { isMelee, type Matchup, mean } from "../duel/matchup.ts";
import { fieldShares, scoring } from "../duel/score.ts";
import type { Outcomes } from "../duel/series.ts";
import type { Observer } from "../engine/fight.ts";
import { Program } from "../engine/program.ts";
import { VERBS } from "../language/actions.ts";
import { readStrategy } from "../language/parse.ts";
import { printStrategy } from "../language/print.ts";
import { type Strategy, testsIn, testsOf, usesChance } from "../language/strategy.ts";
import { describeEdit, type Edit, Edits } from "./edits.ts";
import { Schedule } from "./schedule.ts";
import { chanceOfPlace, type Shortlist, shortlistOf, type Tip } from "./shortlist.ts";
import { Study, type Trial, UNTRIED } from "./study.ts";
import { withOtherNumbers, wordsFor } from "./words.ts";

/** The strategy to advise on. Every task of one piece of advice has the same. */
export interface Subject {
  readonly strategy: Strategy;
  readonly matchup: Matchup;
}

/** Plays the strategy as it is: one of `parts` equal parts of a series. */
export interface PlayTask {
  readonly kind: "play";
  readonly series: number;
  readonly part: number;
  readonly parts: number;
}

export interface EditTrial extends Trial {
  /** Its number among the `Edits`. */
  readonly edit: number;
}

/**
 * Tries edits. A `glance` gives each a few battles. A `race` plays each for as long as it seems to have a chance of a
 * place. A `proof` trusts no sample, and stops only when the edit cannot gain `least`.
 */
export interface TrialTask {
  readonly kind: "glance" | "race" | "proof";
  readonly trials: readonly EditTrial[];
  readonly best: Shortlist;
  readonly least: number;
  /** Of the strategy as it is, by series. */
  readonly outcomes: readonly Outcomes[];
}

/** Asks whether an edit brings a new warning from the checker. That is slow, so it is asked only of the very best. */
export interface CheckTask {
  readonly kind: "check";
  readonly edit: number;
}

export type Task = PlayTask | TrialTask | CheckTask;

export interface Answer {
  /** To a `PlayTask`. */
  readonly played?: { readonly outcomes: Outcomes; readonly exact: boolean };
  /** To a `TrialTask`: the edits that were set aside, and those that reached the end with a chance of a place. */
  readonly trials?: readonly EditTrial[];
  readonly tips?: readonly Tip[];
  /** To a `CheckTask`. */
  readonly bringsWarning?: boolean;
}

/** Battles in a glance, and the fewest between two looks at a trial. */
const GLANCE = 24;
const WITNESSES = 2000;
const LIKELY = 8 * GLANCE;

export const editsFor = ({ strategy, matchup }: Subject): Edits => new Edits(strategy, wordsFor(matchup, strategy));

/** Does tasks, and keeps what it learns of the strategy's battles for the next. */
export class TaskRunner {
  private readonly subject: Subject;
  private readonly program: Program;
  private readonly schedule: Schedule;
  private readonly edits: Edits;
  private study: Study | undefined;
  private warnings: readonly string[] | undefined;

  constructor(subject: Subject) {
    this.subject = subject;
    this.program = new Program(subject.strategy);
    this.schedule = new Schedule(this.program, subject.matchup);
    this.edits = editsFor(subject);
  }

  run(task: Task): Answer {
    if (task.kind === "check") return { bringsWarning: this.bringsWarning(this.edits.make(task.edit)) };
    return task.kind === "play" ? this.play(task) : this.try(task);
  }

  private play({ series: index, part, parts }: PlayTask): Answer {
    const series = at(this.schedule.series, index);
    const { count, exact } = series.starts;
    const [from, to] = [part, part + 1].map((end) => Math.floor((end * count) / parts));
    return { played: { outcomes: finish(series.playing({ from, to })), exact } };
  }

  private try({ kind, least, outcomes, ...task }: TrialTask): Answer {
    const { strategy } = this.subject;
    const { count } = this.schedule;
    this.study ??= new Study(strategy, this.schedule, outcomes, [
      ...this.edits.words.literals.flatMap(testsIn),
      ...testsOf(strategy).flatMap(withOtherNumbers),
    ]);
    const { study } = this;
    let { best } = task;
    const tips: Tip[] = [];
    const trials = task.trials.flatMap((soFar): EditTrial | [] => {
      const edit = this.edits.make(soFar.edit);
      if (kind === "glance") return { edit: soFar.edit, ...study.try(edit.strategy, soFar, GLANCE) };
      const hasChance = kind === "race" ? chanceOfPlace(best, least, edit) : () => true;
      if (kind === "race" ? !hasChance(soFar) : !study.gainsMore(edit.strategy, least)) return soFar;
      let trial: Trial = soFar;
      // Another thread may have played its first battles. They are played again once it is a likely one.
      let changes: Int8Array | undefined;
      do {
        trial = study.try(edit.strategy, trial, trial.battles + Math.max(GLANCE, trial.battles >> 2));
        if (!changes && trial.battles >= Math.min(count, LIKELY) && hasChance(trial)) {
          study.try(edit.strategy, UNTRIED, soFar.battles);
          ({ changes } = study);
        }
        if (!hasChance(trial, changes)) return { edit: soFar.edit, ...trial };
      } while (trial.battles < count);
      const tip = this.tipFor(edit, soFar.edit, trial.gain, study);
      if (tip) tips.push(tip);
      best = shortlistOf([...task.best, ...tips]);
      return [];
    });
    return { trials, tips };
  }

  private tipFor(edit: Edit, number: number, gain: number, { outcomes, changes }: Study): Tip | undefined {
    const { strategy, matchup } = this.subject;
    const { schedule } = this;
    const source = printStrategy(edit.strategy);
    // It may be over a limit.
    if (readStrategy(source, 1).errors.length > 0) return undefined;
    let fields = schedule.fieldScores(outcomes.map((outcome, battle) => outcome + (changes[battle] as number)));
    if (usesChance(edit.strategy) !== this.program.readsLuck) {
      // Without its last `chance` it is no longer sampled, so its own duels are other battles.
      fields = fieldShares(finish(scoring(edit.strategy, matchup)));
      if (mean(fields) <= mean(schedule.fieldScores(outcomes)) + schedule.margin) return undefined;
    }
    const turned = schedule.turnedBy(changes);
    const change = localized((language) => describeEdit(strategy, edit, language));
    return { ...edit, number, gain, changes: changes.slice(), source, score: mean(fields), fields, change, turned };
  }

  /** Whether each rule fires in some battle, and each that drives gets somewhere. */
  private seesEveryRuleWork(strategy: Strategy): boolean {
    const { schedule } = this;
    const program = new Program(strategy);
    const unseen = new Set(strategy.rules.map((_, index) => index + 1));
    let square = -1;
    const observer: Observer = {
      acted(tank, { rule, action }) {
        if (tank.index !== 0) return;
        if (!VERBS[action.verb].drives || (square >= 0 && tank.square !== square)) unseen.delete(rule ?? 0);
        ({ square } = tank);
      },
      skipped() {},
    };
    for (let battle = 0; battle < Math.min(schedule.count, WITNESSES) && unseen.size > 0; battle++) {
      square = -1;
      schedule.play(battle, program, observer);
    }
    return unseen.size === 0;
  }

  private bringsWarning({ strategy }: Edit): boolean {
    const { fields, levels } = this.subject.matchup;
    const options = { fields: fields.map(({ field }) => field), level: levels[0] };
    const isMeleeOnly = ({ code }: Problem): boolean => code === "melee-only" && isMelee(this.subject.matchup);
    const codesOf = (problems: readonly Problem[]): string[] =>
      problems.filter((problem) => !isMeleeOnly(problem)).map(({ code }) => code);
    // Its proofs are slow, and can find nothing against a rule that is seen to work.
    const now = codesOf(
      this.seesEveryRuleWork(strategy)
        ? checkWithin(strategy, 0, options).filter(({ rule }) => rule === null)
        : checkStrategy(strategy, options),
    );
    if (now.length === 0) return false;
    this.warnings ??= codesOf(checkStrategy(this.subject.strategy, options));
    const timesIn = (codes: readonly string[], code: string): number => codes.filter((each) => each === code).length;
    return now.some((code) => timesIn(now, code) > timesIn(this.warnings ?? [], code));
  }
}
