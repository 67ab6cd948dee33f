import { type ReactElement, useCallback, useState } from "react";
import { Link, useParams, useSearchParams } from "react-router";
import type { PupilWork } from "../../../api/classes.ts";
import type { Course } from "../../../api/courses.ts";
import { at } from "../../../base/errors.ts";
import type { Lesson } from "../../../tanks/lessons/lesson.ts";
import { useAnswer } from "../../online/queries.ts";
import { Loaded } from "../../online/states.tsx";
import { LessonBench } from "../../tanks/lessons/lesson-bench.tsx";
import { Workshop } from "../../tanks/workshop/workshop.tsx";
import { Button } from "../../ui/button.tsx";
import { type Choice, Select } from "../../ui/inputs.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useLanguage } from "../../ui/strings.ts";
import { useSchoolStrings } from "../strings.ts";
import { CommentForm } from "./comment-form.tsx";
import { classPath } from "./issued-cards.ts";
import { useCourseAnswer, useFollowing, useSyllabus } from "./use-class.ts";

/** Any of a pupil's strategies or lessons, as the pupil sees it, in a copy to try things on. */
export default function PupilPage(): ReactElement {
  const { id, pupilId } = useParams();
  const answer = useAnswer("GET /pupils/:id", { params: { id: Number(pupilId) } });
  useFollowing(Number(id), answer);
  const course = useCourseAnswer(Number(id));
  return (
    <Loaded answer={answer}>
      {(work) => (
        <Loaded answer={course}>
          {(set) => <PupilBench key={work.id} work={work} course={set} back={classPath(Number(id))} />}
        </Loaded>
      )}
    </Loaded>
  );
}

interface PupilBenchProps {
  readonly work: PupilWork;
  readonly course: Course;
  readonly back: string;
}

type Piece = Choice<string> & ({ source: string; lesson?: undefined } | { source: string | undefined; lesson: Lesson });

function PupilBench({ work, course, back }: PupilBenchProps): ReactElement {
  const t = useSchoolStrings();
  const language = useLanguage();
  usePageTitle(work.realName);
  const { lessons, tasks } = useSyllabus(course);
  const attemptAt = (id: string): PupilWork["lessons"][number] | undefined =>
    work.lessons.find(({ lesson }) => lesson === id);
  const strategies = [...work.strategies].sort((one, other) => Number(other.active) - Number(one.active));
  const shown = new Set([...tasks.map(({ lesson }) => lesson), ...lessons.filter(({ id }) => attemptAt(id))]);
  const pieces: Piece[] = [
    ...strategies.flatMap(({ id, name, active, source, draft }) => [
      ...(draft === null ? [] : [{ value: `draft-${id}`, label: t("draft", { name }), source: draft }]),
      { value: `saved-${id}`, label: active ? t("active", { name }) : name, source },
    ]),
    ...[...shown].map((lesson) => {
      const { source, solved } = attemptAt(lesson.id) ?? {};
      const label = `${lesson.title[language]}${solved ? ` (${t("solved")})` : ""}`;
      return { value: lesson.id, label, group: t("lessons"), source, lesson };
    }),
  ];
  const [search, setSearch] = useSearchParams();
  const piece = pieces.find(({ value }) => value === search.get("work")) ?? at(pieces, 0);
  const { value } = piece;
  const [trial, setTrial] = useState<{ value: string; text: string }>();
  const tried = trial?.value === value ? trial.text : undefined;
  const onChange = useCallback((text: string) => setTrial({ value, text }), [value]);
  const strategyKey = `pupil ${work.id} ${value}`;
  const isSet = tasks.some(({ lesson }) => lesson.id === value);
  const heading = (
    <>
      <div className="row spread">
        <h1>{work.realName}</h1>
        <Link to={isSet ? `${back}?lesson=${value}` : back}>{t("toDashboard")}</Link>
      </div>
      <Select
        label={t("work")}
        hideLabel
        choices={pieces}
        value={value}
        onChange={(chosen) => setSearch({ work: chosen }, { replace: true })}
      />
    </>
  );
  const attempt = attemptAt(value);
  const best = attempt?.best?.source;
  const scratch = (
    <div className="row spread">
      <p className="small soft">{t("scratch")}</p>
      {tried !== undefined ? (
        <Button size="compact" onClick={() => setTrial(undefined)}>
          {t("theirLatest")}
        </Button>
      ) : (
        best !== undefined &&
        best !== piece.source && (
          <Button size="compact" onClick={() => onChange(best)}>
            {t("theirBest")}
          </Button>
        )
      )}
    </div>
  );
  if (piece.lesson) {
    return (
      <LessonBench lesson={piece.lesson} source={tried ?? piece.source} {...{ strategyKey, onChange, heading }}>
        {attempt ? <CommentForm pupilId={work.id} attempt={attempt} /> : <b>{t("hasNotBegun")}</b>}
        {scratch}
      </LessonBench>
    );
  }
  return (
    <Workshop
      name={work.tank.name}
      tankLevel={work.tank.level}
      source={tried ?? piece.source}
      savedSource={piece.source}
      {...{ strategyKey, onChange }}
    >
      {heading}
      {scratch}
    </Workshop>
  );
}
