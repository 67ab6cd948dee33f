import "./board.css";
import {
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { type FullBoard, isClassic } from "../../../goose/board.ts";
import { hasGold, hasStrength, type Level } from "../../../goose/level.ts";
import { classes } from "../../ui/button.tsx";
import { type Motion, Pawns, type Piece } from "./pawns.tsx";
import { centreOf, type Spiral, spiralOf } from "./spiral.ts";
import { type Pickups, Squares } from "./squares.tsx";

export interface BoardViewProps {
  readonly board: FullBoard;
  readonly pickups: Pickups;
  /** What a screen reader says of the picture. */
  readonly label: string;
  readonly pieces?: readonly Piece[];
  readonly motion?: Motion | undefined;
  readonly heat?: readonly number[] | undefined;
  /** Width over height. If left out, the spiral follows the shape of the space that it is given. */
  readonly aspect?: number;
  /** The square to enlarge the board around. If left out, the whole board shows. */
  readonly closeUp?: number | undefined;
  /** Controls to lay over the squares. */
  readonly overlay?: (spiral: Spiral) => ReactNode;
}

/** Draws a board and its pawns, filling its parent. It knows no rules. */
export function BoardView(props: BoardViewProps): ReactElement {
  const { board, pickups, label, pieces = [], motion, heat, closeUp, overlay } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [measured, setMeasured] = useState<number>();
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const measure = (): void => {
      const shape = element.clientWidth / element.clientHeight;
      // In steps, so that a few pixels more or less do not lay the track anew.
      if (shape > 0) setMeasured(Math.round(Math.min(2.4, Math.max(0.5, shape)) * 20) / 20);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const aspect = props.aspect ?? measured;
  const spiral = useMemo(() => aspect && spiralOf(board.squares, aspect), [board.squares, aspect]);
  const aim = spiral && closeUp !== undefined ? aimAt(spiral, closeUp) : undefined;
  const isStartTaken = pieces.some(({ square }) => square === 0);
  return (
    <div className={classes("goose-board", aim && "close-up", isStartTaken && "start-taken")} style={aim} ref={frame}>
      {spiral ? (
        <>
          <svg viewBox={`0 0 ${spiral.width} ${spiral.height}`} role="img" aria-label={label}>
            <Squares board={board} spiral={spiral} strength={pickups.strength} gold={pickups.gold} heat={heat} />
          </svg>
          {/* A layer apart, so that a hop does not repaint the whole board. */}
          <svg className="goose-pieces" viewBox={`0 0 ${spiral.width} ${spiral.height}`} aria-hidden="true">
            <Pawns spiral={spiral} pieces={pieces} motion={motion} />
          </svg>
          {overlay?.(spiral)}
        </>
      ) : null}
    </div>
  );
}

/** What the style sheet needs to bring a square to the middle. */
function aimAt(spiral: Spiral, square: number): CSSProperties {
  const { x, y } = centreOf(spiral, square);
  return { "--x": `${(100 * x) / spiral.width}%`, "--y": `${(100 * y) / spiral.height}%` } as CSSProperties;
}

const NOTHING = {};

/** What lies on a board before the first throw. */
export function pickupsAtStart(level: Level, board: FullBoard): Pickups {
  if (isClassic(board)) return { strength: NOTHING, gold: NOTHING };
  return { strength: hasStrength(level) ? board.strength : NOTHING, gold: hasGold(level) ? board.gold : NOTHING };
}
