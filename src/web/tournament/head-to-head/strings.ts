import { defineStrings } from "../../ui/strings.ts";

export const useHeadToHeadStrings = defineStrings("head-to-head", {
  help: {
    en: "Each square is the share of the points that the row's tank took from the column's, out of 100. Choose one to watch their battles.",
    it: "Ogni casella dice quanti punti su 100 il carro della riga ha fatto contro quello della colonna. Scegline una per vedere le battaglie.",
  },
  keys: {
    en: "Arrow keys move, and Enter opens the battles.",
    it: "Con le frecce ti sposti, con Invio apri le battaglie.",
  },
  allFields: { en: "All fields", it: "Tutti i campi" },
  rowLoses: { en: "Row loses", it: "Perde la riga" },
  rowWins: { en: "Row wins", it: "Vince la riga" },
  rows: { en: "Rows", it: "Righe" },
  columns: { en: "Columns", it: "Colonne" },
  span: { en: "{{from}}–{{to}}", it: "{{from}}–{{to}}" },
  pair: { en: "{{a}} against {{b}}", it: "{{a}} contro {{b}}" },
  cell: { en: "{{a}} against {{b}}: {{percent}} out of 100", it: "{{a}} contro {{b}}: {{percent}} su 100" },
  itself: { en: "A tank does not fight itself.", it: "Un carro non combatte contro sé stesso." },
  unplayed: { en: "These two have not fought yet.", it: "Questi due non si sono ancora affrontati." },
  outcomeFor: { en: "Outcome for {{name}}", it: "Esito per {{name}}" },
  win: { en: "Win", it: "Vittoria" },
  draw: { en: "Draw", it: "Pareggio" },
  loss: { en: "Loss", it: "Sconfitta" },
  example: { en: "Example", it: "Esempio" },
});
