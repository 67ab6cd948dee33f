import { lazy, type ReactElement } from "react";
import { Navigate, Route, Routes } from "react-router";
import { useStore } from "../ui/storage.ts";
import { ReplayPage } from "./local/replay-page.tsx";
import { SetupPage } from "./local/setup-page.tsx";
import { replayStore, tableStore } from "./local/stores.ts";
import { TablePage } from "./local/table-page.tsx";

const DesignerPage = lazy(() => import("./designer/designer-page.tsx"));

/** What a server adds to these pages. They work without it. */
interface Extras {
  readonly setup?: ReactElement;
  /** The page of a table with a code. */
  readonly table?: ReactElement;
}

export default function GooseRoutes({ setup = <SetupPage />, table }: Extras): ReactElement {
  const [current] = useStore(tableStore);
  const [watched] = useStore(replayStore);
  const toTable = <Navigate to="/goose" replace />;
  return (
    <Routes>
      <Route index element={current ? <TablePage key={current.id} current={current} /> : setup} />
      <Route path="new" element={setup} />
      <Route path="replay" element={watched ? <ReplayPage key={watched.id} watched={watched} /> : toTable} />
      <Route path="designer" element={<DesignerPage />} />
      <Route path=":code" element={table ?? toTable} />
      <Route path="*" element={toTable} />
    </Routes>
  );
}
