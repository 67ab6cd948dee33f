import { type ReactElement, useRef, useState } from "react";
import type { Seat } from "../../api/tables.ts";
import { SKILL_NAMES } from "../../goose/computers.ts";
import { faultOfName, MAX_PLAYERS } from "../../goose/players.ts";
import { EMBLEMS, freeEmblem } from "../../goose/seats.ts";
import { Figure } from "../goose/board/pawns.tsx";
import { nameOf, SkillPicker } from "../goose/local/entrants.tsx";
import { useLocalStrings } from "../goose/local/strings.ts";
import { useTableStrings } from "../goose/table/strings.ts";
import { useAction } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Narration, Notice } from "../ui/notice.tsx";
import { singleTap } from "../ui/single-tap.ts";
import { useLanguage } from "../ui/strings.ts";
import { AskForSeat } from "./ask-for-seat.tsx";
import { NameForm } from "./name-form.tsx";
import { useOnlineTableStrings } from "./strings.ts";
import type { Joining } from "./use-joining.ts";
import type { Visit } from "./use-table.ts";

export function SeatList({ visit: { table, seats, isHost, ask } }: { readonly visit: Visit }): ReactElement {
  const t = useOnlineTableStrings();
  const local = useLocalStrings();
  const tableText = useTableStrings();
  const language = useLanguage();
  const action = useAction();
  const names = seats.map(({ name }) => name);
  // Its own, or a skill picked while the computer is still being added would be dropped.
  const skillAction = useAction();
  const [leaving, setLeaving] = useState<Seat>();
  const remove = ({ id }: Seat): Promise<void> =>
    action.run(() => ask("DELETE /tables/:code/seats/:id", undefined, id));
  const addComputer = (): Promise<void> => {
    // It is named after its colour, unless a person has taken that name.
    const colours = [freeEmblem(seats) ?? 0, ...EMBLEMS].map((emblem) => nameOf({ name: null, emblem }, language));
    const name = colours.find((each) => !faultOfName([...names, each], names.length)) ?? "";
    return ask("POST /tables/:code/seats", { players: [{ name, computer: true }] });
  };
  return (
    <div className="goose-seats">
      <h2>
        {t("atTable")}{" "}
        <span className="small soft figures">{t("seatsTaken", { taken: seats.length, most: MAX_PLAYERS })}</span>
      </h2>
      {seats.length === 0 && <p className="goose-no-seats soft">{t("nobodyYet")}</p>}
      <ol className="plain-list">
        {seats.map((seat) => {
          const { id, name, emblem, computer, skill = "steady", wins, isHere } = seat;
          const hasSkill = computer && table.choice;
          return (
            <li key={id}>
              <svg viewBox="-30 -42 60 84" aria-hidden="true">
                <Figure emblem={emblem} />
              </svg>
              <bdi>{name}</bdi>
              <span className="small soft">
                {[
                  wins > 0 && tableText("gamesWon", { count: wins }),
                  computer && !hasSkill && tableText("computer"),
                  hasSkill && !isHost && `${tableText("computer")}, ${SKILL_NAMES[skill][language]}`,
                  isHere && t("here"),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
              {hasSkill && isHost && (
                <SkillPicker
                  name={name}
                  skill={skill}
                  onChange={(chosen) =>
                    skillAction.run(() => ask("PATCH /tables/:code/seats/:id", { computer, skill: chosen }, id))
                  }
                />
              )}
              {(isHere || isHost) && (
                <Button
                  look="quiet"
                  size="compact"
                  icon="close"
                  label={t("removeSeat", { name })}
                  onClick={singleTap(() => (wins > 0 ? setLeaving(seat) : remove(seat)))}
                />
              )}
            </li>
          );
        })}
      </ol>
      {leaving && (
        <Confirm
          title={t("removeSeat", { name: leaving.name })}
          action={t("remove")}
          onConfirm={() => remove(leaving)}
          onClose={() => setLeaving(undefined)}
        >
          {t("winsWait", { count: leaving.wins })}
        </Confirm>
      )}
      {isHost && seats.length < MAX_PLAYERS && (
        <Button size="compact" icon="plus" disabled={action.busy} onClick={() => void action.run(addComputer)}>
          {local("addComputer")}
        </Button>
      )}
      <Refusal action={action} />
      <Refusal action={skillAction} />
      <Narration>{seats.length > 0 && `${t("atTable")}: ${names.join(", ")}`}</Narration>
    </div>
  );
}

export function JoinForm({ visit, joining }: { readonly visit: Visit; readonly joining: Joining }): ReactElement {
  const t = useOnlineTableStrings();
  const { seats, isHost, isSeated } = visit;
  const { isNewcomer } = joining;
  const welcome = useRef<HTMLDivElement>(null);
  const isFull = seats.length >= MAX_PLAYERS;
  const hasPeople = seats.some(({ isHere }) => isHere);
  return (
    <>
      <div ref={welcome} tabIndex={-1} role="status" className="goose-welcome">
        {isSeated && !isHost && <Notice tone="success">{t("seated")}</Notice>}
        {isFull && isNewcomer && <Notice>{t("full")}</Notice>}
      </div>
      {!isFull && (
        <NameForm
          label={t(isNewcomer ? "yourName" : hasPeople ? "anotherHere" : "somebodyHere")}
          joining={joining}
          autoFocus={isNewcomer}
          // Out of the field, or a phone's keyboard would stay up over the table.
          onJoined={() => isNewcomer && welcome.current?.focus()}
        />
      )}
      {isNewcomer && !isFull && <p className="small soft">{t("orWatch")}</p>}
      {(joining.isNameTaken || (isNewcomer && isFull)) && <AskForSeat visit={visit} size="compact" />}
    </>
  );
}
