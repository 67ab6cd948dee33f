import { type ReactElement, type ReactNode, useState } from "react";
import { Button, classes } from "../../ui/button.tsx";
import { useDesignerStrings } from "./strings.ts";

/** Holds the board being painted. Up close its squares suit a finger, which also drags it about. */
export function Easel({ children }: { readonly children: ReactNode }): ReactElement {
  const t = useDesignerStrings();
  const [isClose, setClose] = useState(false);
  return (
    <div className="goose-stage">
      <div className={classes("goose-easel", isClose && "close")}>{children}</div>
      <Button
        className="goose-zoom"
        icon={isClose ? "minus" : "plus"}
        label={t(isClose ? "wholeBoard" : "closeUp")}
        onClick={() => setClose(!isClose)}
      />
    </div>
  );
}
