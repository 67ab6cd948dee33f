import type { ReactElement } from "react";
import { DEFAULT_TIDE, type Flood, TIDE_LIMITS, type Tide } from "../../../tanks/field/tide.ts";
import { NumberInput } from "../../ui/number-input.tsx";
import { usePainterStrings } from "./strings.ts";

interface TideControlsProps {
  readonly tide: Tide | undefined;
  readonly flood: Flood;
  /** How many times the water has risen in the preview. */
  readonly rises: number;
  readonly onChange: (tide: Tide) => void;
  readonly onPreview: (rises: number) => void;
}

export const turnAfter = (flood: Flood, rises: number): number =>
  rises === 0 ? 0 : flood.turnOf(Math.max(0, flood.deepest + 1 - rises));

/** The tide's timing, and a slider that floods the drawing. */
export function TideControls({
  tide = DEFAULT_TIDE,
  flood,
  rises,
  onChange,
  onPreview,
}: TideControlsProps): ReactElement {
  const t = usePainterStrings();
  const shown = rises === 0 ? t("stillDry") : t("floodAt", { turn: turnAfter(flood, rises) });
  return (
    <div className="painter-tide">
      {(["after", "every"] as const).map((key) => (
        <NumberInput
          key={key}
          label={t(key)}
          {...TIDE_LIMITS[key]}
          value={tide[key]}
          onChange={(turns) => onChange({ ...tide, [key]: turns })}
        />
      ))}
      <label>
        <span className="caption">
          {t("preview")} <span aria-hidden="true">{shown}</span>
        </span>
        <input
          type="range"
          min={0}
          max={flood.deepest + 1}
          value={rises}
          aria-valuetext={shown}
          onChange={(event) => onPreview(event.target.valueAsNumber)}
        />
      </label>
    </div>
  );
}
