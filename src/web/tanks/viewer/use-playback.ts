import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { at } from "../../../base/errors.ts";
import { distinctNames } from "../../../tanks/battle/narrate.ts";
import type { Battle, Step } from "../../../tanks/battle/record.ts";
import { changedStepOf, findRepetition, type Repetition, type Rise, risesIn } from "../../../tanks/battle/timeline.ts";
import { defineStore, useStore } from "../../ui/storage.ts";
import { playStepSounds } from "./sounds.ts";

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
  /** The player asked for a battle whose result they know, so there is nothing to hide. */
  readonly revealed?: boolean;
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
  /** The most steps that have been played. Nothing on screen may tell what comes after them. */
  readonly seen: number;
  /** The end has been seen, so the result may be shown. */
  readonly isRevealed: boolean;
  readonly hasBegun: boolean;
  readonly playing: boolean;
  /** How long the last move should take on screen. */
  readonly stepMs: number;
  readonly speed: number;
  readonly focus: number;
  /** Whether "why?" is open. */
  readonly explains: boolean;
  /** The real battle, while `battle` is the one that would have followed a turning point. */
  readonly original: Battle | undefined;
  /** Plays such a battle from its changed action on. */
  showWhatIf(whatIf: Battle): void;
  /** Pauses the real battle at the turning point. */
  leaveWhatIf(): void;
  setExplains(explains: boolean): void;
  toggle(): void;
  /** Pauses there. */
  seek(played: number): void;
  /** Pauses at the next such step, going round to the start if need be. If there is none, it reveals the battle. */
  seekNext(wanted: (step: Step) => boolean): void;
  setSpeed(speed: number): void;
  setFocus(tank: number): void;
}

interface Position {
  readonly battle: Battle;
  readonly whatIf?: Battle | undefined;
  readonly cue: Cue | undefined;
  readonly played: number;
  readonly playing: boolean;
  readonly seen: number;
  /** The last step is animated, and not jumped to. */
  readonly glides: boolean;
  readonly speed: number | undefined;
  readonly focus: number;
}

/** True after a change of name or of language, or an edit that made no difference. */
const haveSameSteps = ({ steps }: Battle, other: Battle): boolean =>
  steps.length === other.steps.length && JSON.stringify(steps) === JSON.stringify(other.steps);

function opening(battle: Battle, cue: Cue | undefined): Position {
  const { played = 0, playing = false, revealed, speed, focus = 0 } = cue ?? {};
  const { length } = battle.steps;
  return {
    battle,
    cue,
    played: Math.min(played, length),
    playing,
    seen: revealed ? length : 0,
    glides: false,
    speed,
    focus,
  };
}

function inRealBattle(position: Position): Position {
  if (!position.whatIf) return position;
  const changed = changedStepOf(position.whatIf);
  const focus = at(position.whatIf.steps, changed).tank;
  return { ...position, whatIf: undefined, played: changed + 1, playing: false, glides: false, focus };
}

export function usePlayback(given: Battle, cue?: Cue, explainsAtFirst = true): Playback {
  const [explains, setExplains] = useState(explainsAtFirst);
  const [usualSpeed, setUsualSpeed] = useStore(speedStore);
  let [position, setPosition] = useState(() => opening(given, cue));
  if (position.battle !== given || position.cue !== cue) {
    if (position.cue !== cue) position = opening(given, cue);
    else if (haveSameSteps(position.battle, given)) position = { ...inRealBattle(position), battle: given };
    // An edit has made it a new battle, which waits at its start.
    else position = { ...opening(given, { focus: cue?.focus }), cue };
    setPosition(position);
  }
  const { whatIf, played, glides, focus, speed = usualSpeed } = position;
  const battle = whatIf ?? given;
  const { steps } = battle;
  const seen = whatIf ? steps.length : Math.max(position.seen, played);
  const playing = position.playing && played < steps.length;
  const stepMs = stepMsOf(battle) / speed;
  const rises = useMemo(() => risesIn(battle), [battle]);
  const change = (changed: Partial<Position>): void =>
    setPosition({ ...position, seen: whatIf ? position.seen : seen, ...changed });
  const playSounds = (index: number): void =>
    playStepSounds(
      battle,
      index,
      rises.some(({ step }) => step === index),
      focus,
    );

  const stride = Math.ceil(SHORTEST_TICK_MS / stepMs);
  const advance = useEffectEvent(() => {
    const next = Math.min(played + stride, steps.length);
    if (stride === 1 || next === steps.length) playSounds(next - 1);
    setPosition((old) => ({ ...old, played: next, glides: stride === 1 }));
  });
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => advance(), stepMs * stride);
    return () => clearTimeout(timer);
  }, [playing, played, stepMs, stride, steps]);

  const seek = (to: number): void => {
    const target = Math.max(0, Math.min(to, steps.length));
    if (target === played + 1) playSounds(played);
    change({ played: target, playing: false, glides: Math.abs(target - played) === 1 });
  };
  return {
    battle,
    names: useMemo(() => distinctNames(battle.tanks.map(({ name }) => name)), [battle]),
    repetition: useMemo(() => findRepetition(battle), [battle]),
    rises,
    played,
    step: steps[played - 1],
    isOver: played === steps.length,
    seen,
    isRevealed: seen === steps.length,
    hasBegun: playing || seen > 0,
    playing,
    stepMs: glides ? stepMs : 0,
    speed,
    focus,
    explains,
    original: whatIf && given,
    showWhatIf: (other) => change({ whatIf: other, played: changedStepOf(other), playing: true, glides: false }),
    leaveWhatIf: () => setPosition(inRealBattle(position)),
    setExplains,
    toggle: () => change({ playing: !playing, played: played === steps.length ? 0 : played, glides: false }),
    seek,
    seekNext(wanted) {
      const ahead = steps.findIndex((step, index) => index >= played && wanted(step));
      const index = ahead >= 0 ? ahead : steps.findIndex(wanted);
      if (index >= 0) seek(index + 1);
      else if (!whatIf) change({ seen: steps.length });
    },
    setSpeed(chosen) {
      setUsualSpeed(chosen);
      change({ speed: undefined });
    },
    setFocus: (tank) => change({ focus: tank }),
  };
}

/** The index of a tank's latest step, or −1. */
export function latestStepOf({ battle, played }: Playback, tank: number): number {
  return battle.steps.findLastIndex((step, index) => index < played && step.tank === tank);
}

/** Opens "why?" at the latest action of the tank in focus, or at its first. */
export function askWhy(playback: Playback): void {
  const { battle, focus, seek, setExplains } = playback;
  setExplains(true);
  const latest = latestStepOf(playback, focus);
  seek(1 + (latest >= 0 ? latest : battle.steps.findIndex((step) => step.tank === focus)));
}

/** The rule behind a tank's latest action. */
export function litRuleOf(playback: Playback, tank: number): number | undefined {
  return playback.battle.steps[latestStepOf(playback, tank)]?.rule ?? undefined;
}
