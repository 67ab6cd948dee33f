import { parseSetWork, printSetWork } from "../../online/session/server-copies.ts";
import { keepTyping, useOutbox } from "../../online/this-tab.ts";
import { ItemTrouble } from "../../online/unsent.tsx";
import "./course.css";
import { type ReactElement, useMemo, useState } from "react";
import { Link, useNavigate, useParams } from "react-router";
import type { Dashboard } from "../../../api/classes.ts";
import type { Course } from "../../../api/courses.ts";
import { EXERCISE_LIMITS, parseExercise } from "../../../tanks/lessons/exercise-file.ts";
import type { Lesson } from "../../../tanks/lessons/lesson.ts";
import { Loaded } from "../../online/states.tsx";
import { Worksheet } from "../../tanks/lessons/worksheet.tsx";
import { Button } from "../../ui/button.tsx";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useLanguage } from "../../ui/strings.ts";
import { classPath } from "../teacher/issued-cards.ts";
import { useCourseAnswer, useDashboard, useSyllabus } from "../teacher/use-class.ts";
import { draftOf } from "./draft.ts";
import { useCourseStrings } from "./strings.ts";
import { TaskDialog } from "./task-dialog.tsx";
import { exercisePath, keepUnsaved, newExercisePath, readUnsaved, unsavedIn, workPath } from "./unsaved.ts";
import { WorkRow } from "./work-row.tsx";

/** What the class sees, in which order and by when. */
export default function WorkPage(): ReactElement {
  const id = Number(useParams().id);
  const answer = useDashboard(id);
  const course = useCourseAnswer(id, answer.data?.courseRevision);
  return (
    <Loaded answer={answer}>
      {(dashboard) => <Loaded answer={course}>{(set) => <Work dashboard={dashboard} course={set} />}</Loaded>}
    </Loaded>
  );
}

interface WorkProps {
  readonly dashboard: Dashboard;
  readonly course: Course;
}

function Work({ dashboard, course }: WorkProps): ReactElement {
  const t = useCourseStrings();
  const { id, name, archived, pupils } = dashboard;
  const { sheet } = useParams();
  const outbox = useOutbox();
  const item = `course/${id}` as const;
  const unsent = outbox.shown(item)?.text;
  const work = useMemo(() => (unsent === undefined ? course.work : parseSetWork(unsent)), [unsent, course.work]);
  const change = (changed: Course["work"]): void =>
    keepTyping(outbox, { item, name: t("title", { name }), text: printSetWork(changed) }, printSetWork(course.work), 0);
  const { lessons, tasks } = useSyllabus({ work, exercises: course.exercises });
  const [opened, setOpened] = useState<Lesson>();
  const [cleared, setCleared] = useState<Course["work"]>();
  const unset = lessons.filter((lesson) => !tasks.some((task) => task.lesson === lesson));
  const all = [...tasks, ...unset.map((lesson) => ({ lesson, due: null }))];
  const printed = all.find(({ lesson }) => lesson.id === sheet);
  if (printed) return <Worksheet {...printed} back={workPath(id)} />;
  const storedOf = (lesson: Lesson): Course["exercises"][number] | undefined =>
    course.exercises.find((stored) => stored.lesson === lesson.id);
  return (
    <div className="page stack set-work">
      <Heading title={t("title", { name })} back={classPath(id)} />
      {archived ? <Notice>{t("archived")}</Notice> : <Beginnings classId={id} course={course} />}
      <div className="row spread">
        <p className="small soft">{t("help")}</p>
        {!archived && (
          <div className="row">
            <span className="small soft" role="status">
              {t(unsent === undefined ? "saved" : "saving")}
            </span>
            <Button
              size="compact"
              disabled={work.length === 0 && !cleared}
              onClick={() => {
                setCleared(work.length > 0 ? work : undefined);
                change(work.length > 0 ? [] : (cleared ?? []));
              }}
            >
              {t(work.length === 0 && cleared ? "undo" : "unsetAll")}
            </Button>
          </div>
        )}
      </div>
      <div className="set-work-trouble">
        <ItemTrouble item={item} />
      </div>
      <ol className="card plain-list arena-rows">
        {all.map(({ lesson }) => (
          <WorkRow
            key={lesson.id}
            lesson={lesson}
            work={work}
            stored={storedOf(lesson)}
            solvers={pupils.filter(({ solved }) => solved.includes(lesson.id)).length}
            onChange={archived ? undefined : change}
            onOpen={() => setOpened(lesson)}
          />
        ))}
      </ol>
      {opened && (
        <TaskDialog
          dashboard={dashboard}
          lesson={opened}
          stored={storedOf(opened)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}

function Heading({ title, back }: { readonly title: string; readonly back: string }): ReactElement {
  const t = useCourseStrings();
  usePageTitle(title);
  return (
    <header className="row spread">
      <h1>{title}</h1>
      <Link to={back}>{t("toDashboard")}</Link>
    </header>
  );
}

/** The ways to an exercise: a new one, a colleague's file, or one that was left unsaved. */
function Beginnings({ classId, course }: { readonly classId: number; readonly course: Course }): ReactElement {
  const t = useCourseStrings();
  const language = useLanguage();
  const navigate = useNavigate();
  const [problem, setProblem] = useState<FileProblem>();
  // It opens in the editor, so nothing in the class changes until the teacher has looked at it.
  const open = (bytes: Uint8Array): unknown => {
    const { lesson, solution } = parseExercise(bytes);
    const stored = course.exercises.find((each) => each.lesson === lesson.id);
    const draft = draftOf({ lesson, solution: solution ?? stored?.solution }, language);
    keepUnsaved(classId, lesson.id, { draft, revision: stored?.revision ?? 0 });
    return navigate(exercisePath(classId, lesson.id));
  };
  return (
    <>
      <div className="row">
        <Button look="primary" icon="plus" onClick={() => navigate(newExercisePath(classId))}>
          {t("newExercise")}
        </Button>
        <OpenFileButton takes="exercise" limit={EXERCISE_LIMITS.bytes} onOpen={open} onProblem={setProblem}>
          {t("openFile")}
        </OpenFileButton>
      </div>
      {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
      {unsavedIn(classId).map((id) => (
        <Notice key={id} tone="warning">
          {t("leftUnsaved")}{" "}
          <Link to={exercisePath(classId, id)}>
            {readUnsaved(classId, id)?.draft.title[language] || t("newExercise")}
          </Link>
        </Notice>
      ))}
    </>
  );
}
