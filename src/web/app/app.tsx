import "./app.css";
import { lazy, type ReactElement, Suspense, useEffect } from "react";
import { BrowserRouter, Route, Routes, useLocation } from "react-router";
import { HomePage } from "../home/home-page.tsx";
import { pupilStore } from "../school/pupil/flag.ts";
import { useCommonStrings } from "../ui/common-strings.ts";
import { Notice } from "../ui/notice.tsx";
import { useCannotSave, useStore } from "../ui/storage.ts";
import { CrashGuard, NotFound } from "./dead-ends.tsx";
import { Header } from "./header.tsx";
import { useAppStrings } from "./strings.ts";

const TankRoutes = lazy(() => import("../tanks/routes.tsx"));
const ArenaRoutes = lazy(() => import("../arena/routes.tsx"));
const SetupPage = lazy(() => import("../arena/account/setup-page.tsx"));
const CardPage = lazy(() => import("../school/pupil/card-page.tsx"));
const PupilShell = lazy(() => import("../school/pupil/pupil-shell.tsx"));
const GooseRoutes = lazy(() => import("../goose/routes.tsx"));

export function App(): ReactElement {
  return (
    <BrowserRouter>
      <Header />
      <Content />
    </BrowserRouter>
  );
}

function Content(): ReactElement {
  const t = useAppStrings();
  const common = useCommonStrings();
  const cannotSave = useCannotSave();
  const [pupilSince] = useStore(pupilStore);
  const { pathname } = useLocation();
  useEffect(() => {
    if (pathname) scrollTo(0, 0);
  }, [pathname]);
  const pages = (
    <CrashGuard key={pathname.split("/")[1]}>
      <Suspense fallback={<p className="page soft">{common("loading")}</p>}>
        <Routes>
          <Route index element={<HomePage />} />
          <Route path="/tanks/*" element={<TankRoutes />} />
          <Route path="/arena/*" element={<ArenaRoutes />} />
          <Route path="/setup" element={<SetupPage />} />
          <Route path="/class" element={<CardPage />} />
          <Route path="/goose/*" element={<GooseRoutes />} />
          <Route path="*" element={<NotFound />} />
        </Routes>
      </Suspense>
    </CrashGuard>
  );
  return (
    <main id="content" tabIndex={-1}>
      {cannotSave && <Notice tone="error">{t("cannotSave")}</Notice>}
      <Suspense>{pupilSince ? <PupilShell key={pupilSince}>{pages}</PupilShell> : pages}</Suspense>
    </main>
  );
}
