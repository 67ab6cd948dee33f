import { Fragment, type ReactElement } from "react";
import { DEFAULT_SETTINGS } from "../../../tanks/field/settings.ts";
import type { Terms } from "../../../tanks/lessons/lesson.ts";
import { wordLabel, wordsIn } from "../../../tanks/lessons/words.ts";
import { useLanguage } from "../../ui/strings.ts";
import { useLessonStrings } from "./strings.ts";

export function GoalText({ terms: { goal, settings, level = 1, tanks = 2 } }: { readonly terms: Terms }): ReactElement {
  const t = useLessonStrings();
  const language = useLanguage();
  const { kind, percent, byTurn, mostRules, words } = goal;
  const { turns = DEFAULT_SETTINGS.turns } = settings ?? {};
  const sentences = [
    t(`${kind}${percent === 100 ? "All" : "Some"}`, { percent }),
    byTurn && t("byTurn", { turn: byTurn }),
    turns < (byTurn ?? DEFAULT_SETTINGS.turns) && t("lasts", { count: turns }),
    level > 1 && t("atLevel", { level }),
    tanks > 2 && t("amongTanks", { count: tanks - 1 }),
    mostRules && t("mostRules", { count: mostRules }),
  ];
  return (
    <>
      <p>
        <b>{t("goal")}:</b> {sentences.filter(Boolean).join(" ")}
      </p>
      {words && (
        <p className="small goal-words">
          {t("onlyWords")}
          {wordsIn(words).map((word) => (
            <Fragment key={word.spelling.en}>
              {" "}
              <code>{wordLabel(word, language)}</code>
            </Fragment>
          ))}
        </p>
      )}
    </>
  );
}
