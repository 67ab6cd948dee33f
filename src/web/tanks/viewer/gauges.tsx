import { type ReactElement, useMemo } from "react";
import { at } from "../../../base/errors.ts";
import { statesAfter } from "../../../tanks/battle/record.ts";
import { modeAfter } from "../../../tanks/battle/timeline.ts";
import { figuresAt } from "../../../tanks/field/figures.ts";
import { modesOf } from "../../../tanks/language/strategy.ts";
import { classes } from "../../ui/button.tsx";
import { Emblem, playerColour } from "../../ui/emblem.tsx";
import { ModeChip } from "../mode-chip.tsx";
import { useViewerStrings } from "./strings.ts";
import type { Playback } from "./use-playback.ts";

/** Life, bombs and ground for each tank. Choosing one shows its senses on the field. */
export function Gauges({ playback }: { readonly playback: Playback }): ReactElement {
  const t = useViewerStrings();
  const { battle, played, names, focus, isOver } = playback;
  const modes = useMemo(() => battle.tanks.map(({ strategy }) => (strategy ? modesOf(strategy) : [])), [battle]);
  const showsLevels = battle.tanks.some(({ level }) => level > 1);
  return (
    <ul className="gauges plain-list" aria-label={t("tanks")}>
      {statesAfter(battle, played).map(({ life, bombs, ground }, tank) => {
        const { level } = at(battle.tanks, tank);
        const fullLife = figuresAt(level).life;
        const mode = at(modes, tank).length > 1 && modeAfter(battle, tank, played);
        return (
          <li key={names[tank]}>
            <button
              type="button"
              className={classes("tank-gauge", life === 0 && "fallen")}
              aria-pressed={tank === focus}
              onClick={() => playback.setFocus(tank)}
            >
              <span className="gauge-name">
                <Emblem index={tank} />
                <bdi>{names[tank]}</bdi>
              </span>
              <span className="gauge-tags">
                {isOver && battle.tanks.length > 2
                  ? t("place", { place: at(battle.places, tank) })
                  : showsLevels && t("level", { level })}
                {mode && (
                  <>
                    <span className="visually-hidden">{t("inMode")}</span>
                    <ModeChip modes={at(modes, tank)} name={mode} />
                  </>
                )}
              </span>
              <span className="gauge-life">
                <span style={{ width: `${(100 * life) / fullLife}%`, background: playerColour(tank) }} />
              </span>
              <span className="gauge-figures figures">
                <span>
                  {t("life")} <b>{`${life}/${fullLife}`}</b>
                </span>
                <span>
                  {t("bombs")} <b>{bombs}</b>
                </span>
                <span>
                  {t("ground")} <b>{ground}</b>
                </span>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
