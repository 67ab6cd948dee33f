import type { ReactElement, ReactNode } from "react";
import { classes } from "../../ui/button.tsx";

/** Holds the board being painted. Up close its squares suit a finger, which also drags it about. */
export function Easel({
  isClose,
  children,
}: {
  readonly isClose: boolean;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <div className="goose-stage">
      <div className={classes("goose-easel", isClose && "close")}>{children}</div>
    </div>
  );
}
