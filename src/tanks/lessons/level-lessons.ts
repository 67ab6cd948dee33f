import type { Lesson } from "./lesson.ts";
import { DESTROY_ALWAYS, DUMMY, fieldOf, house, rules, SHOOT } from "./parts.ts";

/** What the higher levels bring, in the order in which a tank meets it. */
export const LEVEL_LESSONS: readonly Lesson[] = [
  {
    id: "range",
    title: { en: "A longer range", it: "Una gittata più lunga" },
    brief: {
      en: "From level 5 a shot reaches 4 squares, and one more every four levels. These rules look around only when the enemy is within 3. With `my range` in place of a number, a rule grows with the tank.",
      it: "Dal livello 5 un colpo arriva a 4 caselle, e a una in più ogni quattro livelli. Queste regole si guardano intorno solo se il nemico è entro 3. Con `mia gittata` al posto di un numero, una regola cresce con il carro.",
    },
    hints: [
      {
        en: "Make rule 2 `if enemy distance <= my range then turn right`.",
        it: "Cambia la regola 2 in `se distanza dal nemico <= mia gittata allora gira a destra`.",
      },
    ],
    field: fieldOf("....... .1...2. ....... ......."),
    level: 5,
    opponent: DUMMY,
    starter: rules(SHOOT, "if enemy distance <= 3 then turn right"),
    goal: DESTROY_ALWAYS,
  },
  {
    id: "melee",
    title: { en: "A melee", it: "Una mischia" },
    brief: {
      en: "From level 5 you can fight melees of four. Whoever rushes in is shot at from every side. `enemies` counts the others that are left: let them thin each other out.",
      it: "Dal livello 5 puoi combattere mischie a quattro. Chi si butta in mezzo viene colpito da ogni lato. `nemici` conta gli altri carri rimasti: lascia che si sfoltiscano tra loro.",
    },
    hints: [
      {
        en: "Stay in your corner until one is left: after rule 1, add `if enemies > 1 then wait`.",
        it: "Resta nel tuo angolo finché ne rimane uno: dopo la regola 1 aggiungi `se nemici > 1 allora aspetta`.",
      },
    ],
    field: fieldOf("1.#.#.3 ..#.#.. #.....# ...^... #.....# ..#.#.. 4.#.#.2", { after: 20, every: 4 }),
    level: 5,
    tanks: 4,
    opponent: house("lookout"),
    starter: rules(SHOOT, "if not on high ground then climb", "otherwise turn right"),
    goal: { kind: "win", percent: 90 },
  },
  {
    id: "stride",
    title: { en: "A longer stride", it: "Un passo più lungo" },
    brief: {
      en: "From level 9, `move` drives two squares, so this tank keeps jumping past the dummy's column. `step` always drives one. To use each where it suits, ask for `my level`.",
      it: "Dal livello 9 `vai` avanza di due caselle, e così questo carro salta sempre la colonna del bersaglio. `fai un passo` avanza sempre di una. Per usare ognuno dove serve, chiedi `mio livello`.",
    },
    hints: [
      {
        en: "One short step is enough to line up: make rule 2 `if enemy east then step east`.",
        it: "Basta un passo corto per allinearsi: cambia la regola 2 in `se nemico a est allora fai un passo a est`.",
      },
    ],
    field: fieldOf("..1..... ........ ........ .....2.."),
    level: 9,
    opponent: DUMMY,
    starter: rules(SHOOT, "if enemy east then move east", "if enemy west then move west", "otherwise turn right"),
    goal: DESTROY_ALWAYS,
  },
];
