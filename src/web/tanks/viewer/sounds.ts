import { at } from "../../../base/errors.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import type { Effect } from "../../../tanks/engine/state.ts";
import { playTune, type Tune } from "../../ui/sound.tsx";

const SHOT: Tune = { wave: "noise", hertz: [3200], noteSeconds: 0.07 };
const HIT: Tune = { wave: "sawtooth", hertz: [220, 110], noteSeconds: 0.07 };
const BOMB: Tune = { wave: "triangle", hertz: [294, 147], noteSeconds: 0.06 };
const BLAST: Tune = { wave: "noise", hertz: [900, 300], noteSeconds: 0.22 };
const TIDE: Tune = { wave: "noise", hertz: [250, 400, 650, 400], noteSeconds: 0.16 };
const SPLASH: Tune = { wave: "sine", hertz: [520, 780, 390], noteSeconds: 0.045 };
const WIN: Tune = { wave: "triangle", hertz: [392, 523, 659, 784], noteSeconds: 0.13 };
const DRAW: Tune = { wave: "triangle", hertz: [392, 392], noteSeconds: 0.18 };
const DEFEAT: Tune = { wave: "triangle", hertz: [330, 262, 220, 165], noteSeconds: 0.17 };

const BY_EFFECT: Partial<Record<Effect["kind"], readonly Tune[]>> = {
  missed: [SHOT],
  hit: [SHOT, HIT],
  dropped: [BOMB],
  blast: [BLAST],
};

/** So that a hit is heard after its shot, and the end after the last blow. */
const GAP_SECONDS = 0.14;

/** `isRise` says that the tide rose just before the step. The end sounds as it turned out for the tank in `focus`. */
export function playStepSounds({ steps, winner, ending }: Battle, index: number, isRise: boolean, focus: number): void {
  const { effect, soaked } = at(steps, index);
  const tunes = [...(isRise ? [TIDE] : []), ...(BY_EFFECT[effect.kind] ?? []), ...(soaked ? [SPLASH] : [])];
  if (index === steps.length - 1) {
    if (ending === "destroyed" && effect.kind === "hit") tunes.push(BLAST);
    tunes.push(winner === null ? DRAW : winner === focus ? WIN : DEFEAT);
  }
  for (const [order, tune] of tunes.entries()) playTune(tune, order * GAP_SECONDS);
}
