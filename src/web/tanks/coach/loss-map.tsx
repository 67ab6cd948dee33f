import "../board/board.css";
import type { ReactElement } from "react";
import { FATES, type Fate, type SquareLosses } from "../../../tanks/coach/losses.ts";
import type { MatchupBattle } from "../../../tanks/duel/matchup.ts";
import type { Field } from "../../../tanks/field/field.ts";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import { FRAME, Ground, viewBoxOf } from "../board/ground.tsx";
import { CELL } from "../board/tank-art.tsx";
import { wholePercent } from "../whole-percent.ts";
import { useCoachStrings } from "./strings.ts";

interface LossMapProps {
  readonly field: Field;
  readonly squares: readonly SquareLosses[];
  /** The ways of losing that count. */
  readonly fates: readonly Fate[];
  readonly onWatch: (battle: MatchupBattle) => void;
}

/** The field, with a button on each start square: the darker, the more often it is lost, and a stripe tells how. */
export function LossMap({ field, squares, fates, onWatch }: LossMapProps): ReactElement {
  const t = useCoachStrings();
  const language = useLanguage();
  const [width, height] = [field.width * CELL + 2 * FRAME, field.height * CELL + 2 * FRAME];
  const along = (length: number, whole: number): string => `${(100 * length) / whole}%`;
  return (
    <div className="loss-map" style={{ maxWidth: `${(56 * width) / height}vh` }}>
      <svg className="battlefield" viewBox={viewBoxOf(field)} aria-hidden="true">
        <Ground field={field} />
      </svg>
      {squares.map(({ x, y, battles, lost, examples }) => {
        const count = fates.reduce((sum, fate) => sum + lost[fate], 0);
        const fate = fates.reduce((most, each) => (lost[each] > lost[most] ? each : most));
        const example = examples[fate];
        const label = t("square", { x, y, share: formatPercent(count / battles, language, 0), fate: t(fate) });
        const style = {
          left: along(FRAME + x * CELL, width),
          top: along(FRAME + y * CELL, height),
          width: along(CELL, width),
          height: along(CELL, height),
          background: example ? `hsl(9 78% ${92 - (32 * count) / battles}%)` : undefined,
          fontSize: `min(1rem, ${20 / field.width}rem, ${22 / field.height}vh)`,
        };
        return example ? (
          <button
            key={`${x},${y}`}
            type="button"
            aria-label={label}
            title={label}
            style={style}
            onClick={() => onWatch(example)}
          >
            {wholePercent(count, battles)}
            <span className="fate-stripe">
              {FATES.map(
                (each) => fates.includes(each) && <i key={each} className={each} style={{ flexGrow: lost[each] }} />,
              )}
            </span>
          </button>
        ) : (
          <span key={`${x},${y}`} style={style} aria-hidden="true">
            0
          </span>
        );
      })}
    </div>
  );
}
