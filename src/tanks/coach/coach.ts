import { at } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import { marginOfSample } from "../../base/random.ts";
import { refuseUnknownKeys } from "../../base/suggest.ts";
import { resultOf, shareOf } from "../duel/duel.ts";
import { MATCHUP_KEYS, type MatchupOptions, matchupOf, mean } from "../duel/matchup.ts";
import type { Outcomes } from "../duel/series.ts";
import { SAMPLE_SIZE } from "../duel/starts.ts";
import { asStrategy } from "../language/parse.ts";
import { type Strategy, testsOf } from "../language/strategy.ts";
import { chanceOfPlace, type Shortlist, shortlistOf, type Tip } from "./shortlist.ts";
import { EPSILON, UNTRIED } from "./study.ts";
import { type Answer, type EditTrial, editsFor, type Subject, type Task, TaskRunner, type TrialTask } from "./tasks.ts";

export interface CoachOptions extends MatchupOptions {
  /** By default, the house tanks that matter on each field. */
  readonly opponents?: readonly (Strategy | string)[];
  /** Of each `change`; English by default. */
  readonly language?: Language;
}

export interface Suggestion {
  /** The whole strategy after the edit. */
  readonly source: string;
  readonly score: number;
  /** The score on each field, in the order given. */
  readonly fields: readonly number[];
  /** The edit in words. */
  readonly change: string;
}

export interface Advice<Each = Suggestion> {
  readonly exact: boolean;
  /** Where the battles are a sample. No edit is offered that gains less. */
  readonly margin?: number;
  /** (wins + draws / 2) / battles, averaged over the opponents and then over the fields. */
  readonly score: number;
  /** The score on each field, in the order given. */
  readonly fields: readonly number[];
  /** Up to three, best first. In finished advice, none means that every edit was played until it could not help. */
  readonly suggestions: readonly Each[];
  /** Behind each score. */
  readonly battles: number;
  /** How many edits there were to try. */
  readonly candidates: number;
}

/** Tries every single edit of a strategy, and gives the best three that really differ. */
export function coach(strategy: Strategy | string, options: CoachOptions = {}): Advice {
  refuseUnknownKeys(options, [...MATCHUP_KEYS, "opponents", "language"]);
  const opponents = options.opponents?.map((each) => ({ name: "", strategy: asStrategy(each) }));
  const subject = { strategy: asStrategy(strategy), matchup: matchupOf(options, opponents) };
  const [runner, search] = [new TaskRunner(subject), new Search(subject)];
  const rounds = search.rounds();
  let round = rounds.next();
  while (!round.done) {
    const answers = round.value.map((task) => {
      const answer = runner.run(task);
      search.count(task);
      options.onProgress?.(search.stepsOfTrying, 2 * search.candidates);
      return answer;
    });
    round = rounds.next(answers);
  }
  return inWords(round.value, options.language ?? "en");
}

export function inWords(advice: Advice<Tip>, language: Language): Advice {
  const suggestions = advice.suggestions.map(({ source, score, fields, change }) => {
    return { source, score, fields, change: change[language] };
  });
  return { ...advice, suggestions };
}

export interface Progress {
  /** It plays the strategy as it is, then tries every edit, and last looks closer at small gains if it found no others. */
  readonly stage: "playing" | "trying" | "checking";
  /** Of that stage, from 0 to 1. */
  readonly share: number;
  /** How many edits have had their trial. */
  readonly tried: number;
  /** The best so far, once the strategy has been played. */
  readonly advice: Advice<Tip> | undefined;
}

/** The same advice from any number of threads. Each is given one task at a time, and must know the subject. */
export async function coachOnThreads(
  subject: Subject,
  threads: readonly ((task: Task) => Promise<Answer>)[],
  onProgress: (progress: Progress) => void,
): Promise<Advice<Tip>> {
  const search = new Search(subject);
  const rounds = search.rounds();
  let round = rounds.next();
  while (!round.done) {
    onProgress(search.progress);
    const waiting = round.value.entries();
    const answers: Answer[] = [];
    const working = threads.map(async (run) => {
      for (const [index, task] of waiting) {
        answers[index] = await run(task);
        search.count(task);
        onProgress(search.progress);
      }
    });
    await Promise.all(working);
    round = rounds.next(answers);
  }
  return round.value;
}

