import "../../tanks/lessons/lessons.css";
import type { ReactElement } from "react";
import { Link, useNavigate } from "react-router";
import type { Dashboard } from "../../../api/classes.ts";
import type { StoredExercise } from "../../../api/courses.ts";
import { printExercise } from "../../../tanks/lessons/exercise-file.ts";
import type { Lesson } from "../../../tanks/lessons/lesson.ts";
import type { Caller } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { GoalText } from "../../tanks/lessons/goal-text.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { downloadText } from "../../ui/download.ts";
import { Icon } from "../../ui/icon.tsx";
import { Prose } from "../../ui/prose.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { AskAgain } from "../teacher/ask-again.tsx";
import { draftOf } from "./draft.ts";
import { useCourseStrings } from "./strings.ts";
import { exercisePath, keepUnsaved, newExercisePath, workPath } from "./unsaved.ts";

interface TaskDialogProps {
  readonly dashboard: Dashboard;
  readonly lesson: Lesson;
  /** Undefined for a built-in lesson. */
  readonly stored: StoredExercise | undefined;
  readonly onClose: () => void;
}

export function TaskDialog({
  dashboard: { id, archived, pupils },
  lesson,
  stored,
  onClose,
}: TaskDialogProps): ReactElement {
  const t = useCourseStrings();
  const language = useLanguage();
  const navigate = useNavigate();
  const action = useAction();
  const title = lesson.title[language];
  const erase = async (call: Caller): Promise<void> => {
    await call("DELETE /classes/:id/exercises/:lesson", { params: { id, lesson: lesson.id } });
    keepUnsaved(id, lesson.id, undefined);
    onClose();
  };
  const others = useAnswer("GET /classes").data?.classes.filter((each) => each.id !== id && !each.archived) ?? [];
  const takeTo = (classId: number): void => {
    keepUnsaved(classId, lesson.id, { draft: draftOf({ lesson, solution: stored?.solution }, language), revision: 0 });
    void navigate(exercisePath(classId, lesson.id));
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="lesson-prose">
        <Prose text={lesson.brief[language]} />
      </p>
      <GoalText terms={lesson} />
      <div className="row">
        {stored && !archived && (
          <Link className="button primary" to={exercisePath(id, lesson.id)}>
            <Icon name="edit" /> {t("edit")}
          </Link>
        )}
        {!archived && (
          <Button icon="copy" onClick={() => navigate(newExercisePath(id, lesson.id))}>
            {t("copy")}
          </Button>
        )}
        <Link className="button" to={`${workPath(id)}/${lesson.id}`} onClick={onClose}>
          <Icon name="print" /> {t("worksheet")}
        </Link>
      </div>
      {stored && (
        <div className="row">
          <Button
            icon="download"
            disabled={!stored.proven}
            onClick={() => downloadText(`${title}.json`, stored.source)}
          >
            {t("forPupils")}
          </Button>
          <Button
            icon="download"
            onClick={() =>
              downloadText(`${t("withSolution", { title })}.json`, printExercise({ lesson, solution: stored.solution }))
            }
          >
            {t("forColleague")}
          </Button>
        </div>
      )}
      {stored && others.length > 0 && (
        <fieldset>
          <legend className="caption">{t("takeTo")}</legend>
          <div className="row">
            {others.map((other) => (
              <Button key={other.id} size="compact" onClick={() => takeTo(other.id)}>
                {other.name}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <Refusal action={action} />
      {stored && !archived && (
        <AskAgain
          label={t("delete")}
          icon="trash"
          warning={t("deleteHelp", { count: pupils.filter(({ scores }) => lesson.id in scores).length })}
          action={action}
          work={erase}
        />
      )}
    </Dialog>
  );
}
