import { defineStrings } from "./strings.ts";

export const useCommonStrings = defineStrings("common", {
  close: { en: "Close", it: "Chiudi" },
  cancel: { en: "Cancel", it: "Annulla" },
  findTank: { en: "Find a tank", it: "Cerca un carro" },
  loading: { en: "Loading…", it: "Caricamento…" },
  fileError: {
    en: "{{file}}, line {{line}}, column {{column}}: {{cause}}",
    it: "{{file}}, riga {{line}}, colonna {{column}}: {{cause}}",
  },
  wholeFileError: { en: "{{file}}: {{cause}}", it: "{{file}}: {{cause}}" },
  notFound: { en: "There is no such square", it: "Questa casella non esiste" },
  notFoundHelp: { en: "Nothing lives at this address.", it: "A questo indirizzo non c'è nulla." },
  home: { en: "Back to the start", it: "Torna alla partenza" },
  range: { en: "A whole number from {{least}} to {{most}}", it: "Un numero intero da {{least}} a {{most}}" },
  decimalRange: {
    en: "A number from {{least}} to {{most}}, with at most {{decimals}} decimals",
    it: "Un numero da {{least}} a {{most}}, con al massimo {{decimals}} decimali",
  },
  stays: { en: "It is still {{value}}.", it: "Vale ancora {{value}}." },
});
