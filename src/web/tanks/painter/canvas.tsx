import type { ReactNode } from "react";
import { type KeyboardEvent, type PointerEvent, type ReactElement, useId, useRef, useState } from "react";
import type { Square } from "../../../tanks/field/field.ts";
import { Narration } from "../../ui/notice.tsx";
import { viewBoxOf } from "../board/ground.tsx";
import { CELL } from "../board/tank-art.tsx";
import { useMarkName } from "./brushes.tsx";
import { Plan } from "./field-plan.tsx";
import { lineTo, mirrorImagesOf, painted, type Symmetry } from "./painting.ts";
import { GROUND, sizeOf, WALL } from "./sketch.ts";
import { usePainterStrings } from "./strings.ts";

const ARROWS: Readonly<Record<string, Square>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface CanvasProps {
  readonly rows: readonly string[];
  /** Undefined while a finger should scroll, and not paint. */
  readonly brush: string | undefined;
  readonly symmetry: Symmetry;
  readonly faultAt: Square | undefined;
  /** Drawn over the ground. */
  readonly children?: ReactNode;
  /** Called once for a whole stroke, which is therefore one step to undo. */
  readonly onPaint: (rows: readonly string[]) => void;
}

interface Stroke {
  readonly pointer: number;
  readonly mark: string;
  readonly last: Square;
  readonly rows: readonly string[];
}

export function Canvas({ rows, brush, symmetry, faultAt, children, onPaint }: CanvasProps): ReactElement {
  const t = usePainterStrings();
  const markName = useMarkName();
  const helpId = useId();
  const svg = useRef<SVGSVGElement>(null);
  const ring = useRef<SVGRectElement>(null);
  // Pointer events outrun rendering, so the stroke lives in a ref, and `wet` is what is drawn of it.
  const stroke = useRef<Stroke>(undefined);
  const [wet, setWet] = useState<readonly string[]>();
  const [place, setPlace] = useState<Square>({ x: 0, y: 0 });
  const [told, setTold] = useState("");
  const { width, height } = sizeOf(rows);
  const within = ({ x, y }: Square): Square => ({
    x: Math.max(0, Math.min(width - 1, x)),
    y: Math.max(0, Math.min(height - 1, y)),
  });
  const cursor = within(place);

  const squareUnder = ({ clientX, clientY }: PointerEvent): Square => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return { x: Math.floor(x / CELL), y: Math.floor(y / CELL) };
  };
  const begin = (event: PointerEvent): void => {
    const square = squareUnder(event);
    if (!brush || stroke.current || rows[square.y]?.[square.x] === undefined) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const mark = event.button === 2 ? GROUND : brush;
    stroke.current = { pointer: event.pointerId, mark, last: square, rows: painted(rows, [square], mark, symmetry) };
    setWet(stroke.current.rows);
    setPlace(square);
  };
  const drag = (event: PointerEvent): void => {
    const square = within(squareUnder(event));
    if (square.x !== cursor.x || square.y !== cursor.y) setPlace(square);
    const old = stroke.current;
    const line = old?.pointer === event.pointerId ? lineTo(old.last, square) : [];
    if (!old || line.length === 0) return;
    stroke.current = { ...old, last: square, rows: painted(old.rows, line, old.mark, symmetry) };
    setWet(stroke.current.rows);
  };
  const finish = (event: PointerEvent): void => {
    if (stroke.current?.pointer !== event.pointerId) return;
    onPaint(stroke.current.rows);
    stroke.current = undefined;
    setWet(undefined);
  };

  const press = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    const mark = markOfKey(event, brush);
    if (event.ctrlKey || event.metaKey || event.altKey || (!step && !mark)) return;
    event.preventDefault();
    const square = step ? within({ x: cursor.x + step.x, y: cursor.y + step.y }) : cursor;
    const next = mark ? painted(rows, [cursor, square], mark, symmetry) : rows;
    if (mark) onPaint(next);
    setPlace(square);
    setTold(t("square", { ...square, mark: markName(next[square.y]?.[square.x] ?? GROUND) }));
    requestAnimationFrame(() => ring.current?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  };

  const box = ({ x, y }: Square): Record<string, number> => ({ x: x * CELL, y: y * CELL, width: CELL, height: CELL });
  const images = mirrorImagesOf(rows, { ...cursor, mark: WALL }, symmetry);
  return (
    <div
      className="painter-canvas"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the drawing is one control, worked with the arrow keys
      tabIndex={0}
      aria-label={t("canvas", { width, height })}
      aria-describedby={helpId}
      data-painting={brush !== undefined}
      onKeyDown={press}
      onPointerDown={begin}
      onPointerMove={drag}
      onPointerUp={finish}
      onPointerCancel={finish}
      onContextMenu={(event) => event.preventDefault()}
    >
      <svg ref={svg} className="battlefield" viewBox={viewBoxOf({ rows, width, height })} aria-hidden="true">
        <Plan rows={wet ?? rows} />
        {!wet && children}
        <g className="painter-axes">
          {(symmetry === "across" || symmetry === "four") && <path d={`M${(width * CELL) / 2} 0v${height * CELL}`} />}
          {(symmetry === "down" || symmetry === "four") && <path d={`M0 ${(height * CELL) / 2}h${width * CELL}`} />}
          {symmetry === "turn" && <circle cx={(width * CELL) / 2} cy={(height * CELL) / 2} r="7" />}
        </g>
        {faultAt && !wet && <FaultRing square={faultAt} />}
        <g className="painter-cursor">
          {images.map((image) => (
            <rect key={`${image.x},${image.y},${images.indexOf(image)}`} className="mirror-image" {...box(image)} />
          ))}
          <rect ref={ring} {...box(cursor)} />
        </g>
      </svg>
      <span id={helpId} hidden>
        {t("keys")}
      </span>
      <Narration>{told}</Narration>
    </div>
  );
}

/** What a key paints, if anything. The signs are those of a field file. */
function markOfKey({ key, shiftKey }: KeyboardEvent, brush: string | undefined): string | undefined {
  if (/^[.#^1-8]$/.test(key)) return key;
  if (key === "Delete" || key === "Backspace") return GROUND;
  return key === " " || key === "Enter" || (shiftKey && key in ARROWS) ? brush : undefined;
}

function FaultRing({ square: { x, y } }: { readonly square: Square }): ReactElement {
  return (
    <g
      className="painter-fault"
      data-square={`${x},${y}`}
      transform={`translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})`}
    >
      <circle className="halo" r="25" />
      <circle r="25" />
      <circle className="badge" cx="18" cy="-18" r="9" />
      <path d="M18-23v5.5m0 4v.1" />
    </g>
  );
}
