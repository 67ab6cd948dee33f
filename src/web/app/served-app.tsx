import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { Route } from "react-router";
import { pupilStore } from "../online/pupil-flag.ts";
import { useStore } from "../ui/storage.ts";
import { App } from "./app.tsx";

const TankRoutes = lazy(() => import("../tanks/routes.tsx"));
const TableRoutes = lazy(() => import("../tables/routes.tsx"));
const ArenaRoutes = lazy(() => import("../arena/routes.tsx"));
const ActivateDraft = lazy(() => import("../arena/garage/activate-draft.tsx"));
const WithGarage = lazy(() => import("../arena/garage/with-garage.tsx"));
const SetupPage = lazy(() => import("../arena/account/setup-page.tsx"));
const ClassRoutes = lazy(() => import("../school/routes.tsx"));
const CardPage = lazy(() => import("../school/pupil/card-page.tsx"));
const PupilShell = lazy(() => import("../school/pupil/pupil-shell.tsx"));
const AdminRoutes = lazy(() => import("../admin/routes.tsx"));

/** The app as a server gives it: every section, each handed what it needs of those above it. */
export function ServedApp(): ReactElement {
  return (
    <App Shell={Shell}>
      <Route path="/tanks/*" element={<TankRoutes DraftActions={ActivateDraft} garage={<WithGarage />} />} />
      <Route path="/goose/*" element={<TableRoutes />} />
      <Route path="/arena/*" element={<ArenaRoutes classes={<ClassRoutes />} admin={<AdminRoutes />} />} />
      <Route path="/setup" element={<SetupPage />} />
      <Route path="/class" element={<CardPage />} />
    </App>
  );
}

function Shell({ children }: { readonly children: ReactNode }): ReactElement {
  const [pupilSince] = useStore(pupilStore);
  return <Suspense>{pupilSince ? <PupilShell key={pupilSince}>{children}</PupilShell> : children}</Suspense>;
}
