import { defineStrings } from "../ui/strings.ts";

export const useOnlineStrings = defineStrings("online", {
  retry: { en: "Try again", it: "Riprova" },
  lineDown: { en: "The connection is down. Reconnecting…", it: "La connessione è caduta. Mi ricollego…" },
  code: { en: "Code", it: "Codice" },
  scan: { en: "Scan it, or open", it: "Inquadralo, oppure apri" },
  otherAddress: {
    en: "If a phone cannot open it, try another address",
    it: "Se un telefono non lo apre, prova un altro indirizzo",
  },
  qr: { en: "QR code for {{url}}", it: "Codice QR per {{url}}" },
  unreachable: {
    en: "Only this computer can reach the server, so phones cannot join yet. Stop it, start it with `npm run lan` (or `caselle serve --host 0.0.0.0`), and reload this page.",
    it: "Solo questo computer raggiunge il server, quindi i telefoni non possono ancora entrare. Fermalo, avvialo con `npm run lan` (o `caselle serve --host 0.0.0.0`) e ricarica questa pagina.",
  },
  pages: { en: "Pages", it: "Pagine" },
  previousPage: { en: "Previous page", it: "Pagina precedente" },
  nextPage: { en: "Next page", it: "Pagina successiva" },
  range: {
    en: "{{from, number}}–{{to, number}} of {{total, number}}",
    it: "{{from, number}}–{{to, number}} di {{total, number}}",
  },
  lastCopy: {
    en: "The last copy in the server's own backups will be gone on {{day}}.",
    it: "L'ultima copia nei backup del server sparirà il {{day}}.",
  },
  noOwnBackups: {
    en: "Any backup that the host has made keeps its copy.",
    it: "I backup fatti da chi gestisce il server ne conservano una copia.",
  },
});
