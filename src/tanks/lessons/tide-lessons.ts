import { builtInField } from "../house/fields.ts";
import type { Lesson } from "./lesson.ts";
import { DESTROY_ALWAYS, DUMMY, fieldOf, house, rules, SHOOT } from "./parts.ts";

const WIN_ALWAYS = { kind: "win", percent: 100 } as const;
const LOOK_AROUND = [
  "if enemy seen right then turn right",
  "if enemy seen left then turn left",
  "if enemy seen behind then turn back",
];
const rambler = (strategy: string): Lesson["opponent"] => ({
  title: { en: "Rambler", it: "Gitante" },
  strategy: rules(strategy),
});

export const TIDE_LESSONS: readonly Lesson[] = [
  {
    id: "water",
    title: { en: "The water", it: "L'acqua" },
    brief: {
      en: "On a field with high ground, the tide comes in. The drops count down to the next flood, and each turn that ends in water costs a third of your life. Stay afloat longer than the dummy.",
      it: "Su un campo con un'altura sale la marea. Le gocce contano i turni che mancano, e ogni turno che finisce in acqua costa un terzo della vita. Resta a galla più a lungo del bersaglio.",
    },
    hints: [
      {
        en: "The high ground is to the east, and one step in time keeps you dry: `if in water then move east`.",
        it: "L'altura è a est, e basta un passo al momento giusto per restare asciutti: `se sono in acqua allora vai a est`.",
      },
    ],
    field: fieldOf("1.....^ 1.....^ ####.## ####2##", { after: 2, every: 2 }),
    opponent: DUMMY,
    starter: rules(SHOOT, "otherwise wait"),
    goal: WIN_ALWAYS,
  },
  {
    id: "climb",
    title: { en: "Climbing", it: "Salire" },
    brief: {
      en: "Here the way up winds round the walls. The small number on a square is its steps from high ground, and `climb` always takes a step to a smaller one.",
      it: "Qui la salita gira intorno ai muri. Il numerino su una casella dice quanti passi mancano all'altura, e `sali` fa sempre un passo verso un numero più piccolo.",
    },
    hints: [
      {
        en: "Let the tank find the way: make rule 2 `if in water then climb`.",
        it: "Lascia che sia il carro a trovare la strada: cambia la regola 2 in `se sono in acqua allora sali`.",
      },
    ],
    field: fieldOf("1..#... .#.#.#. 1#...#^ .#####. .....#2", { after: 2, every: 1 }),
    opponent: DUMMY,
    starter: rules(SHOOT, "if in water then move east"),
    goal: WIN_ALWAYS,
  },
  {
    id: "hold",
    title: { en: "Hold the hill", it: "Tieni l'altura" },
    brief: {
      en: "Your tank gets to the top first, and then stares the same way while the water drives the Wader up behind it. `on high ground` tells it that it has arrived.",
      it: "Il tuo carro arriva in cima per primo, poi guarda sempre dalla stessa parte mentre l'acqua gli spinge il Trampoliere alle spalle. `sono sull'altura` gli dice che è arrivato.",
    },
    hints: [
      {
        en: "Keep the gun towards the enemy: `if on high ground and not enemy ahead then turn right`.",
        it: "Tieni il cannone verso il nemico: `se sono sull'altura e nemico non davanti allora gira a destra`.",
      },
    ],
    field: builtInField("island"),
    opponent: house("wader"),
    starter: rules(SHOOT, "otherwise climb"),
    goal: { kind: "win", percent: 85 },
  },
  {
    id: "take",
    title: { en: "Take the hill", it: "Conquista l'altura" },
    brief: {
      en: "This time the enemy is there first, with its gun to the west. `climb` takes the shortest way, and sometimes that leads straight to its gun. Come at it from the side.",
      it: "Stavolta il nemico è arrivato prima, e punta il cannone a ovest. `sali` prende la via più breve, che a volte porta dritto davanti al cannone. Prendilo di fianco.",
    },
    hints: [
      {
        en: "Line up with it before you go up: `if enemy on high ground and enemy east then move east`.",
        it: "Portati alla sua altezza prima di salire: `se nemico sull'altura e nemico a est allora vai a est`.",
      },
    ],
    field: fieldOf("1...... ....... ...^2.. ....... 1......", { after: 8, every: 3 }),
    opponent: {
      title: { en: "Gunner", it: "Cannoniere" },
      strategy: rules(SHOOT, "if on high ground then turn west", "otherwise climb"),
    },
    starter: rules(SHOOT, ...LOOK_AROUND, "otherwise climb"),
    goal: DESTROY_ALWAYS,
  },
  {
    id: "mode",
    title: { en: "A first mode", it: "Il primo modo" },
    brief: {
      en: "Each tank has a hill, so both will sink together and ground will decide. Yours explores the pier, turns for home, and at once forgets that it has. A mode is a memory: `and switch to base` sets it, and `mode base` asks for it.",
      it: "Ogni carro ha la sua altura: affonderanno insieme e deciderà il terreno. Il tuo esplora il molo, torna indietro e subito se ne dimentica. Un modo è una memoria: `e passa a base` lo imposta, e `modo base` lo controlla.",
    },
    hints: [
      {
        en: "Make rule 1 `if obstacle east or mode base then climb and switch to base`.",
        it: "Cambia la regola 1 in `se ostacolo a est o modo base allora sali e passa a base`.",
      },
    ],
    field: fieldOf("^1.1.... .####### .####### ^.....2#", { after: 14, every: 1 }),
    opponent: rambler("otherwise climb"),
    starter: rules("if obstacle east then climb", "otherwise move east"),
    goal: WIN_ALWAYS,
  },
  {
    id: "modes",
    title: { en: "Two modes together", it: "Due modi insieme" },
    brief: {
      en: "One pier is not enough here. The plan has three parts: to the west end, across to the east end, and home. A tank begins in `mode start`, so it needs two more.",
      it: "Qui un molo solo non basta. Il piano ha tre parti: fino in fondo a ovest, di là fino in fondo a est, e poi a casa. Un carro comincia in `modo inizio`, quindi ne servono altri due.",
    },
    hints: [
      {
        en: "Replace rule 1 with `if mode base or (mode tour and obstacle east) then climb and switch to base`, and below it put `if mode tour or obstacle west then move east and switch to tour`.",
        it: "Sostituisci la regola 1 con `se modo base o (modo tour e ostacolo a est) allora sali e passa a base`, e sotto metti `se modo tour o ostacolo a ovest allora vai a est e passa a tour`.",
      },
    ],
    field: fieldOf("...1.1... ####^#### ####.#### 2.......^", { after: 20, every: 1 }),
    opponent: rambler("if not on high ground then move east"),
    starter: rules("if obstacle west or mode base then climb and switch to base", "otherwise move west"),
    goal: WIN_ALWAYS,
  },
];
