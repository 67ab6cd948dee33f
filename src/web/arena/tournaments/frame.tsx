import { type ReactElement, type ReactNode, useState } from "react";
import { Link, NavLink, useNavigate } from "react-router";
import type { Tournament } from "../../../api/tournaments.ts";
import { call } from "../../online/client.ts";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { downloadText } from "../../ui/files.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Narration, Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useLanguage } from "../../ui/strings.ts";
import { Trophy } from "./art.tsx";
import { Progress, Terms, useTitle } from "./parts.tsx";
import { headToHeadPath, projectorPath, TOURNAMENTS_PATH, tournamentPath } from "./paths.ts";
import { placingsOf } from "./results.ts";
import { standingsSheet } from "./standings-sheet.ts";
import { useTournamentStrings } from "./strings.ts";

interface Props {
  readonly tournament: Tournament;
}

/** What a tournament's pages share: its name, how far it has got, and what can be done with it. */
export function Frame({ tournament, children }: Props & { readonly children: ReactNode }): ReactElement {
  const t = useTournamentStrings();
  const title = useTitle()(tournament);
  usePageTitle(title);
  const { id, status, owner, startedAt } = tournament;
  const isHalted = status === "cancelled" || status === "failed";
  return (
    <div className="page stack cup-page">
      <div className="row spread">
        <header className="cup-banner">
          <Trophy />
          <div>
            <h1>{title}</h1>
            <Terms tournament={tournament} />
          </div>
        </header>
        <div className="row">
          {!isHalted && (
            <Link className={status === "finished" ? "button primary" : "button"} to={projectorPath(id)}>
              <Icon name="play" />
              {t("projector")}
            </Link>
          )}
          {status === "finished" && <Export tournament={tournament} />}
          {owner.mine && status !== "running" && <Delete tournament={tournament} />}
        </div>
      </div>
      <Narration>{t(status)}</Narration>
      {status === "running" && <Running tournament={tournament} />}
      {isHalted && (
        <Notice tone="warning">
          {t(status === "failed" ? "hasFailed" : "wasCancelled")} {startedAt && t("partial")}
        </Notice>
      )}
      {startedAt && (
        <nav className="cup-views" aria-label={t("results")}>
          <NavLink to={tournamentPath(id)} end>
            {t("standings")}
          </NavLink>
          <NavLink to={headToHeadPath(id)}>{t("headToHead")}</NavLink>
        </nav>
      )}
      {children}
    </div>
  );
}

function Export({ tournament }: Props): ReactElement {
  const t = useTournamentStrings();
  const language = useLanguage();
  const title = useTitle()(tournament);
  return (
    <Button
      icon="download"
      onClick={() => downloadText(`${title}.csv`, standingsSheet(placingsOf(tournament), language))}
    >
      {t("export")}
    </Button>
  );
}

function Running({ tournament: { id, owner, progress } }: Props): ReactElement {
  const t = useTournamentStrings();
  const action = useAction();
  const [isAsking, setAsking] = useState(false);
  const cancel = (): void => {
    setAsking(false);
    void action.run(() => call("POST /tournaments/:id/cancel", { params: { id } }));
  };
  return (
    <section className="card stack">
      <div className="row spread">
        <h2>{t("underWay")}</h2>
        {owner.mine && (
          <Button size="compact" icon="close" onClick={() => setAsking(true)}>
            {t("cancel")}
          </Button>
        )}
      </div>
      <Progress progress={progress} />
      <Refusal action={action} />
      {/* Not a Confirm, whose way out is also called "Cancel". */}
      {isAsking && (
        <Dialog title={t("cancelTitle")} onClose={() => setAsking(false)}>
          <p>{t("cancelHelp")}</p>
          <div className="row">
            <Button look="primary" onClick={cancel}>
              {t("stop")}
            </Button>
            <Button data-autofocus onClick={() => setAsking(false)}>
              {t("playOn")}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

function Delete({ tournament: { id } }: Props): ReactElement {
  const t = useTournamentStrings();
  const navigate = useNavigate();
  const action = useAction();
  const [isAsking, setAsking] = useState(false);
  const erase = async (): Promise<void> => {
    await call("DELETE /tournaments/:id", { params: { id } });
    await navigate(TOURNAMENTS_PATH);
  };
  return (
    <>
      <Button look="quiet" icon="trash" label={t("delete")} onClick={() => setAsking(true)} />
      <Refusal action={action} />
      {isAsking && (
        <Confirm
          title={t("deleteTitle")}
          action={t("deleteForGood")}
          onConfirm={() => action.run(erase)}
          onClose={() => setAsking(false)}
        >
          {t("deleteHelp")}
        </Confirm>
      )}
    </>
  );
}
