import type { Localized } from "../../base/language.ts";
import { sayAll } from "../usage-language.ts";

const STRATEGY: Localized = {
  en: "a .tank file, or a built-in strategy",
  it: "un file .tank, o una strategia della casa",
};
const FIELD: Localized = { en: "a .field file, or a built-in field", it: "un file .field, o un campo incluso" };

export const HELP = sayAll({
  strategy: STRATEGY,
  field: FIELD,
  fieldOrOpen: { en: `${FIELD.en} (default: open)`, it: `${FIELD.it} (di norma: open)` },
  level: { en: "everybody's level", it: "il livello di tutti" },
  sampleSeed: {
    en: "seed, used only where a duel is a sample (default: 1)",
    it: "seme, usato solo se un duello è un campione (di norma: 1)",
  },
  tanks: {
    en: "TankWar: battles, exact duels, leagues and the checker",
    it: "TankWar: battaglie, duelli esatti, campionati e controllo delle regole",
  },
  battle: { en: "play one battle of 2 to 8 tanks", it: "gioca una battaglia da 2 a 8 carri" },
  battleStrategies: { en: `for each tank, ${STRATEGY.en}`, it: `per ogni carro, ${STRATEGY.it}` },
  battleField: {
    en: `${FIELD.en} (default: the first with enough seats)`,
    it: `${FIELD.it} (di norma: il primo con abbastanza posti)`,
  },
  battleLevels: { en: "one level for each tank (default: all 1)", it: "un livello per ogni carro (di norma: tutti 1)" },
  battleSeed: {
    en: "seed for the start and for chance (default: a new one)",
    it: "seme per la partenza e per le probabilità (di norma: uno nuovo)",
  },
  start: {
    en: "once per tank, instead of a drawn start; seats follow this order",
    it: "una volta per carro, invece di estrarre la partenza; i posti seguono quest'ordine",
  },
  save: { en: "write a replay, with the strategies in it", it: "scrivi un replay, con dentro le strategie" },
  all: {
    en: "narrate every action, even once the battle repeats",
    it: "racconta ogni azione, anche quando la battaglia si ripete",
  },
  duel: {
    en: "play two strategies against each other from every start",
    it: "fai duellare due strategie da ogni partenza",
  },
  duelLevels: { en: "A's level and B's (default: 1,1)", it: "il livello di A e quello di B (di norma: 1,1)" },
  league: { en: "play a duel for every pair, on each field", it: "gioca un duello per ogni coppia, su ogni campo" },
  leagueStrategies: { en: `two or more, each ${STRATEGY.en}`, it: `due o più, ciascuna ${STRATEGY.it}` },
  tankCount: {
    en: "tanks in each battle; more than 2 makes it a sample of melees",
    it: "carri in ogni battaglia; con più di 2 è un campione di mischie",
  },
  fields: {
    en: `${FIELD.en}; repeat the flag for more (default: open)`,
    it: `${FIELD.it}; ripeti l'opzione per averne altri (di norma: open)`,
  },
  csv: { en: "print the standings for a spreadsheet", it: "stampa la classifica per un foglio di calcolo" },
  compare: {
    en: "measure what a new version gains or loses against each house tank",
    it: "misura quanto una nuova versione guadagna o perde contro ogni carro della casa",
  },
  against: {
    en: "an opponent instead of the house tanks; repeat for more",
    it: "un avversario al posto dei carri della casa; ripeti per averne altri",
  },
  coach: {
    en: "try every single edit, and give the best three with their scores",
    it: "prova ogni singola modifica, e dà le tre migliori con i loro punteggi",
  },
  coachAgainst: { en: "opponents instead of the house tanks", it: "avversari al posto dei carri della casa" },
  nemesis: { en: "breed a short strategy that beats this one", it: "alleva una strategia breve che batte questa" },
  nemesisSeed: {
    en: "the same seed gives the same strategy (default: 1)",
    it: "lo stesso seme dà la stessa strategia (di norma: 1)",
  },
  turningPoint: {
    en: "find the last turn on which one different action would have won for A",
    it: "trova l'ultimo turno in cui un'azione diversa avrebbe fatto vincere A",
  },
  turningStart: {
    en: "twice: A's, who acts first, and B's",
    it: "due volte: quella di A, che agisce per primo, e quella di B",
  },
  turningSeed: { en: "seed for chance (default: 1)", it: "seme per le probabilità (di norma: 1)" },
  check: {
    en: "find rules that can never fire, and other likely mistakes",
    it: "trova le regole che non possono mai scattare, e altri probabili errori",
  },
  checkField: {
    en: "also say if a strategy can only drown on this field",
    it: "dice anche se su questo campo una strategia può solo affondare",
  },
  checkStrategies: { en: `each ${STRATEGY.en}`, it: `ciascuna ${STRATEGY.it}` },
  format: {
    en: "print a strategy tidily, in either language, with its comments",
    it: "stampa una strategia in bella copia, in una delle due lingue, con i suoi commenti",
  },
  formatStrategy: { en: `${STRATEGY.en}; - reads standard input`, it: `${STRATEGY.it}; - legge lo standard input` },
  formatLanguage: {
    en: "language to print it in (default: its own)",
    it: "lingua in cui stamparla (di norma: la sua)",
  },
  list: {
    en: "list the built-in strategies and fields, or print one field",
    it: "elenca le strategie e i campi inclusi, o stampa un campo",
  },
  turns: { en: "turn limit (default: 500)", it: "limite di turni (di norma: 500)" },
  bombs: { en: "bombs per tank (default: 10)", it: "bombe per carro (di norma: 10)" },
  shots: { en: "shots per tank (default: no limit)", it: "colpi per carro (di norma: senza limite)" },
  badStart: {
    en: "It must be X,Y,HEADING, such as 0,3,east; a heading is north, east, south or west.",
    it: "Deve essere X,Y,DIREZIONE, come 0,3,est; la direzione è nord, est, sud o ovest.",
  },
});
