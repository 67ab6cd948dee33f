import { at } from "../../base/errors.ts";
import type { Localized } from "../../base/language.ts";
import type { MatchupBattle } from "../duel/matchup.ts";
import { EDIT_KINDS, type Edit } from "./edits.ts";
import { EPSILON, type Trial } from "./study.ts";

const OFFERED = 3;
/** Two edits are alike if they part ways in no more than this share of the battles that either turns. */
const ALIKE = 0.2;

/** By how many standard errors an edit must lag, to be set aside: for the first place, and for the other two. */
const [DOUBT_FOR_FIRST, DOUBT] = [4, 2.5];

/** An edit that has played all the battles, with what it takes to teach it. */
export interface Tip extends Edit {
  /** Among the `Edits`, where the simplest come first. */
  readonly number: number;
  readonly gain: number;
  /** For each battle, the new outcome less the old. */
  readonly changes: Int8Array;
  /** The whole strategy after the edit. */
  readonly source: string;
  readonly score: number;
  /** The score on each field. */
  readonly fields: readonly number[];
  readonly change: Localized;
  /** A battle that the edit turns, against each lineup on each field where there is one. The clearest come first. */
  readonly turned: readonly MatchupBattle[];
}

/** The best edits so far that really differ, in what they do to the rules and in the battles that they turn. Best first. */
export type Shortlist = readonly Tip[];

export function shortlistOf(tips: readonly Tip[]): Shortlist {
  const best: Tip[] = [];
  for (const tip of tips.toSorted(byMerit)) {
    const isNew = (other: Tip): boolean =>
      !isSameIdea(tip, other) && !turnAlike(tip.changes, other.changes, tip.changes.length);
    if (best.length < OFFERED && best.every(isNew)) best.push(tip);
  }
  return best;
}

/**
 * Tells from a trial, finished or not, whether an edit has a chance of a place with a gain of `least` or more. One that
 * is like an edit of the shortlist must beat it. Without the edit, it tells whether any might have a chance.
 */
export function chanceOfPlace(
  best: Shortlist,
  least: number,
  edit?: Edit,
): (trial: Trial, changes?: Int8Array) => boolean {
  const toBeat = (rival: Tip | undefined): number =>
    Math.max(least, rival ? rival.gain + (!edit || bySimplicity(edit, rival) < 0 ? -EPSILON : 2 * EPSILON) : 0);
  const twin = edit && best.find((tip) => isSameIdea(edit, tip));
  return ({ battles, gain, error, most }, changes) => {
    const isAlike = (tip: Tip): boolean =>
      tip === twin || (changes !== undefined && turnAlike(changes, tip.changes, battles));
    const forAny = toBeat(best.find(isAlike) ?? best[OFFERED - 1]);
    return (
      Math.min(most, gain + DOUBT * error) >= forAny ||
      Math.min(most, gain + DOUBT_FOR_FIRST * error) >= toBeat(best[0])
    );
  };
}

function ideaOf({ kind, from, to, strategy }: Edit): string {
  if (kind === "add-rule") return at(strategy.rules, to).action.verb;
  return `${kind.endsWith("rule") || kind === "change-action" ? kind : "condition"} ${from}`;
}

function isSameIdea(one: Edit, other: Edit): boolean {
  return ideaOf(one) === ideaOf(other) || addSameCondition(one, other);
}

/** By the first so many battles. Too few that either turns tell nothing, unless there are no more. */
function turnAlike(one: Int8Array, other: Int8Array, battles: number): boolean {
  let turned = 0;
  let parted = 0;
  for (let battle = 0; battle < battles; battle++) {
    if (one[battle] !== 0 || other[battle] !== 0) turned++;
    if (one[battle] !== other[battle]) parted++;
  }
  return battles === one.length ? parted <= ALIKE * turned : parted + DOUBT * Math.sqrt(parted + 1) <= ALIKE * turned;
}

function addSameCondition(one: Edit, other: Edit): boolean {
  const conditionOf = ({ strategy, to }: Edit): string => JSON.stringify(at(strategy.rules, to).condition);
  return one.kind === "add-rule" && other.kind === "add-rule" && conditionOf(one) === conditionOf(other);
}

function byMerit(one: Tip, other: Tip): number {
  return Math.abs(one.gain - other.gain) > EPSILON ? other.gain - one.gain : one.number - other.number;
}

function bySimplicity(one: Edit, other: Edit): number {
  return EDIT_KINDS.indexOf(one.kind) - EDIT_KINDS.indexOf(other.kind);
}
