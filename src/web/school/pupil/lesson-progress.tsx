import { type ReactElement, type ReactNode, useMemo } from "react";
import type { LessonAttempt, OwnCourse } from "../../../api/courses.ts";
import type { Lesson } from "../../../tanks/lessons/lesson.ts";
import { LESSONS } from "../../../tanks/lessons/lessons.ts";
import { useAnswer } from "../../online/queries.ts";
import { Loaded } from "../../online/states.tsx";
import { keepTyping, useOutbox } from "../../online/this-tab.ts";
import { ItemTrouble } from "../../online/unsent.tsx";
import {
  BUILT_IN,
  type Chapter,
  CourseContext,
  lessonsIn,
  SET_BY_TEACHER,
  tasksOf,
  undated,
} from "../../tanks/lessons/course.ts";
import { type Attempt, type Progress, ProgressContext } from "../../tanks/lessons/progress.ts";
import { useLanguage } from "../../ui/strings.ts";

const Trouble: Progress["Trouble"] = ({ id }) => <ItemTrouble item={`lesson/${id}`} />;

const EARLIER = { en: "Earlier work", it: "Lavori precedenti" };

/** `begun` holds the ids of the lessons that have been worked on, with spaces between. They stay when unticked. */
function chaptersOf({ work, exercises }: OwnCourse, begun: string): readonly Chapter[] {
  const own = lessonsIn(exercises);
  const set = work ? [{ title: SET_BY_TEACHER, tasks: tasksOf(work, own) }] : BUILT_IN;
  const isSet = (lesson: Lesson): boolean => set.some(({ tasks }) => tasks.some((task) => task.lesson === lesson));
  const past = [...own, ...LESSONS].filter((lesson) => begun.split(" ").includes(lesson.id) && !isSet(lesson));
  return past.length > 0 ? [...set, { title: EARLIER, tasks: undated(past), isPast: true }] : set;
}

/** A pupil's lessons are kept on the server, so they follow the pupil and stay on no shared computer. */
export function LessonProgress({ children }: { readonly children: ReactNode }): ReactElement {
  const language = useLanguage();
  const outbox = useOutbox();
  const [answer, course] = [useAnswer("GET /me/lessons"), useAnswer("GET /me/course")];
  const begun =
    answer.data?.attempts
      .map(({ lesson }) => lesson)
      .sort()
      .join(" ") ?? "";
  const chapters = useMemo(() => course.data && chaptersOf(course.data, begun), [course.data, begun]);
  const lessons = chapters?.flatMap(({ tasks }) => tasks.map(({ lesson }) => lesson)) ?? [];
  const progressOf = (stored: readonly LessonAttempt[]): Progress => {
    const storedOf = (id: string): LessonAttempt | undefined => stored.find(({ lesson }) => lesson === id);
    const attempts: Record<string, Attempt> = {};
    for (const id of [...lessons.map(({ id }) => id), ...stored.map(({ lesson }) => lesson)]) {
      const [typed, kept] = [outbox.shown(`lesson/${id}`), storedOf(id)];
      const source = typed?.text ?? kept?.source;
      const solved = typed?.solved === true || kept?.solved === true;
      if (source !== undefined) attempts[id] = { source, solved, comment: kept?.comment };
    }
    const record: Progress["record"] = (id, text, solved) => {
      const name = lessons.find((lesson) => lesson.id === id)?.title[language] ?? id;
      keepTyping(outbox, { item: `lesson/${id}`, name, text, solved }, storedOf(id)?.source ?? null);
    };
    return { attempts, record, Trouble };
  };
  const withProgress = (
    <Loaded answer={answer}>
      {({ attempts }) => <ProgressContext value={progressOf(attempts)}>{children}</ProgressContext>}
    </Loaded>
  );
  return <Loaded answer={course}>{() => <CourseContext value={chapters}>{withProgress}</CourseContext>}</Loaded>;
}
