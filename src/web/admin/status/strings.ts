import { defineStrings } from "../../ui/strings.ts";

export const useStatusStrings = defineStrings("admin-status", {
  title: { en: "Status", it: "Stato" },
  stale: {
    en: "The server has stopped answering. These figures are the last that it gave.",
    it: "Il server non risponde più. Questi sono gli ultimi dati che ha fornito.",
  },
  database: { en: "Database", it: "Database" },
  disk: { en: "Free on the disk", it: "Spazio libero" },
  nearlyFull: { en: "Nearly full", it: "Quasi pieno" },
  waiting: { en: "Work waiting", it: "Lavoro in attesa" },
  nothing: { en: "None", it: "Nessuno" },
  waitingNote: {
    en: "Tournaments: {{tournaments}}. League entries: {{leagueEntries}}",
    it: "Tornei: {{tournaments}}. Iscrizioni al campionato: {{leagueEntries}}",
  },
  devices: { en: "Devices", it: "Dispositivi" },
  devicesNote: { en: "connected now", it: "collegati adesso" },
  address: { en: "Address for phones", it: "Indirizzo per i telefoni" },
  backups: { en: "Backups", it: "Backup" },
  off: {
    en: "Backups are switched off: this server takes none, not even before an upgrade.",
    it: "I backup sono disattivati: questo server non ne fa, nemmeno prima di un aggiornamento.",
  },
  working: { en: "Working", it: "In ordine" },
  failing: { en: "Failing", it: "In errore" },
  last: { en: "Last good backup: {{moment}}", it: "Ultimo backup valido: {{moment}}" },
  noneYet: { en: "There is no good backup yet.", it: "Non c'è ancora un backup valido." },
  failed: {
    en: "A backup failed ({{moment}}): {{cause}}. The server keeps trying, and deletes no older one meanwhile.",
    it: "Un backup non è riuscito ({{moment}}): {{cause}}. Il server riprova, e intanto non elimina quelli precedenti.",
  },
  take: { en: "Back up now", it: "Fai un backup adesso" },
  daily: { en: "Daily", it: "Giornaliero" },
  manual: { en: "On request", it: "Su richiesta" },
  upgrade: { en: "Before an upgrade", it: "Prima di un aggiornamento" },
  empty: { en: "Before the first account", it: "Prima del primo account" },
  download: { en: "Download the backup of {{moment}}", it: "Scarica il backup del {{moment}}" },
  delete: { en: "Delete the backup of {{moment}}", it: "Elimina il backup del {{moment}}" },
  deleteHelp: { en: "The data in use is not touched.", it: "I dati in uso non vengono toccati." },
  deleteForGood: { en: "Delete it for good", it: "Eliminalo per sempre" },
  kept_one: { en: "Each is kept for a day in", it: "Ognuno resta per un giorno in" },
  kept_other: { en: "Each is kept for {{count}} days in", it: "Ognuno resta per {{count}} giorni in" },
  keepOne: {
    en: "In case this disk fails, keep a copy somewhere else, and somewhere safe: it holds pupils' names.",
    it: "Se questo disco si guasta serve una copia altrove. Tienila al sicuro: contiene i nomi degli alunni.",
  },
});
