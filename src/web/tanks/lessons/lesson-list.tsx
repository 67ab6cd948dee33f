import "./lessons.css";
import { Fragment, type ReactElement, useState } from "react";
import { Link, useNavigate } from "react-router";
import { EXERCISE_LIMITS, parseExercise } from "../../../tanks/lessons/exercise-file.ts";
import { classes } from "../../ui/button.tsx";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { Icon } from "../../ui/icon.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useLanguage } from "../../ui/strings.ts";
import { FieldPicture } from "../board/field-picture.tsx";
import { isExercise, numberIn, type Task, useCourse } from "./course.ts";
import { DueDate } from "./due-date.tsx";
import { type Attempt, keepExercises, useProgress } from "./progress.ts";
import { useLessonStrings } from "./strings.ts";

export default function LessonList(): ReactElement {
  const t = useLessonStrings();
  const language = useLanguage();
  usePageTitle(t("title"));
  const navigate = useNavigate();
  const [problem, setProblem] = useState<FileProblem>();
  const { attempts } = useProgress();
  const course = useCourse();
  const { chapters, tasks, isSet } = course;
  const unsolved = tasks.filter(({ lesson }) => !attempts[lesson.id]?.solved);
  const [soonest] = unsolved.filter(({ due }) => due).sort((one, other) => `${one.due}`.localeCompare(`${other.due}`));
  const open = async (bytes: Uint8Array): Promise<void> => {
    const { lesson } = parseExercise(bytes);
    await keepExercises([lesson]);
    await navigate(`/tanks/lessons/${lesson.id}`);
  };
  return (
    <div className="page stack">
      <div className="row spread">
        <h1>{t("title")}</h1>
        <b>{t("progress", { solved: tasks.length - unsolved.length, count: tasks.length })}</b>
      </div>
      <div className="row spread">
        <p className="soft">{t(tasks.length > 0 ? "intro" : "nothingSet")}</p>
        {!isSet && (
          <OpenFileButton
            takes="exercise"
            size="compact"
            limit={EXERCISE_LIMITS.bytes}
            onOpen={open}
            onProblem={setProblem}
          >
            {t("openExercise")}
          </OpenFileButton>
        )}
      </div>
      {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
      {chapters.map((chapter) => (
        <Fragment key={chapter.title.en}>
          <h2>{chapter.title[language]}</h2>
          <ol className="lesson-list plain-list">
            {chapter.tasks.map((task) => (
              <TaskCard
                key={task.lesson.id}
                task={task}
                number={numberIn(course, task.lesson)}
                attempt={attempts[task.lesson.id]}
                isNext={task === (soonest ?? unsolved[0])}
              />
            ))}
          </ol>
        </Fragment>
      ))}
    </div>
  );
}

interface TaskCardProps {
  readonly task: Task;
  readonly number: number | undefined;
  readonly attempt: Attempt | undefined;
  readonly isNext: boolean;
}

function TaskCard({ task: { lesson, due }, number, attempt, isNext }: TaskCardProps): ReactElement {
  const t = useLessonStrings();
  const language = useLanguage();
  return (
    <li>
      <Link className={classes("card", isNext && "is-next")} to={`/tanks/lessons/${lesson.id}`}>
        <FieldPicture field={lesson.field} tanks={2} />
        <span className="row spread caption">
          {t(isExercise(lesson) ? "exercise" : "lesson", { number: number ?? "" })}
          {attempt?.solved && (
            <span className="lesson-solved">
              <Icon name="check" /> {t(isExercise(lesson) ? "exerciseSolved" : "solved")}
            </span>
          )}
        </span>
        <h3>{lesson.title[language]}</h3>
        {due && <DueDate due={due} isDone={attempt?.solved} />}
        {attempt?.comment && (
          <span className="lesson-commented">
            <Icon name="comment" /> {t("commented")}
          </span>
        )}
      </Link>
    </li>
  );
}
