import { type ReactElement, useEffect, useRef, useState } from "react";
import { Link, useParams } from "react-router";
import type { Dashboard, LoginCard, Pupil } from "../../../api/classes.ts";
import { call } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { useLive } from "../../online/use-live.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useSchoolStrings } from "../strings.ts";
import { ClassDialog, PupilDialog } from "./dialogs.tsx";
import { keepCards } from "./issued-cards.ts";
import { LoginCards } from "./login-cards.tsx";
import { PupilRow } from "./pupil-row.tsx";
import { namesOf, TournamentCard } from "./tournament-card.tsx";
import { sharedMistakes, useWarnings } from "./use-warnings.ts";

/** Thirty pupils typing would otherwise ask for the dashboard many times a second. */
const REFRESH_MS = 1000;

export function DashboardPage(): ReactElement {
  const id = Number(useParams().id);
  const answer = useAnswer("GET /classes/:id", { params: { id } });
  const { refetch } = answer;
  const isStale = useRef(false);
  // Heartbeats count too: nothing announces a pupil who has just closed the lid.
  useLive(answer.data && `/classes/${id}/live`, () => {
    isStale.current = true;
  });
  useEffect(() => {
    const timer = setInterval(() => {
      if (isStale.current) void refetch({ cancelRefetch: false });
      isStale.current = false;
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, [refetch]);
  return (
    <div className="page dashboard" data-read-at={answer.dataUpdatedAt}>
      <Loaded answer={answer}>{(dashboard) => <ClassAtWork dashboard={dashboard} />}</Loaded>
    </div>
  );
}

function ClassAtWork({ dashboard }: { readonly dashboard: Dashboard }): ReactElement {
  const t = useSchoolStrings();
  const { id, name, pupils } = dashboard;
  usePageTitle(name);
  const action = useAction();
  const [open, setOpen] = useState<{ card: LoginCard } | { pupil: Pupil } | { class: true }>();
  const close = (): void => setOpen(undefined);
  const warnings = useWarnings(pupils);
  const shared = sharedMistakes(pupils, warnings);
  const reissue = async (pupil: Pupil): Promise<void> => {
    const card = await call("POST /pupils/:id/card", { params: { id: pupil.id } });
    keepCards(id, [card]);
    setOpen({ card });
  };
  return (
    <>
      <header className="row spread">
        <h1>
          {name}{" "}
          <small className="soft">
            {t("here", { count: pupils.filter(({ here }) => here).length, all: pupils.length })}
          </small>
        </h1>
        <div className="row">
          <Link className="button" to="cards">
            <Icon name="print" /> {t("cards")}
          </Link>
          <Link className="button" to="add">
            <Icon name="plus" /> {t("addPupils")}
          </Link>
          <Button icon="more" label={t("manage")} onClick={() => setOpen({ class: true })} />
        </div>
      </header>
      <aside className="stack">
        <Refusal action={action} />
        <TournamentCard dashboard={dashboard} />
        <section className="card stack">
          <h2>{t("shared")}</h2>
          {shared.length === 0 && <p className="small soft">{t("noShared")}</p>}
          <ul className="plain-list stack shared-mistakes">
            {shared.map(([warning, sharing]) => (
              <li key={warning}>
                <span className="arena-tag ranked">{sharing.length}</span> <b>{warning}</b>
                <p className="small soft">{namesOf(sharing, pupils)}</p>
              </li>
            ))}
          </ul>
        </section>
      </aside>
      <ul className="card plain-list arena-rows">
        {pupils.map((pupil) => (
          <PupilRow
            key={pupil.id}
            pupil={pupil}
            warnings={warnings.get(pupil.id) ?? []}
            onNewCard={() => action.run(() => reissue(pupil))}
            onEdit={() => setOpen({ pupil })}
          />
        ))}
      </ul>
      {open && "class" in open && <ClassDialog dashboard={dashboard} onClose={close} />}
      {open && "pupil" in open && <PupilDialog pupil={open.pupil} onClose={close} />}
      {open && "card" in open && (
        <Dialog title={t("newCard")} onClose={close}>
          <LoginCards cards={[open.card]} className={name} />
          <p className="small soft">{t("newCardHelp")}</p>
        </Dialog>
      )}
    </>
  );
}
