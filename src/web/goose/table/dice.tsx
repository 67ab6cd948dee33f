import "./dice.css";
import type { CSSProperties, ReactElement } from "react";
import { classes } from "../../ui/button.tsx";

export const FACES = [1, 2, 3, 4, 5, 6] as const;

/** Cells of a three-by-three grid, by face. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]] as const;

/** How the cube turns to show each face, in degrees about x and y. Opposite faces add up to seven. */
const TURNS = [
  [0, 0],
  [0, 0],
  [0, -90],
  [-90, 0],
  [90, 0],
  [0, 90],
  [0, 180],
] as const;

export function DieFace({ face, style }: { readonly face: number; readonly style?: CSSProperties }): ReactElement {
  return (
    <svg className="goose-face" viewBox="0 0 100 100" aria-hidden="true" style={style}>
      <Pips face={face} />
    </svg>
  );
}

/** For use inside an SVG, on a square of side 100. */
export function Pips({ face }: { readonly face: number }): ReactElement {
  return (
    <g>
      {PIPS[face]?.map((pip) => (
        <circle
          key={pip}
          cx={26 + (pip % 3) * 24}
          cy={26 + Math.floor(pip / 3) * 24}
          r={face === 1 ? 13 : 9}
          fill={face === 1 ? "var(--player-0)" : "var(--print-ink)"}
        />
      ))}
    </g>
  );
}

interface DiceProps {
  readonly faces: readonly number[];
  /** With a choice, the face that counts. */
  readonly kept?: number | undefined;
  /** How long they tumble, in milliseconds; 0 when they lie still. */
  readonly tumble: number;
}

/** Only a picture: the narration says what was thrown. */
export function Dice({ faces, kept, tumble }: DiceProps): ReactElement {
  const isLeft = (face: number): boolean => tumble === 0 && kept !== undefined && face !== kept;
  return (
    <div className="goose-dice" aria-hidden="true">
      {faces.slice(0, 1).map((face) => (
        <Cube key="first" face={face} tumble={tumble} spin={1} isLeft={isLeft(face)} />
      ))}
      {faces.slice(1).map((face) => (
        <Cube key="second" face={face} tumble={tumble} spin={-1} isLeft={isLeft(face)} />
      ))}
    </div>
  );
}

function Cube({
  face,
  tumble,
  spin,
  isLeft,
}: {
  face: number;
  tumble: number;
  spin: number;
  isLeft: boolean;
}): ReactElement {
  const [x, y] = TURNS[face] ?? [0, 0];
  const style = { "--x": `${x}deg`, "--y": `${y}deg`, "--spin": spin, "--tumble": `${tumble}ms` } as CSSProperties;
  return (
    <div className={classes("goose-die", isLeft && "left")} style={style}>
      <div className={classes("goose-cube", tumble > 0 && "tumbling")}>
        {FACES.map((side) => {
          const transform = `rotateY(${-TURNS[side][1]}deg) rotateX(${-TURNS[side][0]}deg) translateZ(0.5em)`;
          return <DieFace key={side} face={side} style={{ transform }} />;
        })}
      </div>
    </div>
  );
}
