import { sayAll } from "../usage-language.ts";

export const HELP = sayAll({
  serve: {
    en: "run the server: on SQLite in the data folder, or on PostgreSQL when DATABASE_URL is set",
    it: "avvia il server: su SQLite nella cartella dei dati, o su PostgreSQL se c'è DATABASE_URL",
  },
  port: { en: "port to listen on; 0 picks a free one", it: "porta su cui ascoltare; 0 ne sceglie una libera" },
  host: {
    en: "address to listen on; 0.0.0.0 lets in the local network",
    it: "indirizzo su cui ascoltare; 0.0.0.0 fa entrare la rete locale",
  },
  publicUrl: {
    en: "the address that users type, when a proxy is in front",
    it: "l'indirizzo che scrivono gli utenti, se davanti c'è un proxy",
  },
  trustProxy: {
    en: "believe the X-Forwarded headers of the proxy in front",
    it: "fidati delle intestazioni X-Forwarded del proxy che sta davanti",
  },
  serveThreads: {
    en: "threads for tournaments; 0 leaves them to workers (default: cores - 1, up to 8)",
    it: "thread per i tornei; 0 li lascia ai worker (di norma: core - 1, fino a 8)",
  },
  logLevel: {
    en: "what to log on standard error; debug adds every request",
    it: "che cosa registrare sullo standard error; debug aggiunge ogni richiesta",
  },
  worker: {
    en: "play tournaments for the servers on the PostgreSQL in DATABASE_URL",
    it: "gioca i tornei dei server che usano il PostgreSQL di DATABASE_URL",
  },
  admin: { en: "manage accounts from the server's own computer", it: "gestisci gli account dal computer del server" },
  create: {
    en: "make an administrator, with a password from a prompt or standard input",
    it: "crea un amministratore; la password viene chiesta, o letta dallo standard input",
  },
  newName: { en: "the new account's name", it: "il nome del nuovo account" },
  password: {
    en: "set an account's password, from a prompt or standard input",
    it: "imposta la password di un account; viene chiesta, o letta dallo standard input",
  },
  name: { en: "the account's name", it: "il nome dell'account" },
  backup: {
    en: "save all the server's data in one file, even while it runs",
    it: "salva tutti i dati del server in un file, anche mentre è in funzione",
  },
  backupFile: { en: "the file to write", it: "il file da scrivere" },
  restore: {
    en: "fill an empty data folder or database from a backup",
    it: "ripristina un backup in una cartella dei dati o in un database vuoti",
  },
  restoreFile: {
    en: "a backup, by the server or by `caselle backup`",
    it: "un backup, del server o di `caselle backup`",
  },
  move: {
    en: "copy a data folder into the empty PostgreSQL database in DATABASE_URL; stop the server first",
    it: "copia una cartella dei dati nel database PostgreSQL vuoto di DATABASE_URL; prima ferma il server",
  },
  moveData: { en: "the data folder, which is left as it is", it: "la cartella dei dati, che resta com'è" },
  data: {
    en: "the data folder; with DATABASE_URL, only backups go there",
    it: "la cartella dei dati; con DATABASE_URL ci vanno solo i backup",
  },
  backups: {
    en: "where backups go, daily and before an upgrade, or `off` (default: backups, in the data folder)",
    it: "dove vanno i backup, ogni giorno e prima di un aggiornamento, oppure `off` (di norma: backups, nella cartella dei dati)",
  },
  backupDays: { en: "how many days a backup is kept", it: "per quanti giorni si conserva un backup" },
  metrics: { en: "answer /metrics, for Prometheus", it: "rispondi a /metrics, per Prometheus" },
  badSwitch: { en: "it must be true or false", it: "deve essere true o false" },
  badUrl: {
    en: "It must be like https://games.example.org, with no path.",
    it: "Deve essere come https://giochi.example.org, senza percorso.",
  },
});
