import type { ReactElement } from "react";
import { Link } from "react-router";
import { MELEE_FROM_LEVEL } from "../../api/limits.ts";
import { figuresAt, MAX_LEVEL } from "../../tanks/field/figures.ts";
import { hasTide } from "../../tanks/field/tide.ts";
import { ladderChoices, newServerFields } from "../../tanks/house/fields.ts";
import { Notice } from "../ui/notice.tsx";
import { Prose } from "../ui/prose.tsx";
import { defineStrings } from "../ui/strings.ts";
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
  if (level === 1 || level > MAX_LEVEL) return null;
  const meetsTide = (at: number): boolean =>
    ladderChoices(published ?? newServerFields(), at, 2).some(({ field }) => hasTide(field));
  const [now, before] = [figuresAt(level), figuresAt(level - 1)];
  const isNew = {
    water: meetsTide(level) && !meetsTide(level - 1),
    range: now.range > before.range,
    stride: now.stride > before.stride,
    melee: level === MELEE_FROM_LEVEL,
  };
  const news = (["water", "range", "stride", "melee"] as const).filter((lesson) => isNew[lesson]);
  if (news.length === 0) return null;
  return (
    <Notice>
      <b>{t(isAhead ? "ahead" : "title", { level })}</b>
      {news.map((lesson) => (
        <p key={lesson} className="small">
          <Prose text={t(lesson, { ...now })} /> <Link to={`/tanks/lessons/${lesson}`}>{t("lesson")}</Link>
        </p>
      ))}
    </Notice>
  );
}
