import { type ReactElement, type ReactNode, useState } from "react";
import { FOUNDER } from "../../api/limits.ts";
import { isolated } from "../goose/table/isolated.ts";
import { useAction } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { Button } from "../ui/button.tsx";
import { useCommonStrings } from "../ui/common-strings.ts";
import { Notice } from "../ui/notice.tsx";
import { useRoomStrings } from "./strings.ts";
import type { Visit } from "./use-table.ts";

interface TableNewsProps {
  readonly visit: Visit;
  /** A name that was typed in the waiting room, and never added. */
  readonly unadded: string;
}

/** What the table has to tell or ask this device, over whichever screen it is on. */
export function TableNews({ visit, unadded }: TableNewsProps): ReactElement {
  const t = useRoomStrings();
  const common = useCommonStrings();
  const action = useAction();
  const { table, seats, device, isHost, isSeated, ask } = visit;
  const answer = (id: number, granted: boolean) => () =>
    void action.run(() => ask("PUT /tables/:code/claims/:id", { granted }, id));
  const turnAway = (id: number) => () => void action.run(() => ask("DELETE /tables/:code/seats/:id", undefined, id));
  const mayAnswer = isHost || (isSeated && table.host !== FOUNDER);
  const lost = table.unseated.find((each) => each.device === device);
  const isLeftOut =
    unadded && table.status !== "waiting" && [...seats, ...table.upcoming].every(({ name }) => name !== unadded);
  return (
    <div className="goose-news" role="status">
      {table.claims.map((claim) => {
        const { name = "", device: holder } = seats.find(({ id }) => id === claim.seat) ?? {};
        if (claim.device === device) {
          return (
            <Question key={claim.id} text={t("asked", { name })}>
              <Button size="compact" onClick={answer(claim.id, false)}>
                {common("cancel")}
              </Button>
            </Question>
          );
        }
        if (!mayAnswer && holder !== device) return null;
        return (
          <Question key={claim.id} text={t("claimed", { name })}>
            <Button size="compact" look="primary" onClick={answer(claim.id, true)}>
              {t("letIn")}
            </Button>
            <Button size="compact" onClick={answer(claim.id, false)}>
              {t("decline")}
            </Button>
          </Question>
        );
      })}
      {table.upcoming.map(
        ({ id, name }) =>
          isHost && (
            <Word key={id} text={t("playsNext", { name })}>
              <Button size="compact" onClick={turnAway(id)}>
                {t("decline")}
              </Button>
            </Word>
          ),
      )}
      {lost && <Word key={lost.cause + lost.name} text={t(lost.cause, { name: lost.name })} />}
      {isLeftOut && <Word text={t("tooLate", { name: unadded })} />}
      {isHost && device !== FOUNDER && <Word text={t("standingIn")} />}
      <Refusal action={action} />
    </div>
  );
}

interface NewsProps {
  readonly text: string;
  readonly children?: ReactNode;
  readonly onClose?: () => void;
}

function Question({ text, children, onClose }: NewsProps): ReactElement {
  return (
    <Notice onClose={onClose}>
      <div className="row">
        <p>{isolated(text)}</p>
        {children}
      </div>
    </Notice>
  );
}

/** News that needs no answer, and can be put away. */
function Word(props: Omit<NewsProps, "onClose">): ReactElement | null {
  const [isRead, setRead] = useState(false);
  return isRead ? null : <Question {...props} onClose={() => setRead(true)} />;
}
