import { useEffect, useMemo, useState } from "react";
import { distinctNames } from "../../../tanks/battle/narrate.ts";
import type { Battle, Step } from "../../../tanks/battle/record.ts";
import { findRepetition, type Repetition, type Rise, risesIn } from "../../../tanks/battle/timeline.ts";
import { defineStore, useStore } from "../../ui/storage.ts";

export const SPEEDS: readonly number[] = [0.5, 1, 2, 4, 16];
const TURN_MS = 760;
const SHORTEST_TICK_MS = 32;

/** At normal speed. A melee's steps are quicker, so that its turns do not drag. */
export function stepMsOf(battle: Battle): number {
  return TURN_MS / Math.min(battle.tanks.length, 4);
}

const speedStore = defineStore<number>({
  key: "tanks.speed",
  version: 1,
  initial: () => 1,
  read: (stored) => SPEEDS.find((speed) => speed === stored),
});

/** How a battle opens. A new object opens it again. */
export interface Cue {
  readonly played?: number;
  readonly playing?: boolean;
  /** Overrides the viewer's own choice until they change it, so that several screens keep in step. */
  readonly speed?: number;
  /** The tank whose senses are shown. */
  readonly focus?: number;
}

export interface Playback {
  readonly battle: Battle;
  readonly names: readonly string[];
  readonly repetition: Repetition | undefined;
  readonly rises: readonly Rise[];
  /** How many steps have been played; `step` is the last of them. */
  readonly played: number;
  readonly step: Step | undefined;
  readonly isOver: boolean;
  readonly playing: boolean;
  /** How long the last move should take on screen. */
  readonly stepMs: number;
  readonly speed: number;
  readonly focus: number;
  /** Whether "why?" is open. */
  readonly explains: boolean;
  /** Set while `battle` is what would have followed another action, by a rule put before the first. */
  readonly original: Battle | undefined;
  /** Plays such a battle from that step on; undefined goes back, and pauses there. */
  takeDetour(detour: Battle | undefined, played: number): void;
  setExplains(explains: boolean): void;
  toggle(): void;
  /** Pauses there. */
  seek(played: number): void;
  /** Pauses at the next such step, going round to the start if need be. */
  seekNext(wanted: (step: Step) => boolean): void;
  setSpeed(speed: number): void;
  setFocus(tank: number): void;
}

interface Position {
  readonly battle: Battle;
  readonly detour?: Battle | undefined;
  readonly cue: Cue | undefined;
  readonly played: number;
  readonly playing: boolean;
  readonly glides: boolean;
  readonly speed: number | undefined;
  readonly focus: number;
}

/** As after a change of name or of language. */
const goAlike = ({ steps }: Battle, other: Battle): boolean =>
  steps.length === other.steps.length && JSON.stringify(steps) === JSON.stringify(other.steps);

export function usePlayback(given: Battle, cue?: Cue, explainsAtFirst = true): Playback {
  const [explains, setExplains] = useState(explainsAtFirst);
  const [usualSpeed, setUsualSpeed] = useStore(speedStore);
  const open = (how: Cue | undefined): Position => {
    return {
      battle: given,
      cue,
      played: Math.min(how?.played ?? 0, given.steps.length),
      playing: how?.playing ?? false,
      glides: false,
      speed: how?.speed,
      focus: how?.focus ?? 0,
    };
  };
  let [position, setPosition] = useState(() => open(cue));
  if (position.battle !== given || position.cue !== cue) {
    if (position.cue !== cue) position = open(cue);
    else if (!position.detour && goAlike(position.battle, given)) position = { ...position, battle: given };
    // It was edited, and waits at its start.
    else position = open({ focus: cue?.focus });
    setPosition(position);
  }
  const { played, glides, focus, speed = usualSpeed } = position;
  const battle = position.detour ?? given;
  const { steps } = battle;
  const playing = position.playing && played < steps.length;
  const stepMs = stepMsOf(battle) / speed;

  useEffect(() => {
    if (!playing) return undefined;
    const stride = Math.ceil(SHORTEST_TICK_MS / stepMs);
    const advance = (): void =>
      setPosition((old) => ({ ...old, played: Math.min(played + stride, steps.length), glides: stride === 1 }));
    const timer = setTimeout(advance, stepMs * stride);
    return () => clearTimeout(timer);
  }, [playing, played, stepMs, steps]);

  const seek = (to: number): void => {
    const target = Math.max(0, Math.min(to, steps.length));
    setPosition({ ...position, played: target, playing: false, glides: Math.abs(target - played) === 1 });
  };
  return {
    battle,
    names: useMemo(() => distinctNames(battle.tanks.map(({ name }) => name)), [battle]),
    repetition: useMemo(() => findRepetition(battle), [battle]),
    rises: useMemo(() => risesIn(battle), [battle]),
    played,
    step: steps[played - 1],
    isOver: played === steps.length,
    playing,
    stepMs: glides ? stepMs : 0,
    speed,
    focus,
    explains,
    original: position.detour && given,
    takeDetour: (detour, from) =>
      setPosition({ ...position, detour, played: from, playing: detour !== undefined, glides: false }),
    setExplains,
    toggle: () =>
      setPosition({ ...position, playing: !playing, played: played === steps.length ? 0 : played, glides: false }),
    seek,
    seekNext(wanted) {
      const ahead = steps.findIndex((step, index) => index >= played && wanted(step));
      const index = ahead >= 0 ? ahead : steps.findIndex(wanted);
      if (index >= 0) seek(index + 1);
    },
    setSpeed(chosen) {
      setUsualSpeed(chosen);
      setPosition({ ...position, speed: undefined });
    },
    setFocus: (tank) => setPosition({ ...position, focus: tank }),
  };
}

/** Opens "why?" at the latest action of the tank in focus, or at its first. */
export function askWhy({ battle, played, focus, seek, setExplains }: Playback): void {
  setExplains(true);
  const latest = battle.steps.findLastIndex((step, index) => index < played && step.tank === focus);
  seek(1 + (latest >= 0 ? latest : battle.steps.findIndex((step) => step.tank === focus)));
}

/** The rule behind a tank's latest action. */
export function litRuleOf({ battle, played, original }: Playback, tank: number): number | undefined {
  const rule = battle.steps.findLast((step, index) => index < played && step.tank === tank)?.rule ?? undefined;
  return rule && original ? rule - 1 : rule;
}
