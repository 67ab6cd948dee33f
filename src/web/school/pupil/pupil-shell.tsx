import "../school.css";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { Link, useMatch } from "react-router";
import { HOUR, PRESENCE_SECONDS } from "../../../api/limits.ts";
import type { TournamentSummary } from "../../../api/tournaments.ts";
import { TOURNAMENTS_PATH, tournamentPath } from "../../arena/tournaments/paths.ts";
import { call } from "../../online/client.ts";
import { useAnswer } from "../../online/queries.ts";
import { ignoreRefusal } from "../../online/session/tab.ts";
import { Loaded } from "../../online/states.tsx";
import { CoachSettingContext } from "../../tanks/coach/setting.ts";
import { Notice } from "../../ui/notice.tsx";
import { useSchoolStrings } from "../strings.ts";
import { LessonProgress } from "./lesson-progress.tsx";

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

// It outlasts a reload, and goes with the tab or at sign-out.
const SEEN_KEY = "caselle.school.seen-tournament";

function isNews({ status, startedAt, owner }: TournamentSummary): boolean {
  if (owner.mine || startedAt === null || Date.now() - Date.parse(startedAt) > HOUR) return false;
  return status === "running" || status === "finished";
}

/** Calls a pupil to this lesson's latest tournament, until they open it or close the notice. */
function TournamentNotice({ tournaments }: { readonly tournaments: readonly TournamentSummary[] }): ReactElement {
  const t = useSchoolStrings();
  const [seen, setSeen] = useState(() => Number(sessionStorage.getItem(SEEN_KEY)));
  const latest = tournaments.find(isNews);
  const onShow = Number(useMatch(`${TOURNAMENTS_PATH}/:id/*`)?.params.id);
  if (onShow === latest?.id && seen !== onShow) setSeen(onShow);
  useEffect(() => sessionStorage.setItem(SEEN_KEY, String(seen)), [seen]);
  return (
    <div className="pupil-news not-printed" role="status">
      {latest && latest.id !== seen && (
        <Notice onClose={() => setSeen(latest.id)}>
          {latest.name ? t("enteredIn", { name: latest.name }) : t("entered")}{" "}
          <Link to={tournamentPath(latest.id)}>{t("seeTournament")}</Link>
        </Notice>
      )}
    </div>
  );
}
