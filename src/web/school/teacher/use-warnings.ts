import { useMemo } from "react";
import type { Pupil } from "../../../api/classes.ts";
import { printRule } from "../../../tanks/language/print.ts";
import { LESSONS } from "../../../tanks/lessons/lessons.ts";
import { useLanguage } from "../../ui/strings.ts";
import type { Slip } from "../../workers/jobs/slips.ts";
import { useJob } from "../../workers/use-job.ts";
import { useSchoolStrings } from "../strings.ts";

const workingText = ({ strategy }: Pupil): string => strategy.draft ?? strategy.source;
const openLesson = ({ latestLesson }: Pupil): Pupil["latestLesson"] => (latestLesson?.solved ? null : latestLesson);

/** By pupil, the checker's warnings on their strategy and on the lesson that they have not yet solved. */
export function useWarnings(pupils: readonly Pupil[]): ReadonlyMap<number, readonly string[]> {
  const t = useSchoolStrings();
  const language = useLanguage();
  const sources = useMemo(
    () => [...new Set(pupils.flatMap((pupil) => [workingText(pupil), openLesson(pupil)?.source ?? ""]))],
    [pupils],
  );
  const slips = useJob("slips", sources).latest?.reply;
  const tell = (where: string, found: readonly Slip[] = []): string[] =>
    found.map(({ kind, rule }) => `${where}: ${t(kind, { rule: rule ? printRule(rule, language) : "" })}`);
  const inLesson = ({ lesson, source }: NonNullable<Pupil["latestLesson"]>): string[] => {
    const index = LESSONS.findIndex(({ id }) => id === lesson);
    // Some lessons are won without a shot.
    const found = (slips?.get(source) ?? []).filter(({ kind }) => kind !== "never-shoots");
    return tell(t("inLesson", { number: index + 1 }), found.length > 0 ? found : [{ kind: "stuck" }]);
  };
  return new Map(
    pupils.map((pupil) => {
      const lesson = openLesson(pupil);
      const warnings = [...(lesson ? inLesson(lesson) : []), ...tell(t("inStrategy"), slips?.get(workingText(pupil)))];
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
