import "./board.css";
import { type CSSProperties, type ReactElement, useMemo } from "react";
import { at } from "../../../base/errors.ts";
import type { Battle, Step, TankState } from "../../../tanks/battle/record.ts";
import { statesAfter } from "../../../tanks/battle/record.ts";
import { HEADINGS } from "../../../tanks/field/directions.ts";
import { figuresAt } from "../../../tanks/field/figures.ts";
import { Flood } from "../../../tanks/field/tide.ts";
import { classes } from "../../ui/button.tsx";
import { playerColour } from "../../ui/emblem.tsx";
import { Splashes, StepEffect } from "./effects.tsx";
import { Ground, viewBoxOf } from "./ground.tsx";
import { type Sight, SightOverlays } from "./overlays.tsx";
import { BombArt, CELL, centreOf, SunkenArt, TankArt, WreckArt } from "./tank-art.tsx";
import { trailsOf } from "./trails.ts";
import { Water } from "./water.tsx";

interface BattlefieldProps {
  readonly battle: Battle;
  /** How many steps have been played. */
  readonly played: number;
  /** How long the last step takes to be seen; 0 after a jump. */
  readonly stepMs: number;
  readonly label: string;
  readonly sight?: Sight | undefined;
  /** Outlines where the last tank to act stood as it chose. */
  readonly showChoice?: boolean;
  /** A step that might have been, in the place of the last. */
  readonly ghost?: Step | undefined;
}

/** Degrees that a wet tank rocks by, with each step. */
const ROLL = 7;

const placeAt = ({ x, y }: { x: number; y: number }): string => `translate(${centreOf(x)}px, ${centreOf(y)}px)`;

/** Draws a moment of a battle. It knows no rules: all that it shows is in the record. */
export function Battlefield(props: BattlefieldProps): ReactElement {
  const { battle, played, stepMs, label, sight, showChoice, ghost } = props;
  const trails = useMemo(() => trailsOf(battle), [battle]);
  const states = [...statesAfter(battle, played).entries()];
  const step = battle.steps[played - 1];
  const flood = useMemo(() => new Flood(battle.field), [battle.field]);
  const turn = step?.turn ?? 0;
  const depthOf = ({ x, y }: TankState): number => at(flood.depths, y * battle.field.width + x);
  const sunk = useMemo(() => sunkIn(battle), [battle]);
  const wrecks = states.filter(([, { life }]) => life === 0);
  const chooser = step && showChoice ? at(statesAfter(battle, played - 1), step.tank) : undefined;
  return (
    <svg
      className="battlefield"
      viewBox={viewBoxOf(battle.field)}
      role="img"
      aria-label={label}
      style={{ "--step": `${stepMs}ms` } as CSSProperties}
    >
      <Ground field={battle.field} />
      {states.map(([tank]) => {
        const driven = at(trails, tank).stretches.filter((stretch) => stretch.played <= played);
        return (
          <path key={tank} className="trail" stroke={playerColour(tank)} d={driven.map(({ path }) => path).join("")} />
        );
      })}
      {wrecks.map(
        ([tank, state]) =>
          !sunk.includes(tank) && (
            <g key={tank} style={{ transform: placeAt(state) }}>
              <WreckArt index={tank} />
            </g>
          ),
      )}
      <Water rows={battle.field.rows} flood={flood} turn={turn} />
      {wrecks.map(
        ([tank, state]) =>
          sunk.includes(tank) && (
            <g key={tank} style={{ transform: placeAt(state) }}>
              <SunkenArt index={tank} angle={at(at(trails, tank).angles, played)} />
            </g>
          ),
      )}
      {sight && <SightOverlays field={battle.field} sight={sight} />}
      {step?.bombs.map((bomb) => {
        const isUnderTank = states.some(([, tank]) => tank.life > 0 && tank.x === bomb.x && tank.y === bomb.y);
        return (
          <g
            key={`${bomb.x},${bomb.y}`}
            className="bomb"
            style={{ transform: placeAt(bomb) + (isUnderTank ? " translate(14px, 14px) scale(.6)" : "") }}
          >
            <BombArt owner={bomb.owner} />
          </g>
        );
      })}
      {chooser && (
        <g style={{ transform: `${placeAt(chooser)} rotate(${HEADINGS.indexOf(chooser.heading) * 90}deg)` }}>
          <path className="choice-outline" d="M-18.5-13.5h11l7.5-7 7.5 7h11v32h-37z" />
        </g>
      )}
      {states.map(([tank, state]) => (
        <Piece
          key={tank}
          tank={tank}
          state={state}
          angle={at(at(trails, tank).angles, played)}
          fullLife={figuresAt(at(battle.tanks, tank).level).life}
          isFiring={step?.tank === tank && "squares" in step.effect}
          roll={depthOf(state) >= flood.lineAt(turn) ? (played % 2 === 0 ? ROLL : -ROLL) : undefined}
          isHigh={depthOf(state) === 0}
        />
      ))}
      {step && <StepEffect key={played} step={step} />}
      {step?.soaked && <Splashes key={`splash ${played}`} step={step} />}
      {ghost && <Ghost step={ghost} />}
    </svg>
  );
}

function Ghost({ step }: { readonly step: Step }): ReactElement {
  const state = at(step.tanks, step.tank);
  const { effect } = step;
  return (
    <g className="ghost" style={{ transform: `${placeAt(state)} rotate(${HEADINGS.indexOf(state.heading) * 90}deg)` }}>
      {"squares" in effect && <path className="ghost-line" d={`M0-20V${-Math.max(0.7, effect.squares) * CELL}`} />}
      <g opacity="0.55">
        <TankArt index={step.tank} />
      </g>
      {effect.kind === "dropped" && <BombArt owner={step.tank} />}
      <circle className="ghost-line" r="21" />
    </g>
  );
}

function sunkIn({ steps }: Battle): number[] {
  return steps.flatMap(({ soaked = [], tanks }) =>
    soaked.map(({ tank }) => tank).filter((tank) => at(tanks, tank).life === 0),
  );
}

interface PieceProps {
  readonly tank: number;
  readonly state: TankState;
  readonly angle: number;
  readonly fullLife: number;
  readonly isFiring: boolean;
  /** Only in water. */
  readonly roll: number | undefined;
  readonly isHigh: boolean;
}

function Piece({ tank, state, angle, fullLife, isFiring, roll, isHigh }: PieceProps): ReactElement {
  return (
    <g
      className={classes("piece", state.life === 0 && "fallen", isFiring && "firing")}
      style={{ transform: placeAt(state) }}
    >
      <g
        className="piece-body"
        style={{
          transform: roll ? `rotate(${roll}deg) scale(.92)` : isHigh ? "translateY(-5px) scale(1.05)" : undefined,
        }}
      >
        <ellipse className="piece-shadow" cx="1.5" cy="3" rx="17" ry="16" />
        <g className="piece-hull" style={{ transform: `rotate(${angle}deg)` }}>
          <TankArt index={tank} />
        </g>
        {roll && <path className="wash" d="M-18 4q4.5-5 9 0t9 0 9 0 9 0a18 15 0 0 1-36 0z" />}
        {roll && <circle className="wake" r="20" />}
      </g>
      {state.life < fullLife && (
        <g className="piece-life">
          <rect x="-13" y="16" width="26" height="4.5" rx="2" />
          <rect x="-12" y="17" width={(24 * state.life) / fullLife} height="2.5" rx="1.2" />
        </g>
      )}
    </g>
  );
}
