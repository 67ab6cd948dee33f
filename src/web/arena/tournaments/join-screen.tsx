import type { CSSProperties, ReactElement } from "react";
import { MIN_ENTRANTS } from "../../../api/tournament-limits.ts";
import type { Tournament } from "../../../api/tournaments.ts";
import { Invitation } from "../../online/invitation.tsx";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Terms } from "../../tournament/parts.tsx";
import { useTournamentStrings } from "../../tournament/strings.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { joinPath } from "./paths.ts";
import { useHostingStrings } from "./strings.ts";

/** What the projector shows while tanks join. */
export function JoinScreen({ tournament }: { readonly tournament: Tournament }): ReactElement {
  const t = useHostingStrings();
  const shared = useTournamentStrings();
  const action = useAction();
  const { id, code, owner, entrants } = tournament;
  return (
    <div className="tournament-scene tournament-join-screen">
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
            onClick={() => action.run((call) => call("POST /tournaments/:id/start", { params: { id } }))}
          >
            {shared("start")}
          </Button>
        )}
      </div>
    </div>
  );
}
