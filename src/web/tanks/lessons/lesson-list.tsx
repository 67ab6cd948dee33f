import "./lessons.css";
import type { ReactElement } from "react";
import { Fragment } from "react";
import { Link } from "react-router";
import { CHAPTERS, LESSONS } from "../../../tanks/lessons/lessons.ts";
import { classes } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useLanguage } from "../../ui/strings.ts";
import { FieldPicture } from "../board/field-picture.tsx";
import { useProgress } from "./progress.ts";
import { useLessonStrings } from "./strings.ts";

export default function LessonList(): ReactElement {
  const t = useLessonStrings();
  const language = useLanguage();
  usePageTitle(t("title"));
  const { attempts } = useProgress();
  const unsolved = LESSONS.filter(({ id }) => !attempts[id]?.solved);
  return (
    <div className="page stack">
      <div className="row spread">
        <h1>{t("title")}</h1>
        <b>{t("progress", { solved: LESSONS.length - unsolved.length, count: LESSONS.length })}</b>
      </div>
      <p className="soft">{t("intro")}</p>
      {CHAPTERS.map(({ title, lessons }) => (
        <Fragment key={title.en}>
          <h2>{title[language]}</h2>
          <ol className="lesson-list plain-list">
            {lessons.map((lesson) => (
              <li key={lesson.id}>
                <Link
                  className={classes("card", lesson === unsolved[0] && "is-next")}
                  to={`/tanks/lessons/${lesson.id}`}
                >
                  <FieldPicture field={lesson.field} tanks={2} />
                  <span className="row spread caption">
                    {t("lesson", { number: LESSONS.indexOf(lesson) + 1 })}
                    {!unsolved.includes(lesson) && (
                      <span className="lesson-solved">
                        <Icon name="check" /> {t("solved")}
                      </span>
                    )}
                  </span>
                  <h3>{lesson.title[language]}</h3>
                </Link>
              </li>
            ))}
          </ol>
        </Fragment>
      ))}
    </div>
  );
}
