import "./lessons.css";
import type { ReactElement } from "react";
import { classes } from "../../ui/button.tsx";
import { formatDate, useLanguage } from "../../ui/strings.ts";
import { useLessonStrings } from "./strings.ts";

/** The whole of that day counts, by the reader's clock. */
export function DueDate({
  due,
  isDone,
}: {
  readonly due: string;
  readonly isDone?: boolean | undefined;
}): ReactElement {
  const t = useLessonStrings();
  const language = useLanguage();
  const end = new Date(`${due}T23:59:59`);
  const isLate = !isDone && end.getTime() < Date.now();
  const day = formatDate(end, language, { weekday: "short", day: "numeric", month: "short" });
  return <span className={classes("lesson-due", isLate && "late")}>{t(isLate ? "wasDue" : "due", { day })}</span>;
}
