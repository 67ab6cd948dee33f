import { type ReactElement, useState } from "react";
import type { Action, Work } from "../../online/queries.ts";
import { Button } from "../../ui/button.tsx";
import type { IconName } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";

interface AskAgainProps {
  readonly label: string;
  readonly icon: IconName;
  readonly warning: string;
  readonly action: Action;
  readonly work: Work;
}

/** A button that asks once more, in place. */
export function AskAgain({ label, icon, warning, action, work }: AskAgainProps): ReactElement {
  const [isSure, setSure] = useState(false);
  return (
    <>
      <div className="row">
        <Button icon={icon} aria-expanded={isSure} onClick={() => setSure(!isSure)}>
          {`${label}…`}
        </Button>
      </div>
      {isSure && (
        <Notice tone={icon === "trash" ? "error" : "warning"}>
          <div className="stack">
            {warning}
            <Button look="primary" onClick={() => action.run(work)}>
              {label}
            </Button>
          </div>
        </Notice>
      )}
    </>
  );
}
