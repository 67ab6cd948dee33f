import type { Localized } from "../../base/language.ts";
import { MAX_SIDE } from "../field/field.ts";
import {
  ANY,
  between,
  DRAW_STEPS,
  flagIs,
  gapWithin,
  HAS_TIDE,
  type RangeTest,
  Register,
  thatWay,
} from "../field/registers.ts";
import type { Word } from "./word.ts";

export interface Sensor extends Word {
  /** How its denial is printed, where "not" before it would be clumsy. It is read that way too. */
  readonly denial?: Partial<Localized>;
  readonly alsoDenials?: readonly string[];
  /** The amount when none is written. */
  readonly defaultAmount?: number;
  /** When it holds. `direction` is an index of `DIRECTIONS`. */
  readonly test: (direction: number, amount: number) => RangeTest;
}

const TABLE = {
  "line-of-fire": {
    isOriginal: true,
    spelling: { en: "enemy in line of fire", it: "nemico in linea di tiro" },
    also: [
      "[the] enemy [is] in [the|my] line of fire",
      "there is|s [an] enemy in [the|my] line of fire",
      "[il|un] nemico [e] in|sulla|nella linea di tiro",
    ],
    denial: { it: "nessun nemico in linea di tiro" },
    alsoDenials: [
      "[the] enemy is not in [the|my] line of fire",
      "there is|s no enemy in [the|my] line of fire",
      "[il] nemico non [e] in linea di tiro",
    ],
    help: { en: "A shot now would hit a tank.", it: "Un colpo sparato ora colpirebbe un carro." },
    test: () => flagIs("aiming"),
  },
  enemy: {
    isOriginal: true,
    spelling: { en: "enemy DIR", it: "nemico DIR" },
    also: ["[the|an] enemy [is] DIR", "there is|s [an] enemy DIR", "[il] nemico [e] DIR", "c e un|il nemico DIR"],
    denial: { it: "nemico non DIR" },
    alsoDenials: ["[the] enemy is not DIR", "there is|s no enemy DIR", "[il] nemico non [e] DIR"],
    help: {
      en: "The enemy is somewhere on that side, however far and whatever lies between.",
      it: "Il nemico è da quella parte, a qualunque distanza e anche dietro un muro.",
    },
    test: (direction) => thatWay("enemy", direction),
  },
  obstacle: {
    isOriginal: true,
    spelling: { en: "obstacle DIR WITHIN", it: "ostacolo DIR WITHIN" },
    also: [
      "[an] obstacle [is] DIR WITHIN",
      "there is|s [an] obstacle DIR WITHIN",
      "[un] ostacolo DIR WITHIN",
      "c e [un] ostacolo DIR WITHIN",
      "ostacolo [nella] casella adiacente DIR",
    ],
    denial: { it: "nessun ostacolo DIR WITHIN" },
    alsoDenials: ["there is|s no obstacle DIR WITHIN", "nessun ostacolo [nella] casella adiacente DIR"],
    help: {
      en: "The edge, a wall or a tank is that way: on the next square, or within the squares given.",
      it: "Da quella parte c'è il bordo, un muro o un carro: nella casella accanto, o entro le caselle indicate.",
    },
    defaultAmount: 1,
    test: (direction, within) => gapWithin(direction, within, false),
  },
  "have-bombs": {
    isOriginal: true,
    spelling: { en: "have bombs", it: "ho bombe" },
    also: ["i [still] have bombs", "ho [ancora] [delle] bombe [rimanenti]"],
    help: { en: "At least one bomb is left.", it: "È rimasta almeno una bomba." },
    test: () => between(Register.bombs, 1, ANY),
  },
  seen: {
    spelling: { en: "enemy seen DIR WITHIN", it: "nemico avvistato DIR WITHIN" },
    also: ["[il|un] nemico [e] avvistato DIR WITHIN"],
    denial: { it: "nessun nemico avvistato DIR WITHIN" },
    alsoDenials: ["[il] nemico non [e] avvistato DIR WITHIN"],
    help: {
      en: 'The "+" sensor: looking straight that way, there is a tank before any wall.',
      it: 'Il sensore a "+": guardando dritto da quella parte, c\'è un carro prima di ogni muro.',
    },
    defaultAmount: MAX_SIDE,
    test: (direction, within) => gapWithin(direction, within, true),
  },
  "aiming-at-me": {
    spelling: { en: "enemy aiming at me", it: "sono sotto tiro" },
    also: ["sotto tiro"],
    help: {
      en: "A shot now by some tank would hit this one.",
      it: "Un colpo sparato ora da un altro carro colpirebbe questo.",
    },
    test: () => flagIs("aimedAt"),
  },
  "facing-me": {
    spelling: { en: "enemy facing me", it: "nemico rivolto verso di me" },
    also: ["[il] nemico [e] rivolto verso [di] me"],
    denial: { it: "nemico non rivolto verso di me" },
    alsoDenials: ["[il] nemico non [e] rivolto verso [di] me"],
    help: {
      en: "This tank is somewhere in the half of the field that the enemy faces.",
      it: "Questo carro è nella metà del campo verso cui guarda il nemico.",
    },
    test: () => flagIs("faced"),
  },
  "was-hit": {
    spelling: { en: "was hit", it: "sono stato colpito" },
    also: ["i was|am|got hit", "sono stata colpita"],
    help: {
      en: "This tank has lost life since it last chose an action.",
      it: "Questo carro ha perso vita da quando ha scelto l'ultima azione.",
    },
    test: () => flagIs("wasHit"),
  },
  "on-own-bomb": {
    spelling: { en: "on own bomb", it: "sto su una mia bomba" },
    also: ["on my [own] bomb", "sto|sono su|sopra [una] mia bomba", "sto|sono sulla mia bomba"],
    help: { en: "This tank stands on a bomb of its own.", it: "Questo carro è sopra una propria bomba." },
    test: () => flagIs("onBomb"),
  },
  facing: {
    spelling: { en: "facing HEADING", it: "rivolto HEADING" },
    also: ["[sono] rivolto|rivolta HEADING"],
    help: { en: "This tank points that way.", it: "Questo carro punta da quella parte." },
    test: (direction) => flagIs("heading", direction & 3, 3),
  },
  "enemy-facing": {
    spelling: { en: "enemy facing HEADING", it: "nemico rivolto HEADING" },
    also: ["[il] nemico [e] rivolto HEADING"],
    denial: { it: "nemico non rivolto HEADING" },
    alsoDenials: ["[il] nemico non [e] rivolto HEADING"],
    help: { en: "The enemy points that way.", it: "Il nemico punta da quella parte." },
    test: (direction) => flagIs("enemyHeading", direction & 3, 3),
  },
  "in-water": {
    since: 2,
    needsTide: true,
    spelling: { en: "in water", it: "sono in acqua" },
    also: ["[i] [am|m] in [the] water", "[sono] in|nell acqua"],
    help: {
      en: "This tank's square is water. Each turn that ends there costs a third of its full life.",
      it: "La casella di questo carro è sommersa. Ogni turno che finisce lì costa un terzo della vita piena.",
    },
    test: () => between(Register.depth, 0, ANY, Register.waterLine),
  },
  water: {
    since: 2,
    needsTide: true,
    spelling: { en: "water DIR", it: "acqua DIR" },
    also: ["there is|s water DIR", "c e [l|dell] acqua DIR"],
    denial: { it: "niente acqua DIR" },
    alsoDenials: ["there is|s no water DIR"],
    help: { en: "The next square that way is water.", it: "La casella accanto, da quella parte, è sommersa." },
    test: (direction) => thatWay("water", direction),
  },
  uphill: {
    since: 2,
    needsTide: true,
    spelling: { en: "uphill DIR", it: "salita DIR" },
    also: ["[it] is|s uphill DIR", "c e [una] salita DIR"],
    denial: { it: "nessuna salita DIR" },
    help: {
      en: "The next square that way is nearer to high ground, even if a tank is on it.",
      it: "La casella accanto, da quella parte, è più vicina all'altura, anche se c'è sopra un carro.",
    },
    test: (direction) => thatWay("uphill", direction),
  },
  "on-high-ground": {
    since: 2,
    needsTide: true,
    spelling: { en: "on high ground", it: "sono sull'altura" },
    also: ["[i] [am|m] on [the] high ground", "[sono|sto] su|sull|sulla|in [un] altura"],
    help: {
      en: "This tank stands on high ground, which floods last.",
      it: "Questo carro è sull'altura, che viene sommersa per ultima.",
    },
    test: () => between(Register.depth, 0, 0),
  },
  "enemy-in-water": {
    since: 2,
    needsTide: true,
    spelling: { en: "enemy in water", it: "nemico in acqua" },
    also: ["[the] enemy [is] in [the] water", "[il] nemico [e] in|nell acqua"],
    denial: { it: "nemico non in acqua" },
    alsoDenials: ["[the] enemy is not in [the] water", "[il] nemico non [e] in acqua"],
    help: { en: "The enemy's square is water.", it: "La casella del nemico è sommersa." },
    test: () => between(Register.enemyDepth, 0, ANY, Register.waterLine),
  },
  "enemy-on-high-ground": {
    since: 2,
    needsTide: true,
    spelling: { en: "enemy on high ground", it: "nemico sull'altura" },
    also: ["[the] enemy [is] on [the] high ground", "[il] nemico [e] su|sull|sulla|in [un] altura"],
    denial: { it: "nemico non sull'altura" },
    alsoDenials: ["[the] enemy is not on [the] high ground", "[il] nemico non [e] sull altura"],
    help: { en: "The enemy stands on high ground.", it: "Il nemico è sull'altura." },
    test: () => between(Register.enemyDepth, 0, 0),
  },
  "has-tide": {
    since: 3,
    needsTide: true,
    spelling: { en: "field has tide", it: "il campo ha la marea" },
    also: ["[the] field has [a] tide", "there is|s [a] tide", "[il] campo ha [la] marea", "c e [la] marea"],
    denial: { it: "il campo non ha la marea" },
    alsoDenials: ["[the] field has no tide", "there is|s no tide", "[il] campo non ha [la] marea"],
    help: {
      en: "This field has high ground, so the water will come, or has already.",
      it: "Questo campo ha un'altura: l'acqua arriverà, o è già arrivata.",
    },
    test: () => HAS_TIDE,
  },
  mode: {
    since: 2,
    spelling: { en: "mode NAME", it: "modo NAME" },
    also: ["[i] [am|m] in mode NAME", "[sono] in|nel modo NAME"],
    denial: { it: "non sono in modo NAME" },
    help: {
      en: "This tank is in that mode. It begins in `start`, and a rule that ends in `and switch to` changes it.",
      it: "Questo carro è in quel modo. Comincia in `inizio`, e lo cambia una regola che finisce con `e passa a`.",
    },
    test: (_, mode) => between(Register.mode, mode, mode),
  },
  chance: {
    spelling: { en: "chance PERCENT", it: "probabilità PERCENT" },
    also: ["[con] probabilita [del] PERCENT"],
    help: {
      en: "Holds that often, by a fresh draw each time. A duel with chance is sampled, not exact.",
      it: "Vale con quella probabilità, estratta ogni volta. Un duello con probabilità è a campione, non esatto.",
    },
    test: (_, percent) => between(Register.luck, -1, Math.round((percent * DRAW_STEPS) / 100) - 1),
  },
} satisfies Record<string, Sensor>;

export type SensorName = keyof typeof TABLE;
export const SENSORS: Readonly<Record<SensorName, Sensor>> = TABLE;
export const SENSOR_NAMES = Object.keys(TABLE) as SensorName[];
