import { defineStrings } from "../../ui/strings.ts";

export const useCompareStrings = defineStrings("compare", {
  title: { en: "Compare two versions", it: "Confronta due versioni" },
  old: { en: "Old", it: "Vecchia" },
  new: { en: "New", it: "Nuova" },
  now: { en: "The rules now", it: "Le regole di adesso" },
  saved: { en: "As last saved", it: "L'ultimo salvataggio" },
  close: { en: "Back to the score", it: "Torna al punteggio" },
  same: {
    en: "These two have the same rules. Change one, and see what it gains and loses.",
    it: "Queste due hanno le stesse regole. Cambiane una, e guarda che cosa guadagna e perde.",
  },
  better: { en: "The new one is better", it: "La nuova è migliore" },
  worse: { en: "The new one is worse", it: "La nuova è peggiore" },
  level: { en: "They score the same", it: "Hanno lo stesso punteggio" },
  change: { en: "Points", it: "Punti" },
  nowLost: { en: "Won → lost", it: "Vinte → perse" },
  showLost: {
    en: "{{count, number}}: show the starts now lost against {{name}}",
    it: "{{count, number}}: mostra le partenze ora perse contro {{name}}",
  },
  lostStart: {
    en: "Against {{name}}: start {{number, number}} of {{count, number}}",
    it: "Contro {{name}}: partenza {{number, number}} di {{count, number}}",
  },
  earlier: { en: "Previous start", it: "Partenza precedente" },
  later: { en: "Next start", it: "Partenza successiva" },
  parting: {
    en: "They part in turn {{turn}}: the old one chose “{{old}}”, and the new one “{{new}}”.",
    it: "Si separano al turno {{turn}}: la vecchia ha scelto “{{old}}”, la nuova “{{new}}”.",
  },
  watching: { en: "Version on the field", it: "Versione in campo" },
  oldWon: { en: "Old: won", it: "Vecchia: vinta" },
  newLost: { en: "New: lost", it: "Nuova: persa" },
});
