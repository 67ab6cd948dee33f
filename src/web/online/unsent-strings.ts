import { defineStrings } from "../ui/strings.ts";

export const useUnsentStrings = defineStrings("unsent", {
  waiting: {
    en: "Your latest changes are not on the server yet. This browser keeps them, and sends them as soon as it can.",
    it: "Le ultime modifiche non sono ancora sul server. Questo browser le conserva e le invia appena può.",
  },
  fragile: {
    en: "Your latest changes are not on the server yet, and this browser has no room for them. Keep this page open.",
    it: "Le ultime modifiche non sono ancora sul server, e questo browser non ha spazio per conservarle. Tieni aperta questa pagina.",
  },
  conflict: {
    en: "“{{name}}” was changed in another tab or on another device. Nothing has been overwritten. Which text do you want?",
    it: "“{{name}}” è stata modificata in un'altra scheda o su un altro dispositivo. Non è stato sovrascritto nulla. Quale testo vuoi?",
  },
  deleted: {
    en: "“{{name}}” was deleted in another tab or on another device. Its text is still here.",
    it: "“{{name}}” è stata eliminata in un'altra scheda o su un altro dispositivo. Il suo testo è ancora qui.",
  },
  refused: {
    en: "The server will not take your changes to “{{name}}”.",
    it: "Il server non accetta le tue modifiche a “{{name}}”.",
  },
  otherText: { en: "See the other text", it: "Guarda l'altro testo" },
  keepBoth: { en: "Both: mine as a copy", it: "Entrambi: il mio come copia" },
  takeTheirs: { en: "The other one", it: "L'altro" },
  keepMine: { en: "This one", it: "Questo" },
  keepCopy: { en: "Keep a copy", it: "Tieni una copia" },
  discard: { en: "Discard the changes", it: "Scarta le modifiche" },
  download: { en: "Download", it: "Scarica" },
  copyName: { en: "{{name}} (copy)", it: "{{name}} (copia)" },
  stuck: {
    en: "Your changes to “{{name}}” could not be saved.",
    it: "Le tue modifiche a “{{name}}” non sono state salvate.",
  },
  review: { en: "See why", it: "Vedi perché" },
  unsentTitle: { en: "Work that is not on the server", it: "Lavoro che non è sul server" },
  signOut: { en: "Sign out", it: "Esci" },
  signOutHelp: {
    en: "Signing out removes it from this browser, and it is nowhere else.",
    it: "Se esci viene tolto da questo browser, e non si trova da nessun'altra parte.",
  },
  allSent: { en: "It has all been saved now.", it: "Ora è stato salvato tutto." },
  stay: { en: "Stay signed in", it: "Non uscire" },
  signOutAnyway: { en: "Discard it and sign out", it: "Scartalo ed esci" },
  left: { en: "You have signed out.", it: "Hai chiuso la sessione." },
  lost: { en: "You were signed out, because {{cause}}.", it: "La sessione è stata chiusa perché {{cause}}." },
  closed: {
    en: "You were signed out when the browser was closed.",
    it: "La sessione è finita quando il browser è stato chiuso.",
  },
});
