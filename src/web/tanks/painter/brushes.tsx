import { type ReactElement, type ReactNode, useId } from "react";
import { MAX_TANKS } from "../../../tanks/field/settings.ts";
import { HIGH_GROUND } from "../../../tanks/field/tide.ts";
import { classes } from "../../ui/button.tsx";
import { playerColour } from "../../ui/emblem.tsx";
import { SYMMETRIES, type Symmetry } from "./painting.ts";
import { GROUND, WALL } from "./sketch.ts";
import { usePainterStrings } from "./strings.ts";

const ZONES = Array.from({ length: MAX_TANKS }, (_, index) => String(index + 1));

export function useMarkName(): (mark: string) => string {
  const t = usePainterStrings();
  const names: Readonly<Record<string, string>> = {
    [WALL]: t("wall"),
    [GROUND]: t("ground"),
    [HIGH_GROUND]: t("highGround"),
  };
  return (mark) => names[mark] ?? t("zone", { zone: mark });
}

interface PickerProps<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Brushes({
  value,
  onChange,
  zones = MAX_TANKS,
}: PickerProps<string> & { readonly zones?: number | undefined }): ReactElement {
  const t = usePainterStrings();
  const markName = useMarkName();
  const group = useId();
  const tile = (mark: string): Omit<TileProps, "children"> => ({
    group,
    label: markName(mark),
    checked: mark === value,
    onPick: () => onChange(mark),
  });
  return (
    <fieldset>
      <legend className="caption">{t("brush")}</legend>
      <div className="painter-tiles painter-brushes">
        <Tile {...tile(WALL)} showsLabel>
          <rect className="wall" x="2" y="2" width="20" height="20" />
          <path className="wall-mortar" d="M2 8.7h20M2 15.3h20M12 2v6.7M7 8.7v6.6M17 8.7v6.6M12 15.3V22" />
        </Tile>
        <Tile {...tile(GROUND)} showsLabel>
          <rect x="2" y="2" width="20" height="20" fill="#eee2b8" stroke="var(--print-ink)" strokeDasharray="2.5" />
          <path className="field-grass" d="M10 17l-2.5-6M12 17V8M14 17l2.5-6" strokeWidth="1.5" />
        </Tile>
        <Tile {...tile(HIGH_GROUND)} showsLabel>
          <rect x="2" y="2" width="20" height="20" fill="#8a6844" stroke="var(--print-ink)" />
          <path d="M2.5 2.5h19V17h-19z" fill="#7fae4f" />
          <path d="M10 14V5l7 2.5-7 2.5" fill="var(--print-gold)" stroke="var(--print-ink)" />
        </Tile>
        {ZONES.slice(0, zones).map((zone, index) => (
          <Tile key={zone} {...tile(zone)}>
            <rect x="1" y="1" width="22" height="22" rx="3" fill="var(--print-paper)" />
            <rect x="1" y="1" width="22" height="22" rx="3" fill={playerColour(index)} opacity=".6" />
            <text x="12" y="17">
              {zone}
            </text>
          </Tile>
        ))}
      </div>
    </fieldset>
  );
}

/** A corner piece, and where each symmetry repeats it. */
const CORNER = "M-9-9h7v3h-4v4h-3z";
const FLIPS: Readonly<Record<Symmetry, readonly string[]>> = {
  none: [],
  turn: ["-1 -1"],
  across: ["-1 1"],
  down: ["1 -1"],
  four: ["-1 1", "1 -1", "-1 -1"],
};

export function Symmetries({ value, onChange }: PickerProps<Symmetry>): ReactElement {
  const t = usePainterStrings();
  const group = useId();
  return (
    <fieldset>
      <legend className="caption">
        {t("symmetry")}
        <span aria-hidden="true">: {t(value)}</span>
      </legend>
      <div className="painter-tiles painter-symmetries">
        {SYMMETRIES.map((each) => (
          <Tile key={each} group={group} label={t(each)} checked={each === value} onPick={() => onChange(each)}>
            <g transform="translate(12 12)" fill="currentcolor">
              <rect x="-11.5" y="-11.5" width="23" height="23" rx="2" fill="none" stroke="currentcolor" opacity=".4" />
              <path d={CORNER} />
              {FLIPS[each].map((flip) => (
                <path key={flip} d={CORNER} transform={`scale(${flip})`} fill="var(--red)" />
              ))}
            </g>
          </Tile>
        ))}
      </div>
    </fieldset>
  );
}

interface TileProps {
  readonly group: string;
  readonly label: string;
  readonly showsLabel?: boolean;
  readonly checked: boolean;
  readonly onPick: () => void;
  /** A drawing 24 units square. */
  readonly children: ReactNode;
}

function Tile({ group, label, showsLabel, checked, onPick, children }: TileProps): ReactElement {
  return (
    <label title={label} className={classes(showsLabel && "named", checked && "chosen")}>
      <input type="radio" name={group} checked={checked} onChange={onPick} />
      <svg viewBox="0 0 24 24" aria-hidden="true">
        {children}
      </svg>
      <span className={showsLabel ? undefined : "visually-hidden"}>{label}</span>
    </label>
  );
}
