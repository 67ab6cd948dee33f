import { type Language, type Localized, localized } from "../../base/language.ts";
import { refuseUnknownKeys } from "../../base/suggest.ts";
import { checkStrategy } from "../check/check.ts";
import { DUEL_KEYS, type DuelOptions } from "../duel/duel.ts";
import { finish, type Job } from "../duel/jobs.ts";
import { defaultField } from "../house/fields.ts";
import { builtInStrategy, rivalsOn } from "../house/strategies.ts";
import { asStrategy, readStrategy } from "../language/parse.ts";
import { printStrategy } from "../language/print.ts";
import { modesOf, type Strategy, testsIn, testsOf, usesChance } from "../language/strategy.ts";
import { describeEdit } from "./describe.ts";
import { type Edit, type EditGroup, editsOf } from "./edits.ts";
import { type Meeting, Schedule } from "./schedule.ts";
import { Shortlist } from "./shortlist.ts";
import { HAIR, Study, type Trial } from "./study.ts";
import { withOtherNumbers, wordsFor } from "./words.ts";

export interface CoachOptions extends DuelOptions {
  /** By default, the house tanks that matter on the field. */
  readonly opponents?: readonly (Strategy | string)[];
  /** Of each `change`; English by default. */
  readonly language?: Language;
}

export interface Suggestion {
  /** The whole strategy after the edit. */
  readonly source: string;
  readonly score: number;
  /** The edit in words. */
  readonly change: string;
}

export interface Advice<Each = Suggestion> {
  readonly exact: boolean;
  /** Where a duel is a sample. No edit is offered that gains less. */
  readonly margin?: number;
  /** (wins + draws / 2) / battles, averaged over the opponents. */
  readonly score: number;
  /** Up to three, best first. None if no single edit helps. */
  readonly suggestions: readonly Each[];
  /** Behind each score. */
  readonly battles: number;
  /** How many edits there were to try. */
  readonly candidates: number;
}

/** A suggestion, with what it takes to teach it. */
export interface Tip extends Omit<Suggestion, "change">, Edit {
  readonly change: Localized;
  /** A battle that the edit turns. */
  readonly turned: Meeting;
}

/** Tries every single edit of a strategy, and gives the best three that really differ. */
export function coach(strategy: Strategy | string, options: CoachOptions = {}): Advice {
  refuseUnknownKeys(options, [...DUEL_KEYS, "opponents", "language"]);
  let total = 0;
  const job = coaching(asStrategy(strategy), options, ({ candidates }) => {
    total = 2 * candidates;
  });
  const advice = finish(job, (done) => total > 0 && options.onProgress?.(done, total));
  const { language = "en" } = options;
  const suggestions = advice.suggestions.map(({ source, score, change }) => ({
    source,
    score,
    change: change[language],
  }));
  return { ...advice, suggestions };
}

/** Battles on which every edit is first tried, to put the likeliest first. */
const GLANCE = 24;

/** Yields twice for each edit. `onAdvice` hears the best so far, whenever that changes. */
export function* coaching(
  strategy: Strategy,
  options: CoachOptions,
  onAdvice?: (advice: Advice<Tip>) => void,
): Job<Advice<Tip>> {
  const { field = defaultField(2) } = options;
  const opponents = options.opponents?.map(asStrategy) ?? rivalsOn(field).map(builtInStrategy);
  const schedule = new Schedule(strategy, opponents, options);
  const { margin, level } = schedule;
  const words = wordsFor(field, level, modesOf(strategy));
  const study = yield* Study.of(strategy, schedule, [
    ...words.literals.flatMap(testsIn),
    ...testsOf(strategy).flatMap(withOtherNumbers),
  ]);
  const groups = editsOf(strategy, words);
  const shortlist = new Shortlist<Tip>(margin + 2 * HAIR);
  const about = {
    ...(margin > 0 ? { exact: false, margin } : { exact: true }),
    score: schedule.scoreOf(study.outcomes),
    battles: schedule.count,
    candidates: groups.reduce((sum, { size }) => sum + size, 0),
  };
  const advice = (): Advice<Tip> => ({
    ...about,
    suggestions: shortlist.best
      .map(({ tip }) => tip)
      .sort((one, other) => Math.round((other.score - one.score) / HAIR)),
  });
  onAdvice?.(advice());
  const isSound = soundnessFor(strategy, options);

  // Changes to the rules that are there come first: they are fewer, and set a mark that most new rules soon miss.
  const isNewRule = ({ kind }: EditGroup): boolean => kind === "add-rule";
  for (const round of [groups.filter((group) => !isNewRule(group)), groups.filter(isNewRule)]) {
    for (const { group, index, glance } of yield* likeliestFirst(round, study, shortlist)) {
      yield 1;
      const edit = group.make(index);
      const hasChance = shortlist.chanceFor(edit);
      const trial = hasChance(glance) ? study.try(edit.strategy, hasChance, glance.outcomes) : glance;
      if (!hasChance(trial)) continue;
      const { gain } = trial;
      const entry = {
        edit,
        gain,
        changes: study.latest.map((outcome, battle) => outcome - (study.outcomes[battle] as number)),
      };
      const source = printStrategy(edit.strategy);
      if (!shortlist.wouldTake(entry) || !isSound(source)) continue;
      const turned = schedule.meeting(entry.changes.indexOf(entry.changes.includes(2) ? 2 : 1));
      let score = schedule.scoreOf(study.latest);
      if (usesChance(edit.strategy) !== usesChance(strategy)) {
        // Without its last `chance` it is no longer sampled, so its own duels are other battles.
        const own = new Schedule(edit.strategy, opponents, options);
        score = own.scoreOf((yield* Study.of(edit.strategy, own)).outcomes);
        if (score <= about.score + margin) continue;
      }
      const change = localized((language) => describeEdit(strategy, edit, language));
      shortlist.take({ ...entry, tip: { ...edit, source, score, change, turned } });
      onAdvice?.(advice());
    }
  }
  return advice();
}

interface Prospect {
  readonly group: EditGroup;
  readonly index: number;
  readonly glance: Trial;
}

function* likeliestFirst(groups: readonly EditGroup[], study: Study, shortlist: Shortlist<Tip>): Job<Prospect[]> {
  const prospects: Prospect[] = [];
  for (const group of groups) {
    for (let index = 0; index < group.size; index++) {
      const edit = group.make(index);
      const hasChance = shortlist.chanceFor(edit);
      const glance = study.try(edit.strategy, (soFar) => soFar.played < GLANCE && hasChance(soFar));
      prospects.push({ group, index, glance });
      yield 1;
    }
  }
  return prospects.sort((one, other) => other.glance.gain - one.glance.gain);
}

/** A text is sound if it is within the limits, and the checker has nothing to say of it that it did not say before. */
function soundnessFor(strategy: Strategy, { field, levels }: DuelOptions): (source: string) => boolean {
  const codesOf = (of: Strategy): string[] => checkStrategy(of, { field, level: levels?.[0] }).map(({ code }) => code);
  let before: string[] | undefined;
  return (source) => {
    const { strategy: edited, errors } = readStrategy(source, 1);
    if (errors.length > 0) return false;
    before ??= codesOf(strategy);
    const [old, now] = [before, codesOf(edited)];
    return now.every(
      (code) => now.filter((each) => each === code).length <= old.filter((each) => each === code).length,
    );
  };
}
