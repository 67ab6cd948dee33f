import type { ReactElement } from "react";
import { Button } from "./button.tsx";
import { preferenceStore } from "./preferences.ts";
import { useStore } from "./storage.ts";
import { defineStrings } from "./strings.ts";

export interface Tune {
  /** For noise, `hertz` is the highest pitch that is let through. */
  readonly wave: "sine" | "triangle" | "sawtooth" | "noise";
  readonly hertz: readonly number[];
  readonly noteSeconds: number;
}

/** Makes the waves about equally loud. */
const VOLUMES = { sine: 0.16, triangle: 0.16, sawtooth: 0.06, noise: 0.7 };

let context: AudioContext | undefined;

/** Does nothing while the sound is switched off. */
export function playTune({ wave, hertz, noteSeconds }: Tune, delaySeconds = 0): void {
  if (!preferenceStore.get().sound) return;
  context ??= new AudioContext();
  // Browsers keep a page silent until it has been touched.
  if (context.state !== "running") void context.resume();
  const seconds = noteSeconds * 1.6;
  for (const [index, frequency] of hertz.entries()) {
    const start = context.currentTime + delaySeconds + index * noteSeconds;
    const note = wave === "noise" ? noise(context, seconds) : new OscillatorNode(context, { type: wave, frequency });
    const tone = wave === "noise" ? note.connect(new BiquadFilterNode(context, { frequency })) : note;
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(VOLUMES[wave], start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + seconds);
  }
}

function noise(audio: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, seconds * audio.sampleRate, audio.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1));
  return new AudioBufferSourceNode(audio, { buffer });
}

const useSoundStrings = defineStrings("sound", { sound: { en: "Sound", it: "Suoni" } });

const SWITCHED_ON: Tune = { wave: "sine", hertz: [587, 784], noteSeconds: 0.07 };

export function SoundSwitch(): ReactElement {
  const t = useSoundStrings();
  const [preferences, setPreferences] = useStore(preferenceStore);
  const { sound } = preferences;
  const toggle = (): void => {
    setPreferences({ ...preferences, sound: !sound });
    // Safari lets a page make sounds only if its first one answers a tap.
    playTune(SWITCHED_ON);
  };
  return (
    <Button look="quiet" icon={sound ? "sound" : "mute"} label={t("sound")} aria-pressed={sound} onClick={toggle} />
  );
}
