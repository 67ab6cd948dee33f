import "./lessons.css";
import "./worksheet.css";
import { type ReactElement, useState } from "react";
import { Link } from "react-router";
import type { Language } from "../../../base/language.ts";
import { translatedIfHouse } from "../../../tanks/house/strategies.ts";
import { printRule } from "../../../tanks/language/print.ts";
import type { Strategy } from "../../../tanks/language/strategy.ts";
import { Button, classes } from "../../ui/button.tsx";
import { Checkbox } from "../../ui/inputs.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { Prose } from "../../ui/prose.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { viewBoxOf } from "../board/ground.tsx";
import { Plan } from "../painter/field-plan.tsx";
import type { Task } from "./course.ts";
import { DueDate } from "./due-date.tsx";
import { GoalText } from "./goal-text.tsx";
import { useLessonStrings } from "./strings.ts";

/** With more, the sheet would not be one page. */
const MOST_RULES = 7;
const LONGEST_RULE = 110;
/** Beyond this, the print is made smaller to leave room for writing. */
const ROOMY_LETTERS = 1500;

const inOneLine = (text: string): string => text.replace(/\s+/g, " ");

function linesOf({ rules }: Strategy, language: Language): string[] {
  return rules.slice(0, MOST_RULES).map((rule, index) => {
    const line = printRule(rule, language);
    return `${index + 1}. ${line.length > LONGEST_RULE ? `${line.slice(0, LONGEST_RULE)}…` : line}`;
  });
}

/** A lesson on one sheet of paper. The lines to write on take whatever room is left. */
export function Worksheet({ lesson, due, back }: Task & { readonly back: string }): ReactElement {
  const t = useLessonStrings();
  const language = useLanguage();
  const { title, brief, hints, field, opponent, starter } = lesson;
  usePageTitle(title[language]);
  const [hasHints, setHasHints] = useState(false);
  const rules = [starter, opponent.strategy].flatMap((strategy) => linesOf(strategy, language));
  const load = [...[brief, ...(hasHints ? hints : [])].map((text) => text[language]), ...rules].join().length;
  return (
    <div className="page stack worksheet-page">
      <div className="row not-printed">
        <Button look="primary" icon="print" onClick={() => print()}>
          {t("print")}
        </Button>
        <Link className="button" to={back}>
          {t("back")}
        </Link>
        {hints.length > 0 && (
          <Checkbox checked={hasHints} onChange={setHasHints}>
            {t("withHints")}
          </Checkbox>
        )}
      </div>
      <article className={classes("worksheet", load > ROOMY_LETTERS && "dense")}>
        <p className="worksheet-name">
          <span>{t("name")}</span> <span>{t("date")}</span>
        </p>
        <header>
          <h1>{title[language]}</h1>
          {due && <DueDate due={due} isDone />}
        </header>
        <p>
          <Prose text={inOneLine(brief[language])} />
        </p>
        <div className="worksheet-goal">
          <GoalText terms={lesson} />
        </div>
        <div className="worksheet-setting">
          <figure>
            <svg className="battlefield" viewBox={viewBoxOf(field)} role="img" aria-label={t("plan")}>
              <Plan rows={field.rows} />
            </svg>
            <figcaption>
              {(lesson.tanks ?? 2) === 2 && t("zones")} {field.tide && t("tide", { ...field.tide })}
            </figcaption>
          </figure>
          <div>
            <Rules title={t("starter")} strategy={starter} />
            <Rules
              title={t("opponent", { name: opponent.title[language] })}
              strategy={translatedIfHouse(opponent.strategy, language)}
            />
          </div>
        </div>
        <section className="worksheet-lines">
          <h2>{t("yourRules")}</h2>
        </section>
        <section className="worksheet-lines short">
          <h2>{t("whyItWorks")}</h2>
        </section>
        {hasHints && (
          <p className="worksheet-hints">
            <b>{t("hint")}:</b> <Prose text={hints.map((hint) => inOneLine(hint[language])).join(" · ")} />
          </p>
        )}
      </article>
    </div>
  );
}

function Rules({ title, strategy }: { readonly title: string; readonly strategy: Strategy }): ReactElement {
  const t = useLessonStrings();
  const language = useLanguage();
  const lines = linesOf(strategy, language);
  const more = strategy.rules.length - lines.length;
  return (
    <>
      <h2>{title}</h2>
      <pre>{[...lines, ...(more > 0 ? [t("moreRules", { count: more })] : [])].join("\n") || t("noRules")}</pre>
    </>
  );
}
