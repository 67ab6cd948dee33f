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
  chooseFirst: {
    en: "Nothing was done: first choose which of the two texts you want.",
    it: "Non è stato fatto nulla: prima scegli quale dei due testi vuoi.",
  },
  changedMeanwhile: {
    en: "Nothing was saved: the strategy was changed elsewhere, and the editor now shows that text.",
    it: "Non è stato salvato nulla: la strategia è stata modificata altrove, e ora l'editor mostra quel testo.",
  },
});