/** A round has up to so many tasks, whatever the number of threads. More threads would have nothing to do. */
export const MOST_THREADS = 16;
/** Edits, times the strategy's tests. */
const TESTS_IN_FIRST_BATCH = 250_000;
/** More than any strategy has edits, so its multiples reach each of them once. */
const LARGE_PRIME = 15_485_863;
const TESTS_IN_A_PLAY_TASK = 200;
/** Smaller gains take many battles to tell from none, so they are looked for only if there are no three larger. */
const LARGE_GAIN = 0.03;

/** Yields tasks that can be done at the same time, and is given their answers in the same order. */
type Rounds<Result> = Generator<readonly Task[], Result, readonly Answer[]>;

/** Decides what is tried next, from the answers alone. It plays nothing itself. */
class Search {
  readonly candidates: number;
  private readonly subject: Subject;
  private readonly simpleEdits: number;
  private readonly tests: number;
  private stage: Progress["stage"] = "playing";
  private done = 0;
  private total = 1;
  private outcomes: readonly Outcomes[] = [];
  private about: Omit<Advice, "suggestions"> | undefined;
  private readonly tips: Tip[] = [];
  /** By an edit's number, for those that have been checked. */
  private readonly bringsWarning = new Map<number, boolean>();
  private best: Shortlist = [];

  constructor(subject: Subject) {
    const edits = editsFor(subject);
    this.subject = subject;
    this.candidates = edits.count;
    this.tests = testsOf(subject.strategy).length + 1;
    const simple = edits.firstOf("change-condition");
    this.simpleEdits = simple * this.tests <= TESTS_IN_FIRST_BATCH ? simple : edits.firstOf("move-rule");
  }

  get progress(): Progress {
    const advice = this.about && this.adviceFrom(this.about);
    return { stage: this.stage, share: Math.min(1, this.done / this.total), tried: this.stepsOfTrying >> 1, advice };
  }

  /** Two for each edit. */
  get stepsOfTrying(): number {
    return { playing: 0, trying: Math.min(this.done, this.total), checking: 2 * this.candidates }[this.stage];
  }

  count(task: Task): void {
    this.done += task.kind === "play" ? 1 : task.kind === "check" ? 0 : task.trials.length;
  }

  *rounds(): Rounds<Advice<Tip>> {
    const about = yield* this.playing();
    this.about = about;
    const least = (about.margin ?? 0) + 2 * EPSILON;
    const tried: EditTrial[][] = [];
    this.begin("trying", 2 * this.candidates);
    for (const batch of this.batches()) {
      const untried = batch.map((edit) => ({ edit, ...UNTRIED }));
      tried.push(yield* this.racing("race", yield* this.round("glance", untried, 0), Math.max(least, LARGE_GAIN)));
    }
    let trials = tried.flat();
    // The marks may now be lower than when an edit was set aside.
    for (let warned = -1; warned < this.warned; yield* this.vetting()) {
      warned = this.warned;
      trials = yield* this.checking("race", trials, least);
    }
    if (this.tips.length === 0) yield* this.checking("proof", trials, least);
    // An edit that helps is better than none, whatever the checker says of it.
    if (this.best.length === 0) this.best = shortlistOf(this.tips);
    return this.adviceFrom(about);
  }

  /**
   * The simple edits come first: they are few, and set a mark that most of the others soon miss. The others come in a scrambled
   * order, and for a long strategy in batches that grow, so that each batch has some of every kind.
   */
  private *batches(): Generator<number[]> {
    let size = Math.ceil(TESTS_IN_FIRST_BATCH / this.tests);
    const simple = this.simpleEdits;
    yield Array.from({ length: simple }, (_, edit) => edit);
    const others = this.candidates - simple;
    for (let from = 0; from < others; from += size, size *= 2) {
      const length = Math.min(size, others - from);
      yield Array.from({ length }, (_, index) => simple + (((from + index) * LARGE_PRIME) % others));
    }
  }

  private adviceFrom(about: Omit<Advice, "suggestions">): Advice<Tip> {
    return {
      ...about,
      suggestions: this.best.toSorted((one, other) => Math.round((other.score - one.score) / EPSILON)),
    };
  }

  private begin(stage: Progress["stage"], total: number): void {
    [this.stage, this.done, this.total] = [stage, 0, total];
  }

