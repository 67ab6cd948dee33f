import "./arena.css";
import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { NavLink, Route, Routes } from "react-router";
import type { Player } from "../../api/accounts.ts";
import { refreshAnswers, useAnswer } from "../online/queries.ts";
import { LineDown, Loaded } from "../online/states.tsx";
import { useLive } from "../online/use-live.ts";
import { NotFound } from "../ui/not-found.tsx";
import { Notice } from "../ui/notice.tsx";
import { AccountPage } from "./account/account-page.tsx";
import { GatePage } from "./account/gate-page.tsx";
import { InvitationGate } from "./account/invitation-gate.tsx";
import { GaragePage } from "./garage/garage-page.tsx";
import { FightPage } from "./ladder/fight-page.tsx";
import { LeaderboardPage } from "./ladder/leaderboard-page.tsx";
import { TankPage } from "./ladder/tank-page.tsx";
import { LobbiesPage } from "./lobbies/lobbies-page.tsx";
import { useArenaStrings } from "./strings.ts";

const StrategyPage = lazy(() => import("./garage/strategy-page.tsx"));
const BattlePage = lazy(() => import("./ladder/battle-page.tsx"));
const LobbyPage = lazy(() => import("./lobbies/lobby-page.tsx"));
const TournamentRoutes = lazy(() => import("./tournaments/routes.tsx"));

/** The sections that are built on the arena, and shown under its tabs. */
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

function Arena({ player, classes, admin }: Sections & { readonly player: Player | null }): ReactElement {
  const t = useArenaStrings();
  const { isDown } = useLive(player ? "/me/live" : undefined, ({ type }) => {
    if (type !== "heartbeat") void refreshAnswers();
  });
  // A stranger signs in right where they are, so a link or a QR code still leads where it pointed.
  const signedIn = (page: (me: Player) => ReactNode): ReactNode => (player ? page(player) : <GatePage />);
  const adminsOnly = (
    <div className="page">
      <Notice tone="error">{t("adminsOnly")}</Notice>
    </div>
  );
  return (
    <>
      <nav className="tabs" aria-label={t("arena")}>
        <NavLink to="/arena" end>
          {t("fight")}
          {player && player.unseenBattles > 0 && (
            <span className="arena-badge">
              {player.unseenBattles} <span className="visually-hidden">{t("unseen")}</span>
            </span>
          )}
        </NavLink>
        <NavLink to="/arena/garage">{t("garage")}</NavLink>
        <NavLink to="/arena/tanks">{t("ladder")}</NavLink>
        <NavLink to="/arena/lobbies">{t("lobbies")}</NavLink>
        <NavLink to="/arena/tournaments">{t("tournaments")}</NavLink>
        {(player?.account.teacher || player?.account.admin) && <NavLink to="/arena/classes">{t("classes")}</NavLink>}
        {!player?.className && <NavLink to="/arena/account">{t(player ? "account" : "signIn")}</NavLink>}
        {player?.account.admin && <NavLink to="/arena/admin">{t("admin")}</NavLink>}
      </nav>
      <Suspense>
        <Routes>
          <Route index element={signedIn((me) => <FightPage player={me} />)} />
          <Route path="garage" element={signedIn((me) => <GaragePage player={me} />)} />
          <Route path="garage/:id" element={signedIn(() => <StrategyPage />)} />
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
      <LineDown isDown={isDown} />
    </>
  );
}
