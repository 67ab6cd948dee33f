import { lazy, type ReactElement, type ReactNode, Suspense, useEffect, useEffectEvent } from "react";
import { Route, useMatch, useNavigate } from "react-router";
import { FILE_CUP_PATH, SHARED_PATH, WORK_PATH } from "../../shared/work/paths.ts";
import { NOBODY } from "../online/session/session.ts";
import { useTab } from "../online/this-tab.ts";
import { lazyAhead } from "../ui/lazy-ahead.ts";
import { MemoryContext } from "../ui/memory.ts";
import { App } from "./app.tsx";
import { ServedCrash } from "./missing-part.tsx";

const TankRoutes = lazyAhead(() => import("../tanks/routes.tsx"));
const TableRoutes = lazyAhead(() => import("../tables/routes.tsx"));
const ActivateDraft = lazyAhead(() => import("../arena/garage/activate-draft.tsx"));
const WithGarage = lazyAhead(() => import("../arena/garage/with-garage.tsx"));
const ServedWork = lazyAhead(() => import("../work/served-pages.tsx"));
const LessonOffer = lazyAhead(() => import("../work/lesson-offer.tsx"));
const FileCupRoutes = lazyAhead(() => import("../tournament/files/routes.tsx"));
const UnsentNews = lazyAhead(async () => ({ default: (await import("../online/unsent.tsx")).UnsentNews }));
const ArenaRoutes = lazy(() => import("../arena/routes.tsx"));
const SetupPage = lazy(() => import("../arena/account/setup-page.tsx"));
const ClassRoutes = lazy(() => import("../school/routes.tsx"));
const CardPage = lazy(() => import("../school/pupil/card-page.tsx"));
const PupilShell = lazy(() => import("../school/pupil/pupil-shell.tsx"));
const AdminRoutes = lazy(() => import("../admin/routes.tsx"));

/** The app as a server gives it: every section, each handed what it needs of those above it. */
export function ServedApp(): ReactElement {
  const { account, isPupil } = useTab().seat;
  return (
    <App hasServer isPupil={account !== NOBODY && isPupil} Crash={ServedCrash} Shell={Shell}>
      <Route path="/tanks/*" element={<TankRoutes DraftActions={ActivateDraft} garage={<WithGarage />} />} />
      <Route path="/goose/*" element={<TableRoutes />} />
      <Route path="/arena/*" element={<ArenaRoutes classes={<ClassRoutes />} admin={<AdminRoutes />} />} />
      <Route path={`${FILE_CUP_PATH}/*`} element={<FileCupRoutes />} />
      <Route path={SHARED_PATH} element={<ServedWork page="shared" />} />
      <Route path={WORK_PATH} element={<ServedWork page="work" />} />
      <Route path="/setup" element={<SetupPage />} />
      <Route path="/class" element={<CardPage />} />
    </App>
  );
}

/** Every page starts afresh for another person, so none can keep anything of the last. */
function Shell({ children }: { readonly children: ReactNode }): ReactElement {
  const { seat, session, hasLostAccount } = useTab();
  const isSignedIn = seat.account !== NOBODY;
  const isAtLessons = useMatch("/tanks/lessons") !== null;
  const navigate = useNavigate();
  // Whoever is just scanning a card, or playing goose, stays where they are.
  const askForCard = useEffectEvent(
    () => /^\/(class|goose)/.test(location.pathname) || navigate("/class", { replace: true }),
  );
  const hasPupilLeft = hasLostAccount && seat.isPupil && !isSignedIn;
  useEffect(() => {
    if (hasPupilLeft) void askForCard();
  }, [hasPupilLeft]);
  return (
    <MemoryContext key={session.account} value={session.memory}>
      <Suspense>{isSignedIn && <UnsentNews />}</Suspense>
      <Suspense>
        {isSignedIn && seat.isPupil ? (
          <PupilShell>
            <Suspense>{isAtLessons && <LessonOffer />}</Suspense>
            {children}
          </PupilShell>
        ) : (
          children
        )}
      </Suspense>
    </MemoryContext>
  );
}
