import { type FormEvent, type ReactElement, useRef, useState } from "react";
import { faultOfName, MAX_PLAYERS, tidyName } from "../../goose/players.ts";
import { Figure } from "../goose/board/pawns.tsx";
import { call } from "../online/client.ts";
import { useAction } from "../online/queries.ts";
import { Refusal, sentenceOf } from "../online/states.tsx";
import { Button } from "../ui/button.tsx";
import { TextInput } from "../ui/inputs.tsx";
import { Narration, Notice } from "../ui/notice.tsx";
import { keepKey, keyringStore } from "./keys.ts";
import { useRoomStrings } from "./strings.ts";
import { seatsOf, type Visit } from "./use-table.ts";

export function SeatList({ visit }: { readonly visit: Visit }): ReactElement {
  const t = useRoomStrings();
  const action = useAction();
  const { you, request } = visit;
  const seats = seatsOf(visit);
  const remove = (id: number): Promise<unknown> =>
    call("DELETE /tables/:code/seats/:id", { ...request, params: { ...request.params, id } });
  return (
    <div className="goose-seats">
      <h2>
        {t("atTable")}{" "}
        <span className="small soft figures">{t("seatsTaken", { taken: seats.length, most: MAX_PLAYERS })}</span>
      </h2>
      {seats.length === 0 && <p className="goose-no-seats soft">{t("nobodyYet")}</p>}
      <ol className="plain-list">
        {seats.map(({ id, name, emblem, isHere }) => (
          <li key={id}>
            <svg viewBox="-30 -42 60 84" aria-hidden="true">
              <Figure emblem={emblem} />
            </svg>
            <bdi>{name}</bdi>
            {isHere && <span className="small soft">{t("here")}</span>}
            {(isHere || you?.host) && (
              <Button
                look="quiet"
                size="compact"
                icon="close"
                label={t("removeSeat", { name })}
                onClick={() => void action.run(() => remove(id))}
              />
            )}
          </li>
        ))}
      </ol>
      <Refusal action={action} />
      <Narration>{seats.length > 0 && `${t("atTable")}: ${seats.map(({ name }) => name).join(", ")}`}</Narration>
    </div>
  );
}

/** Takes one more seat for this device. */
export function JoinForm({ visit }: { readonly visit: Visit }): ReactElement {
  const t = useRoomStrings();
  const action = useAction();
  const { table, you, request } = visit;
  const isSeated = seatsOf(visit).some(({ isHere }) => isHere);
  const isNewcomer = !isSeated && !you?.host;
  const [name, setName] = useState(isNewcomer ? keyringStore.get().name : "");
  const [fault, setFault] = useState<"nameNeeded" | "nameTaken">();
  const welcome = useRef<HTMLDivElement>(null);
  const join = async (): Promise<void> => {
    const key = await call("POST /tables/:code/seats", { ...request, body: { players: [name] } });
    keepKey(key, isNewcomer ? tidyName(name) : undefined);
    setName("");
    // Out of the field, or a phone's keyboard would stay up over the table.
    if (isNewcomer) welcome.current?.focus();
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (action.busy) return;
    const code = faultOfName([...table.seats.map((seat) => seat.name), name], table.seats.length)?.code;
    if (code === "empty-name") setFault("nameNeeded");
    else if (code === "repeated-name") setFault("nameTaken");
    else void action.run(join);
  };
  const isFull = table.seats.length >= MAX_PLAYERS;
  return (
    <>
      <div ref={welcome} tabIndex={-1} role="status" className="goose-welcome">
        {isSeated && !you?.host && <Notice tone="success">{t("seated")}</Notice>}
        {isFull && isNewcomer && <Notice>{t("full")}</Notice>}
      </div>
      {!isFull && (
        <form className="goose-entry" onSubmit={submit}>
          <TextInput
            label={t(isNewcomer ? "yourName" : isSeated ? "anotherHere" : "somebodyHere")}
            autoFocus={isNewcomer}
            dir="auto"
            autoComplete="off"
            enterKeyHint="go"
            value={name}
            problem={fault ? t(fault) : action.error && sentenceOf(action.error)}
            onChange={(text) => {
              setName(text);
              setFault(undefined);
              action.dismiss();
            }}
          />
          <Button type="submit" look={isNewcomer ? "primary" : "plain"} disabled={action.busy}>
            {t(isNewcomer ? "join" : "add")}
          </Button>
        </form>
      )}
      {isNewcomer && !isFull && <p className="small soft">{t("orWatch")}</p>}
    </>
  );
}
