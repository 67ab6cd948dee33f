import "./arena.css";
import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { Navigate, Route, Routes, useParams } from "react-router";
import type { Player } from "../../api/accounts.ts";
import { workshopPath } from "../../shared/work/paths.ts";
import { useAnswer } from "../online/queries.ts";
import { Loaded } from "../online/states.tsx";
import { NotFound } from "../ui/not-found.tsx";
import { Notice } from "../ui/notice.tsx";
import { AccountPage } from "./account/account-page.tsx";
import { GatePage } from "./account/gate-page.tsx";
import { InvitationGate } from "./account/invitation-gate.tsx";
import { FightPage } from "./ladder/fight-page.tsx";
import { LeaderboardPage } from "./ladder/leaderboard-page.tsx";
import { TankPage } from "./ladder/tank-page.tsx";
import { LobbiesPage } from "./lobbies/lobbies-page.tsx";
import { useArenaStrings } from "./strings.ts";

const BattlePage = lazy(() => import("./ladder/battle-page.tsx"));
const LobbyPage = lazy(() => import("./lobbies/lobby-page.tsx"));
const TournamentRoutes = lazy(() => import("./tournaments/routes.tsx"));

/** The sections that are built on this one, and whose addresses lie under its own. */
interface Sections {
  readonly classes: ReactNode;
  readonly admin: ReactNode;
}

export default function ArenaRoutes(sections: Sections): ReactElement {
  return (
    <Loaded answer={useAnswer("GET /me")}>
      {({ player }) => <Arena key={player?.account.id} player={player} {...sections} />}
    </Loaded>
  );
}

/** For the addresses that strategies had, which may be bookmarked. */
function ToWorkshop(): ReactElement {
  return <Navigate to={workshopPath(Number(useParams().id ?? 0))} replace />;
}

function Arena({ player, classes, admin }: Sections & { readonly player: Player | null }): ReactElement {
  const t = useArenaStrings();
  // A stranger signs in right where they are, so a link or a QR code still leads where it pointed.
  const signedIn = (page: (me: Player) => ReactNode): ReactNode => (player ? page(player) : <GatePage />);
  const adminsOnly = (
    <div className="page">
      <Notice tone="error">{t("adminsOnly")}</Notice>
    </div>
  );
  return (
    <Suspense>
      <Routes>
        <Route index element={signedIn((me) => <FightPage player={me} />)} />
        <Route path="garage/:id?" element={signedIn(() => <ToWorkshop />)} />
        <Route path="tanks" element={<LeaderboardPage player={player} />} />
        <Route path="tanks/:name" element={<TankPage player={player} />} />
        <Route path="battles/:id" element={<BattlePage player={player} />} />
        <Route path="lobbies" element={signedIn(() => <LobbiesPage />)} />
        <Route path="lobbies/:code" element={signedIn(() => <LobbyPage />)} />
        {!player && <Route path="tournaments/join/:code" element={<InvitationGate />} />}
        <Route path="tournaments/*" element={signedIn(() => <TournamentRoutes />)} />
        <Route path="classes/*" element={signedIn(() => classes)} />
        <Route path="account" element={player ? <AccountPage player={player} /> : <GatePage landing="/arena" />} />
        <Route path="admin/*" element={signedIn((me) => (me.account.admin ? admin : adminsOnly))} />
        <Route path="*" element={<NotFound />} />
      </Routes>
    </Suspense>
  );
}
