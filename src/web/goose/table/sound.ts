import type { Cue } from "./frames.ts";

interface Tune {
  readonly wave: OscillatorType;
  readonly hertz: readonly number[];
  readonly noteSeconds: number;
}

const TUNES: Readonly<Record<Cue, Tune>> = {
  dice: { wave: "triangle", hertz: [210, 340, 180, 300, 240, 160], noteSeconds: 0.06 },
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

let context: AudioContext | undefined;

export function playCue(cue: Cue): void {
  context ??= new AudioContext();
  // Browsers keep a page silent until it has been touched.
  if (context.state !== "running") void context.resume();
  const { wave, hertz, noteSeconds } = TUNES[cue];
  for (const [index, frequency] of hertz.entries()) {
    const start = context.currentTime + index * noteSeconds;
    const note = new OscillatorNode(context, { type: wave, frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(wave === "sawtooth" ? 0.06 : 0.16, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + noteSeconds * 1.6);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + noteSeconds * 1.6);
  }
}
