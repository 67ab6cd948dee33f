import { type ReactElement, use, useState } from "react";
import type { Work } from "../../shared/work/work.ts";
import { Refusal, useLocalAction } from "../ui/action.tsx";
import { Button } from "../ui/button.tsx";
import { useCommonStrings } from "../ui/common-strings.ts";
import { Dialog } from "../ui/dialog.tsx";
import { MemoryContext } from "../ui/memory.ts";
import { Notice } from "../ui/notice.tsx";
import { BROWSER_HOME } from "./browser-work.ts";
import { hasUnsavedWork, saveWork, startAfresh } from "./saving.ts";
import { useWorkStrings } from "./strings.ts";

interface Props {
  /** Whose work is here; empty if it has no name. */
  readonly owner: string;
  /** The file that is waiting to be opened, if that is why the question is asked. */
  readonly brought?: Work | undefined;
  readonly canStartAfresh: boolean;
  /** The work here has been cleared, or is to be added to. */
  readonly onSettled: () => void;
  readonly onClose: () => void;
}

/** On a shared computer, the work that is here may be somebody else's. */
export function OwnerDialog({ owner, brought, canStartAfresh, onSettled, onClose }: Props): ReactElement {
  const t = useWorkStrings();
  const common = useCommonStrings();
  const action = useLocalAction();
  const memory = use(MemoryContext);
  const [saved, setSaved] = useState<string>();
  const mustSave = canStartAfresh && saved === undefined && hasUnsavedWork();
  const save = async (): Promise<void> =>
    setSaved((await saveWork(BROWSER_HOME, owner, t("title"))).files.join("”, “"));
  const clear = (): void => {
    startAfresh();
    // It holds the editors' undo steps.
    memory.clear();
    onSettled();
  };
  return (
    <Dialog title={t(brought ? "whoseTitle" : "afresh")} onClose={onClose}>
      <p>
        {brought && t("fileOf", { owner: brought.owner ?? "" })} {t(owner ? "hereOf" : "hereUnnamed", { owner })}{" "}
        {canStartAfresh && t(mustSave ? "saveFirst" : "afreshHelp")}
      </p>
      <div role="status">{saved && <Notice tone="success">{t("saved", { file: saved })}</Notice>}</div>
      <Refusal action={action} />
      <div className="row">
        {canStartAfresh && (
          <Button
            look="primary"
            icon={mustSave ? "download" : "again"}
            disabled={action.busy}
            onClick={mustSave ? () => action.run(save) : clear}
          >
            {t(mustSave ? "saveHere" : brought ? "afreshWithFile" : "afresh")}
          </Button>
        )}
        {brought && <Button onClick={onSettled}>{t("bothMine")}</Button>}
        <Button look="quiet" data-autofocus onClick={onClose}>
          {common("cancel")}
        </Button>
      </div>
    </Dialog>
  );
}
