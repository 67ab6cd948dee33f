import type { ReactElement } from "react";
import { useNavigate } from "react-router";
import type { Dashboard, Pupil } from "../../../api/classes.ts";
import { call } from "../../online/client.ts";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useSchoolStrings } from "../strings.ts";

/** Namesakes in the class are told apart by their tanks. */
export function namesOf(some: readonly Pupil[], all: readonly Pupil[]): string {
  const hasNamesake = (pupil: Pupil): boolean =>
    all.some((other) => other !== pupil && other.realName === pupil.realName);
  return some
    .map((pupil) => (hasNamesake(pupil) ? `${pupil.realName} (${pupil.tankName})` : pupil.realName))
    .join(", ");
}

/** One click starts it, so the warnings stand beside the button, not behind it. */
export function TournamentCard({ dashboard: { name, pupils } }: { readonly dashboard: Dashboard }): ReactElement {
  const t = useSchoolStrings();
  const navigate = useNavigate();
  const action = useAction();
  const present = pupils.filter(({ here }) => here);
  const groups = [
    ["withStarter", present.filter(({ hasStarter }) => hasStarter)],
    ["withUnused", present.filter(({ hasUnusedWork }) => hasUnusedWork)],
  ] as const;
  const start = async (): Promise<void> => {
    const { id } = await call("POST /tournaments", {
      body: { name: name.slice(0, 60), entrants: present.map(({ tankName }) => tankName) },
    });
    await navigate(`/arena/tournaments/${id}`);
  };
  return (
    <section className="card stack">
      <h2>{t("tournament")}</h2>
      {groups.map(
        ([key, group]) =>
          group.length > 0 && (
            <Notice key={key} tone="warning">
              <b>{t(key, { count: group.length })}</b> {namesOf(group, pupils)}
            </Notice>
          ),
      )}
      <Refusal action={action} />
      {present.length < 2 ? (
        <p className="small soft">{t("needsTwo")}</p>
      ) : (
        <>
          {groups.every(([, group]) => group.length === 0) && <Notice tone="success">{t("allReady")}</Notice>}
          <Button look="primary" icon="play" disabled={action.busy} onClick={() => action.run(start)}>
            {t("startTournament", { count: present.length })}
          </Button>
        </>
      )}
    </section>
  );
}
