import { type Options, useHotkeys } from "react-hotkeys-hook";
import { isHit } from "../../../tanks/battle/timeline.ts";
import { askWhy, type Playback, SPEEDS } from "./use-playback.ts";

/** The keys work inside the viewer, and when nothing in particular has the focus. */
const KEYS: Options = {
  useKey: true,
  enableOnFormTags: ["input"],
  preventDefault: true,
  ignoreEventWhen: ({ target, key }) =>
    !(target instanceof Element && target.matches("body, main, .battle-view, :is(.battle-view, .why, .gauges) *")) ||
    target.matches(key === " " ? "dialog *, button" : "dialog *"),
};

export function useShortcuts(playback: Playback): void {
  const { battle, played, step, speed, seek } = playback;
  const alive = (step?.tanks.filter(({ life }) => life > 0) ?? battle.tanks).length;
  const changeSpeed = (by: number): void => playback.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  useHotkeys("space", playback.toggle, { ...KEYS, useKey: false });
  useHotkeys("left, shift+left", ({ shiftKey }) => seek(played - (shiftKey ? alive : 1)), KEYS);
  useHotkeys("right, shift+right", ({ shiftKey }) => seek(played + (shiftKey ? alive : 1)), KEYS);
  useHotkeys("home", () => seek(0), KEYS);
  useHotkeys("end", () => seek(battle.steps.length), KEYS);
  useHotkeys("h", () => playback.seekNext(isHit), KEYS);
  useHotkeys("w", () => askWhy(playback), KEYS);
  useHotkeys("-, +, shift_+", ({ key }) => changeSpeed(key === "+" ? 1 : -1), { ...KEYS, splitKey: "_" });
}
