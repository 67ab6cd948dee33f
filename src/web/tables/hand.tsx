import { type ReactElement, useEffect, useRef } from "react";
import { isolated } from "../goose/table/isolated.ts";
import { ThrowButton, useLastTap } from "../goose/table/thrower.tsx";
import { Button, classes } from "../ui/button.tsx";
import { Onlooker } from "./onlooker.tsx";
import { useRoomStrings } from "./strings.ts";
import { TakeSeatBack } from "./take-seat-back.tsx";
import type { Visit } from "./use-table.ts";

const BUZZ_MS = 120;

interface HandProps {
  readonly visit: Visit;
  /** Whose turn the table shows. */
  readonly turn: number | null;
  /** A throw is on its way, or being acted out. */
  readonly isBusy: boolean;
  readonly onThrow: () => void;
}

/** What this device may do about the next throw. Its buttons stay put between turns, and so keep the focus. */
export function Hand({ visit, turn, isBusy, onThrow }: HandProps): ReactElement {
  const t = useRoomStrings();
  const { table, seats, isHost, isSeated, isOverdue } = visit;
  const hand = useRef<HTMLDivElement>(null);
  const [justPressed, notePress] = useLastTap<true>();
  const mover = turn === null ? undefined : seats[turn];
  const isMine = !isBusy && mover?.isHere === true;
  const hasPeople = seats.some(({ isHere }) => isHere);
  useEffect(() => {
    if (!isMine) return;
    hand.current?.scrollIntoView({ block: "nearest" });
    // Browsers complain of a buzz on a page that nobody has touched, and some have none.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [isMine]);
  const absentee = mover && !mover.isHere && !mover.computer ? mover : undefined;
  const mayStepIn = isHost
    ? seats.some(({ isHere, computer }) => !isHere && !computer)
    : isSeated && isOverdue && absentee && !table.realDice;
  const stepIn = (): void => {
    notePress(true);
    onThrow();
  };
  return (
    <div ref={hand} className={classes("goose-online-hand", isMine && "mine")}>
      {hasPeople && !table.realDice && <ThrowButton disabled={!isMine} onThrow={onThrow} />}
      {hasPeople && table.realDice && <p>{t(isMine ? "throwReal" : "hostTypes")}</p>}
      {mayStepIn && (
        <Button size={hasPeople ? "compact" : "normal"} disabled={isBusy || justPressed || !absentee} onClick={stepIn}>
          <span>{absentee ? isolated(t("throwFor", { name: absentee.name })) : t("throwForOthers")}</span>
        </Button>
      )}
      <TakeSeatBack visit={visit} />
      <Onlooker visit={visit} />
    </div>
  );
}
