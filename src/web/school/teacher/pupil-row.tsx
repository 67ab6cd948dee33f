import type { ReactElement } from "react";
import { Link } from "react-router";
import type { Pupil } from "../../../api/classes.ts";
import { HOUR, MINUTE } from "../../../api/limits.ts";
import { LESSONS } from "../../../tanks/lessons/lessons.ts";
import { Button, classes } from "../../ui/button.tsx";
import { formatMoment, useLanguage } from "../../ui/strings.ts";
import { useSchoolStrings } from "../strings.ts";

interface PupilRowProps {
  readonly pupil: Pupil;
  readonly warnings: readonly string[];
  readonly onNewCard: () => void;
  readonly onEdit: () => void;
}

const MOST_WARNINGS = 2;

export function PupilRow({ pupil, warnings, onNewCard, onEdit }: PupilRowProps): ReactElement {
  const t = useSchoolStrings();
  const language = useLanguage();
  const { id, realName: name, tankName, here, solved, latestLesson, activeAt } = pupil;
  const since = (moment: string): string => {
    const elapsed = Date.now() - Date.parse(moment);
    if (elapsed < MINUTE) return t("justNow");
    if (elapsed >= HOUR) return formatMoment(moment, language);
    return new Intl.RelativeTimeFormat(language, { style: "short" }).format(-Math.floor(elapsed / MINUTE), "minute");
  };
  return (
    <li className="pupil-row">
      <span
        className={classes("pupil-light", here && "here")}
        role="img"
        aria-label={t(here ? "isHere" : "isAway")}
        title={t(here ? "isHere" : "isAway")}
      />
      <span className="pupil-names">
        <Link to={`pupils/${id}`}>{name}</Link> <span className="small soft">{tankName}</span>
      </span>
      <span
        className="pupil-pips"
        role="img"
        aria-label={t("lessonsSolved", { solved: solved.length, count: LESSONS.length })}
      >
        {LESSONS.map((lesson) => (
          <i
            key={lesson.id}
            title={lesson.title[language]}
            className={solved.includes(lesson.id) ? "solved" : lesson.id === latestLesson?.lesson ? "open" : undefined}
          />
        ))}
      </span>
      <span className="pupil-since small soft">{activeAt ? since(activeAt) : t("never")}</span>
      <span className="pupil-tools">
        <Button look="quiet" size="compact" icon="again" label={t("newCardFor", { name })} onClick={onNewCard} />
        <Button look="quiet" size="compact" icon="edit" label={t("editPupil", { name })} onClick={onEdit} />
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
