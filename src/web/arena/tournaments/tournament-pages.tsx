import type { ReactElement } from "react";
import { Navigate, Route, Routes, useParams } from "react-router";
import type { Tournament } from "../../../api/tournaments.ts";
import { Loaded } from "../../online/states.tsx";
import { NotFound } from "../../ui/not-found.tsx";
import { DuelPage } from "./duel-page.tsx";
import { HeadToHeadPage } from "./head-to-head/head-to-head-page.tsx";
import { BackLink } from "./parts.tsx";
import { indexIn, TOURNAMENTS_PATH, tournamentPath } from "./paths.ts";
import { ProjectorPage } from "./projector/projector-page.tsx";
import { StandingsPage } from "./standings-page.tsx";
import { useTournamentStrings } from "./strings.ts";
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
  const isOpen = tournament.status === "open";
  const onceStarted = (page: ReactElement): ReactElement =>
    tournament.startedAt ? page : <Navigate to={tournamentPath(tournament.id)} replace />;
  return (
    <Routes>
      <Route
        index
        element={isOpen ? <WaitingRoom tournament={tournament} /> : <StandingsPage tournament={tournament} />}
      />
      <Route path="head-to-head" element={onceStarted(<HeadToHeadPage tournament={tournament} />)} />
      <Route path="duels/:a/:b" element={onceStarted(<DuelPage tournament={tournament} />)} />
      <Route path="projector" element={<ProjectorPage tournament={tournament} />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
