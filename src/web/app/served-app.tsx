import { lazy, type ReactElement, type ReactNode, Suspense, useEffect, useEffectEvent } from "react";
import { Route, useNavigate } from "react-router";
import { FIGHT_PATH, FILE_TOURNAMENT_PATH, LEAGUE_PATH, SHARED_PATH, WORK_PATH } from "../../shared/work/paths.ts";
import { Leaders } from "../home/leaders.tsx";
import { useAnswer } from "../online/queries.ts";
import { NOBODY } from "../online/session/session.ts";
import { useTab } from "../online/this-tab.ts";
import { lazyAhead } from "../ui/lazy-ahead.ts";
import { MemoryContext } from "../ui/memory.ts";
import { AccountMenu } from "./account-menu.tsx";
import { App } from "./app.tsx";
import { ServedCrash } from "./missing-part.tsx";

const TankRoutes = lazyAhead(() => import("../tanks/routes.tsx"));
const TableRoutes = lazyAhead(() => import("../tables/routes.tsx"));
const SharedPage = lazyAhead(() => import("../work/shared-page.tsx"));
const WorkPage = lazyAhead(async () => {
  const [page, { accountHome }] = await Promise.all([
    import("../work/work-page.tsx"),
    import("../work/account-work.ts"),
  ]);
  return {
    default: function OwnWorkPage(): ReactElement {
      const isSignedIn = useTab().user.account !== NOBODY;
      const owner = useAnswer("GET /me", { enabled: isSignedIn }).data?.player?.tank.name;
      return <page.default hasServer owner={owner} home={isSignedIn ? accountHome() : undefined} />;
    },
  };
});
const FileTournamentRoutes = lazyAhead(() => import("../tournament/files/routes.tsx"));
const AccountShell = lazy(() => import("./account-shell.tsx"));
const LeagueRoutes = lazy(() => import("../league/routes.tsx"));
const ArenaRoutes = lazy(() => import("../arena/routes.tsx"));
const SetupPage = lazy(() => import("../arena/account/setup-page.tsx"));
const ClassRoutes = lazy(() => import("../school/routes.tsx"));
const CardPage = lazy(() => import("../school/pupil/card-page.tsx"));
const AdminRoutes = lazy(() => import("../admin/routes.tsx"));

/** The app as a server gives it: every section, each handed what it needs of those above it. */
export function ServedApp(): ReactElement {
  const { session } = useTab();
  // Everything starts afresh for another person, so nothing can keep anything of the last.
  return (
    <MemoryContext key={session.account} value={session.memory}>
      <Sections />
    </MemoryContext>
  );
}

function Sections(): ReactElement {
  const isSignedIn = useTab().user.account !== NOBODY;
  const unseen = useAnswer("GET /me", { enabled: isSignedIn }).data?.player?.unseenBattles;
  return (
    <App menu={<AccountMenu />} leaders={<Leaders />} {...{ isSignedIn, unseen, Shell }} Crash={ServedCrash}>
      <Route path="/tanks/*" element={<TankRoutes />} />
      <Route path="/goose/*" element={<TableRoutes />} />
      <Route path={`${FIGHT_PATH}/*`} element={<ArenaRoutes classes={<ClassRoutes />} admin={<AdminRoutes />} />} />
      <Route path={`${FILE_TOURNAMENT_PATH}/*`} element={<FileTournamentRoutes />} />
      <Route path={`${LEAGUE_PATH}/*`} element={<LeagueRoutes />} />
      <Route path={SHARED_PATH} element={<SharedPage />} />
      <Route path={WORK_PATH} element={<WorkPage />} />
      <Route path="/setup" element={<SetupPage />} />
      <Route path="/class" element={<CardPage />} />
    </App>
  );
}

function Shell({ children }: { readonly children: ReactNode }): ReactElement {
  const { user, hasLostAccount } = useTab();
  const isSignedIn = user.account !== NOBODY;
  const navigate = useNavigate();
  // Whoever is just scanning a card, or playing goose, stays where they are.
  const askForCard = useEffectEvent(
    () => /^\/(class|goose)/.test(location.pathname) || navigate("/class", { replace: true }),
  );
  const hasPupilLeft = hasLostAccount && user.isPupil && !isSignedIn;
  useEffect(() => {
    if (hasPupilLeft) void askForCard();
  }, [hasPupilLeft]);
  return <Suspense>{isSignedIn ? <AccountShell>{children}</AccountShell> : children}</Suspense>;
}
