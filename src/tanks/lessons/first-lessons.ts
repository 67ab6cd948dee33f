import { builtInField } from "../house/fields.ts";
import type { Lesson } from "./lesson.ts";
import { DESTROY_ALWAYS, DUMMY, fieldOf, house, rules, SHOOT } from "./parts.ts";

export const FIRST_LESSONS: readonly Lesson[] = [
  {
    id: "shoot",
    title: { en: "Shoot when you can", it: "Spara quando puoi" },
    brief: {
      en: "Your tank follows a list of rules, one action each turn. This one only spins. Add a rule that shoots when the dummy is in front of the gun.",
      it: "Il tuo carro segue un elenco di regole, un'azione per turno. Questo sa solo girare. Aggiungi una regola che spari quando il bersaglio è davanti al cannone.",
    },
    hints: [
      {
        en: "Add `if enemy in line of fire then shoot`, and keep the rule that turns.",
        it: "Aggiungi `se nemico in linea di tiro allora spara` e tieni la regola che fa girare.",
      },
    ],
    field: fieldOf("..1.. ..... 1.2.1 ..... ..1.."),
    opponent: DUMMY,
    starter: rules("otherwise turn right"),
    goal: DESTROY_ALWAYS,
  },
  {
    id: "order",
    title: { en: "First rule first", it: "Prima la prima regola" },
    brief: {
      en: "Each turn the tank uses the first rule that fits, and skips the rest. This one has a rule for shooting, yet never fires a shot.",
      it: "A ogni turno il carro obbedisce alla prima regola che vale e ignora le altre. Questo ha una regola per sparare, eppure non spara mai.",
    },
    hints: [
      {
        en: "An enemy in line of fire is also ahead, so rule 1 always wins. Move the shooting rule to the top.",
        it: "Un nemico in linea di tiro è anche davanti, quindi vince sempre la regola 1. Porta in cima la regola che spara.",
      },
    ],
    field: fieldOf("...1... ....... ....... 1..2..1 ....... ....... ...1..."),
    opponent: DUMMY,
    starter: rules("if enemy ahead then move forward", SHOOT, "otherwise turn right"),
    goal: DESTROY_ALWAYS,
  },
  {
    id: "otherwise",
    title: { en: "When nothing else holds", it: "Quando nient'altro vale" },
    brief: {
      en: "`enemy ahead` means anywhere in the half of the field that you face. When no rule fits, a tank just waits. A last rule, `otherwise`, gives it something to do.",
      it: "`nemico davanti` vuol dire in qualunque punto della metà campo che hai di fronte. Se nessuna regola vale, il carro aspetta. Un'ultima regola, `altrimenti`, gli dà qualcosa da fare.",
    },
    hints: [
      {
        en: "Once the dummy is no longer ahead, look around for it: `otherwise turn right`.",
        it: "Quando il bersaglio non è più davanti, guardati intorno: `altrimenti gira a destra`.",
      },
    ],
    field: fieldOf("1....2 1....2 1....2 1....2 1....2 1....2"),
    opponent: DUMMY,
    starter: rules(SHOOT, "if enemy ahead then move forward"),
    goal: DESTROY_ALWAYS,
  },
  {
    id: "not",
    title: { en: "Not", it: "Non" },
    brief: {
      en: "This enemy hides in its den. If time runs out with equal life, the tank that covered more squares wins. But yours drives only when it is blocked! `not` turns a condition round.",
      it: "Questo nemico si nasconde nella tana. Se il tempo scade a parità di vita, vince chi ha coperto più caselle. Ma il tuo avanza solo quando è bloccato! `non` rovescia una condizione.",
    },
    hints: [
      {
        en: "Drive when the way is free: `if not obstacle ahead then move forward`.",
        it: "Avanza quando la strada è libera: `se nessun ostacolo davanti allora vai avanti`.",
      },
    ],
    field: fieldOf("1...... 1...... .#####. .#.2.#. .#...#. .##.##. ......."),
    opponent: { title: { en: "Hermit", it: "Eremita" }, strategy: rules("if turn < 5 then step right") },
    starter: rules("if obstacle ahead then move forward", "otherwise turn right"),
    goal: { kind: "win", percent: 100 },
  },
  {
    id: "and",
    title: { en: "And", it: "E" },
    brief: {
      en: "`enemy ahead` senses through walls, so this tank pushes against them for ever. With `and`, a rule needs two things to be true at once.",
      it: "`nemico davanti` vale anche attraverso i muri, così questo carro ci spinge contro per sempre. Con `e`, una regola richiede due cose insieme.",
    },
    hints: [
      {
        en: "Make rule 2 `if enemy ahead and not obstacle ahead then move forward`.",
        it: "Cambia la regola 2 in `se nemico davanti e nessun ostacolo davanti allora vai avanti`.",
      },
    ],
    field: fieldOf("1#.#... 1...... 1...... ....... ....... ...#.#2"),
    opponent: DUMMY,
    starter: rules(SHOOT, "if enemy ahead then move forward", "otherwise move right"),
    goal: DESTROY_ALWAYS,
  },
  {
    id: "or",
    title: { en: "Or", it: "O" },
    brief: {
      en: "This tank goes round the edge and passes the dummy by. You may not add a rule. With `or`, one rule can have two reasons to be used.",
      it: "Questo carro gira lungo il bordo e passa accanto al bersaglio senza vederlo. Non puoi aggiungere regole. Con `o`, una sola regola può avere due motivi per scattare.",
    },
    hints: [
      {
        en: "Turn for a second reason too: `if obstacle ahead or not enemy ahead then turn right`.",
        it: "Gira anche per un secondo motivo: `se ostacolo davanti o nemico non davanti allora gira a destra`.",
      },
    ],
    field: fieldOf("1..... ...... ..22.. ..22.. ...... .....1"),
    opponent: DUMMY,
    starter: rules(SHOOT, "if obstacle ahead then turn right", "otherwise move forward"),
    goal: { ...DESTROY_ALWAYS, mostRules: 3 },
  },
  {
    id: "sensor",
    title: { en: 'The "+" sensor', it: 'Il sensore a "+"' },
    brief: {
      en: "The Hunter shoots back, and it comes at you from any side. `enemy seen` looks straight along your row or column, so you can face it before it fires.",
      it: "Il Cacciatore risponde al fuoco e arriva da ogni lato. `nemico avvistato` guarda dritto lungo la tua riga o colonna, così puoi girarti prima che spari.",
    },
    hints: [
      {
        en: "Add `if enemy seen right then turn right`, `if enemy seen left then turn left` and `if enemy seen behind then turn back`. On the cards they are under More.",
        it: "Aggiungi `se nemico avvistato a destra allora gira a destra`, `se nemico avvistato a sinistra allora gira a sinistra` e `se nemico avvistato dietro allora gira indietro`. Nelle carte sono sotto Altro.",
      },
    ],
    field: builtInField("open"),
    opponent: house("hunter"),
    starter: rules(SHOOT, "otherwise wait"),
    goal: { kind: "destroy", percent: 85 },
  },
  {
    id: "distance",
    title: { en: "Let it come to you", it: "Lascia che venga da te" },
    brief: {
      en: "Whoever drives into the other's range is shot first, and a shot reaches 3 squares. Rules can compare numbers, such as `enemy distance`.",
      it: "Chi entra nella gittata dell'altro viene colpito per primo, e un colpo arriva a 3 caselle. Le regole possono confrontare numeri, come `distanza dal nemico`.",
    },
    hints: [
      {
        en: "Stop just short. As rule 2, try `if enemy ahead and enemy distance <= 4 then wait`.",
        it: "Fermati poco prima. Come regola 2, prova `se nemico davanti e distanza dal nemico <= 4 allora aspetta`.",
      },
    ],
    field: builtInField("pillars"),
    opponent: house("patroller"),
    starter: rules(SHOOT, "if obstacle ahead then move right", "otherwise move forward"),
    goal: { kind: "win", percent: 70 },
  },
  {
    id: "bombs",
    title: { en: "Bombs", it: "Bombe" },
    brief: {
      en: "Nobody has a shot in this battle, but you have ten bombs, and the Hunter cannot see them. A square holds only one, and this tank never leaves the first.",
      it: "In questa battaglia nessuno può sparare, ma hai dieci bombe e il Cacciatore non le vede. Su una casella ne sta una sola, e questo carro non si sposta mai dalla prima.",
    },
    hints: [
      {
        en: "Drop one only on a clear square: `if have bombs and not on own bomb then drop bomb`.",
        it: "Lasciala solo su una casella libera: `se ho bombe e non sto su una mia bomba allora lascia bomba`.",
      },
    ],
    field: builtInField("pillars"),
    settings: { shots: 0 },
    opponent: house("hunter"),
    starter: rules("if have bombs then drop bomb", "if obstacle ahead then move right", "otherwise move forward"),
    goal: DESTROY_ALWAYS,
  },
  {
    id: "camper",
    title: { en: "Beat the camper", it: "Batti la sentinella" },
    brief: {
      en: "The Sentry never moves and always gets the first shot, so attacking it is hopeless. Remember how a battle is decided when time runs out.",
      it: "La Sentinella non si muove mai e spara sempre per prima: attaccarla è inutile. Ricorda come si decide una battaglia quando scade il tempo.",
    },
    hints: [
      {
        en: "It covers one square, so two are enough. Keep rule 1, and replace the others with `if turn < 3 and not obstacle ahead then step forward` and `if turn < 3 then step back`.",
        it: "Lei copre una sola casella, quindi ne bastano due. Tieni la regola 1 e sostituisci le altre con `se turno < 3 e nessun ostacolo davanti allora fai un passo avanti` e `se turno < 3 allora fai un passo indietro`.",
      },
    ],
    field: builtInField("open"),
    opponent: house("sentry"),
    starter: rules(SHOOT, "if enemy ahead then move forward", "otherwise turn right"),
    goal: { kind: "win", percent: 95 },
  },
];
