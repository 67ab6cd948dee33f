import { defineStrings } from "../ui/strings.ts";

export const useLeagueStrings = defineStrings("league", {
  league: { en: "The league", it: "Il campionato" },
  classLeague: { en: "The class's league", it: "Il campionato di classe" },
  season: { en: "Season {{number}}", it: "Stagione {{number}}" },
  level: { en: "level {{level}}", it: "livello {{level}}" },
  daysLeft_one: { en: "last day", it: "ultimo giorno" },
  daysLeft_other: { en: "{{count}} days left", it: "ancora {{count}} giorni" },
  endedOn: { en: "ended on {{day}}", it: "finita il {{day}}" },
  how: {
    en: "Everybody's rules meet everybody else's, from every start. The score is the share of the points that they take. Tanks that play alike count once.",
    it: "Le regole di ognuno incontrano quelle di tutti gli altri, da ogni partenza. Il punteggio è la quota di punti che ottengono. I carri che giocano allo stesso modo contano una volta.",
  },
  pending_one: { en: "1 entry is still playing…", it: "1 iscrizione sta ancora giocando…" },
  pending_other: {
    en: "{{count, number}} entries are still playing…",
    it: "{{count, number}} iscrizioni stanno ancora giocando…",
  },
  place: { en: "Place", it: "Posto" },
  tank: { en: "Tank", it: "Carro" },
  score: { en: "Score", it: "Punteggio" },
  notFound: { en: "No tank has such a name.", it: "Nessun carro ha un nome così." },
  rose: { en: "up {{count}}", it: "sale di {{count}}" },
  fell: { en: "down {{count}}", it: "scende di {{count}}" },
  fields: { en: "This season's fields", it: "I campi di questa stagione" },
  past: { en: "Past seasons", it: "Stagioni passate" },
  wonBy: { en: "won by {{names}}", it: "vinta da {{names}}" },
  projector: { en: "Projector", it: "Proiettore" },
  back: { en: "The table", it: "La classifica" },

  yourRank: {
    en: "You are number {{rank, number}} of {{players, number}}",
    it: "Sei {{rank, number}}º su {{players, number}}",
  },
  yourDuels: { en: "Your duels are being played…", it: "I tuoi duelli sono in corso…" },
  invitation: { en: "Are your rules the best?", it: "Le tue regole sono le migliori?" },
  carried: {
    en: "These rules came from last season. Enter them again, or they leave when this one ends.",
    it: "Queste regole vengono dalla stagione scorsa. Iscrivile di nuovo, o usciranno quando questa finisce.",
  },
  tryRules: { en: "Try my rules", it: "Prova le mie regole" },
  improve: { en: "Improve my rules", it: "Migliora le mie regole" },
  signIn: { en: "Sign in to enter", it: "Accedi per iscriverti" },
  withdraw: { en: "Withdraw", it: "Ritirati" },
  withdrawHelp: {
    en: "Your tank leaves this season's table. You can enter again at any time.",
    it: "Il tuo carro esce dalla classifica di questa stagione. Puoi iscriverti di nuovo quando vuoi.",
  },

  manage: { en: "Next season", it: "Prossima stagione" },
  chooseLevel: { en: "Choose the level", it: "Scegli il livello" },
  levelInput: { en: "Level", it: "Livello" },
  choiceHelp: {
    en: "What you leave out goes by the rules: levels 1, 5, 9 and 17 in turn, on three fields. You can tick up to five.",
    it: "Ciò che non scegli segue le regole: a turno i livelli 1, 5, 9 e 17, su tre campi. Puoi spuntarne fino a cinque.",
  },
  saveNext: { en: "Keep it for next month", it: "Tienila per il mese prossimo" },
  startNow: { en: "Start it now", it: "Iniziala adesso" },
  startHelp: {
    en: "This season ends, and its table is kept. The rules that were entered in it go on to the new one.",
    it: "Questa stagione finisce, e la sua classifica resta. Le regole che vi sono state iscritte passano alla nuova.",
  },

  beatenBy: { en: "Loses to", it: "Perde con" },
  levelWith: { en: "Level with", it: "Alla pari con" },
  beats: { en: "Beats", it: "Batte" },
  more: { en: "Show {{count, number}} more", it: "Mostrane altri {{count, number}}" },
  watchOn: {
    en: "{{name}} on {{field}}: {{share}}. Watch a battle",
    it: "{{name}} su {{field}}: {{share}}. Guarda una battaglia",
  },
  sharesHelp: {
    en: "Each number is the share of the points on one field. Tap it to watch a battle.",
    it: "Ogni numero è la quota di punti su un campo. Toccalo per guardare una battaglia.",
  },
  versus: { en: "{{a}} against {{b}}", it: "{{a}} contro {{b}}" },
  another: { en: "Another battle", it: "Un'altra battaglia" },
  tanksPage: { en: "Its page", it: "La sua pagina" },

  trial: { en: "In the league", it: "Nel campionato" },
  wouldRank: {
    en: "Number {{rank, number}} of {{players, number}}",
    it: "{{rank, number}}º posto su {{players, number}}",
  },
  trying: { en: "Playing everybody…", it: "Gioco contro tutti…" },
  mendFirst: { en: "Fix the mistake in the text first.", it: "Prima correggi l'errore nel testo." },
  enter: { en: "Enter the league", it: "Iscriviti al campionato" },
  enterInstead: {
    en: "Enter them (you are number {{rank, number}})",
    it: "Iscrivile (ora sei {{rank, number}}º)",
  },
  isEntered: { en: "These are the rules that you entered.", it: "Sono le regole che hai iscritto." },
  sameStart: { en: "Against {{names}}", it: "Contro {{names}}" },

  passedBy_one: { en: "{{names}} passed you in the league.", it: "{{names}} ti ha superato nel campionato." },
  passedBy_other: { en: "{{names}} passed you in the league.", it: "{{names}} ti hanno superato nel campionato." },
  others: { en: "{{count, number}} more", it: "altri {{count, number}}" },
  youWon: { en: "You won season {{season}}!", it: "Hai vinto la stagione {{season}}!" },
  seasonEnded: {
    en: "Season {{season}} was won by {{names}}. You were number {{rank, number}} of {{players, number}}.",
    it: "La stagione {{season}} è stata vinta da {{names}}. Hai chiuso {{rank, number}}º su {{players, number}}.",
  },
  seeTable: { en: "See the table", it: "Guarda la classifica" },
  leagueRank: { en: "Number {{rank, number}} in the league", it: "{{rank, number}}º posto nel campionato" },
});
