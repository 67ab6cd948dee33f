import "../school.css";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { PRESENCE_SECONDS } from "../../../api/limits.ts";
import { call } from "../../online/client.ts";
import { useAnswer } from "../../online/queries.ts";
import { ignoreRefusal } from "../../online/session/tab.ts";
import { Loaded } from "../../online/states.tsx";
import { CoachSettingContext } from "../../tanks/coach/setting.ts";
import { LessonProgress } from "./lesson-progress.tsx";
import { TournamentNotice } from "./tournament-notice.tsx";

/** Around every page while a pupil is signed in: reports presence, and hands in what their teacher has set. */
export default function PupilShell({ children }: { readonly children: ReactNode }): ReactElement {
  const tournaments = useAnswer("GET /tournaments").data?.tournaments ?? [];
  useEffect(() => {
    const report = (): void => void call("PUT /me/presence").catch(ignoreRefusal);
    const timer = setInterval(report, PRESENCE_SECONDS * 1000);
    report();
    return () => clearInterval(timer);
  }, []);
  return (
    <Loaded answer={useAnswer("GET /me")}>
      {({ player }) =>
        player && (
          <CoachSettingContext value={player.coach}>
            <TournamentNotice tournaments={tournaments} />
            <LessonProgress>{children}</LessonProgress>
          </CoachSettingContext>
        )
      }
    </Loaded>
  );
}
