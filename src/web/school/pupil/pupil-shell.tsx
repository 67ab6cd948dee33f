import "../school.css";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { Link, Navigate, useLocation } from "react-router";
import { PRESENCE_SECONDS } from "../../../api/limits.ts";
import { call } from "../../online/client.ts";
import { SignOutButton } from "../../online/doors.tsx";
import { useAnswer } from "../../online/queries.ts";
import { ignoreRefusal } from "../../online/session/tab.ts";
import { Loaded } from "../../online/states.tsx";
import { useLive } from "../../online/use-live.ts";
import { CoachSettingContext } from "../../tanks/coach/setting.ts";
import { useSchoolStrings } from "../strings.ts";
import { LessonProgress } from "./lesson-progress.tsx";
import { TournamentNotice } from "./tournament-notice.tsx";

/** Around every page while a pupil is signed in: says who, reports presence, and keeps their work on the server. */
export default function PupilShell({ children }: { readonly children: ReactNode }): ReactElement {
  const t = useSchoolStrings();
  const me = useAnswer("GET /me");
  const tournaments = useAnswer("GET /tournaments");
  const [course, lessons] = [useAnswer("GET /me/course"), useAnswer("GET /me/lessons")];
  useLive("/me/live", ({ type }) => {
    if (type !== "heartbeat") void me.refetch();
    if (type === "changed") for (const answer of [tournaments, course, lessons]) void answer.refetch();
  });
  useEffect(() => {
    const report = (): void => void call("PUT /me/presence").catch(ignoreRefusal);
    const timer = setInterval(report, PRESENCE_SECONDS * 1000);
    report();
    return () => clearInterval(timer);
  }, []);

  // The workshop's own drafts live in the browser, so a pupil works in the garage instead.
  const ownWorkshop = `/arena/garage/${me.data?.player?.activeStrategy.id}`;
  const isInWorkshop = useLocation().pathname === "/tanks/workshop";
  return (
    <Loaded answer={me}>
      {({ player }) =>
        player && (
          <div className="pupil-desk">
            <div className="pupil-bar not-printed">
              <span className="pupil-who">
                <b>{player.tank.name}</b> {player.className}
              </span>
              <span className="pupil-links">
                <Link to="/tanks/lessons">{t("lessons")}</Link>
                <Link to={ownWorkshop}>{t("myTank")}</Link>
                <Link to="/arena/tournaments">{t("tournaments")}</Link>
              </span>
              <SignOutButton size="compact" />
            </div>
            <TournamentNotice tournaments={tournaments.data?.tournaments ?? []} />
            <CoachSettingContext value={player.coach}>
              <LessonProgress>{isInWorkshop ? <Navigate to={ownWorkshop} replace /> : children}</LessonProgress>
            </CoachSettingContext>
          </div>
        )
      }
    </Loaded>
  );
}
