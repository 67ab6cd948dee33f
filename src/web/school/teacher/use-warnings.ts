import { useMemo } from "react";
import type { Pupil } from "../../../api/classes.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { printRule } from "../../../tanks/language/print.ts";
import { type Lesson, objectionTo } from "../../../tanks/lessons/lesson.ts";
import { wordLabel, wordsBeyond } from "../../../tanks/lessons/words.ts";
import { useLanguage } from "../../ui/strings.ts";
import type { Mistake } from "../../workers/jobs/mistakes.ts";
import { useJob } from "../../workers/use-job.ts";
import { useSchoolStrings } from "../strings.ts";

const workingText = ({ strategy }: Pupil): string => strategy.draft ?? strategy.source;
const openLesson = ({ latestLesson }: Pupil): Pupil["latestLesson"] => (latestLesson?.solved ? null : latestLesson);

/** By pupil, what is wrong in the lesson that they have not yet solved and, if asked, in their strategy. */
export function useWarnings(
  pupils: readonly Pupil[],
  lessons: readonly Lesson[],
  withStrategy: boolean,
): ReadonlyMap<number, readonly string[]> {
  const t = useSchoolStrings();
  const language = useLanguage();
  const sources = useMemo(
    () => [...new Set(pupils.flatMap((pupil) => [workingText(pupil), openLesson(pupil)?.source ?? ""]))],
    [pupils],
  );
  const mistakes = useJob("mistakes", sources).latest?.reply;
  const tell = (found: readonly Mistake[] = []): string[] =>
    found.map(({ kind, rule }) => t(kind, { rule: rule ? printRule(rule, language) : "" }));
  const inLesson = ({ lesson: id, source }: NonNullable<Pupil["latestLesson"]>): string[] => {
    const lesson = lessons.find((each) => each.id === id);
    if (!lesson) return [];
    const { strategy } = readStrategy(source, 1);
    const objection = objectionTo(lesson.goal, strategy);
    // Some lessons are won without a shot.
    const found = tell(mistakes?.get(source)?.filter(({ kind }) => kind !== "never-shoots"));
    const beyond = wordsBeyond(lesson.goal.words, strategy).map((word) =>
      t("other-words", { word: wordLabel(word, language) }),
    );
    found.unshift(...(objection && objection !== "other-words" ? [t(objection)] : beyond));
    if (!withStrategy) return found;
    return (found.length > 0 ? found : [t("stuck")]).map((warning) => `${lesson.title[language]}: ${warning}`);
  };
  const inStrategy = (pupil: Pupil): string[] =>
    tell(mistakes?.get(workingText(pupil))).map((warning) => `${t("inStrategy")}: ${warning}`);
  return new Map(
    pupils.map((pupil) => {
      const lesson = openLesson(pupil);
      const warnings = [...(lesson ? inLesson(lesson) : []), ...(withStrategy ? inStrategy(pupil) : [])];
      return [pupil.id, [...new Set(warnings)]];
    }),
  );
}

/** The warnings that two or more pupils have, the commonest first. */
export function sharedMistakes(
  pupils: readonly Pupil[],
  warnings: ReadonlyMap<number, readonly string[]>,
): [string, Pupil[]][] {
  const byWarning = new Map<string, Pupil[]>();
  for (const pupil of pupils) {
    for (const warning of warnings.get(pupil.id) ?? [])
      byWarning.set(warning, [...(byWarning.get(warning) ?? []), pupil]);
  }
  return [...byWarning]
    .filter(([, sharing]) => sharing.length > 1)
    .sort(([, one], [, other]) => other.length - one.length);
}
