import type { ReactElement } from "react";
import { Navigate, Route } from "react-router";
import { FIGHT_PATH, FILE_TOURNAMENT_PATH, SHARED_PATH, WORK_PATH } from "../../shared/work/paths.ts";
import GooseRoutes from "../goose/routes.tsx";
import TankRoutes from "../tanks/routes.tsx";
import FileTournamentRoutes from "../tournament/files/routes.tsx";
import SharedPage from "../work/shared-page.tsx";
import WorkPage from "../work/work-page.tsx";
import { App } from "./app.tsx";

/** The app as one file gives it: the sections that need no server. */
export function TakeHomeApp(): ReactElement {
  return (
    <App>
      <Route path="/tanks/*" element={<TankRoutes />} />
      <Route path="/goose/*" element={<GooseRoutes />} />
      <Route path={`${FILE_TOURNAMENT_PATH}/*`} element={<FileTournamentRoutes />} />
      <Route path={FIGHT_PATH} element={<Navigate to={FILE_TOURNAMENT_PATH} replace />} />
      <Route path={SHARED_PATH} element={<SharedPage />} />
      <Route path={WORK_PATH} element={<WorkPage />} />
    </App>
  );
}
