import { at } from "../../base/errors.ts";
import { EDIT_KINDS, type Edit } from "./edits.ts";
import { HAIR, type Trial } from "./study.ts";

const OFFERED = 3;
/** Two edits are alike if they part ways in no more than this share of the battles that either turns. */
const ALIKE = 0.2;

/** By how many standard errors an edit must lag, to be given up: for the first place, and for the other two. */
const [DOUBT_FOR_FIRST, DOUBT] = [4, 2.5];

interface Entry {
  readonly edit: Edit;
  readonly gain: number;
  /** For each battle, the new outcome less the old. */
  readonly changes: Int8Array;
}

/** The best edits so far that really differ: in what they do to the rules, and in the battles that they turn. */
export class Shortlist<Tip> {
  best: (Entry & { readonly tip: Tip })[] = [];
  private readonly least: number;

  constructor(least: number) {
    this.least = least;
  }

  /** Tells from a trial, finished or not, whether the edit has a chance of a place. */
  chanceFor(edit: Edit): (trial: Trial) => boolean {
    const toBeat = (rival: Entry | undefined): number =>
      rival ? rival.gain + (bySimplicity(edit, rival.edit) < 0 ? -HAIR : 2 * HAIR) : this.least;
    const idea = ideaOf(edit);
    const forFirst = toBeat(this.best[0]);
    const forAny = toBeat(this.best.find((entry) => ideaOf(entry.edit) === idea) ?? this.best[OFFERED - 1]);
    return ({ gain, error, most }) =>
      Math.min(most, gain + DOUBT * error) >= forAny || Math.min(most, gain + DOUBT_FOR_FIRST * error) >= forFirst;
  }

  wouldTake(entry: Entry): boolean {
    return !this.best.some((other) => byMerit(other, entry) <= 0 && areAlike(entry, other));
  }

  take(entry: Entry & { readonly tip: Tip }): void {
    this.best = [...this.best.filter((other) => !areAlike(entry, other)), entry].sort(byMerit).slice(0, OFFERED);
  }
}

function ideaOf({ kind, from, to, strategy }: Edit): string {
  if (kind === "add-rule") return at(strategy.rules, to).action.verb;
  return `${kind.endsWith("rule") || kind === "change-action" ? kind : "condition"} ${from}`;
}

function areAlike(one: Entry, other: Entry): boolean {
  let turned = 0;
  let parted = 0;
  for (let battle = 0; battle < one.changes.length; battle++) {
    if (one.changes[battle] !== 0 || other.changes[battle] !== 0) turned++;
    if (one.changes[battle] !== other.changes[battle]) parted++;
  }
  return parted <= ALIKE * turned || ideaOf(one.edit) === ideaOf(other.edit) || addSameCondition(one.edit, other.edit);
}

function addSameCondition(one: Edit, other: Edit): boolean {
  const conditionOf = ({ strategy, to }: Edit): unknown => at(strategy.rules, to).condition;
  return one.kind === "add-rule" && other.kind === "add-rule" && conditionOf(one) === conditionOf(other);
}

function byMerit(one: Entry, other: Entry): number {
  return Math.abs(one.gain - other.gain) > HAIR ? other.gain - one.gain : bySimplicity(one.edit, other.edit);
}

function bySimplicity(one: Edit, other: Edit): number {
  return EDIT_KINDS.indexOf(one.kind) - EDIT_KINDS.indexOf(other.kind);
}
