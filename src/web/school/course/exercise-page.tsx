import { type ReactElement, useMemo, useState } from "react";
import { Link, useNavigate, useParams, useSearchParams } from "react-router";
import type { Course } from "../../../api/courses.ts";
import type { InputError } from "../../../base/errors.ts";
import { attempt } from "../../../base/errors.ts";
import { parseExercise, printExercise } from "../../../tanks/lessons/exercise-file.ts";
import { LESSONS } from "../../../tanks/lessons/lessons.ts";
import { useAction } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { NotFound } from "../../ui/not-found.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ifNumbersFit } from "../../ui/number-input.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useLanguage } from "../../ui/strings.ts";
import { useCourseAnswer } from "../teacher/use-class.ts";
import { BLANK, type Draft, draftOf, fileOf } from "./draft.ts";
import { ExerciseEditor } from "./exercise-editor.tsx";
import { useCourseStrings } from "./strings.ts";
import { keepUnsaved, type Unsaved, useUnsaved, workPath } from "./unsaved.ts";

export default function ExercisePage(): ReactElement {
  const { id, lesson = "" } = useParams();
  return (
    <Loaded answer={useCourseAnswer(Number(id))}>
      {(course) => <Exercise key={lesson} classId={Number(id)} id={lesson} course={course} />}
    </Loaded>
  );
}

interface ExerciseProps {
  readonly classId: number;
  readonly id: string;
  readonly course: Course;
}

/** The exercise as it is stored or, if it is new, what the address says that it starts from. */
function useOriginal({ id, course }: ExerciseProps): Draft | undefined {
  const language = useLanguage();
  const from = useSearchParams()[0].get("from");
  const [stored, copied] = [id, from].map((wanted) => course.exercises.find(({ lesson }) => lesson === wanted));
  const { source, solution } = stored ?? copied ?? {};
  return useMemo(() => {
    const lesson = source
      ? parseExercise(source).lesson
      : from === ""
        ? BLANK
        : LESSONS.find((each) => each.id === from);
    return lesson && draftOf({ lesson, solution }, language);
  }, [source, solution, from, language]);
}

function Exercise(props: ExerciseProps): ReactElement {
  const { classId, id, course } = props;
  const t = useCourseStrings();
  const language = useLanguage();
  const navigate = useNavigate();
  const action = useAction();
  const original = useOriginal(props);
  const unsaved = useUnsaved(classId, id);
  const [fault, setFault] = useState<InputError>();
  const [lacksTitle, setLacksTitle] = useState(false);
  const stored = course.exercises.find(({ lesson }) => lesson === id);
  const title = t(stored ? "editExercise" : "newExercise");
  usePageTitle(title);
  const draft = unsaved?.draft ?? original;
  if (!draft) return <NotFound />;

  const storedRevision = stored?.revision ?? 0;
  const revision = unsaved?.revision ?? storedRevision;
  // After a lost answer the stored revision is newer, but it is this same draft: that is no conflict.
  const isStored = (): boolean =>
    stored !== undefined &&
    attempt(() => fileOf(id, draft))[0] ===
      printExercise({ ...parseExercise(stored.source), solution: stored.solution });
  const isOvertaken = revision !== storedRevision && !isStored();
  const isSet = course.work.some(({ lesson }) => lesson === id);
  const keep = (work: Unsaved | undefined): void => {
    keepUnsaved(classId, id, work);
    setFault(undefined);
  };
  const leave = async (): Promise<void> => {
    keepUnsaved(classId, id, undefined);
    await navigate(workPath(classId));
  };
  const save = (set: boolean): void => {
    const isUntitled = draft.title[language].trim() === "";
    const [source, found] = isUntitled ? [] : attempt(() => fileOf(id, draft));
    setLacksTitle(isUntitled);
    setFault(found);
    if (isUntitled) document.querySelector<HTMLElement>(".exercise-terms input")?.focus();
    if (!source) return;
    const request = { params: { id: classId, lesson: id }, body: { source, set, revision } };
    void action.run((call) => call("PUT /classes/:id/exercises/:lesson", request).then(leave));
  };
  const heading = (
    <header className="row spread">
      <h1>{title}</h1>
      <Link to={workPath(classId)}>{t("toWork")}</Link>
    </header>
  );
  return (
    <ExerciseEditor
      {...{ id, draft, heading }}
      titleProblem={lacksTitle && draft.title[language].trim() === "" ? t("needsTitle") : undefined}
      onChange={(change) => keep({ draft: { ...draft, ...change }, revision })}
    >
      {(isProven) => (
        <>
          {fault && <Notice tone="error">{t("cannotSave", { cause: fault.text[language] })}</Notice>}
          {isOvertaken && !action.busy ? (
            <Notice tone="warning">
              <div className="row">
                {t(stored ? "overtaken" : "deleted")}
                <Button
                  onClick={() => {
                    keep({ draft, revision: storedRevision });
                    action.dismiss();
                  }}
                >
                  {t("keepMine")}
                </Button>
                {stored && (
                  <Button
                    onClick={() => {
                      keep(undefined);
                      action.dismiss();
                    }}
                  >
                    {t("takeTheirs")}
                  </Button>
                )}
              </div>
            </Notice>
          ) : (
            <Refusal action={action} />
          )}
          <div className="row">
            <Button
              look="primary"
              icon="check"
              disabled={!isProven || action.busy}
              onClick={ifNumbersFit(() => save(true))}
            >
              {t(isSet ? "saveChanges" : "set")}
            </Button>
            {!isSet && (
              <Button disabled={action.busy} onClick={ifNumbersFit(() => save(false))}>
                {t("saveDraft")}
              </Button>
            )}
            {unsaved && (
              <ConfirmButton
                look="quiet"
                icon="trash"
                label={t("discard")}
                question={t("discard")}
                warning={t("discardHelp")}
                action={t("discard")}
                onConfirm={leave}
              />
            )}
          </div>
          <p className="small soft">{t(!isProven ? "proveFirst" : isSet ? "judgedAgain" : "secret")}</p>
        </>
      )}
    </ExerciseEditor>
  );
}
