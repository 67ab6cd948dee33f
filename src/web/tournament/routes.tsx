import "./tournament.css";
import type { ReactElement, ReactNode } from "react";
import { Navigate, Route, Routes } from "react-router";
import { NotFound } from "../ui/not-found.tsx";
import { DuelPage } from "./duel-page.tsx";
import { HeadToHeadPage } from "./head-to-head/head-to-head-page.tsx";
import { ProjectorPage } from "./projector/projector-page.tsx";
import { StandingsPage } from "./standings-page.tsx";
import type { TournamentView } from "./view.ts";

interface TournamentViewRoutesProps {
  readonly tournament: TournamentView;
  /** In place of the standings, while it is open. */
  readonly waitingRoom?: ReactNode;
}

export function TournamentViewRoutes({ tournament, waitingRoom }: TournamentViewRoutesProps): ReactElement {
  const { status, hasStarted, path } = tournament;
  const onceStarted = (page: ReactElement): ReactElement => (hasStarted ? page : <Navigate to={path} replace />);
  return (
    <Routes>
      <Route index element={status === "open" ? waitingRoom : <StandingsPage tournament={tournament} />} />
      <Route path="head-to-head" element={onceStarted(<HeadToHeadPage tournament={tournament} />)} />
      <Route path="duels/:a/:b" element={onceStarted(<DuelPage tournament={tournament} />)} />
      <Route path="projector" element={<ProjectorPage tournament={tournament} />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
