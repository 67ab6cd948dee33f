import { type ReactElement, useEffect, useRef } from "react";
import { isolated } from "../goose/table/isolated.ts";
import { ThrowButton } from "../goose/table/thrower.tsx";
import type { Scene } from "../goose/table/use-playback.ts";
import { Button, classes } from "../ui/button.tsx";
import { singleTap } from "../ui/single-tap.ts";
import { Onlooker } from "./onlooker.tsx";
import { useOnlineTableStrings } from "./strings.ts";
import type { Visit } from "./use-table.ts";

const BUZZ_MS = 120;

interface HandProps {
  readonly visit: Visit;
  readonly scene: Scene;
  /** The dice on offer can already be tapped here. */
  readonly mayChoose: boolean;
  readonly onThrow: () => void;
  /** Takes this turn over for somebody on another device. */
  readonly onStepIn: () => void;
}

/** What this device may do about the next throw. Its buttons stay put between turns, and so keep the focus. */
export function Hand({ visit, scene, mayChoose, onThrow, onStepIn }: HandProps): ReactElement {
  const {
    position: { turn },
    busy: isBusy,
    offer,
  } = scene;
  const t = useOnlineTableStrings();
  const { table, seats, isHost, isSeated, isOverdue } = visit;
  const hand = useRef<HTMLDivElement>(null);
  const mover = turn === null ? undefined : seats[turn];
  const isMine = !isBusy && mover?.isHere === true;
  const hasPeople = seats.some(({ isHere }) => isHere);
  const isChoosing = offer !== undefined;
  useEffect(() => {
    if (!isMine) return;
    hand.current?.closest(isChoosing ? "section" : "div")?.scrollIntoView({ block: "nearest" });
    if (isChoosing) return;
    // Browsers complain of a buzz on a page that nobody has touched, and some have none.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [isMine, isChoosing]);
  const absentee = mover && !mover.isHere && !mover.computer ? mover : undefined;
  const mayStepIn = isHost
    ? seats.some(({ isHere, computer }) => !isHere && !computer)
    : isSeated && isOverdue && absentee && (isChoosing || !table.realDice);
  const stepInText = absentee ? t(isChoosing ? "chooseFor" : "throwFor", { name: absentee.name }) : t("throwForOthers");
  const throwsHere = hasPeople && !isChoosing;
  return (
    <div ref={hand} className={classes("goose-online-hand", isMine && "mine")}>
      {throwsHere && !table.realDice && <ThrowButton disabled={!isMine} onThrow={onThrow} />}
      {throwsHere && table.realDice && <p>{t(isMine ? "throwReal" : "hostTypes")}</p>}
      {mayStepIn && !(isChoosing && (mayChoose || !absentee)) && (
        <Button size={hasPeople ? "compact" : "normal"} disabled={isBusy || !absentee} onClick={singleTap(onStepIn)}>
          <span>{isolated(stepInText)}</span>
        </Button>
      )}
      <Onlooker visit={visit} />
    </div>
  );
}
