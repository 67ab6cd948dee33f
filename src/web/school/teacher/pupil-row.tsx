import { type CSSProperties, type DragEvent, type ReactElement, useState } from "react";
import { Link } from "react-router";
import type { Pupil } from "../../../api/classes.ts";
import { HOUR, MINUTE } from "../../../api/limits.ts";
import type { Task } from "../../tanks/lessons/course.ts";
import { Button, classes } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { formatMoment, formatPercent, useLanguage } from "../../ui/strings.ts";
import { useSchoolStrings } from "../strings.ts";

interface PupilRowProps {
  readonly pupil: Pupil;
  readonly tasks: readonly Task[];
  /** The one to show, in place of all. */
  readonly task: Task | undefined;
  readonly warnings: readonly string[];
  /** Undefined where nothing can change. */
  readonly onOpen: ((what: "card" | "details" | File) => void) | undefined;
}

const MOST_WARNINGS = 2;

export function PupilRow({ pupil, tasks, task, warnings, onOpen }: PupilRowProps): ReactElement {
  const t = useSchoolStrings();
  const language = useLanguage();
  const [isTarget, setTarget] = useState(false);
  const { id, realName: name, tankName, here, latestLesson } = pupil;
  const attempt = latestLesson?.lesson === task?.lesson.id ? latestLesson : undefined;
  const activeAt = task ? attempt?.updatedAt : pupil.activeAt;
  const isStuck = !latestLesson?.solved && tasks.some(({ lesson }) => lesson.id === latestLesson?.lesson);
  const opens = task?.lesson.id ?? (isStuck ? latestLesson?.lesson : undefined);
  const since = (moment: string): string => {
    const elapsed = Date.now() - Date.parse(moment);
    if (elapsed < MINUTE) return t("justNow");
    if (elapsed >= HOUR) return formatMoment(moment, language);
    return new Intl.RelativeTimeFormat(language, { style: "short" }).format(-Math.floor(elapsed / MINUTE), "minute");
  };
  const drag = (event: DragEvent): void => {
    if (!onOpen || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setTarget(event.type === "dragover");
    const file = event.dataTransfer.files[0];
    if (file && event.type === "drop") onOpen(file);
  };
  return (
    <li className={classes("pupil-row", isTarget && "is-target")} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <span
        className={classes("pupil-light", here && "here")}
        role="img"
        aria-label={t(here ? "isHere" : "isAway")}
        title={t(here ? "isHere" : "isAway")}
      />
      <span className="pupil-names">
        <Link to={`pupils/${id}${opens ? `?work=${opens}` : ""}`}>{name}</Link>{" "}
        <span className="small soft">{tankName}</span>{" "}
        {!task && pupil.leagueRank && <span className="arena-tag">{t("leagueRank", { rank: pupil.leagueRank })}</span>}
        {attempt?.comment && (
          <span role="img" aria-label={t("commented")} title={attempt.comment}>
            <Icon name="comment" />
          </span>
        )}
      </span>
      {task ? <Mark pupil={pupil} lesson={task.lesson.id} /> : <Pips pupil={pupil} tasks={tasks} />}
      <span className="pupil-since small soft">{activeAt ? since(activeAt) : t("never")}</span>
      <span className="pupil-tools">
        {onOpen && (
          <>
            <Button
              look="quiet"
              size="compact"
              icon="again"
              label={t("newCardFor", { name })}
              onClick={() => onOpen("card")}
            />
            <Button
              look="quiet"
              size="compact"
              icon="edit"
              label={t("editPupil", { name })}
              onClick={() => onOpen("details")}
            />
          </>
        )}
      </span>
      {warnings.length > 0 && (
        <span className="pupil-warnings small">
          {warnings.slice(0, MOST_WARNINGS).join(" · ")}
          {warnings.length > MOST_WARNINGS && ` · +${warnings.length - MOST_WARNINGS}`}
        </span>
      )}
    </li>
  );
}

/** How a pupil stands with a lesson: in words, and as the look of a box that fills with their best score. */
function useStanding({ solved, scores }: Pupil): (lesson: string) => { text: string; look: object } {
  const t = useSchoolStrings();
  const language = useLanguage();
  return (lesson) => {
    const score = scores[lesson];
    if (solved.includes(lesson)) return { text: t("solved"), look: { className: "solved" } };
    if (score === undefined) return { text: t("notBegun"), look: {} };
    const style = { "--score": `${100 * score}%` } as CSSProperties;
    return { text: t("best", { share: formatPercent(score, language, 0) }), look: { className: "open", style } };
  };
}

function Mark({ pupil, lesson }: { readonly pupil: Pupil; readonly lesson: string }): ReactElement {
  const { text, look } = useStanding(pupil)(lesson);
  return (
    <span className="pupil-pips pupil-mark small">
      <i {...look} /> {text}
    </span>
  );
}

function Pips({ pupil, tasks }: Pick<PupilRowProps, "pupil" | "tasks">): ReactElement {
  const t = useSchoolStrings();
  const language = useLanguage();
  const standingIn = useStanding(pupil);
  const solved = tasks.filter(({ lesson }) => pupil.solved.includes(lesson.id)).length;
  return (
    <span className="pupil-pips" role="img" aria-label={t("lessonsSolved", { solved, count: tasks.length })}>
      {tasks.map(({ lesson: { id, title } }) => (
        <i key={id} title={`${title[language]}: ${standingIn(id).text}`} {...standingIn(id).look} />
      ))}
    </span>
  );
}
