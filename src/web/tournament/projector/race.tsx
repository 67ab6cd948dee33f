import type { ReactElement } from "react";
import { playerColour } from "../../ui/emblem.tsx";
import { ParadeTank } from "../art.tsx";
import { Progress } from "../parts.tsx";
import { meritOf, type Placing, placingsOf } from "../results.ts";
import { useTournamentStrings } from "../strings.ts";
import type { TournamentView } from "../view.ts";

const LANES = 8;

/** The leaders drive on as the battles are played, each as far as it has done well in its own. */
export function Race({ tournament }: { readonly tournament: TournamentView }): ReactElement {
  const t = useTournamentStrings();
  const { progress, status } = tournament;
  const leaders = placingsOf(tournament).slice(0, LANES);
  const formOf = (placing: Placing): number => Math.max(0, meritOf(placing, status));
  const most = Math.max(...leaders.map(formOf)) || 1;
  const reach = progress.done / (progress.total || 1);
  return (
    <div className="tournament-scene tournament-race">
      <h2>{t("underWay")}</h2>
      <Lanes lanes={leaders.map((placing) => ({ ...placing, reach: (reach * formOf(placing)) / most }))} />
      <Progress progress={progress} />
    </div>
  );
}

interface Lane {
  readonly id: number;
  readonly name: string;
  /** Chooses its colour and shape. */
  readonly index: number;
  /** How far it has driven, from 0 to 1. */
  readonly reach: number;
  readonly figure?: string;
}

export function Lanes({ lanes }: { readonly lanes: readonly Lane[] }): ReactElement {
  return (
    <ol className="plain-list">
      {lanes.map(({ id, name, index, reach, figure }) => (
        <li key={id}>
          <bdi>{name}</bdi>
          <span className="tournament-lane">
            <span style={{ width: `${100 * reach}%`, color: playerColour(index) }} />
            <ParadeTank index={index} />
            {figure && <b className="figures">{figure}</b>}
          </span>
        </li>
      ))}
    </ol>
  );
}
