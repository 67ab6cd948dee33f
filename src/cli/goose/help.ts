import { sayAll } from "../usage-language.ts";

export const HELP = sayAll({
  level: {
    en: "base, strength, gold, strength-gold or classic (default: base)",
    it: "base, strength, gold, strength-gold o classic (di norma: base)",
  },
  boardOrDefault: {
    en: "a board file or a built-in board (default: meadow, or family for classic)",
    it: "il file di un tabellone o un tabellone incluso (di norma: meadow, o family per classic)",
  },
  choice: {
    en: "throw two dice and keep one (not for classic)",
    it: "si tirano due dadi e se ne tiene uno (non per classic)",
  },
  skill: {
    en: "with --choice, a computer for each seat: careless, steady or sharp (default: steady)",
    it: "con --choice, un computer per ogni posto: sbadato, prudente o astuto (di norma: prudente)",
  },
  keep: {
    en: "with --choice, the face kept at each throw, equal dice included; the game stops if they run out",
    it: "con --choice, la faccia tenuta a ogni tiro, anche a dadi uguali; se finiscono, la partita si ferma",
  },
  games: {
    en: "size of a sample (default: 240100, a margin of 0.2%; 1000 with a sharp seat)",
    it: "partite di un campione (di norma: 240100, un margine dello 0,2%; 1000 con un astuto)",
  },
  count: { en: "number of players, 1 to 8", it: "numero di giocatori, da 1 a 8" },
  goose: {
    en: "the Game of the Goose: play it, work out the odds, study boards",
    it: "il Gioco dell'Oca: gioca, calcola le probabilità, studia i tabelloni",
  },
  play: { en: "play a game, and tell it move by move", it: "gioca una partita, e raccontala mossa per mossa" },
  players: {
    en: "1 to 8 names in seat order, between commas; or just how many",
    it: "da 1 a 8 nomi in ordine di gioco, separati da virgole; o solo quanti sono",
  },
  playSeed: {
    en: "throw the dice from this seed (default: a random one)",
    it: "tira i dadi da questo seme (di norma: uno a caso)",
  },
  dice: {
    en: "single dice in the order thrown; the game stops if they run out",
    it: "i singoli dadi in ordine di tiro; se finiscono, la partita si ferma",
  },
  save: { en: "write a replay", it: "scrivi un replay" },
  odds: {
    en: "each seat's chance to win: exact where possible, otherwise sampled",
    it: "la probabilità di vittoria di ogni posto: esatta se possibile, altrimenti da un campione",
  },
  oddsSeed: { en: "seed of a sample (default: 1)", it: "seme di un campione (di norma: 1)" },
  survey: {
    en: "sample how a board plays: lengths, overloads, the busiest squares",
    it: "studia un tabellone su un campione: durate, sovraccarichi, le caselle più frequentate",
  },
  surveySeed: { en: "seed of the sample (default: 1)", it: "seme del campione (di norma: 1)" },
  boards: {
    en: "list the built-in boards, or check one board and print it as a file",
    it: "elenca i tabelloni inclusi, o controllane uno e stampalo come file",
  },
  board: { en: "a board file or a built-in board", it: "il file di un tabellone o un tabellone incluso" },
  generate: { en: "make up a board, and print it as a file", it: "inventa un tabellone, e stampalo come file" },
  kind: { en: "pickups is for the four levels", it: "pickups è per i quattro livelli" },
  squares: { en: "length of the track, 12 to 200", it: "lunghezza del percorso, da 12 a 200" },
  generateSeed: {
    en: "the same seed gives the same board (default: a random one)",
    it: "lo stesso seme dà lo stesso tabellone (di norma: uno a caso)",
  },
});
