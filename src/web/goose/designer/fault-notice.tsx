import { type ReactElement, useEffect, useRef } from "react";
import type { Fault } from "../../../goose/board-faults.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { useDesignerStrings } from "./strings.ts";
import type { DraftEditor } from "./use-draft.ts";

const ID = "goose-fault";

/** The cause and its fixes. It stands beside the setting behind it, or by the board if there is none. */
export function FaultNotice({ fault, edit }: { fault: Fault; edit: DraftEditor["edit"] }): ReactElement {
  const language = useLanguage();
  const notice = useRef<HTMLDivElement>(null);
  // The setting that has just caused it may be the last thing on the screen.
  useEffect(() => {
    if (notice.current?.closest("section")?.matches(":focus-within"))
      notice.current.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={notice} id={ID} tabIndex={-1} className="goose-fault">
      <Notice tone="error">
        <p>{fault.cause[language]}</p>
        <div className="row">
          {fault.fixes.map(({ label, board }) => (
            <Button key={label.en} size="compact" onClick={() => edit(board)}>
              {label[language]}
            </Button>
          ))}
        </div>
      </Notice>
    </div>
  );
}

/** By the buttons that a fault switches off, it leads to the setting. */
export function FaultPointer({ setting }: { readonly setting: NonNullable<Fault["setting"]> }): ReactElement {
  const t = useDesignerStrings();
  return (
    <Button size="compact" icon="warning" onClick={() => document.getElementById(ID)?.focus()}>
      {t("seeSetting", { setting: t(setting) })}
    </Button>
  );
}
