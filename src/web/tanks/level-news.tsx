import type { ReactElement } from "react";
import { Link } from "react-router";
import { figuresAt } from "../../tanks/field/figures.ts";
import { newServerFields } from "../../tanks/house/fields.ts";
import { Notice } from "../ui/notice.tsx";
import { Prose } from "../ui/prose.tsx";
import { defineStrings } from "../ui/strings.ts";
import { newAtLevel } from "./new-at-level.ts";
import { useStrategies } from "./strategies/browser.ts";

/** By the id of the lesson that teaches each. */
const useNewsStrings = defineStrings("level-news", {
  title: { en: "New at level {{level}}", it: "Novità del livello {{level}}" },
  ahead: { en: "Coming at level {{level}}", it: "In arrivo al livello {{level}}" },
  water: {
    en: "The tide: low ground floods, and water sinks a tank in three turns. Rules can ask if the `field has tide`, and `climb`.",
    it: "La marea: il terreno basso viene sommerso, e l'acqua affonda un carro in tre turni. Le regole possono chiedere se `il campo ha la marea`, e usare `sali`.",
  },
  range: {
    en: "Shots reach {{range}} squares, the enemy's too. Rules can ask for `my range`.",
    it: "I colpi arrivano a {{range}} caselle, anche quelli del nemico. Le regole possono chiedere `mia gittata`.",
  },
  stride: {
    en: "`move` drives {{stride}} squares, and `step` still one.",
    it: "`vai` avanza di {{stride}} caselle, e `fai un passo` sempre di una.",
  },
  melee: {
    en: "You can fight ranked melees of four. Rules can count the `enemies`.",
    it: "Puoi combattere mischie classificate a quattro. Le regole possono contare i `nemici`.",
  },
  lesson: { en: "Take the lesson", it: "Vai alla lezione" },
});

/** What a level brings that the one below lacked, if anything, each with its lesson. `isAhead` if it is not reached yet. */
export function LevelNews({
  level,
  isAhead,
}: {
  readonly level: number;
  readonly isAhead?: boolean;
}): ReactElement | null {
  const t = useNewsStrings();
  const published = useStrategies().useLadder()?.fields;
  const news = newAtLevel(level, published ?? newServerFields());
  if (news.length === 0) return null;
  return (
    <Notice>
      <b>{t(isAhead ? "ahead" : "title", { level })}</b>
      {news.map((lesson) => (
        <p key={lesson} className="small">
          <Prose text={t(lesson, { ...figuresAt(level) })} /> <Link to={`/tanks/lessons/${lesson}`}>{t("lesson")}</Link>
        </p>
      ))}
    </Notice>
  );
}
