import { type ReactElement, useState } from "react";
import { Link, useNavigate } from "react-router";
import type { Dashboard, Pupil } from "../../../api/classes.ts";
import { HOUR } from "../../../api/limits.ts";
import { tournamentPath } from "../../arena/tournaments/paths.ts";
import { useTitle } from "../../arena/tournaments/title.ts";
import type { Caller } from "../../online/client.ts";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Checkbox } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { formatMoment, useLanguage } from "../../ui/strings.ts";
import { useSchoolStrings } from "../strings.ts";

/** Namesakes in the class are told apart by their tanks. */
export function namesOf(some: readonly Pupil[], all: readonly Pupil[]): string {
  const hasNamesake = (pupil: Pupil): boolean =>
    all.some((other) => other !== pupil && other.realName === pupil.realName);
  return some
    .map((pupil) => (hasNamesake(pupil) ? `${pupil.realName} (${pupil.tankName})` : pupil.realName))
    .join(", ");
}

/** A phone locks while its pupil listens to the teacher, and the light goes out though they are still in the room. */
function isResting({ here, activeAt }: Pupil): boolean {
  return !here && activeAt !== null && Date.now() - Date.parse(activeAt) < HOUR;
}

export function TournamentCard({ dashboard }: { readonly dashboard: Dashboard }): ReactElement | null {
  const t = useSchoolStrings();
  const language = useLanguage();
  const titleOf = useTitle();
  const { archived, tournaments } = dashboard;
  if (archived && tournaments.length === 0) return null;
  return (
    <section className="card stack">
      <h2>{t("tournament")}</h2>
      {!archived && <Starter dashboard={dashboard} />}
      {tournaments.length > 0 && (
        <details className="past-tournaments" open={archived}>
          <summary>{t("past", { count: tournaments.length })}</summary>
          <ul className="plain-list arena-rows">
            {tournaments.map((each) => (
              <li key={each.id} className="row spread">
                <Link to={tournamentPath(each.id)}>{titleOf(each)}</Link>
                <span className="small soft">{formatMoment(each.startedAt, language)}</span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

/** One click starts it, so the warnings stand beside the button, not behind it. */
function Starter({ dashboard: { name, pupils } }: { readonly dashboard: Dashboard }): ReactElement {
  const t = useSchoolStrings();
  const navigate = useNavigate();
  const action = useAction();
  const [takesResting, setTakesResting] = useState(true);
  const resting = pupils.filter(isResting);
  const entrants = pupils.filter((pupil) => pupil.here || (takesResting && resting.includes(pupil)));
  const groups = [
    ["withStarter", entrants.filter(({ hasStarter }) => hasStarter)],
    ["withUnused", entrants.filter(({ hasUnusedWork }) => hasUnusedWork)],
  ] as const;
  const start = async (call: Caller): Promise<void> => {
    const { id } = await call("POST /tournaments", {
      body: { name: name.slice(0, 60), entrants: entrants.map(({ tankName }) => tankName) },
    });
    await navigate(tournamentPath(id));
  };
  return (
    <>
      {groups.map(
        ([key, group]) =>
          group.length > 0 && (
            <Notice key={key} tone="warning">
              <b>{t(key, { count: group.length })}</b> {namesOf(group, pupils)}
            </Notice>
          ),
      )}
      {resting.length > 0 && (
        <div className="small">
          <Checkbox checked={takesResting} onChange={setTakesResting}>
            <b>{t("withResting", { count: resting.length })}</b>
          </Checkbox>
          <p className="soft">{namesOf(resting, pupils)}</p>
        </div>
      )}
      <Refusal action={action} />
      {entrants.length < 2 ? (
        <p className="small soft">{t("needsTwo")}</p>
      ) : (
        <>
          {groups.every(([, group]) => group.length === 0) && <Notice tone="success">{t("allReady")}</Notice>}
          <Button look="primary" icon="play" disabled={action.busy} onClick={() => action.run(start)}>
            {t(entrants.every(({ here }) => here) ? "startTournament" : "startWithResting", { count: entrants.length })}
          </Button>
        </>
      )}
    </>
  );
}
