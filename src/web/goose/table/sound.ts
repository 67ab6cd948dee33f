import type { Tune } from "../../ui/sound.tsx";
import type { Cue } from "./frames.ts";

export const TUNES: Readonly<Record<Cue, Tune>> = {
  dice: { wave: "triangle", hertz: [210, 340, 180, 300, 240, 160], noteSeconds: 0.06 },
  keep: { wave: "sine", hertz: [523, 659], noteSeconds: 0.07 },
  hop: { wave: "sine", hertz: [440], noteSeconds: 0.06 },
  bounce: { wave: "triangle", hertz: [330, 165, 247], noteSeconds: 0.08 },
  goose: { wave: "sawtooth", hertz: [392, 349], noteSeconds: 0.13 },
  up: { wave: "sine", hertz: [392, 494, 587, 784], noteSeconds: 0.09 },
  down: { wave: "triangle", hertz: [440, 370, 311, 220], noteSeconds: 0.13 },
  gold: { wave: "sine", hertz: [988, 1319], noteSeconds: 0.12 },
  strength: { wave: "triangle", hertz: [196, 294, 392], noteSeconds: 0.09 },
  stuck: { wave: "triangle", hertz: [147, 131], noteSeconds: 0.16 },
  home: { wave: "triangle", hertz: [523, 659, 784, 1047, 784, 1047], noteSeconds: 0.12 },
};
