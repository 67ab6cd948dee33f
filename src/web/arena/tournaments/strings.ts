import type { Tournament } from "../../../api/tournaments.ts";
import { defineStrings } from "../../ui/strings.ts";

export const useHostingStrings = defineStrings("hosting", {
  title: { en: "Tournaments", it: "Tornei" },
  intro: {
    en: "Every tank meets every other, at the same level and from every start. Nobody's level changes.",
    it: "Tutti contro tutti, a pari livello e da ogni partenza. Nessuno sale o scende di livello.",
  },
  unnamed: { en: "Tournament {{id}}", it: "Torneo {{id}}" },
  yours: { en: "Your tournaments", it: "I tuoi tornei" },
  none: { en: "None yet. Join one, or open your own.", it: "Ancora nessuno. Iscriviti a un torneo, o aprine uno tu." },
  duels_one: { en: "{{count}} duel on each field", it: "{{count}} duello per campo" },
  duels_other: { en: "{{count, number}} duels on each field", it: "{{count, number}} duelli per campo" },

  joinTitle: { en: "Have a code?", it: "Hai un codice?" },
  code: { en: "Tournament code", it: "Codice del torneo" },
  join: { en: "Join", it: "Iscriviti" },
  invited: { en: "Join the tournament", it: "Iscriviti al torneo" },
  hostedBy: { en: "{{name}} invites you.", it: "{{name}} ti invita." },
  joinAs: {
    en: "{{name}} will fight with the strategy that it is using at the start.",
    it: "{{name}} combatterà con la strategia in uso al momento del via.",
  },

  new: { en: "New tournament", it: "Nuovo torneo" },
  who: { en: "Who takes part", it: "Chi partecipa" },
  "by-classes": { en: "My classes", it: "Le mie classi" },
  "by-code": { en: "By a code", it: "Con un codice" },
  "by-names": { en: "By name", it: "Per nome" },
  range: { en: "it takes {{least}} to {{most}}", it: "ne servono da {{least}} a {{most}}" },
  hereNow: { en: "Pupils signed in now: {{count}}", it: "Alunni collegati adesso: {{count}}" },
  withOffline: {
    en: "Add those who worked in the last hour, but are offline now ({{count}}):",
    it: "Aggiungi chi ha lavorato nell'ultima ora, ma adesso non è collegato ({{count}}):",
  },
  withAbsent: { en: "Add those who are not here ({{count}})", it: "Aggiungi gli assenti ({{count}})" },
  skipStarters: {
    en: "Leave out those still on the starter strategy",
    it: "Escludi chi ha ancora la strategia iniziale",
  },
  withStarter: {
    en: "Still on the starter strategy ({{count}}):",
    it: "Ancora con la strategia iniziale ({{count}}):",
  },
  withUnused: {
    en: "Their latest work is not in use ({{count}}):",
    it: "Il loro ultimo lavoro non è in uso ({{count}}):",
  },
  allReady: {
    en: "Everybody fights with their own latest work.",
    it: "Tutti combattono con il proprio ultimo lavoro.",
  },
  codeHelp: {
    en: "You get a code and a QR code for up to {{most}} tanks, and start when they have joined.",
    it: "Ricevi un codice e un codice QR per un massimo di {{most}} carri, e dai il via quando si sono iscritti.",
  },
  getCode: { en: "Get the code", it: "Crea il codice" },
  audience: { en: "Who may join", it: "Chi può iscriversi" },
  "for-classes": { en: "My pupils", it: "I miei alunni" },
  "for-arena": { en: "Anybody but pupils", it: "Tutti tranne gli alunni" },
  enter: { en: "My tank takes part", it: "Partecipa anche il mio carro" },

  names: { en: "Tank names, one a line or between commas", it: "Nomi dei carri, uno per riga o separati da virgole" },
  everybody: { en: "Everybody on the ladder", it: "Tutti i carri in classifica" },
  topOnly: {
    en: "The ladder is longer than a tournament can be: these are its first {{most}}.",
    it: "In classifica ci sono troppi carri per un torneo: questi sono i primi {{most}}.",
  },
  needsTwo: {
    en: "It takes two tanks to start. Share the code.",
    it: "Servono almeno due carri. Fai girare il codice.",
  },
  freezes: {
    en: "Strategies freeze at the start. Until then, they can still be improved.",
    it: "Al via le strategie vengono bloccate. Fino ad allora si possono ancora migliorare.",
  },
  waitForHost: { en: "Waiting for {{name}} to start", it: "In attesa che {{name}} dia il via" },
  yourStrategy: { en: "Your tank's strategy:", it: "La strategia del tuo carro:" },
  edit: { en: "Name, level and fields", it: "Nome, livello e campi" },
  save: { en: "Save", it: "Salva" },
  withdraw: { en: "Withdraw my tank", it: "Ritira il mio carro" },
  enterMine: { en: "Enter my tank", it: "Iscrivi il mio carro" },
  nobodyYet: { en: "Nobody has joined yet.", it: "Non si è ancora iscritto nessuno." },
  expires: {
    en: "A tournament that has not started within {{days}} days is deleted.",
    it: "Un torneo che non comincia entro {{days}} giorni viene eliminato.",
  },
  cancel: { en: "Cancel the tournament", it: "Annulla il torneo" },
  cancelTitle: { en: "Cancel the tournament?", it: "Annullare il torneo?" },
  cancelHelp: {
    en: "It will have no winner, and cannot be resumed.",
    it: "Non avrà un vincitore e non si potrà riprendere.",
  },
  stop: { en: "Stop it for good", it: "Fermalo per sempre" },
  playOn: { en: "Play on", it: "Continua a giocare" },
  delete: { en: "Delete the tournament", it: "Elimina il torneo" },
  deleteTitle: { en: "Delete the tournament?", it: "Eliminare il torneo?" },
  deleteHelp: { en: "It goes for everybody, with any results.", it: "Sparirà per tutti, insieme ai risultati." },
  deleteForGood: { en: "Delete it for good", it: "Eliminalo per sempre" },
});

export function useTitle(): (tournament: Pick<Tournament, "id" | "name">) => string {
  const t = useHostingStrings();
  return ({ id, name }) => name || t("unnamed", { id });
}
