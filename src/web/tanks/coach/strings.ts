import { defineStrings } from "../../ui/strings.ts";

export const useCoachStrings = defineStrings("coach", {
  ask: { en: "Ask the coach", it: "Chiedi all'allenatore" },
  playing: { en: "Playing your rules as they are…", it: "Gioco le tue regole così come sono…" },
  checking: { en: "Looking for the smallest gains…", it: "Cerco anche i guadagni più piccoli…" },
  searching: { en: "Trying every small change…", it: "Provo ogni singola modifica…" },
  trying: {
    en: "Trying every small change: {{tried, number}} so far…",
    it: "Provo ogni singola modifica: {{tried, number}} finora…",
  },
  soFar: {
    en: "The best so far, after {{tried, number}} of {{count, number}} edits.",
    it: "La migliore finora, dopo {{tried, number}} modifiche su {{count, number}}.",
  },
  stop: { en: "Stop", it: "Ferma" },
  close: { en: "Close the coach", it: "Chiudi l'allenatore" },
  none: {
    en: "No single edit helps: all {{count, number}} were ruled out. It takes two at once, or a new plan.",
    it: "Nessuna singola modifica aiuta: ho escluso tutte le {{count, number}}. Ne servono due insieme, o un altro piano.",
  },
  noneBeyondMargin: {
    en: "No single edit gains more than the sample's margin: {{count, number}} were tried.",
    it: "Nessuna singola modifica guadagna più del margine del campione, su {{count, number}} provate.",
  },
  oneChange: {
    en: "One change to rule {{rule}} is worth {{points}} points.",
    it: "Una modifica alla regola {{rule}} vale {{points}} punti.",
  },
  newOnTop: {
    en: "A new rule at the top is worth {{points}} points.",
    it: "Una nuova regola in cima vale {{points}} punti.",
  },
  newAfter: {
    en: "A new rule after rule {{rule}} is worth {{points}} points.",
    it: "Una nuova regola dopo la regola {{rule}} vale {{points}} punti.",
  },
  watch: {
    en: "Watch the battle: that change would turn it. Where does it go wrong?",
    it: "Guarda la battaglia: quella modifica la ribalterebbe. Dove va storta?",
  },
  margin: { en: "(A sample: ±{{margin}} points.)", it: "(È un campione: ±{{margin}} punti.)" },
  settle: { en: "Stop, and take this one", it: "Ferma, e prendi questa" },
  whatKind: { en: "What kind of change?", it: "Di che tipo?" },
  showMe: { en: "Show me", it: "Mostramela" },
  tryIt: { en: "I'll try it myself", it: "Ci provo io" },
  apply: { en: "Apply", it: "Applica" },
  idea: { en: "Another idea", it: "Un'altra idea" },
  "remove-rule": { en: "Does the tank need that rule?", it: "Quella regola serve davvero?" },
  "drop-condition": { en: "It asks for one condition too many.", it: "Ha una condizione di troppo." },
  "change-action": {
    en: "It fires at the right time, and does the wrong thing.",
    it: "Scatta al momento giusto, ma fa la cosa sbagliata.",
  },
  earlier: { en: "It should come earlier.", it: "Dovrebbe venire prima." },
  later: { en: "It should come later.", it: "Dovrebbe venire dopo." },
  "negate-condition": {
    en: "One of its conditions is the wrong way round.",
    it: "Una delle sue condizioni è al contrario.",
  },
  "change-number": { en: "It needs another number.", it: "Le serve un altro numero." },
  "change-condition": {
    en: "One of its conditions should ask something else.",
    it: "Una delle sue condizioni dovrebbe chiedere altro.",
  },
  "add-condition": { en: "It needs one more condition.", it: "Le serve una condizione in più." },
  "add-rule": {
    en: "Its action is “{{action}}”. When should the tank do that?",
    it: "La sua azione è “{{action}}”. Quando dovrebbe farla, il carro?",
  },
  exactly: { en: "From {{before}} to exactly {{after}}.", it: "Da {{before}} a {{after}}, calcolo esatto." },
  about: { en: "From {{before}} to {{after}}, in a sample.", it: "Da {{before}} a {{after}}, in un campione." },
  applied: { en: "The edit is in your rules.", it: "La modifica è nelle tue regole." },
  undo: { en: "Take it back", it: "Toglila" },

  losses: { en: "Where it loses", it: "Dove perde" },
  lossesHelp: {
    en: "On each start square, the percentage of battles lost. Tap one to watch such a defeat.",
    it: "Su ogni casella di partenza, la percentuale di battaglie perse. Toccane una per vedere una sconfitta.",
  },
  neverLoses: { en: "It loses no battle on this field.", it: "Su questo campo non perde nessuna battaglia." },
  square: {
    en: "From {{x}},{{y}}: {{share}} lost, mostly {{fate}}",
    it: "Da {{x}},{{y}}: {{share}} perse, per lo più {{fate}}",
  },
  shot: { en: "shot", it: "colpito" },
  bombed: { en: "bombed", it: "su una bomba" },
  drowned: { en: "drowned", it: "affondato" },
  outlasted: { en: "beaten on time", it: "battuto a tempo" },
  how: { en: "How it loses", it: "Come perde" },

  weakness: { en: "Find my weakness", it: "Il mio punto debole" },
  breeding: { en: "Building a tank that beats yours…", it: "Costruisco un carro che batte il tuo…" },
  bred: {
    en: "The tank below scores {{score}} against yours. Its rules show what yours cannot answer.",
    it: "Contro il tuo, il carro qui sotto arriva a {{score}}. Le sue regole mostrano a che cosa non sai rispondere.",
  },
  nemesisOf: { en: "Nemesis of {{name}}", it: "Nemesi di {{name}}" },
  stopAndKeep: { en: "Stop, and take this one", it: "Ferma, e prendi questo" },
  challenge: { en: "Add it to my opponents", it: "Aggiungilo ai miei avversari" },
  held: {
    en: "Your strategy held: no tank that was tried beats it.",
    it: "La tua strategia ha retto: nessun carro provato la batte.",
  },
});
