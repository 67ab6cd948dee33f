import type { ReactElement } from "react";
import { Navigate, Route, Routes, useLocation } from "react-router";
import { lazyAhead } from "../ui/lazy-ahead.ts";
import { useStore } from "../ui/storage.ts";
import { ReplayPage } from "./local/replay-page.tsx";
import { SetupPage } from "./local/setup-page.tsx";
import { replayStore, tableStore } from "./local/stores.ts";
import { TablePage, type TablePageProps } from "./local/table-page.tsx";

const DesignerPage = lazyAhead(() => import("./designer/designer-page.tsx"));

/** What a server adds to these pages. They work without it. */
interface Extras extends Pick<TablePageProps, "OpenToPhones"> {
  readonly setup?: ReactElement;
  /** The page of a table with a code. */
  readonly table?: ReactElement;
}

export default function GooseRoutes({ setup = <SetupPage />, table, OpenToPhones }: Extras): ReactElement {
  const [current] = useStore(tableStore);
  const [watched] = useStore(replayStore);
  const isChosen = useLocation().state?.atTable === true;
  const isOnShow = current && (isChosen || current.game.status === "playing");
  const toTable = <Navigate to="/goose" replace />;
  return (
    <Routes>
      <Route
        index
        element={isOnShow ? <TablePage key={current.id} current={current} OpenToPhones={OpenToPhones} /> : setup}
      />
      <Route path="new" element={setup} />
      <Route
        path="replay"
        element={
          watched ? (
            <ReplayPage key={watched.id} game={watched.game} seats={watched.seats} exit="/goose/new" />
          ) : (
            toTable
          )
        }
      />
      <Route path="designer" element={<DesignerPage />} />
      <Route path=":code" element={table ?? toTable} />
      <Route path="*" element={toTable} />
    </Routes>
  );
}