  private *playing(): Rounds<Omit<Advice, "suggestions">> {
    const lineups = this.subject.matchup.fields.map((each) => each.lineups);
    const parts = Math.ceil(this.tests / TESTS_IN_A_PLAY_TASK);
    const tasks = lineups
      .flat()
      .flatMap((_, series) =>
        Array.from({ length: parts }, (__, part): Task => ({ kind: "play", series, part, parts })),
      );
    this.begin("playing", tasks.length);
    const played = (yield tasks).flatMap((answer) => answer.played ?? []);
    this.outcomes = lineups
      .flat()
      .map((_, series) =>
        Int8Array.from(played.slice(series * parts, (series + 1) * parts).flatMap((each) => [...each.outcomes])),
      );
    let series = 0;
    const fields = lineups.map((onField) =>
      mean(onField.map(() => shareOf(resultOf(at(this.outcomes, series++), true)))),
    );
    return {
      ...(played.every(({ exact }) => exact) ? { exact: true } : { exact: false, margin: marginOfSample(SAMPLE_SIZE) }),
      score: mean(fields),
      fields,
      battles: this.outcomes.reduce((sum, { length }) => sum + length, 0),
      candidates: this.candidates,
    };
  }

  private *checking(kind: "race" | "proof", trials: readonly EditTrial[], least: number): Rounds<EditTrial[]> {
    if ((this.best[2]?.gain ?? 0) < LARGE_GAIN) this.begin("checking", trials.length);
    return yield* this.racing(kind, trials, least);
  }

  /** The likeliest go first, in rounds that grow, so that most meet a mark that is already high. */
  private *racing(kind: "race" | "proof", trials: readonly EditTrial[], least: number): Rounds<EditTrial[]> {
    const waiting = trials.toSorted((one, other) => other.gain - one.gain || one.edit - other.edit);
    const raced: EditTrial[][] = [];
    for (
      let size = 4;
      waiting.length > 0 && (kind === "race" || this.best.length === 0);
      size = Math.min(4 * size, 4096)
    ) {
      const hasChance = kind === "race" ? chanceOfPlace(this.best, least) : ({ most }: EditTrial) => most >= least;
      const next = waiting.splice(0, size);
      const hopeless = next.filter((trial) => !hasChance(trial));
      this.done += hopeless.length;
      raced.push(
        hopeless,
        yield* this.round(
          kind,
          next.filter((trial) => hasChance(trial)),
          least,
        ),
      );
    }
    return raced.flat();
  }

  private *round(kind: TrialTask["kind"], trials: readonly EditTrial[], least: number): Rounds<EditTrial[]> {
    if (trials.length === 0) return [];
    const length = Math.min(MOST_THREADS, Math.ceil(Math.sqrt(trials.length)));
    const { outcomes } = this;
    const best = kind === "glance" ? [] : this.best;
    const tasks = Array.from({ length }, (_, task): Task => {
      return { kind, trials: trials.filter((__, index) => index % length === task), best, least, outcomes };
    });
    // By a long round the best are seldom overtaken, and checking them now spares a wait at the end.
    const answers = yield* this.withChecks(kind === "race" && length === MOST_THREADS ? this.unchecked : [], tasks);
    const tips = answers.flatMap((answer) => answer.tips ?? []);
    this.tips.push(...tips);
    if (tips.length > 0) this.choose();
    return answers.flatMap((answer) => answer.trials ?? []);
  }

  private choose(): void {
    this.best = shortlistOf(this.tips.filter(({ number }) => !this.bringsWarning.get(number)));
  }

  private get warned(): number {
    return [...this.bringsWarning.values()].filter(Boolean).length;
  }

  private get unchecked(): number[] {
    return this.best.map(({ number }) => number).filter((number) => !this.bringsWarning.has(number));
  }

  private *withChecks(edits: readonly number[], tasks: readonly Task[]): Rounds<readonly Answer[]> {
    const answers = yield [...edits.map((edit): Task => ({ kind: "check", edit })), ...tasks];
    for (const [index, edit] of edits.entries())
      this.bringsWarning.set(edit, at(answers, index).bringsWarning === true);
    if (edits.length > 0) this.choose();
    return answers;
  }

  /** Takes off the shortlist every edit that brings a new warning from the checker. */
  private *vetting(): Rounds<void> {
    while (this.unchecked.length > 0) yield* this.withChecks(this.unchecked, []);
  }
}
