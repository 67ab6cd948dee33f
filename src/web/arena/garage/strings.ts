import { defineStrings } from "../../ui/strings.ts";

export const useGarageStrings = defineStrings("garage", {
  title: { en: "The garage", it: "La rimessa" },
  intro: {
    en: "Your strategies, {{count}} of {{most}}. The active one fights for {{tank}}, even while you are away.",
    it: "Le tue strategie, {{count}} su {{most}}. Quella attiva combatte per {{tank}}, anche quando non ci sei.",
  },
  fresh: { en: "New strategy", it: "Nuova strategia" },
  freshName: { en: "Strategy {{number}}", it: "Strategia {{number}}" },
  active: { en: "Active", it: "Attiva" },
  use: { en: "Use this strategy", it: "Usa questa strategia" },
  useHelp: {
    en: "It goes to your garage, and fights for {{tank}} in the arena.",
    it: "Va nella tua rimessa, e combatte per {{tank}} nell'arena.",
  },
  inUse: { en: "Your tank fights with this strategy.", it: "Il tuo carro combatte con questa strategia." },
  inUseEarlier: {
    en: "Your tank fights with version {{version}} until you save.",
    it: "Il tuo carro combatte con la versione {{version}} finché non salvi.",
  },
  toFight: { en: "Go and fight", it: "Vai a combattere" },
  version: { en: "version {{version}}", it: "versione {{version}}" },
  hasDraft: { en: "with unsaved changes", it: "con modifiche non salvate" },
  manage: { en: "Name, export, versions", it: "Nome, esporta, versioni" },
  rename: { en: "Rename", it: "Rinomina" },
  deleteForGood: { en: "Yes, delete it", it: "Sì, eliminala" },
  offer_one: {
    en: "This browser holds a strategy from the workshop.",
    it: "In questo browser c'è una strategia dell'officina.",
  },
  offer_other: {
    en: "This browser holds {{count}} strategies from the workshop.",
    it: "In questo browser ci sono {{count}} strategie dell'officina.",
  },
  takeOver: { en: "Copy to my garage", it: "Copia nella mia rimessa" },
  notMine: { en: "No, thanks", it: "No, grazie" },
  conflict: {
    en: "This strategy was changed in another tab or on another device. Nothing has been overwritten. Which text do you want?",
    it: "Questa strategia è stata modificata in un'altra scheda o su un altro dispositivo. Non è stato sovrascritto nulla. Quale testo vuoi?",
  },
  keepBoth: { en: "Both: mine as a copy", it: "Entrambi: il mio come copia" },
  takeTheirs: { en: "The other one", it: "L'altro" },
  keepMine: { en: "This one", it: "Questo" },
  copyName: { en: "{{name}} (copy)", it: "{{name}} (copia)" },
  notStored: {
    en: "Your latest changes are not on the server yet. This browser keeps them until it is back.",
    it: "Le ultime modifiche non sono ancora sul server. Questo browser le conserva finché non torna.",
  },
});
