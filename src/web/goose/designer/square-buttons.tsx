import { type KeyboardEvent, type ReactElement, useState } from "react";
import { type FullBoard, isClassic, lookOf } from "../../../goose/board.ts";
import { LOOK_NAMES } from "../../../goose/narration.ts";
import { classes } from "../../ui/button.tsx";
import { formatNumber, useLanguage } from "../../ui/strings.ts";
import type { Spiral } from "../board/spiral.ts";
import { useDesignerStrings } from "./strings.ts";

interface SquareButtonsProps {
  readonly spiral: Spiral;
  readonly board: FullBoard;
  /** The start of a jump that still needs its target. */
  readonly marked: number | undefined;
  /** By square, the stops per game, while the heat map is on. */
  readonly stops: readonly number[] | undefined;
  readonly onPick: (square: number) => void;
}

const STRIDES: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** A button over every square. They are one stop for the Tab key, and the arrows walk the track. */
export function SquareButtons({ spiral, board, marked, stops, onPick }: SquareButtonsProps): ReactElement {
  const t = useDesignerStrings();
  const language = useLanguage();
  const [focused, setFocused] = useState(1);
  const { x, y } = spiral.clearing;
  const outlines = [...spiral.cells.map((cell) => cell.outline), `M${x - 90} ${y}a90 90 0 1 0 180 0a90 90 0 1 0-180 0`];

  const contents = (square: number): (string | number | undefined | false)[] => {
    if (square === 0 || square === board.squares) return [t(square === 0 ? "theStart" : "theFinish")];
    if (!isClassic(board)) {
      const [gold, strength] = [board.gold[square], board.strength[square]];
      return [gold && `${t("gold")} ${gold}`, strength && `${t("strength")} ${strength}`];
    }
    const [look, to, turns] = [lookOf(board, square), board.jumps[square], board.inns[square]];
    return [
      look && LOOK_NAMES[look][language],
      to !== undefined && t("leadsTo", { square: to }),
      turns && t("missTurns", { count: turns }),
      board.traps.includes(square) && t("trap"),
    ];
  };
  const labelOf = (square: number): string => {
    const busy = stops && t("stopsPerGame", { stops: formatNumber(stops[square] ?? 0, language, 2) });
    return [t("square", { square }), ...contents(square), busy].filter(Boolean).join(", ");
  };
  const onKey = (event: KeyboardEvent<SVGElement>, square: number): void => {
    const stride = STRIDES[event.key];
    if (event.key === "Enter" || event.key === " ") onPick(square);
    else if (stride) {
      const next = event.currentTarget.parentElement?.children[Math.max(0, Math.min(board.squares, square + stride))];
      if (next instanceof SVGElement) next.focus();
    } else return;
    event.preventDefault();
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot hold shapes
    <svg
      className="goose-square-buttons"
      viewBox={`0 0 ${spiral.width} ${spiral.height}`}
      role="group"
      aria-label={t("squaresHelp")}
    >
      {[...outlines.entries()].map(([square, outline]) => (
        // biome-ignore lint/a11y/useSemanticElements: a button cannot take the shape of a bend
        <path
          key={square}
          d={outline}
          className={classes(square === marked && "marked")}
          role="button"
          tabIndex={square === Math.min(focused, board.squares) ? 0 : -1}
          onFocus={() => setFocused(square)}
          onClick={() => onPick(square)}
          onKeyDown={(event) => onKey(event, square)}
        >
          <title>{labelOf(square)}</title>
        </path>
      ))}
    </svg>
  );
}
