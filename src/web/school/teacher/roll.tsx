import { type ReactElement, useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import type { Dashboard, Pupil } from "../../../api/classes.ts";
import type { Caller } from "../../online/client.ts";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import type { Task } from "../../tanks/lessons/course.ts";
import { DueDate } from "../../tanks/lessons/due-date.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { Select } from "../../ui/inputs.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { useSchoolStrings } from "../strings.ts";
import { HomeworkDialog } from "./homework-dialog.tsx";
import { keepCards } from "./issued-cards.ts";
import { PupilDialog } from "./pupil-dialog.tsx";
import { PupilRow } from "./pupil-row.tsx";

interface RollProps {
  readonly dashboard: Dashboard;
  readonly tasks: readonly Task[];
  /** The one to look at, in place of all. */
  readonly task: Task | undefined;
  readonly warnings: ReadonlyMap<number, readonly string[]>;
}

export function Roll({ dashboard, tasks, task, warnings }: RollProps): ReactElement {
  const t = useSchoolStrings();
  const language = useLanguage();
  const navigate = useNavigate();
  const [, setSearch] = useSearchParams();
  const action = useAction();
  const { id, pupils, archived } = dashboard;
  const [open, setOpen] = useState<{ pupil: Pupil; what: "card" | "details" | File }>();
  const close = (): void => setOpen(undefined);
  const reissue = async (call: Caller, pupil: Pupil): Promise<void> => {
    keepCards(id, [await call("POST /pupils/:id/card", { params: { id: pupil.id } })]);
    await navigate(`cards?pupil=${pupil.id}`);
  };
  const choices = tasks.map(({ lesson }, index) => {
    const count = pupils.filter(({ solved }) => solved.includes(lesson.id)).length;
    const label = `${index + 1}. ${lesson.title[language]} · ${t("solvedBy", { count, all: pupils.length })}`;
    return { value: lesson.id, label };
  });
  return (
    <section className="card roll">
      <div className="row">
        <Select
          label={t("showing")}
          hideLabel
          choices={[{ value: "", label: t("allWork") }, ...choices]}
          value={task?.lesson.id ?? ""}
          onChange={(lesson) => setSearch(lesson ? { lesson } : {}, { replace: true })}
        />
        {task?.due && <DueDate due={task.due} />}
      </div>
      <Refusal action={action} />
      <ul className="plain-list arena-rows">
        {pupils.map((pupil) => (
          <PupilRow
            key={pupil.id}
            {...{ pupil, tasks, task }}
            warnings={warnings.get(pupil.id) ?? []}
            onOpen={archived ? undefined : (what) => setOpen({ pupil, what })}
          />
        ))}
      </ul>
      {open?.what === "details" && (
        <PupilDialog classId={id} pupil={open.pupil} onFile={(what) => setOpen({ ...open, what })} onClose={close} />
      )}
      {open?.what instanceof File && <HomeworkDialog pupil={open.pupil} file={open.what} onClose={close} />}
      {open?.what === "card" && (
        <Confirm
          title={t("newCardFor", { name: open.pupil.realName })}
          action={t("newCard")}
          onConfirm={() => action.run((call) => reissue(call, open.pupil))}
          onClose={close}
        >
          {t("newCardHelp")}
        </Confirm>
      )}
    </section>
  );
}
