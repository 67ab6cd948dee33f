import { defineStrings } from "../ui/strings.ts";

export const useTankStrings = defineStrings("tanks", {
  workshop: { en: "Workshop", it: "Officina" },
  compare: { en: "Compare", it: "Confronta" },
  help: { en: "Help", it: "Aiuto" },
  reference: { en: "How TankWar works", it: "Come funziona TankWar" },
  field: { en: "Field", it: "Campo" },
  fieldChoice: { en: "{{name}} ({{width}}×{{height}})", it: "{{name}} ({{width}}×{{height}})" },
  tideSeats_one: { en: "With a tide, for duels", it: "Con la marea, per duelli" },
  tideSeats_other: { en: "With a tide, up to {{count}} tanks", it: "Con la marea, fino a {{count}} carri" },
  seats_one: { en: "Duels", it: "Duelli" },
  seats_other: { en: "Up to {{count}} tanks", it: "Fino a {{count}} carri" },
  ladderFields: { en: "The ladder's fields, at this level", it: "I campi della scala, a questo livello" },
  ownFields: { en: "Your fields", it: "I tuoi campi" },
  openField: { en: "Open a field file", it: "Apri il file di un campo" },
  level: { en: "Level", it: "Livello" },
  opponent: { en: "Opponent", it: "Avversario" },
  ownStrategies: { en: "Your strategies", it: "Le tue strategie" },
  houseTanks: { en: "House tanks", it: "Carri della casa" },
  version: { en: "v{{version}} · {{name}}", it: "v{{version}} · {{name}}" },
  unreadable: {
    en: "{{name}} cannot be read. Line {{line}}: {{cause}}",
    it: "{{name}} non è leggibile. Riga {{line}}: {{cause}}",
  },
  newStart: { en: "Another start", it: "Un'altra partenza" },
  exact: {
    en: "Exact: {{count, number}} battles, from every start.",
    it: "Esatto: {{count, number}} battaglie, da ogni partenza.",
  },
  sampled: {
    en: "A sample of {{count, number}} battles, ±{{margin}} at 95%.",
    it: "Un campione di {{count, number}} battaglie, ±{{margin}} al 95%.",
  },
  sampledMelees: {
    en: "A sample of {{count, number}} melees, always the same ones, ±{{margin}} at 95%. First place alone is a win, and last alone a defeat.",
    it: "Un campione di {{count, number}} mischie, sempre le stesse, ±{{margin}} al 95%. Vince chi è primo da solo, perde chi è ultimo da solo.",
  },
  working: { en: "Playing every start…", it: "Gioco tutte le partenze…" },
  jobFailed: {
    en: "The battles could not be played: {{cause}}",
    it: "Non è stato possibile giocare le battaglie: {{cause}}",
  },
  gained: { en: "up {{points}} points", it: "{{points}} punti in più" },
  dropped: { en: "down {{points}} points", it: "{{points}} punti in meno" },
  unchanged: { en: "no change", it: "nessuna differenza" },
});
