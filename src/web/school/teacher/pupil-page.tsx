import { type ReactElement, useState } from "react";
import { Link, useParams } from "react-router";
import type { PupilWork } from "../../../api/classes.ts";
import { at } from "../../../base/errors.ts";
import { LESSONS } from "../../../tanks/lessons/lessons.ts";
import { useAnswer } from "../../online/queries.ts";
import { Loaded } from "../../online/states.tsx";
import { Workshop } from "../../tanks/workshop/workshop.tsx";
import { Select } from "../../ui/inputs.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useLanguage } from "../../ui/strings.ts";
import { useSchoolStrings } from "../strings.ts";
import { classPath } from "./issued-cards.ts";

/** Any of a pupil's strategies or lessons, in the workshop, as a copy to try things on. */
export default function PupilPage(): ReactElement {
  const { id = "", pupilId } = useParams();
  const answer = useAnswer("GET /pupils/:id", { params: { id: Number(pupilId) } });
  return <Loaded answer={answer}>{(work) => <PupilBench key={work.id} work={work} back={classPath(id)} />}</Loaded>;
}

function PupilBench({ work, back }: { readonly work: PupilWork; readonly back: string }): ReactElement {
  const t = useSchoolStrings();
  const language = useLanguage();
  usePageTitle(work.realName);
  const strategies = work.strategies.toSorted((one, other) => Number(other.active) - Number(one.active));
  const choices = [
    ...strategies.flatMap(({ id, name, active, source, draft }) => [
      ...(draft === null ? [] : [{ value: `draft ${id}`, label: t("draft", { name }), source: draft }]),
      { value: `saved ${id}`, label: active ? t("active", { name }) : name, source },
    ]),
    ...LESSONS.flatMap(({ id, title }, index) =>
      work.lessons
        .filter(({ lesson }) => lesson === id)
        .map(({ source }) => ({
          value: id,
          label: `${t("inLesson", { number: index + 1 })}: ${title[language]}`,
          source,
        })),
    ),
  ];
  const [trial, setTrial] = useState<{ value: string; text?: string }>();
  const { value, source } = choices.find((choice) => choice.value === trial?.value) ?? at(choices, 0);
  return (
    <Workshop
      strategyKey={`pupil ${work.id} ${value}`}
      name={work.tank.name}
      source={trial?.text ?? source}
      savedSource={source}
      onChange={(text) => setTrial({ value, text })}
    >
      <div className="row spread">
        <h1>{work.realName}</h1>
        <Link to={back}>{t("toDashboard")}</Link>
      </div>
      <Select label={t("work")} choices={choices} value={value} onChange={(chosen) => setTrial({ value: chosen })} />
      <p className="small soft">{t("scratch")}</p>
    </Workshop>
  );
}
