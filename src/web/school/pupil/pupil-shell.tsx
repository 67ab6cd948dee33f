import "../school.css";
import { type ReactElement, type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { Link, Navigate, useLocation, useNavigate } from "react-router";
import type { Player } from "../../../api/accounts.ts";
import type { LessonAttempt } from "../../../api/classes.ts";
import { PRESENCE_SECONDS } from "../../../api/limits.ts";
import type { TournamentSummary } from "../../../api/tournaments.ts";
import { call } from "../../online/client.ts";
import { refreshAnswers, useAction, useAnswer } from "../../online/queries.ts";
import { beforeSignOut, forgetAccount, signOut } from "../../online/session.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { useLive } from "../../online/use-live.ts";
import { ProgressContext } from "../../tanks/lessons/progress.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useSchoolStrings } from "../strings.ts";
import { ServerProgress } from "./server-progress.ts";
import { TournamentNotice } from "./tournament-notice.tsx";

/** Around every page while a pupil is signed in: says who, reports presence, and keeps their work on the server. */
export default function PupilShell({ children }: { readonly children: ReactNode }): ReactElement {
  const me = useAnswer("GET /me");
  const player = me.data?.player;
  const isPupil = Boolean(player?.className);
  const lessons = useAnswer("GET /me/lessons", { enabled: isPupil, isFixed: true });
  const tournaments = useAnswer("GET /tournaments", { enabled: isPupil });
  const hasLeft = me.data !== undefined && !me.isFetching && !isPupil;
  const navigate = useNavigate();
  useEffect(() => {
    if (!hasLeft) return;
    void forgetAccount();
    // Whoever has since signed in with an account, or is just scanning a card, stays where they are.
    if (!player && !location.hash) void navigate("/class", { replace: true });
  }, [hasLeft, player, navigate]);
  useLive(isPupil ? "/me/live" : undefined, ({ type }) => {
    if (type !== "heartbeat") void me.refetch();
    if (type === "changed") void tournaments.refetch();
  });
  return (
    <Loaded answer={me}>
      {() =>
        player && (
          <Loaded answer={lessons}>
            {({ attempts }) => (
              <Desk
                key={player.account.id}
                player={player}
                attempts={attempts}
                tournaments={tournaments.data?.tournaments ?? []}
              >
                {children}
              </Desk>
            )}
          </Loaded>
        )
      }
    </Loaded>
  );
}

interface DeskProps {
  readonly player: Player;
  readonly attempts: readonly LessonAttempt[];
  readonly tournaments: readonly TournamentSummary[];
  readonly children: ReactNode;
}

function Desk({ player, attempts, tournaments, children }: DeskProps): ReactElement {
  const t = useSchoolStrings();
  const action = useAction();
  const navigate = useNavigate();
  const [progress] = useState(() => new ServerProgress(attempts));
  const hasFailed = useSyncExternalStore(progress.subscribe, () => progress.hasFailed);
  const kept = useSyncExternalStore(progress.subscribe, progress.get);
  const record = (id: string, source: string, solved: boolean): void =>
    progress.set({ ...progress.get(), [id]: { source, solved: solved || kept[id]?.solved === true } });
  useEffect(() => beforeSignOut(() => progress.flush()), [progress]);
  useEffect(() => {
    // A refusal means that the card was replaced or the day is over, which reading /me again will show.
    const report = (): void => void call("PUT /me/presence").catch(refreshAnswers);
    const warn = (event: BeforeUnloadEvent): void => {
      if (progress.isUnsent) event.preventDefault();
      void progress.flush();
    };
    const timer = setInterval(report, PRESENCE_SECONDS * 1000);
    report();
    addEventListener("beforeunload", warn);
    return () => {
      clearInterval(timer);
      removeEventListener("beforeunload", warn);
    };
  }, [progress]);

  // The workshop's own drafts live in the browser, so a pupil works in the garage instead.
  const ownWorkshop = `/arena/garage/${player.activeStrategy.id}`;
  const isInWorkshop = useLocation().pathname === "/tanks/workshop";
  return (
    <ProgressContext value={{ attempts: kept, record }}>
      <div className="pupil-desk">
        <div className="pupil-bar">
          <span className="pupil-who">
            <b>{player.tank.name}</b> {player.className}
          </span>
          <span className="pupil-links">
            <Link to="/tanks/lessons">{t("lessons")}</Link>
            <Link to={ownWorkshop}>{t("myTank")}</Link>
            <Link to="/arena/tournaments">{t("tournaments")}</Link>
          </span>
          <Button size="compact" onClick={() => action.run(() => signOut().then(() => navigate("/class")))}>
            {t("signOut")}
          </Button>
        </div>
        <TournamentNotice tournaments={tournaments} />
        <Refusal action={action} />
        {hasFailed && <Notice tone="error">{t("notSaved")}</Notice>}
        {isInWorkshop ? <Navigate to={ownWorkshop} replace /> : children}
      </div>
    </ProgressContext>
  );
}
