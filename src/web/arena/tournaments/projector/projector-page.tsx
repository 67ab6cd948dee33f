import "./projector.css";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { Link, useNavigate } from "react-router";
import type { Tournament } from "../../../../api/tournaments.ts";
import { parseReplay } from "../../../../tanks/battle/replay.ts";
import { useAnswer } from "../../../online/queries.ts";
import { Loaded } from "../../../online/states.tsx";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { usePageTitle } from "../../../ui/page-hooks.ts";
import { Bunting } from "../art.tsx";
import { useTitle } from "../parts.tsx";
import { tournamentPath } from "../paths.ts";
import { useTournamentStrings } from "../strings.ts";
import { Final } from "./final.tsx";
import { Podium } from "./podium.tsx";
import { Gathering, Race } from "./prelude.tsx";
import { useProjectorStrings } from "./strings.ts";

/** The tournament for a whole room, from the code to the podium. Nothing here shows a pupil's real name. */
export function ProjectorPage({ tournament }: { readonly tournament: Tournament }): ReactElement {
  const t = useProjectorStrings();
  const cup = useTournamentStrings();
  const title = useTitle()(tournament);
  usePageTitle(title);
  const navigate = useNavigate();
  const { id, status } = tournament;
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") void navigate(tournamentPath(id));
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [id, navigate]);
  useEffect(() => () => setFullScreen(false), []);
  return (
    <div className="cup-projector">
      <Bunting />
      <header>
        <h1>{title}</h1>
        {document.fullscreenEnabled && (
          <Button look="quiet" size="compact" onClick={() => setFullScreen(!document.fullscreenElement)}>
            {t("fullScreen")}
          </Button>
        )}
        <Link className="button quiet icon-only" to={tournamentPath(id)} aria-label={t("exit")} title={t("exit")}>
          <Icon name="close" />
        </Link>
      </header>
      {status === "open" && <Gathering tournament={tournament} />}
      {status === "running" && <Race tournament={tournament} />}
      {status === "finished" && <Ceremony tournament={tournament} />}
      {(status === "cancelled" || status === "failed") && (
        <div className="cup-scene">
          <Notice tone="warning">{cup(status === "failed" ? "hasFailed" : "wasCancelled")}</Notice>
        </div>
      )}
    </div>
  );
}

function setFullScreen(isWanted: boolean): void {
  // A browser may refuse, and the view fills its window all the same.
  if (isWanted) document.documentElement.requestFullscreen().catch(() => undefined);
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => undefined);
}

function Ceremony({ tournament }: { readonly tournament: Tournament }): ReactElement {
  const [isDecided, setDecided] = useState(false);
  const answer = useAnswer("GET /tournaments/:id/final", { params: { id: tournament.id }, isFixed: true });
  const battle = useMemo(() => answer.data && parseReplay(JSON.stringify(answer.data)), [answer.data]);
  // A finalist whose account has gone leaves no battle to show, but the result stands.
  if (isDecided || answer.isError) {
    return <Podium tournament={tournament} onReplay={battle && (() => setDecided(false))} />;
  }
  return <Loaded answer={answer}>{() => battle && <Final battle={battle} onEnd={() => setDecided(true)} />}</Loaded>;
}
