import { useEffect } from "react";
import { isHit } from "../../../tanks/battle/timeline.ts";
import { askWhy, type Playback, SPEEDS } from "./use-playback.ts";

/** The keys work inside the viewer, and when nothing in particular has the focus. */
export function useShortcuts(playback: Playback): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { target } = event;
      if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
      const isOurs = target.matches("body, main") || target.closest(".stage, .why, .gauges") !== null;
      const hasOwnUse =
        target.matches("select, dialog *") || (event.key === " " && target.matches("button, input:not([type=range])"));
      const command = isOurs && !hasOwnUse ? commandFor(event, playback) : undefined;
      if (!command) return;
      event.preventDefault();
      command();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [playback]);
}

function commandFor({ key, shiftKey }: KeyboardEvent, playback: Playback): (() => void) | undefined {
  const { battle, played, step, speed, seek } = playback;
  const stride = shiftKey ? (step?.tanks.filter(({ life }) => life > 0) ?? battle.tanks).length : 1;
  const shiftSpeed = (by: number): void => playback.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  const commands: Record<string, () => void> = {
    " ": playback.toggle,
    arrowleft: () => seek(played - stride),
    arrowright: () => seek(played + stride),
    home: () => seek(0),
    end: () => seek(battle.steps.length),
    h: () => playback.seekNext(isHit),
    w: () => askWhy(playback),
    "-": () => shiftSpeed(-1),
    "+": () => shiftSpeed(1),
  };
  return commands[key.toLowerCase()];
}
