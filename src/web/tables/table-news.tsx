import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from "react";
import { useNavigate } from "react-router";
import { FOUNDER, TABLE_PATIENCE_SECONDS } from "../../api/limits.ts";
import { isolated } from "../goose/table/isolated.ts";
import type { Caller } from "../online/client.ts";
import { useAction } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { Button, classes } from "../ui/button.tsx";
import { useCommonStrings } from "../ui/common-strings.ts";
import { Notice } from "../ui/notice.tsx";
import { useLasting } from "../ui/page-hooks.ts";
import { singleTap } from "../ui/single-tap.ts";
import { useStore } from "../ui/storage.ts";
import { readNewsStore } from "./keys.ts";
import { newSeatOf, openTable } from "./open-table.tsx";
import { useOnlineTableStrings } from "./strings.ts";
import type { Visit } from "./use-table.ts";

/** What the table has to tell or ask this device, over whichever screen it is on. */
export function TableNews({ visit }: { readonly visit: Visit }): ReactElement {
  const t = useOnlineTableStrings();
  const action = useAction();
  const { table, device, isHost, isSeated, ask } = visit;
  const answer = (id: number, granted: boolean) => () =>
    action.run(() => ask("PUT /tables/:code/claims/:id", { granted }, id));
  const turnAway = (id: number) => () => action.run(() => ask("DELETE /tables/:code/seats/:id", undefined, id));
  const takeBack = (id: number) => () =>
    action.run(() => ask("PATCH /tables/:code/seats/:id", { computer: false }, id));
  // The computers that the founder set up are no news to it.
  const handed = table.seats.filter(
    (seat) => seat.device === device && seat.computer && (device !== FOUNDER || seat.handedOver),
  );
  const mayAnswer = isHost || (isSeated && table.host !== FOUNDER);
  const lost = table.unseated.filter((each) => each.device === device);
  const news: News[] = [
    ...(isHost ? table.upcoming : []).map(({ id, name }) => ({
      subject: `next ${id}`,
      text: t("playsNext", { name }),
      button: (
        <Button size="compact" onClick={singleTap(turnAway(id))}>
          {t("decline")}
        </Button>
      ),
    })),
    ...lost.map(({ cause, name }) => ({ subject: `${cause} ${name}`, text: t(cause, { name }) })),
    ...(isHost && device !== FOUNDER ? [{ subject: "host", text: t("standingIn") }] : []),
  ];
  return (
    <div className="goose-news" role="status">
      {table.claims.map((claim) => {
        const { name = "", device: holder } =
          [...table.seats, ...table.upcoming].find(({ id }) => id === claim.seat) ?? {};
        if (claim.device === device) {
          return <OwnClaim key={claim.id} visit={visit} name={name} onCancel={answer(claim.id, false)} />;
        }
        if (!mayAnswer && holder !== device) return null;
        return (
          <Message key={claim.id} text={t("claimed", { name })}>
            <Button size="compact" look="primary" onClick={singleTap(answer(claim.id, true))}>
              {t("letIn")}
            </Button>
            <Button size="compact" onClick={singleTap(answer(claim.id, false))}>
              {t("decline")}
            </Button>
          </Message>
        );
      })}
      {handed.map(({ id, name }) => (
        <Message key={id} text={t("handed", { name })}>
          <Button size="compact" onClick={singleTap(takeBack(id))}>
            {t("playOn")}
          </Button>
        </Message>
      ))}
      <UnreadNews code={table.code} news={news} />
      <Refusal action={action} />
    </div>
  );
}

/** On a phone, a longer text leaves no room for buttons beside it. */
const LONG_TEXT = 80;

function Message({
  text,
  children,
  onClose,
}: {
  text: string;
  children?: ReactNode;
  onClose?: () => void;
}): ReactElement {
  return (
    <Notice onClose={onClose}>
      <div className={classes("row", text.length > LONG_TEXT && "long")}>
        <p>{isolated(text)}</p>
        {children}
      </div>
    </Notice>
  );
}

/**
 * If nobody answers, the game can be copied to a new table. Letting the claim through would instead give a seat,
 * and then the host's role, to anybody who has the code.
 */
function OwnClaim({
  visit: { table },
  name,
  onCancel,
}: {
  visit: Visit;
  name: string;
  onCancel: () => Promise<void>;
}): ReactElement {
  const t = useOnlineTableStrings();
  const navigate = useNavigate();
  const action = useAction();
  const isUnanswered = useLasting(true, TABLE_PATIENCE_SECONDS * 1000);
  const goOn = async (call: Caller): Promise<void> => {
    const { level, board, choice, byLot, realDice, seats, dice, keep, offered = [] } = table;
    const waiting = table.status === "waiting";
    const path = await openTable(call, {
      ...{ level, choice, realDice, keep, waiting },
      board: JSON.parse(board),
      byLot: byLot && waiting,
      players: seats.map(newSeatOf),
      dice: [...dice, ...offered],
    });
    await onCancel();
    await navigate(`${path}?invite`);
  };
  return (
    <>
      <Message text={isUnanswered ? t("unanswered") : t("asked", { name })}>
        {isUnanswered && (
          <Button size="compact" look="primary" disabled={action.busy} onClick={() => void action.run(goOn)}>
            {t("goOn")}
          </Button>
        )}
        <Button size="compact" onClick={singleTap(onCancel)}>
          {useCommonStrings()("cancel")}
        </Button>
      </Message>
      <Refusal action={action} />
    </>
  );
}

/** It needs no answer, and can be put away. */
interface News {
  readonly subject: string;
  readonly text: string;
  readonly button?: ReactNode;
}

const MOST_REMEMBERED = 100;

/** What was put away stays away, after a reload too, until it has stopped being true and then happens again. */
function UnreadNews({ code, news }: { readonly code: string; readonly news: readonly News[] }): ReactElement[] {
  const [read, setRead] = useStore(readNewsStore);
  const keyOf = ({ subject }: News): string => `${code} ${subject}`;
  const stillTrue = read.filter((key) => !key.startsWith(code) || news.some((each) => keyOf(each) === key));
  const forget = useEffectEvent(() => setRead(stillTrue));
  const isStale = stillTrue.length < read.length;
  useEffect(() => {
    if (isStale) forget();
  }, [isStale]);
  return news
    .filter((each) => !read.includes(keyOf(each)))
    .map((each) => (
      <Message
        key={each.subject}
        text={each.text}
        onClose={() => setRead([...read, keyOf(each)].slice(-MOST_REMEMBERED))}
      >
        {each.button}
      </Message>
    ));
}
