import "./offer.css";
import { type ReactElement, useEffect, useId, useRef } from "react";
import { at } from "../../../base/errors.ts";
import { eventOf, type Move } from "../../../goose/move.ts";
import { describeMove, type Table } from "../../../goose/narration.ts";
import { classes } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { singleTap } from "../../ui/single-tap.ts";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import { Art, ArtIcon, type ArtName } from "../board/art.tsx";
import { centreOf, type Point, pathPoint, type Spiral } from "../board/spiral.ts";
import { DieFace, Pips } from "./dice.tsx";
import { useTableStrings } from "./strings.ts";
import type { Offer } from "./use-playback.ts";
import { useTableKeys } from "./use-table-keys.ts";

/** What one die would bring, for pictures that need no reading. */
interface Outcome {
  readonly face: number;
  /** Where the pawn would stop, before any overload. */
  readonly stop: number;
  /** Names its colour. */
  readonly kind: "overload" | "home" | "gold" | "strength" | "plain";
  readonly pictures: readonly { readonly art: ArtName; readonly amount: number }[];
}

export function outcomeOf(move: Move): Outcome {
  const face = move.kept ?? 0;
  const [overload, arrival, take] = [eventOf(move, "overload"), eventOf(move, "arrive"), eventOf(move, "take")];
  if (overload) {
    return { face, stop: overload.square, kind: "overload", pictures: [{ art: "overload", amount: -overload.gold }] };
  }
  if (arrival) return { face, stop: move.square, kind: "home", pictures: [{ art: "flag", amount: 0 }] };
  const pictures = (["strength", "gold"] as const).flatMap((art) => (take?.[art] ? [{ art, amount: take[art] }] : []));
  return { face, stop: move.square, kind: pictures.at(-1)?.art ?? "plain", pictures };
}

const stateOf = ({ kept }: Offer, face: number): string | false =>
  kept !== undefined && (kept === face ? "kept" : "left");

interface OfferProps {
  readonly offer: Offer;
  /** Undefined where this screen may only watch. */
  readonly onKeep: ((face: number) => void) | undefined;
}

interface OfferCardsProps extends OfferProps {
  readonly table: Table;
  /** By die: the chance to win that it left, when a choice is looked back on. */
  readonly chances?: readonly number[] | undefined;
}

/** A large button for each die. The left and right arrows press them too. */
export function OfferCards({ table, offer, chances, onKeep }: OfferCardsProps): ReactElement {
  const t = useTableStrings();
  const language = useLanguage();
  const group = useRef<HTMLDivElement>(null);
  const isOpen = onKeep !== undefined;
  // The group and not a button, or one more press of the space bar would choose.
  useEffect(() => {
    if (isOpen && document.activeElement?.matches("body, main")) group.current?.focus({ preventScroll: true });
  }, [isOpen]);
  useTableKeys(({ key }) => {
    const face = offer.options[["ArrowLeft", "ArrowRight"].indexOf(key)]?.kept;
    if (face) onKeep?.(face);
  });
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset does not stretch its buttons to its own height
    <div
      role="group"
      ref={group}
      className={classes("goose-offer", isOpen && "open")}
      aria-label={t("keepOne")}
      tabIndex={-1}
    >
      {offer.options.map((move, index) => {
        const { face, stop, kind, pictures } = outcomeOf(move);
        const [, ...outcome] = describeMove(table, move, language);
        const chance = chances && t("chanceOf", { chance: formatPercent(at(chances, index), language, 0) });
        const label = [t(face === offer.kept ? "keptFor" : "keepFor", { face, stop }), ...outcome];
        return (
          <button
            key={face}
            type="button"
            className={classes(kind, stateOf(offer, face))}
            aria-disabled={!isOpen || undefined}
            onClick={singleTap(() => onKeep?.(face))}
          >
            <DieFace face={face} />
            <span className="visually-hidden">{label.join(" ")}</span>
            <span className="brings" aria-hidden="true">
              {pictures.length === 0 && <span className="square">{stop}</span>}
              {pictures.map(({ art, amount }) => (
                <span key={art}>
                  <ArtIcon name={art} />
                  {amount !== 0 && <b>{amount > 0 ? `+${amount}` : `−${-amount}`}</b>}
                </span>
              ))}
            </span>
            {chance ? <span className="way">{chance}</span> : <Way move={move} />}
            {face === offer.kept && <Icon name="check" />}
          </button>
        );
      })}
    </div>
  );
}

/** A mark for each step, which a child can count, or the long way back to the start. */
function Way({ move }: { readonly move: Move }): ReactElement {
  const t = useTableStrings();
  if (eventOf(move, "overload")) {
    return (
      <span className="way" aria-hidden="true">
        <Icon name="first" /> {t("backToStart")}
      </span>
    );
  }
  const steps = Array.from({ length: eventOf(move, "steps")?.steps ?? 0 }, (_, step) => move.from + step);
  const finish = eventOf(move, "bounce")?.from ?? Number.POSITIVE_INFINITY;
  return (
    <span className="way">
      {steps.map((from) => (
        <i key={from} className={from >= finish ? "back" : undefined} />
      ))}
    </span>
  );
}

