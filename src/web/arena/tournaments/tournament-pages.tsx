import type { ReactElement } from "react";
import { useRef } from "react";
import { useParams } from "react-router";
import type { Tournament } from "../../../api/tournaments.ts";
import { type Answer, useAnswer } from "../../online/queries.ts";
import { Loaded } from "../../online/states.tsx";
import { useLive } from "../../online/use-live.ts";
import { BackLink } from "../../tournament/parts.tsx";
import { TournamentViewRoutes } from "../../tournament/routes.tsx";
import { indexIn } from "../../tournament/view.ts";
import { NotFound } from "../../ui/not-found.tsx";
import { TOURNAMENTS_PATH } from "./paths.ts";
import { servedView } from "./served-view.tsx";
import { useHostingStrings, useTitle } from "./strings.ts";
import { WaitingRoom } from "./waiting-room.tsx";

export function TournamentPages(): ReactElement {
  const id = indexIn(useParams().id, Number.MAX_SAFE_INTEGER);
  return id ? <LiveTournament key={id} id={id} /> : <NotFound />;
}

function LiveTournament({ id }: { readonly id: number }): ReactElement {
  const t = useHostingStrings();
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
  const view = servedView(tournament, useTitle()(tournament));
  return <TournamentViewRoutes tournament={view} waitingRoom={<WaitingRoom tournament={view} />} />;
}

/** A tournament, kept up to date. */
function useTournament(id: number): Answer<"GET /tournaments/:id"> {
  const answer = useAnswer("GET /tournaments/:id", { params: { id } });
  const line = useRef({ isReading: false, isBehind: false });
  // News can come faster than a slow network answers, so one read at a time, and one more for all that it missed.
  const catchUp = async (): Promise<void> => {
    const state = line.current;
    state.isBehind = true;
    if (state.isReading) return;
    state.isReading = true;
    while (state.isBehind) {
      state.isBehind = false;
      await answer.refetch();
    }
    state.isReading = false;
  };
  const isRefused = answer.error?.problem.status === 404;
  useLive(answer.data && !isRefused ? `/tournaments/${id}/live` : undefined, ({ type }) => {
    if (type !== "heartbeat") void catchUp();
  });
  return answer;
}
