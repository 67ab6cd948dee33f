import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router";
import type { Dashboard } from "../../../api/classes.ts";
import { COACH_SETTINGS, MAX_REAL_NAME_LENGTH } from "../../../api/limits.ts";
import type { BodyOf } from "../../../api/routes.ts";
import { type Cell, printSheet } from "../../../shared/csv.ts";
import type { Caller } from "../../online/client.ts";
import { useLastCopyNote } from "../../online/last-copy.ts";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import type { Task } from "../../tanks/lessons/course.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { downloadText } from "../../ui/download.ts";
import { Checkbox, Select, TextInput } from "../../ui/inputs.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { useSchoolStrings } from "../strings.ts";
import { AskAgain } from "./ask-again.tsx";
import { Colleagues } from "./colleagues.tsx";
import { CLASSES_PATH, forgetCards } from "./issued-cards.ts";

interface ClassDialogProps {
  readonly dashboard: Dashboard;
  readonly tasks: readonly Task[];
  readonly onClose: () => void;
}

export function ClassDialog({ dashboard, tasks, onClose }: ClassDialogProps): ReactElement {
  const t = useSchoolStrings();
  const language = useLanguage();
  const navigate = useNavigate();
  const action = useAction();
  const lastCopy = useLastCopyNote();
  const [name, setName] = useState(dashboard.name);
  const { id, pupils, archived, teachers } = dashboard;
  const params = { id };
  const change = (call: Caller, body: BodyOf<"PATCH /classes/:id">): Promise<unknown> =>
    call("PATCH /classes/:id", { params, body });
  const exportCsv = (): void => {
    const headings = [t("realName"), t("tankName"), t("level"), t("solvedColumn"), t("lastActive")];
    const titles = tasks.map(({ lesson }) => t("taskColumn", { title: lesson.title[language] }));
    const rows = pupils.map(({ realName, tankName, level, solved, scores, activeAt }) => {
      const marks = tasks.map(({ lesson }): Cell => {
        const score = scores[lesson.id];
        // Rounded down, so that a near miss never reads as the goal.
        return solved.includes(lesson.id) ? t("solved") : score && Math.floor(1000 * score + 1e-9) / 10;
      });
      return [realName, tankName, level, solved.length, activeAt && new Date(activeAt), ...marks];
    });
    downloadText(`${dashboard.name}.csv`, printSheet([[...headings, ...titles], ...rows], language));
  };
  const exportAll = async (call: Caller): Promise<void> =>
    void downloadText(
      `${dashboard.name}.json`,
      JSON.stringify(await call("GET /classes/:id/export", { params }), null, 2),
    );
  const leave = async (): Promise<void> => {
    forgetCards(id);
    await navigate(CLASSES_PATH);
  };
  return (
    <Dialog title={dashboard.name} onClose={onClose}>
      <div className="row">
        <Button icon="download" onClick={exportCsv}>
          {t("exportCsv")}
        </Button>
        <Button icon="download" onClick={() => action.run(exportAll)}>
          {t("exportAll")}
        </Button>
      </div>
      {!archived && (
        <>
          <form className="arena-inline" action={() => void action.run((call) => change(call, { name }).then(onClose))}>
            <TextInput
              label={t("className")}
              required
              maxLength={MAX_REAL_NAME_LENGTH}
              value={name}
              onChange={setName}
            />
            <Button type="submit">{t("save")}</Button>
          </form>
          <Select
            label={t("coach")}
            choices={COACH_SETTINGS.map((value) => ({ value, label: t(`coach-${value}`) }))}
            value={dashboard.coach}
            onChange={(coach) => action.run((call) => change(call, { coach }))}
          />
          <Checkbox checked={dashboard.league} onChange={(league) => action.run((call) => change(call, { league }))}>
            {t("hasLeague")}
          </Checkbox>
        </>
      )}
      <Colleagues dashboard={dashboard} onLeft={leave} />
      <Refusal action={action} />
      {!archived && (
        <AskAgain
          label={t("archive")}
          icon="folder"
          warning={t("archiveHelp")}
          action={action}
          work={(call) => change(call, { archived: true }).then(onClose)}
        />
      )}
      {teachers.some(({ mine, inCharge }) => mine && inCharge) && (
        <AskAgain
          label={t("eraseClass")}
          icon="trash"
          warning={`${t("eraseClassHelp", { name: dashboard.name })} ${lastCopy}`}
          action={action}
          work={(call) => call("DELETE /classes/:id", { params }).then(leave)}
        />
      )}
    </Dialog>
  );
}
