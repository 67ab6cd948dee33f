import { attempt, InputError } from "../../../base/errors.ts";
import { type Language, type Localized, localized } from "../../../base/language.ts";
import type { Square } from "../../../tanks/field/field.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import { printStrategy } from "../../../tanks/language/print.ts";
import {
  type Exercise,
  parseExercise,
  printExercise,
  requireFit,
  requireNoChance,
} from "../../../tanks/lessons/exercise-file.ts";
import type { Goal, Lesson, Terms } from "../../../tanks/lessons/lesson.ts";
import { DESTROY_ALWAYS, DUMMY, fieldOf, rules } from "../../../tanks/lessons/parts.ts";
import { reviewOf, type Sketch, sketchOf } from "../../tanks/painter/sketch.ts";

/** An exercise as it is being written. Any part of it may be faulty for now. */
export interface Draft {
  /** A text that the teacher types stands for both languages: the other's would no longer match. */
  readonly title: Localized;
  readonly brief: Localized;
  /** One a line. */
  readonly hints: Localized;
  readonly sketch: Sketch;
  readonly settings: Lesson["settings"];
  readonly level?: number | undefined;
  readonly tanks?: number | undefined;
  readonly goal: Goal;
  readonly opponentName: Localized;
  readonly opponent: string;
  readonly starter: string;
  readonly solution: string;
}

const NOTHING = localized(() => "");

export const BLANK: Lesson = {
  id: "",
  title: NOTHING,
  brief: NOTHING,
  hints: [],
  field: fieldOf("1...... ....... ....... ....... ......2"),
  opponent: DUMMY,
  starter: rules(),
  goal: DESTROY_ALWAYS,
};

/** With no solution, the teacher's begins where the pupils' will. */
export function draftOf({ lesson, solution }: Exercise, language: Language): Draft {
  const { title, brief, hints, field, settings, level, tanks, goal, opponent } = lesson;
  const starter = printStrategy(lesson.starter, language);
  return {
    title,
    brief,
    hints: localized((each) => hints.map((hint) => hint[each].replace(/\s*\n\s*/g, " ")).join("\n")),
    sketch: sketchOf(field),
    settings,
    level,
    tanks,
    goal,
    opponentName: opponent.title,
    opponent: printStrategy(opponent.strategy, language),
    starter,
    solution: solution ?? starter,
  };
}

export interface CheckedDraft {
  /** Undefined while the field or the opponent has a fault. */
  readonly terms: Terms | undefined;
  readonly groundFault: InputError | undefined;
  readonly faultAt: Square | undefined;
  readonly opponentFault: InputError | undefined;
}

export function checkDraft({
  sketch,
  settings,
  level,
  tanks,
  goal,
  opponent,
}: Pick<Draft, "sketch" | "settings" | "level" | "tanks" | "goal" | "opponent">): CheckedDraft {
  const review = reviewOf(sketch);
  const [field, sizeFault] = attempt(() => review.field && requireFit(review.field, tanks));
  const [strategy, opponentFault] = attempt(() => requireNoChance(parseStrategy(opponent)));
  return {
    terms: field && strategy && { field, settings, level, tanks, goal, opponent: { strategy } },
    groundFault: review.groundFault ?? sizeFault,
    faultAt: review.faultAt,
    opponentFault,
  };
}

const linesOf = (text: string): string[] => text.split("\n").filter((line) => line.trim() !== "");

/** Throws an `InputError` that says which part is at fault, and why. */
export function fileOf(id: string, draft: Draft): string {
  const { title, brief, opponentName, solution } = draft;
  const { terms, groundFault, opponentFault } = checkDraft(draft);
  const [starter, starterFault] = attempt(() => parseStrategy(draft.starter));
  if (!terms && groundFault) throw within({ en: "the field", it: "il campo" }, groundFault);
  if (!terms) throw within({ en: "the opponent", it: "l'avversario" }, opponentFault);
  if (!starter) throw within({ en: "the starting rules", it: "le regole iniziali" }, starterFault);
  const hints = linesOf(draft.hints.en).map((hint, index) =>
    localized((each) => linesOf(draft.hints[each])[index] ?? hint),
  );
  const lesson = { ...terms, id, title, brief, hints, starter, opponent: { ...terms.opponent, title: opponentName } };
  // As it will be stored, so that the two can be compared.
  return printExercise({ lesson: parseExercise(printExercise({ lesson, solution })).lesson, solution });
}

function within(part: Localized, fault: InputError | undefined): InputError {
  return new InputError(
    "wrong-value",
    localized((language) => `${part[language]}: ${fault?.text[language]}`),
  );
}
