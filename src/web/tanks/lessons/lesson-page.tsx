import { type ReactElement, useCallback } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { printExercise } from "../../../tanks/lessons/exercise-file.ts";
import { Button } from "../../ui/button.tsx";
import { downloadText } from "../../ui/download.ts";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useLanguage } from "../../ui/strings.ts";
import { type Course, forgetExercise, isExercise, numberIn, type Task, useCourse } from "./course.ts";
import { DueDate } from "./due-date.tsx";
import { LessonBench } from "./lesson-bench.tsx";
import { useProgress } from "./progress.ts";
import { useLessonStrings } from "./strings.ts";
import { Worksheet } from "./worksheet.tsx";

export default function LessonPage(): ReactElement {
  const t = useLessonStrings();
  const { id, view } = useParams();
  const course = useCourse();
  const task = course.chapters.flatMap(({ tasks }) => tasks).find(({ lesson }) => lesson.id === id);
  if (task && view === "worksheet") return <Worksheet {...task} back={`/tanks/lessons/${id}`} />;
  if (task) return <OwnLesson key={id} task={task} course={course} />;
  return (
    <div className="page stack">
      <h1>{t("title")}</h1>
      <Notice>{t(course.isSet ? "notSet" : "notHere")}</Notice>
      <Link to="/tanks/lessons">{t("allLessons")}</Link>
    </div>
  );
}

function OwnLesson({ task, course }: { readonly task: Task; readonly course: Course }): ReactElement {
  const t = useLessonStrings();
  const language = useLanguage();
  const navigate = useNavigate();
  const { lesson, due } = task;
  const { id } = lesson;
  const title = lesson.title[language];
  usePageTitle(title);
  const { attempts, record, Trouble } = useProgress();
  const { source, solved, comment } = attempts[id] ?? {};
  const onChange = useCallback((typed: string) => record(id, typed, false), [id, record]);
  const onSolved = useCallback((typed: string) => record(id, typed, true), [id, record]);
  const number = numberIn(course, lesson);
  const next = course.tasks[course.tasks.indexOf(task) + 1]?.lesson;
  const forget = async (): Promise<void> => {
    await navigate("/tanks/lessons");
    forgetExercise(id);
  };
  const heading = (
    <div className="lesson-heading">
      <h1>
        {number && <span className="soft">{number}.</span>} {title}
      </h1>
      {isExercise(lesson) && (
        <Button
          look="quiet"
          size="compact"
          icon="download"
          label={t("download")}
          onClick={() => downloadText(`${title}.json`, printExercise({ lesson }))}
        />
      )}
      <Link
        className="button quiet compact icon-only"
        to="worksheet"
        aria-label={t("worksheet")}
        title={t("worksheet")}
      >
        <Icon name="print" />
      </Link>
      {isExercise(lesson) && !course.isSet && (
        <Button look="quiet" size="compact" icon="close" label={t("forget")} onClick={forget} />
      )}
    </div>
  );
  const onward = (
    <Link className="button compact primary" to={next ? `/tanks/lessons/${next.id}` : "/tanks/workshop"}>
      {t(next ? "next" : "toWorkshop")} <Icon name="next" />
    </Link>
  );
  return (
    <LessonBench
      {...{ lesson, source, onChange, heading, onward }}
      strategyKey={`lesson ${id}`}
      onSolved={solved ? undefined : onSolved}
    >
      {due && <DueDate due={due} isDone={solved} />}
      <div className="lesson-comment-place" role="status">
        {comment && (
          <p className="lesson-comment lesson-prose">
            <Icon name="comment" /> <b>{t("teacherSays")}</b> {comment}
          </p>
        )}
      </div>
      {Trouble && <Trouble id={id} />}
    </LessonBench>
  );
}
