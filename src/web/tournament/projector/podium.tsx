import "./podium.css";
import { type CSSProperties, type ReactElement, useEffect, useRef } from "react";
import { at } from "../../../base/errors.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { ParadeTank, Trophy } from "../art.tsx";
import { pointsWriter } from "../parts.tsx";
import { type Placing, placesIn, placingsOf } from "../results.ts";
import { useTournamentStrings } from "../strings.ts";
import type { TournamentView } from "../view.ts";
import { Fitted } from "./fitted.tsx";
import { useProjectorStrings } from "./strings.ts";

const STEPS = 3;
/** The last of a class are not put up on the wall. */
const HONOURED = 8;
/** More than this on one step are only counted. */
const MOST_NAMED = 6;
const CONFETTI = 36;

interface PodiumProps {
  readonly tournament: TournamentView;
  readonly onReplay: (() => void) | undefined;
}

export function Podium({ tournament, onReplay }: PodiumProps): ReactElement {
  const t = useProjectorStrings();
  const language = useLanguage();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const placings = placingsOf(tournament);
  const writePoints = pointsWriter(tournament, language);
  const [first, second] = placings;
  // A place is shown whole or not at all, so that no order among equals decides who is seen.
  const places = placesIn(placings);
  const steps = places.filter((equals) => at(equals, 0).rank <= STEPS);
  const honoured = places
    .slice(steps.length)
    .filter((equals) => equals.every(({ position }) => position < HONOURED))
    .flat();
  return (
    <section className="tournament-scene tournament-podium" aria-label={t("podium")}>
      <Confetti />
      <h2 ref={heading} tabIndex={-1}>
        <Fitted text={first && second?.rank !== 1 ? t("champion", { name: first.name }) : t("tie")} room={40} />
      </h2>
      <ol className="plain-list tournament-steps">
        {steps.map((equals) => (
          <Step key={at(equals, 0).rank} equals={equals} points={writePoints(at(equals, 0))} />
        ))}
      </ol>
      {honoured.length > 0 && (
        <ol className="plain-list tournament-honours">
          {honoured.map((placing) => (
            <li key={placing.id}>
              <b>{placing.rank}</b> <bdi>{placing.name}</bdi> <span className="soft">{writePoints(placing)}</span>
            </li>
          ))}
        </ol>
      )}
      <div className="row spread">
        <p className="soft">{t(tournament.exact ? "exact" : "sampled", { total: tournament.progress.total })}</p>
        {onReplay && (
          <Button look="quiet" icon="again" onClick={onReplay}>
            {t("again")}
          </Button>
        )}
      </div>
    </section>
  );
}

function Step({ equals, points }: { readonly equals: readonly Placing[]; readonly points: string }): ReactElement {
  const shared = useTournamentStrings();
  const { rank, position } = at(equals, 0);
  const names =
    equals.length > MOST_NAMED ? [shared("tanks", { count: equals.length })] : equals.map(({ name }) => name);
  return (
    <li className={`tournament-step-${rank}`} style={{ "--names": names.length } as CSSProperties}>
      <div className="tournament-parade">
        {rank === 1 && <Trophy />}
        <ParadeTank index={position} />
      </div>
      <div className="tournament-block">
        <b>{rank}</b>
        {names.map((name) => (
          <bdi key={name}>
            <Fitted text={name} room={14} />
          </bdi>
        ))}
        <span>{points}</span>
      </div>
    </li>
  );
}

/** The players' shapes, scattered by irrational steps so that they never line up. They fall once and stay. */
function Confetti(): ReactElement {
  const pieces = Array.from({ length: CONFETTI }, (_, piece) => {
    const [across, down] = [(piece * 0.7549) % 1, (piece * 0.5698) % 1];
    // They keep to the two sides, clear of the names.
    const left = across < 0.5 ? 1 + across * 30 : 67 + across * 30;
    return {
      piece,
      left: `${left}%`,
      top: `${14 + down * 60}%`,
      "--turn": `${piece * 47}deg`,
      "--lag": (piece % 7) / 7,
    };
  });
  return (
    <div className="tournament-confetti">
      {pieces.map(({ piece, ...style }) => (
        <span key={piece} style={style as CSSProperties}>
          <Emblem index={piece % 5} />
        </span>
      ))}
    </div>
  );
}
