import { defineStrings } from "../ui/strings.ts";

export const useTournamentStrings = defineStrings("tournament", {
  open: { en: "Open", it: "Aperto" },
  running: { en: "Running", it: "In corso" },
  finished: { en: "Finished", it: "Concluso" },
  cancelled: { en: "Cancelled", it: "Annullato" },
  failed: { en: "Failed", it: "Interrotto" },
  tanks_one: { en: "{{count}} tank", it: "{{count}} carro" },
  tanks_other: { en: "{{count}} tanks", it: "{{count}} carri" },
  fieldCount: { en: "{{count}} fields", it: "{{count}} campi" },
  you: { en: "You", it: "Tu" },
  name: { en: "Tournament name (optional)", it: "Nome del torneo (facoltativo)" },
  atLevel: { en: "Level {{level}}", it: "Livello {{level}}" },
  level: { en: "Level", it: "Livello" },
  fields: { en: "Fields", it: "Campi" },
  fieldsHelp: {
    en: "Every pair duels on each field that you tick.",
    it: "Ogni coppia si sfida su ogni campo che spunti.",
  },

  start: { en: "Start the tournament", it: "Dai il via al torneo" },
  entered: { en: "Tanks: {{count}} of {{most}}", it: "Carri: {{count}} su {{most}}" },
  remove: { en: "Remove {{name}}", it: "Togli {{name}}" },

  underWay: { en: "The battles are under way", it: "Le battaglie sono in corso" },
  progress: { en: "Battles played", it: "Battaglie giocate" },
  queued: { en: "{{total, number}} battles to play", it: "{{total, number}} battaglie da giocare" },
  played: {
    en: "{{done, number}} of {{total, number}} battles",
    it: "{{done, number}} battaglie su {{total, number}}",
  },
  wasCancelled: { en: "This tournament was cancelled.", it: "Questo torneo è stato annullato." },
  hasFailed: {
    en: "This tournament could not be finished.",
    it: "Non è stato possibile concludere questo torneo.",
  },
  partial: { en: "Its results are incomplete.", it: "I risultati sono incompleti." },

  results: { en: "Results", it: "Risultati" },
  standings: { en: "Standings", it: "Classifica" },
  soFar: { en: "Results so far", it: "Risultati parziali" },
  headToHead: { en: "Head to head", it: "Scontri diretti" },
  projector: { en: "Projector", it: "Proiettore" },
  export: { en: "Export CSV", it: "Esporta CSV" },
  exact: { en: "Exact", it: "Esatta" },
  sampled: { en: "Sampled", it: "A campione" },
  exactHelp: {
    en: "Every pair plays from every start, so luck has no part: {{total, number}} battles.",
    it: "Ogni coppia gioca da ogni partenza, quindi la fortuna non conta: {{total, number}} battaglie.",
  },
  sampledHelp: {
    en: "{{total, number}} battles. Duels where a strategy uses chance, or with too many starts, are a sample, so close places could swap.",
    it: "{{total, number}} battaglie. Se una strategia usa il caso, o le partenze sono troppe, il duello è a campione: chi è quasi alla pari potrebbe scambiarsi di posto.",
  },
  scoring: { en: "A draw is worth half a win.", it: "Un pareggio vale mezza vittoria." },
  yourPlace: { en: "Your place: {{rank}} of {{count}}", it: "Il tuo posto: {{rank}}º su {{count}}" },
  notFound: { en: "No tank here has that name.", it: "Qui nessun carro ha questo nome." },
  place: { en: "Place", it: "Posto" },
  tank: { en: "Tank", it: "Carro" },
  wins: { en: "Wins", it: "Vinte" },
  draws: { en: "Draws", it: "Pari" },
  losses: { en: "Losses", it: "Perse" },
  points: { en: "Points", it: "Punti" },
  record: {
    en: "won\u00a0{{wins, number}}, drew\u00a0{{draws, number}}, lost\u00a0{{losses, number}}",
    it: "vinte\u00a0{{wins, number}}, pari\u00a0{{draws, number}}, perse\u00a0{{losses, number}}",
  },
});
