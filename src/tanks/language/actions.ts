import type { Direction } from "../field/directions.ts";
import { MAX_LEVEL } from "../field/figures.ts";
import type { Word } from "./word.ts";

/** A tank first faces the way that its action names, if any; then it advances, or does the deed. */
export interface Verb extends Word {
  /** Its letters in a replay: one for each direction, or just one. They never change. */
  readonly codes: string;
  /** Ways to write it that name no direction, and the one that they mean. */
  readonly idioms?: Readonly<Record<string, Direction>>;
  /** It tries to leave its square. */
  readonly drives?: boolean;
  /** The most squares that it drives straight on, as far as its stride allows. */
  readonly advance?: number;
  /** What the battle loop does for it, if it does not advance. */
  readonly deed?: "shoot" | "drop-bomb" | "reverse" | "climb";
}

/** Longer than any stride, and a whole number, which the battle loop handles faster than `Infinity`. */
const FULL_STRIDE = MAX_LEVEL;

const TABLE = {
  shoot: {
    isOriginal: true,
    spelling: { en: "shoot", it: "spara" },
    also: ["fire", "open fire", "[fai|fa] fuoco"],
    help: {
      en: "Hit the first tank straight ahead, within range. Walls stop a shot.",
      it: "Colpisce il primo carro dritto davanti, entro la gittata. I muri fermano il colpo.",
    },
    codes: "!",
    deed: "shoot",
  },
  move: {
    isOriginal: true,
    spelling: { en: "move DIR", it: "vai DIR" },
    also: ["go|drive|advance DIR", "avanza|muoviti|muovi|va DIR"],
    help: {
      en: "Face that way and drive a full stride. The tank turns even if the way is blocked.",
      it: "Si gira da quella parte e avanza a tutta velocità. Si gira anche se la strada è bloccata.",
    },
    codes: "FRBLNESW",
    drives: true,
    advance: FULL_STRIDE,
  },
  "drop-bomb": {
    isOriginal: true,
    spelling: { en: "drop bomb", it: "lascia bomba" },
    also: ["drop|lay|place [a|the] bomb", "lascia|sgancia|piazza [una|la] bomba"],
    help: {
      en: "Lay a hidden bomb on this square. It hurts any other tank that drives onto it.",
      it: "Lascia una bomba nascosta su questa casella. Ferisce ogni altro carro che ci passa sopra.",
    },
    codes: "*",
    deed: "drop-bomb",
  },
  wait: {
    isOriginal: true,
    spelling: { en: "wait", it: "aspetta" },
    also: ["stop|stay", "do nothing", "temporeggia|attendi|fermati"],
    help: { en: "Do nothing this turn.", it: "Non fa nulla in questo turno." },
    codes: ".",
  },
  turn: {
    spelling: { en: "turn DIR", it: "gira DIR" },
    also: ["rotate|face DIR", "girati|ruota|voltati DIR"],
    idioms: { "turn around|round": "behind", "[fai|fa] dietrofront": "behind" },
    help: { en: "Face that way and stay on this square.", it: "Si gira da quella parte e resta dov'è." },
    codes: "01234567",
  },
  step: {
    spelling: { en: "step DIR", it: "fai un passo DIR" },
    also: ["[fa] [un] passo DIR"],
    help: {
      en: "Face that way and drive one square, at any level.",
      it: "Si gira da quella parte e avanza di una sola casella, a ogni livello.",
    },
    codes: "frblnesw",
    drives: true,
    advance: 1,
  },
  reverse: {
    spelling: { en: "reverse", it: "retromarcia" },
    also: ["back up", "fai|fa retromarcia", "arretra"],
    help: { en: "Back up one square, still facing the same way.", it: "Arretra di una casella senza girarsi." },
    codes: "<",
    drives: true,
    deed: "reverse",
  },
  climb: {
    since: 2,
    needsTide: true,
    spelling: { en: "climb", it: "sali" },
    also: ["go|move|step|climb uphill", "vai in salita"],
    help: {
      en: "Take one step towards high ground: ahead if that is uphill, or else right, left or behind. At the top, do nothing.",
      it: "Fa un passo verso l'altura: avanti se è in salita, altrimenti a destra, a sinistra o dietro. In cima non fa nulla.",
    },
    codes: "^",
    drives: true,
    deed: "climb",
  },
} satisfies Record<string, Verb>;

export type VerbName = keyof typeof TABLE;
export const VERBS: Readonly<Record<VerbName, Verb>> = TABLE;
export const VERB_NAMES = Object.keys(TABLE) as VerbName[];
