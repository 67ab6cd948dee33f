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
      <ol className="plain-list">
        {leaders.map((placing) => (
          <li key={placing.id}>
            <bdi>{placing.name}</bdi>
            <span className="tournament-lane">
              <span
                style={{ width: `${(100 * reach * formOf(placing)) / most}%`, color: playerColour(placing.index) }}
              />
              <ParadeTank index={placing.index} />
            </span>
          </li>
        ))}
      </ol>
      <Progress progress={progress} />
    </div>
  );
}
