import { type ReactElement, useEffect, useRef, useState } from "react";
import { isolated } from "../goose/table/seat.ts";
import { ThrowButton } from "../goose/table/thrower.tsx";
import { Button, classes } from "../ui/button.tsx";
import { useRoomStrings } from "./strings.ts";
import type { OnlineSeat } from "./use-table.ts";

/** A second tap sooner than this belongs to the first, even if the next turn is this device's too. */
const DOUBLE_TAP_MS = 450;
const BUZZ_MS = 120;

interface HandProps {
  readonly seats: readonly OnlineSeat[];
  /** Whose turn the table shows. */
  readonly mover: OnlineSeat | undefined;
  readonly isHost: boolean;
  /** A throw is on its way, or being acted out. */
  readonly isBusy: boolean;
  readonly onThrow: () => void;
}

/** What this device may do about the next throw. Its buttons stay put between turns, and so keep the focus. */
export function Hand({ seats, mover, isHost, isBusy, onThrow }: HandProps): ReactElement {
  const t = useRoomStrings();
  const hand = useRef<HTMLDivElement>(null);
  const [justPressed, setJustPressed] = useState(false);
  const isReady = !isBusy && !justPressed;
  const isMine = isReady && mover?.isHere === true;
  const isSeated = seats.some(({ isHere }) => isHere);
  useEffect(() => {
    if (!justPressed) return undefined;
    const timer = setTimeout(() => setJustPressed(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [justPressed]);
  useEffect(() => {
    if (!isMine) return;
    hand.current?.scrollIntoView({ block: "nearest" });
    // Browsers complain of a buzz on a page that nobody has touched, and some have none.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [isMine]);
  const press = (): void => {
    setJustPressed(true);
    onThrow();
  };
  const absentee = mover?.isHere === false ? mover : undefined;
  return (
    <div ref={hand} className={classes("goose-online-hand", isMine && "mine")}>
      {isSeated && <ThrowButton disabled={!isMine} onThrow={press} />}
      {isHost && seats.some(({ isHere }) => !isHere) && (
        <Button size={isSeated ? "compact" : "normal"} disabled={!isReady || !absentee} onClick={press}>
          <span>{absentee ? isolated(t("throwFor", { name: absentee.name })) : t("throwForOthers")}</span>
        </Button>
      )}
      {!isSeated && !isHost && <p className="soft">{t("watching")}</p>}
    </div>
  );
}
