import { InputError, START_OF_FILE } from "../../base/errors.ts";
import { type Localized, localized } from "../../base/language.ts";

const CAUSES = {
  xls: {
    en: "this is an old Office file (.xls or .doc), or one with a password",
    it: "questo è un vecchio file di Office (.xls o .doc), oppure ha una password",
  },
  ods: { en: "this is an OpenDocument file (.ods or .odt)", it: "questo è un file OpenDocument (.ods o .odt)" },
  html: {
    en: "this is a web page (HTML or XML), whatever its name says",
    it: "questa è una pagina web (HTML o XML), anche se il nome dice altro",
  },
  document: {
    en: "this is a document or an archive, and neither an .xlsx workbook nor a CSV file",
    it: "questo è un documento o un archivio, e non una cartella .xlsx né un file CSV",
  },
  encoding: {
    en: "this file was saved in a Mac or MS-DOS encoding, so its accents would come out wrong",
    it: "questo file è salvato con una codifica Mac o MS-DOS, e gli accenti verrebbero sbagliati",
  },
  damaged: { en: "this workbook is damaged", it: "questa cartella di lavoro è danneggiata" },
  large: {
    en: "this workbook is larger than the limit of 4 MiB, or 16 MiB unpacked",
    it: "questa cartella di lavoro supera il limite di 4 MiB, o di 16 MiB una volta estratta",
  },
} as const satisfies Record<string, Localized>;

const WAY_OUT: Localized = {
  en: "Open it, copy the cells with the names, and paste them",
  it: "Apri il file, copia le celle con i nomi e incollale",
};

/** Names why a file is no list that can be read, and what to do instead. */
export function unreadable(cause: keyof typeof CAUSES): InputError {
  const text = localized((language) => `${CAUSES[cause][language]}. ${WAY_OUT[language]}`);
  return new InputError(cause === "large" ? "too-large" : "not-a-list", text, START_OF_FILE);
}
