import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router";
import type { Dashboard, Pupil } from "../../../api/classes.ts";
import { COACH_SETTINGS, MAX_REAL_NAME_LENGTH } from "../../../api/limits.ts";
import { call } from "../../online/client.ts";
import { type Action, useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { downloadText } from "../../ui/files.tsx";
import { Select, TextInput } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { printSheet } from "../../ui/sheet.ts";
import { useLanguage } from "../../ui/strings.ts";
import { useSchoolStrings } from "../strings.ts";
import { forgetCards } from "./issued-cards.ts";

/** Asks once more, in place, before erasing. */
function EraseButton({
  label,
  warning,
  action,
  erase,
}: {
  label: string;
  warning: string;
  action: Action;
  erase: () => Promise<unknown>;
}): ReactElement {
  const [isSure, setSure] = useState(false);
  return (
    <>
      <div className="row">
        <Button icon="trash" aria-expanded={isSure} onClick={() => setSure(!isSure)}>
          {`${label}…`}
        </Button>
      </div>
      {isSure && (
        <Notice tone="error">
          <div className="stack">
            {warning}
            <Button look="primary" onClick={() => action.run(erase)}>
              {label}
            </Button>
          </div>
        </Notice>
      )}
    </>
  );
}

export function ClassDialog({
  dashboard,
  onClose,
}: {
  readonly dashboard: Dashboard;
  readonly onClose: () => void;
}): ReactElement {
  const t = useSchoolStrings();
  const navigate = useNavigate();
  const action = useAction();
  const language = useLanguage();
  const [name, setName] = useState(dashboard.name);
  const params = { id: dashboard.id };
  const exportCsv = (): void => {
    const fields = [t("realName"), t("tankName"), t("level"), t("solvedColumn"), t("lastActive")];
    const data = dashboard.pupils.map((pupil) => [
      pupil.realName,
      pupil.tankName,
      pupil.level,
      pupil.solved.length,
      pupil.activeAt && new Date(pupil.activeAt),
    ]);
    downloadText(`${dashboard.name}.csv`, printSheet([fields, ...data], language));
  };
  const exportAll = async (): Promise<void> =>
    downloadText(`${dashboard.name}.json`, JSON.stringify(await call("GET /classes/:id/export", { params }), null, 2));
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
      <form
        className="arena-inline"
        action={() => void action.run(() => call("PATCH /classes/:id", { params, body: { name } }).then(onClose))}
      >
        <TextInput label={t("className")} required maxLength={MAX_REAL_NAME_LENGTH} value={name} onChange={setName} />
        <Button type="submit">{t("save")}</Button>
      </form>
      <Select
        label={t("coach")}
        choices={COACH_SETTINGS.map((value) => ({ value, label: t(`coach-${value}`) }))}
        value={dashboard.coach}
        onChange={(coach) => action.run(() => call("PATCH /classes/:id", { params, body: { coach } }))}
      />
      <Refusal action={action} />
      <EraseButton
        label={t("eraseClass")}
        warning={t("eraseClassHelp", { name: dashboard.name })}
        action={action}
        erase={async () => {
          await call("DELETE /classes/:id", { params });
          forgetCards(dashboard.id);
          await navigate("/arena/classes");
        }}
      />
    </Dialog>
  );
}

export function PupilDialog({ pupil, onClose }: { readonly pupil: Pupil; readonly onClose: () => void }): ReactElement {
  const t = useSchoolStrings();
  const action = useAction();
  const [realName, setRealName] = useState(pupil.realName);
  const [tankName, setTankName] = useState(pupil.tankName);
  const params = { id: pupil.id };
  return (
    <Dialog title={pupil.realName} onClose={onClose}>
      <form
        className="stack"
        action={() =>
          void action.run(() => call("PATCH /pupils/:id", { params, body: { realName, tankName } }).then(onClose))
        }
      >
        <TextInput
          label={t("realName")}
          required
          maxLength={MAX_REAL_NAME_LENGTH}
          value={realName}
          onChange={setRealName}
        />
        <TextInput label={t("tankName")} required value={tankName} onChange={setTankName} />
        <Refusal action={action} />
        <Button type="submit" look="primary">
          {t("save")}
        </Button>
      </form>
      <EraseButton
        label={t("erasePupil")}
        warning={t("erasePupilHelp", { name: pupil.realName })}
        action={action}
        erase={() => call("DELETE /pupils/:id", { params }).then(onClose)}
      />
    </Dialog>
  );
}
