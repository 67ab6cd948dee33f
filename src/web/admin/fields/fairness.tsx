import { type ReactElement, useState } from "react";
import { type Field, printField, printLevels } from "../../../tanks/field/field.ts";
import { type Answer, useAnswer } from "../../online/queries.ts";
import { Loaded } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { useCommonStrings } from "../../ui/common-strings.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { FairnessReport } from "./fairness-report.tsx";
import { useFairnessStrings } from "./fairness-strings.ts";
import { useFieldStrings } from "./strings.ts";

/** Without the name, so that renaming a field does not fight its battles again. */
const questionOf = (field: Field): string => printField({ ...field, name: undefined });

function useFairness(source: string, enabled: boolean): Answer<"POST /fields/fairness"> {
  return useAnswer("POST /fields/fairness", { body: { source }, enabled, isFixed: true, isCostly: true });
}

function Outcome({ answer }: { readonly answer: Answer<"POST /fields/fairness"> }): ReactElement {
  const t = useFairnessStrings();
  if (!answer.isPending) return <Loaded answer={answer}>{(report) => <FairnessReport report={report} />}</Loaded>;
  return (
    <label className="stack soft">
      {t("fighting")}
      <progress className="admin-progress" />
    </label>
  );
}

/** A report is shown only beside the very drawing that it is about. */
export function FairnessPanel({ field }: { readonly field: Field | undefined }): ReactElement {
  const t = useFairnessStrings();
  const [asked, setAsked] = useState<string>();
  const source = field ? questionOf(field) : "";
  const answer = useFairness(source, source === asked);
  const isAsked = source === asked || answer.isSuccess;
  return (
    <section className="card stack">
      <div className="row spread">
        <h2>{t("fairness")}</h2>
        <Button size="compact" icon="target" disabled={!field || isAsked} onClick={() => setAsked(source)}>
          {t("check")}
        </Button>
      </div>
      <div aria-live="polite">
        {isAsked ? <Outcome answer={answer} /> : <p className="small soft">{t("method")}</p>}
      </div>
    </section>
  );
}

interface PublishDialogProps {
  readonly field: Field;
  readonly onPublish: () => void;
  readonly onClose: () => void;
}

/** No field is published before its fairness has been put in front of the administrator. */
export function PublishDialog({ field, onPublish, onClose }: PublishDialogProps): ReactElement {
  const t = useFairnessStrings();
  const fieldText = useFieldStrings();
  const common = useCommonStrings();
  const answer = useFairness(questionOf(field), true);
  const isDoubtful = !answer.isPending && answer.data?.fair !== true;
  return (
    <Dialog title={t("publishQuestion")} onClose={onClose}>
      <p>{field.levels ? t("willBeUsed", { levels: printLevels(field.levels) }) : t("willBeUsedEverywhere")}</p>
      <div aria-live="polite">
        <Outcome answer={answer} />
      </div>
      <div className="row">
        <Button
          look={isDoubtful ? "plain" : "primary"}
          disabled={answer.isPending}
          onClick={() => {
            onClose();
            onPublish();
          }}
        >
          {isDoubtful ? t("publishAnyway") : fieldText("publish")}
        </Button>
        <Button data-autofocus look={isDoubtful ? "primary" : "plain"} onClick={onClose}>
          {isDoubtful ? t("keepDrawing") : common("cancel")}
        </Button>
      </div>
    </Dialog>
  );
}
