import { useQueries } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { ClassSummary, Pupil } from "../../../api/classes.ts";
import { HOUR } from "../../../api/limits.ts";
import { queryKeyOf } from "../../online/session/server-copies.ts";
import { sentenceOf } from "../../online/states.tsx";
import { useTab } from "../../online/this-tab.ts";
import { Checkbox } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useHostingStrings } from "./strings.ts";

/** Pupils go on signing in and saving while the teacher has the form open. */
const REFRESH_MS = 3000;

/** Namesakes in the class are told apart by their tanks. */
export function namesOf(some: readonly Pupil[], all: readonly Pupil[]): string {
  const hasNamesake = (pupil: Pupil): boolean =>
    all.some((other) => other !== pupil && other.realName === pupil.realName);
  return some
    .map((pupil) => (hasNamesake(pupil) ? `${pupil.realName} (${pupil.tankName})` : pupil.realName))
    .join(", ");
}

/** A phone locks while its pupil listens to the teacher, so recent work counts as being in the room. */
export function isInRoom({ here, activeAt }: Pupil): boolean {
  return here || (activeAt !== null && Date.now() - Date.parse(activeAt) < HOUR);
}

interface ReadinessProps {
  readonly entrants: readonly Pupil[];
  readonly all: readonly Pupil[];
}

/** Names those who would not fight with their own latest work. */
export function Readiness({ entrants, all }: ReadinessProps): ReactElement {
  const t = useHostingStrings();
  const groups = [
    ["withStarter", entrants.filter(({ hasStarter }) => hasStarter)],
    ["withUnused", entrants.filter(({ hasUnusedWork }) => hasUnusedWork)],
  ] as const;
  const unready = groups.filter(([, group]) => group.length > 0);
  return (
    <>
      {unready.map(([key, group]) => (
        <Notice key={key} tone="warning">
          <b>{t(key, { count: group.length })}</b> {namesOf(group, all)}
        </Notice>
      ))}
      {unready.length === 0 && entrants.length > 0 && <Notice tone="success">{t("allReady")}</Notice>}
    </>
  );
}

export interface PupilPicker {
  /** Empty until every class that is ticked has been read. */
  readonly tankNames: string[];
  /** The classes' names. */
  readonly title: string;
  readonly inputs: ReactElement;
}

/** Picks whole classes, or, given the class in the room, those of its pupils who are there. */
export function usePupilPicker(classes: readonly ClassSummary[], classInRoom: number): PupilPicker {
  const t = useHostingStrings();
  const { session } = useTab();
  const [ticked, setTicked] = useState([classInRoom || (classes.length === 1 && classes[0]?.id)]);
  const [takesOffline, setTakesOffline] = useState(true);
  const [takesAbsent, setTakesAbsent] = useState(!classInRoom);
  const [skipsStarters, setSkipsStarters] = useState(false);
  const chosen = classes.filter(({ id }) => ticked.includes(id));
  const queries = chosen.map(({ id }) => ({
    queryKey: queryKeyOf("GET /classes/:id", { params: { id } }),
    queryFn: () => session.call("GET /classes/:id", { params: { id } }),
    refetchInterval: REFRESH_MS,
  }));
  const answers = useQueries({ queries }, session.queries);
  const failure = answers.find(({ error }) => error)?.error;
  const all = answers.every(({ data }) => data) ? answers.flatMap(({ data }) => data?.pupils ?? []) : [];
  const offline = all.filter((pupil) => !pupil.here && isInRoom(pupil));
  const absent = all.filter((pupil) => !isInRoom(pupil));
  const invited = all.filter((pupil) => pupil.here || (isInRoom(pupil) ? takesOffline : takesAbsent));
  const entrants = invited.filter(({ hasStarter }) => !(skipsStarters && hasStarter));
  const inputs = (
    <>
      <div className="row">
        {classes.map(({ id, name }) => (
          <Checkbox
            key={id}
            checked={ticked.includes(id)}
            onChange={(isIn) => setTicked(isIn ? [...ticked, id] : ticked.filter((each) => each !== id))}
          >
            <b>{name}</b>
          </Checkbox>
        ))}
      </div>
      {failure && <Notice tone="error">{sentenceOf(failure)}</Notice>}
      {all.length > 0 && (
        <div className="tournament-pupils">
          <p>{t("hereNow", { count: all.filter(({ here }) => here).length })}</p>
          {offline.length > 0 && (
            <Checkbox checked={takesOffline} onChange={setTakesOffline}>
              <span>
                {t("withOffline", { count: offline.length })} <span className="soft">{namesOf(offline, all)}</span>
              </span>
            </Checkbox>
          )}
          {absent.length > 0 && (
            <Checkbox checked={takesAbsent} onChange={setTakesAbsent}>
              {t("withAbsent", { count: absent.length })}
            </Checkbox>
          )}
          {invited.some(({ hasStarter }) => hasStarter) && (
            <Checkbox checked={skipsStarters} onChange={setSkipsStarters}>
              {t("skipStarters")}
            </Checkbox>
          )}
        </div>
      )}
      <Readiness entrants={entrants} all={all} />
    </>
  );
  return {
    tankNames: entrants.map(({ tankName }) => tankName),
    title: chosen.map(({ name }) => name).join(" – "),
    inputs,
  };
}
