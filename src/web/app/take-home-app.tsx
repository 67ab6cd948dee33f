import type { ReactElement } from "react";
import { Route } from "react-router";
import { FILE_CUP_PATH, SHARED_PATH, WORK_PATH } from "../../shared/work/paths.ts";
import GooseRoutes from "../goose/routes.tsx";
import TankRoutes from "../tanks/routes.tsx";
import FileCupRoutes from "../tournament/files/routes.tsx";
import { BROWSER_KEEPER } from "../work/browser-keeper.ts";
import { SharedPage } from "../work/shared-page.tsx";
import { WorkPage } from "../work/work-page.tsx";
import { App } from "./app.tsx";

/** The app as one file gives it: the sections that need no server. */
export function TakeHomeApp(): ReactElement {
  return (
    <App hasServer={false}>
      <Route path="/tanks/*" element={<TankRoutes />} />
      <Route path="/goose/*" element={<GooseRoutes />} />
      <Route path={`${FILE_CUP_PATH}/*`} element={<FileCupRoutes />} />
      <Route path={SHARED_PATH} element={<SharedPage keeper={BROWSER_KEEPER} />} />
      <Route path={WORK_PATH} element={<WorkPage keeper={BROWSER_KEEPER} />} />
    </App>
  );
}