const DIE_SIDE = 70;
/** From the middle of a square to the middle of its die. */
const DIE_OFFSET = 84;
const RING_RADIUS = 52;

/** Where the two dice lie: each beside its square, on the inner side of the track, and clear of the other. */
function diceSpots(spiral: Spiral, stops: readonly number[]): Point[] {
  const last = spiral.cells.length - 1;
  const headingAt = (square: number): Point => {
    if (square > last) {
      // The finish has no track, so its die takes the side that is away from the other square.
      const other = centreOf(spiral, Math.min(...stops));
      return { x: 0, y: other.x < spiral.clearing.x ? 1 : -1 };
    }
    const [from, to] = [centreOf(spiral, square - 1), centreOf(spiral, Math.min(square + 1, last))];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  };
  const spots = stops.map((square) => {
    const [{ x, y }, ahead] = [centreOf(spiral, square), headingAt(square)];
    return { x: x + ahead.y * DIE_OFFSET, y: y - ahead.x * DIE_OFFSET };
  });
  const [first, second] = [at(spots, 0), at(spots, 1)];
  const areApart = Math.max(Math.abs(first.x - second.x), Math.abs(first.y - second.y)) > DIE_SIDE + 8;
  if (areApart || Math.max(...stops) > last) return spots;
  const ahead = headingAt(Math.min(...stops));
  const reach = (DIE_SIDE / 2 + 5) / Math.max(Math.abs(ahead.x), Math.abs(ahead.y));
  return (at(stops, 0) <= at(stops, 1) ? [-reach, reach] : [reach, -reach]).map((shift) => ({
    x: (first.x + second.x) / 2 + ahead.x * shift,
    y: (first.y + second.y) / 2 + ahead.y * shift,
  }));
}

/** Over the board: the stretch ahead of the pawn is lit, and each die lies by its square. A tap on either keeps it. */
export function OfferMarks({ spiral, offer, onKeep }: OfferProps & { readonly spiral: Spiral }): ReactElement {
  const id = useId();
  const outcomes = offer.options.map(outcomeOf);
  const stops = outcomes.map(({ stop }) => stop);
  const { from } = at(offer.options, 0);
  const furthest = Math.max(...offer.options.map((move) => eventOf(move, "walk")?.to ?? 0));
  const falls = outcomes.filter(({ kind }) => kind === "overload");
  const isLit = (square: number): boolean =>
    (square >= Math.min(from, ...stops) && square <= furthest) || (square === 0 && falls.length > 0);
  const spots = diceSpots(spiral, stops);
  const { width, height, clearing } = spiral;
  return (
    <svg className={classes("goose-marks", onKeep && "open")} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <mask id={id}>
        <rect width={width} height={height} rx="26" fill="white" />
        {spiral.cells.map(({ outline }, square) => isLit(square) && <path key={outline} d={outline} />)}
        {isLit(spiral.cells.length) && (
          <ellipse cx={clearing.x} cy={clearing.y} rx={clearing.width / 2} ry={clearing.height / 2} />
        )}
      </mask>
      <rect className="veil" width={width} height={height} mask={`url(#${id})`} />
      {falls.map(({ face, stop }) => (
        <Fall key={face} from={centreOf(spiral, stop)} to={centreOf(spiral, 0)} />
      ))}
      {outcomes.map(({ face, stop, kind, pictures: [picture] }, index) => {
        const [square, die] = [centreOf(spiral, stop), at(spots, index)];
        const isCovered = picture && (kind === "overload" || kind === "home");
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: a second way to press the buttons of `OfferCards`
          <g
            key={face}
            className={classes("mark", kind, stateOf(offer, face))}
            data-landing={stop}
            onClick={singleTap(() => onKeep?.(face))}
          >
            <circle className="rim" cx={square.x} cy={square.y} r={RING_RADIUS} />
            <circle className={classes("ring", isCovered && "covered")} cx={square.x} cy={square.y} r={RING_RADIUS} />
            {isCovered && <Art name={picture.art} transform={`translate(${pathPoint(square)})`} />}
            <g transform={`translate(${pathPoint(die)}) scale(${DIE_SIDE / 100}) translate(-50 -50)`}>
              <rect className="rim" width="100" height="100" rx="16" />
              <rect className="die" width="100" height="100" rx="16" />
              <Pips face={face} />
            </g>
          </g>
        );
      })}
    </svg>
  );
}

/** An overload's arrow, back to the start. */
function Fall({ from, to }: { readonly from: Point; readonly to: Point }): ReactElement {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const path = `M${RING_RADIUS} 0H${length}m-34-26l34 26-34 26`;
  return (
    <g className="fall" transform={`translate(${pathPoint(from)}) rotate(${degrees})`}>
      <path d={path} />
      <path d={path} />
    </g>
  );
}
