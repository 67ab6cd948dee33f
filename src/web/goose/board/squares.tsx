import { memo, type ReactElement } from "react";
import { type BySquare, type FullBoard, isClassic, lookOf } from "../../../goose/board.ts";
import { classes } from "../../ui/button.tsx";
import { Art, type ArtName } from "./art.tsx";
import { Jumps, stretchingJumps } from "./jumps.tsx";
import { Meadow, Pond } from "./scenery.tsx";
import { centreOf, type Spiral } from "./spiral.ts";
import { useBoardStrings } from "./strings.ts";

export interface Pickups {
  readonly strength: BySquare;
  readonly gold: BySquare;
}

interface SquaresProps extends Pickups {
  readonly board: FullBoard;
  readonly spiral: Spiral;
  /** By square, from 0 to 1: paints the squares as a heat map. */
  readonly heat?: readonly number[] | undefined;
}

interface Face {
  /** Names the square's colour. */
  readonly tint: string | undefined;
  readonly pictures: readonly { readonly art: ArtName; readonly label: string | undefined }[];
}

function faceOf({ board, strength, gold }: SquaresProps, square: number): Face {
  if (!isClassic(board)) {
    const pickups = [["strength", strength[square]] as const, ["gold", gold[square]] as const];
    const pictures = pickups.flatMap(([art, amount]) => (amount ? [{ art, label: `+${amount}` }] : []));
    return { tint: pictures.at(-1)?.art, pictures };
  }
  const look = lookOf(board, square);
  if (!look) return { tint: undefined, pictures: [] };
  const [target, turns] = [board.jumps[square], board.inns[square]];
  const label = target !== undefined ? `→${target}` : turns ? `−${turns}` : undefined;
  return { tint: look, pictures: [{ art: look, label }] };
}

/** The printed board: all but the pawns. */
export const Squares = memo(function Squares(props: SquaresProps): ReactElement {
  const t = useBoardStrings();
  const { board, spiral, heat } = props;
  const jumps = isClassic(board) ? stretchingJumps(board, spiral) : [];
  const headings = new Map(
    jumps.map(([from, to]) => [
      from,
      centreOf(spiral, to).y > centreOf(spiral, from).y ? ("down" as const) : ("up" as const),
    ]),
  );
  const squares = spiral.cells.map((cell, square) => ({ cell, square, face: faceOf(props, square) }));
  return (
    <g className={jumps.length > 0 ? "goose-crossed" : undefined}>
      <Meadow spiral={spiral} />
      {squares.map(({ cell, square, face }) => (
        <path
          key={square}
          d={cell.outline}
          className={classes("goose-square", square === 0 ? "start" : (face.tint ?? (square % 2 === 0 && "even")))}
          style={heat && square > 0 ? { fill: heatColour(heat[square] ?? 0) } : undefined}
        />
      ))}
      <Pond spiral={spiral} />
      <Jumps jumps={jumps} spiral={spiral} />
      {squares.map(({ cell, square, face }) => (
        <g key={square} transform={`translate(${cell.x} ${cell.y})`} data-square={square}>
          {square === 0 ? (
            <text className="goose-start-word" y="10">
              {t("start")} →
            </text>
          ) : (
            <SquareFace square={square} face={face} slant={cell.slant} stretches={headings.get(square)} />
          )}
        </g>
      ))}
    </g>
  );
});

export function heatColour(heat: number): string {
  return `hsl(${52 - 44 * heat} 92% ${95 - 37 * heat}%)`;
}

interface SquareFaceProps {
  readonly square: number;
  readonly face: Face;
  readonly slant: number;
  /** Which way its full-length snake or ladder leaves, if it has one. The label takes the other side. */
  readonly stretches: "up" | "down" | undefined;
}

/** On a slant the corners of a square lie above and below its middle, so the labels move there. */
function SquareFace({ square, face, slant, stretches }: SquareFaceProps): ReactElement {
  const { pictures } = face;
  const [first] = pictures;
  if (!first || stretches) {
    return (
      <>
        <text className="goose-number" y={stretches ? { up: 6, down: 16 }[stretches] : 12}>
          {square}
        </text>
        {first?.label && <Tag x={0} y={stretches === "down" ? -27 : 27} text={first.label} />}
      </>
    );
  }
  const pair = pictures.length > 1;
  return (
    <>
      {pictures.map(({ art, label }, index) => {
        const x = pair ? index * 42 - 21 : 3;
        return (
          <g key={art} data-art={art}>
            <Art name={art} transform={`translate(${x} ${label ? 1 : 5}) scale(${pair ? 0.5 : 0.78 - 0.06 * slant})`} />
            {label && <Tag x={pair ? x : 14 - 12 * slant} y={29 + 2 * slant} text={label} />}
          </g>
        );
      })}
      <text className="goose-number small" x={(square > 99 ? -18 : -24) + 16 * slant} y={-21 - 6 * slant}>
        {square}
      </text>
    </>
  );
}

function Tag({ x, y, text }: { readonly x: number; readonly y: number; readonly text: string }): ReactElement {
  const width = 12 + text.length * 12 + (text.startsWith("→") ? 6 : 0);
  return (
    <g className="goose-tag" transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y="-12" width={width} height="24" rx="12" />
      <text y="7.5">{text}</text>
    </g>
  );
}
