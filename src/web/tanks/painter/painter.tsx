import "./painter.css";
import { type ReactElement, useMemo, useState } from "react";
import { MAX_SIDE, MIN_SIDE } from "../../../tanks/field/field.ts";
import { Flood, hasTide, type Tide } from "../../../tanks/field/tide.ts";
import { Select } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { Water } from "../board/water.tsx";
import { Brushes, Symmetries } from "./brushes.tsx";
import { resized, type Symmetry } from "./painting.ts";
import { type Review, type Sketch, sizeOf, WALL } from "./sketch.ts";
import { usePainterStrings } from "./strings.ts";
import { TideControls, turnAfter } from "./tide-controls.tsx";
import { ZoomBox } from "./zoom-box.tsx";

interface Painting {
  readonly sketch: Sketch;
  readonly review: Pick<Review, "groundFault" | "faultAt">;
  /** How many start zones have a brush; by default, all. */
  readonly zones?: number;
  readonly onPaint: (rows: readonly string[]) => void;
  readonly onTide: (tide: Tide) => void;
}

/** A field to paint on and its tools, for a page to lay out. */
export function usePainter({
  sketch,
  review,
  zones,
  onPaint,
  onTide,
}: Painting): Record<"drawing" | "tools", ReactElement> {
  const t = usePainterStrings();
  const language = useLanguage();
  const [brush, setBrush] = useState(WALL);
  const [symmetry, setSymmetry] = useState<Symmetry>("none");
  const [rises, setRises] = useState(0);
  const flood = useMemo(() => new Flood(sketch), [sketch]);
  const { rows, tide } = sketch;
  const drawing = (
    <>
      <ZoomBox {...{ rows, brush, symmetry, onPaint }} faultAt={review.faultAt}>
        {rises > 0 && hasTide(sketch) && <Water rows={rows} flood={flood} turn={turnAfter(flood, rises)} />}
      </ZoomBox>
      <div className="painter-under-zoom-box">
        {review.groundFault ? (
          <Notice tone="error">{t("unplayable", { cause: review.groundFault.text[language] })}</Notice>
        ) : (
          <p className="small soft">
            {t("drag")} <span className="painter-key-help">{t("keys")}</span>
          </p>
        )}
      </div>
    </>
  );
  const tools = (
    <>
      <Brushes value={brush} zones={zones} onChange={setBrush} />
      <Symmetries value={symmetry} onChange={setSymmetry} />
      {hasTide(sketch) && <TideControls {...{ tide, flood, rises }} onChange={onTide} onPreview={setRises} />}
    </>
  );
  return { drawing, tools };
}

const SIDES = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, index) => ({
  value: MIN_SIDE + index,
  label: String(MIN_SIDE + index),
}));

export function SizeSelects({ rows, onPaint }: Pick<Sketch, "rows"> & Pick<Painting, "onPaint">): ReactElement {
  const t = usePainterStrings();
  const { width, height } = sizeOf(rows);
  return (
    <>
      <Select
        label={t("width")}
        value={width}
        choices={SIDES}
        onChange={(side) => onPaint(resized(rows, side, height))}
      />
      <Select
        label={t("height")}
        value={height}
        choices={SIDES}
        onChange={(side) => onPaint(resized(rows, width, side))}
      />
    </>
  );
}
