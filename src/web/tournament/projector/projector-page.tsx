import "./projector.css";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { Link, useNavigate } from "react-router";
import { Loaded } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useBodyClass, usePageTitle } from "../../ui/page-hooks.ts";
import { Bunting } from "../art.tsx";
import { useTournamentStrings } from "../strings.ts";
import type { TournamentView } from "../view.ts";
import { Final } from "./final.tsx";
import { Podium } from "./podium.tsx";
import { Race } from "./race.tsx";
import { useProjectorStrings } from "./strings.ts";

/** The tournament for an audience, from the code to the podium. Nothing here shows a pupil's real name. */
export function ProjectorPage({ tournament }: { readonly tournament: TournamentView }): ReactElement {
  const shared = useTournamentStrings();
  const { title, path, status } = tournament;
  return (
    <Projector {...{ title, path }}>
      {status === "open" && tournament.joinScreen}
      {status === "running" && <Race tournament={tournament} />}
      {status === "finished" && <Ceremony tournament={tournament} />}
      {(status === "cancelled" || status === "failed") && (
        <div className="tournament-scene">
          <Notice tone="warning">{shared(status === "failed" ? "hasFailed" : "wasCancelled")}</Notice>
        </div>
      )}
    </Projector>
  );
}

/** Fills the screen, until it is left for `path`. */
export function Projector({
  title,
  path,
  children,
}: {
  title: string;
  path: string;
  children: ReactNode;
}): ReactElement {
  const t = useProjectorStrings();
  usePageTitle(title);
  useBodyClass("projecting");
  const navigate = useNavigate();
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") void navigate(path);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [path, navigate]);
  useEffect(() => () => setFullScreen(false), []);
  return (
    <div className="tournament-projector">
      <Bunting />
      <header>
        <h1>{title}</h1>
        {document.fullscreenEnabled && (
          <Button look="quiet" size="compact" onClick={() => setFullScreen(!document.fullscreenElement)}>
            {t("fullScreen")}
          </Button>
        )}
        <Link className="button quiet icon-only" to={path} aria-label={t("exit")} title={t("exit")}>
          <Icon name="close" />
        </Link>
      </header>
      {children}
    </div>
  );
}

function setFullScreen(isWanted: boolean): void {
  // A browser may refuse, and the view fills its window all the same.
  if (isWanted) document.documentElement.requestFullscreen().catch(() => undefined);
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => undefined);
}

function Ceremony({ tournament }: { readonly tournament: TournamentView }): ReactElement {
  const [isDecided, setDecided] = useState(false);
  const answer = tournament.useFinal();
  // A finalist whose account has gone leaves no battle to show, but the result stands.
  if (isDecided || answer.error) {
    return <Podium tournament={tournament} onReplay={answer.data && (() => setDecided(false))} />;
  }
  return <Loaded answer={answer}>{(battle) => <Final battle={battle} onEnd={() => setDecided(true)} />}</Loaded>;
}
