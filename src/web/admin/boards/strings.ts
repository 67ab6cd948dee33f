import { defineStrings } from "../../ui/strings.ts";

export const useBoardAdminStrings = defineStrings("admin-boards", {
  title: { en: "Goose boards", it: "Tabelloni dell'Oca" },
  lead: {
    en: "A published board is offered to everybody who starts a game here.",
    it: "Un tabellone pubblicato viene proposto a chiunque inizi una partita qui.",
  },
  design: { en: "Design a board", it: "Crea un tabellone" },
  fromFile: { en: "Publish a file", it: "Pubblica un file" },
  noneYet: {
    en: "No board is published yet. Choose a board file, or design one and find it here.",
    it: "Non c'è ancora nessun tabellone pubblicato. Scegli un file, oppure creane uno: lo ritroverai qui.",
  },
  drafts: { en: "From the designer, in this browser", it: "Creati da te, in questo browser" },
  draft: { en: "Draft", it: "Bozza" },
  published: { en: "Published", it: "Pubblicato" },
  classic: { en: "{{squares}} squares, for the classic game", it: "{{squares}} caselle, per il gioco classico" },
  pickups: { en: "{{squares}} squares, for the four levels", it: "{{squares}} caselle, per i quattro livelli" },
  bare: { en: "{{squares}} bare squares, for any level", it: "{{squares}} caselle libere, per ogni livello" },
  unplayable: { en: "It cannot be played yet. {{cause}}", it: "Non si può ancora giocare. {{cause}}" },
  publish: { en: "Publish", it: "Pubblica" },
  publishName: { en: "Publish {{name}}", it: "Pubblica {{name}}" },
  publishQuestion: { en: "Publish this board?", it: "Pubblicare questo tabellone?" },
  name: { en: "The name that players will see", it: "Il nome che vedranno i giocatori" },
  withdraw: { en: "Withdraw", it: "Ritira" },
  withdrawName: { en: "Withdraw {{name}}", it: "Ritira {{name}}" },
  withdrawQuestion: { en: "Withdraw {{name}}?", it: "Ritirare {{name}}?" },
  withdrawWarning: {
    en: "It will no longer be offered, and the server keeps no copy. Games under way on it go on.",
    it: "Non verrà più proposto, e il server non ne terrà una copia. Le partite in corso continuano.",
  },
});
