import { type ReactElement, useState } from "react";
import type { Pupil } from "../../../api/classes.ts";
import { MAX_REAL_NAME_LENGTH } from "../../../api/limits.ts";
import { useLastCopyNote } from "../../online/last-copy.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ChooseFilesButton } from "../../ui/files.tsx";
import { Select, TextInput } from "../../ui/inputs.tsx";
import { useSchoolStrings } from "../strings.ts";
import { AskAgain } from "./ask-again.tsx";

interface PupilDialogProps {
  readonly classId: number;
  readonly pupil: Pupil;
  /** A work file was chosen. */
  readonly onFile: (file: File) => void;
  readonly onClose: () => void;
}

export function PupilDialog({ classId: present, pupil, onFile, onClose }: PupilDialogProps): ReactElement {
  const t = useSchoolStrings();
  const action = useAction();
  const lastCopy = useLastCopyNote();
  const [realName, setRealName] = useState(pupil.realName);
  const [tankName, setTankName] = useState(pupil.tankName);
  const [classId, setClassId] = useState(present);
  const classes = useAnswer("GET /classes").data?.classes.filter(({ archived }) => !archived) ?? [];
  const params = { id: pupil.id };
  // Only what was changed here is sent, so that a colleague's change to the rest stands.
  const body = {
    realName: realName === pupil.realName ? undefined : realName,
    tankName: tankName === pupil.tankName ? undefined : tankName,
    classId: classId === present ? undefined : classId,
  };
  return (
    <Dialog title={pupil.realName} onClose={onClose}>
      <form
        className="stack"
        action={() => void action.run((call) => call("PATCH /pupils/:id", { params, body }).then(onClose))}
      >
        <TextInput
          label={t("realName")}
          required
          maxLength={MAX_REAL_NAME_LENGTH}
          value={realName}
          onChange={setRealName}
        />
        <TextInput label={t("tankName")} required value={tankName} onChange={setTankName} />
        {classes.length > 1 && (
          <Select
            label={t("class")}
            choices={classes.map(({ id, name }) => ({ value: id, label: name }))}
            value={classId}
            onChange={setClassId}
          />
        )}
        {classId !== present && <p className="small soft">{t("moveHelp")}</p>}
        <Refusal action={action} />
        <Button type="submit" look="primary">
          {t("save")}
        </Button>
      </form>
      <div className="row">
        <ChooseFilesButton onChoose={([file]) => file && onFile(file)}>{t("homework")}</ChooseFilesButton>
        <span className="small soft">{t("dropHelp")}</span>
      </div>
      <AskAgain
        label={t("erasePupil")}
        icon="trash"
        warning={`${t("erasePupilHelp", { name: pupil.realName })} ${lastCopy}`}
        action={action}
        work={(call) => call("DELETE /pupils/:id", { params }).then(onClose)}
      />
    </Dialog>
  );
}
