import type { ReactElement } from "react";
import { Link } from "react-router";
import type { BattleSummary, BattleTank } from "../../../api/ladder.ts";
import { at } from "../../../base/errors.ts";
import { listOf } from "../../../base/language.ts";
import { Icon } from "../../ui/icon.tsx";
import { formatMoment, useLanguage } from "../../ui/strings.ts";
import { useTankName } from "./names.ts";
import { useLadderStrings } from "./strings.ts";

export function LevelMove({ tank: { level, levelChange } }: { readonly tank: BattleTank }): ReactElement {
  const t = useLadderStrings();
  return (
    <>{levelChange === 0 ? t("levelStays", { level }) : t("levelMove", { from: level, to: level + levelChange })}</>
  );
}

/** Battles from the side of the tank called `name`, each a link to its replay. */
export function BattleList({
  battles,
  name,
}: {
  readonly battles: readonly BattleSummary[];
  readonly name: string;
}): ReactElement {
  const t = useLadderStrings();
  const language = useLanguage();
  const nameOf = useTankName();
  if (battles.length === 0) return <p className="soft">{t("noBattles")}</p>;
  return (
    <ul className="plain-list arena-rows">
      {battles.map(({ id, tanks, ranked, playedAt }) => {
        const own = tanks.find((tank) => tank.name === name) ?? at(tanks, 0);
        const others = tanks.filter((tank) => tank !== own).map(nameOf);
        return (
          <li key={id}>
            <Link className="battle-row" to={`/arena/battles/${id}`} state={{ isKnown: true }}>
              <span className={`arena-tag ${own.outcome}`}>{t(own.outcome)}</span>
              <span>
                <b>{t("against", { names: listOf(others, "and", language) })}</b>
                <span className="small soft">
                  {ranked ? <LevelMove tank={own} /> : t("friendly")} · {formatMoment(playedAt, language)}
                </span>
              </span>
              <Icon name="play" />
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
