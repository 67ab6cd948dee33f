import type { CSSProperties, ReactElement } from "react";
import { MIN_ENTRANTS } from "../../../../api/tournament-limits.ts";
import type { Tournament } from "../../../../api/tournaments.ts";
import { call } from "../../../online/client.ts";
import { Invitation } from "../../../online/invitation.tsx";
import { useAction } from "../../../online/queries.ts";
import { Refusal } from "../../../online/states.tsx";
import { Button } from "../../../ui/button.tsx";
import { Emblem, playerColour } from "../../../ui/emblem.tsx";
import { ParadeTank } from "../art.tsx";
import { Progress, Terms } from "../parts.tsx";
import { joinPath } from "../paths.ts";
import { meritOf, type Placing, placingsOf } from "../results.ts";
import { useTournamentStrings } from "../strings.ts";

const LANES = 8;

export function Gathering({ tournament }: { readonly tournament: Tournament }): ReactElement {
  const t = useTournamentStrings();
  const action = useAction();
  const { id, code, owner, entrants } = tournament;
  return (
    <div className="cup-scene cup-gathering">
      <div className="card">{code && <Invitation code={code} path={joinPath(code)} />}</div>
      <div className="stack">
        <h2>{t("invited")}</h2>
        <Terms tournament={tournament} />
        <ul className="plain-list row" style={{ "--count": Math.max(1, entrants.length) } as CSSProperties}>
          {entrants.map(({ id: key, name }, index) => (
            <li key={key}>
              <Emblem index={index} /> <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
        <Refusal action={action} />
        {owner.mine && (
          <Button
            look="primary"
            size="large"
            icon="play"
            disabled={entrants.length < MIN_ENTRANTS || action.busy}
            onClick={() => action.run(() => call("POST /tournaments/:id/start", { params: { id } }))}
          >
            {t("start")}
          </Button>
        )}
      </div>
    </div>
  );
}

/** The leaders drive on as the battles are played, each as far as it has done well in its own. */
export function Race({ tournament }: { readonly tournament: Tournament }): ReactElement {
  const t = useTournamentStrings();
  const { progress, status } = tournament;
  const leaders = placingsOf(tournament).slice(0, LANES);
  const formOf = (placing: Placing): number => Math.max(0, meritOf(placing, status));
  const most = Math.max(...leaders.map(formOf)) || 1;
  const reach = progress.done / (progress.total || 1);
  return (
    <div className="cup-scene cup-race">
      <h2>{t("underWay")}</h2>
      <ol className="plain-list">
        {leaders.map((placing) => (
          <li key={placing.id}>
            <bdi>{placing.name}</bdi>
            <span className="cup-lane">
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
