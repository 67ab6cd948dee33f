import type { ReactElement } from "react";
import { useParams } from "react-router";
import type { Tournament } from "../../../api/tournaments.ts";
import { Loaded } from "../../online/states.tsx";
import { BackLink } from "../../tournament/parts.tsx";
import { indexIn } from "../../tournament/paths.ts";
import { CupRoutes } from "../../tournament/routes.tsx";
import { NotFound } from "../../ui/not-found.tsx";
import { TOURNAMENTS_PATH } from "./paths.ts";
import { servedCup } from "./served-cup.tsx";
import { useTournamentStrings } from "./strings.ts";
import { useTitle } from "./title.ts";
import { useTournament } from "./use-tournament.ts";
import { WaitingRoom } from "./waiting-room.tsx";

export function TournamentPages(): ReactElement {
  const id = indexIn(useParams().id, Number.MAX_SAFE_INTEGER);
  return id ? <LiveTournament key={id} id={id} /> : <NotFound />;
}

function LiveTournament({ id }: { readonly id: number }): ReactElement {
  const t = useTournamentStrings();
  const answer = useTournament(id);
  const isMissing = !answer.data || answer.error?.problem.status === 404;
  return (
    <div className={isMissing ? "page stack arena-medium" : undefined}>
      {isMissing && <BackLink to={TOURNAMENTS_PATH}>{t("title")}</BackLink>}
      <Loaded answer={answer}>{(tournament) => <Pages tournament={tournament} />}</Loaded>
    </div>
  );
}

function Pages({ tournament }: { readonly tournament: Tournament }): ReactElement {
  const cup = servedCup(tournament, useTitle()(tournament));
  return <CupRoutes tournament={cup} waitingRoom={<WaitingRoom tournament={cup} />} />;
}
