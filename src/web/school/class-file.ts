import type { ClassImport } from "../../api/classes.ts";
import { InputError } from "../../base/errors.ts";
import { requireJson } from "../../base/json.ts";
import { bytesToRead, decode, readText } from "../../base/text.ts";

/** About the longest text that a browser can hold, and so also the longest export that a page can save. */
export const MAX_CLASS_FILE_BYTES = 512 * 1024 * 1024;

/** Makes sure that a file is a class's export, however it was saved. The server checks what it holds. */
export function readClassFile(bytes: Uint8Array): ClassImport {
  const file = parse(bytes);
  if (file?.format !== "caselle-class") {
    throw new InputError("not-a-class", {
      en: 'this is not a class saved by "All the work, as JSON". For a list of names, press "New class"',
      it: 'questa non è una classe salvata con "Tutto il lavoro, in JSON". Per un elenco di nomi, premi "Nuova classe"',
    });
  }
  if (!(file.version > 1)) return file;
  throw new InputError("newer-class", {
    en: "a newer Caselle exported this class: update Caselle to import it",
    it: "questa classe viene da un Caselle più recente: aggiorna Caselle per importarla",
  });
}

function parse(bytes: Uint8Array): ClassImport | undefined {
  try {
    // First as plain UTF-8, since `readText` would change the spaces and line ends that pupils typed.
    if (bytes.length <= bytesToRead(MAX_CLASS_FILE_BYTES)) return JSON.parse(decode(bytes));
  } catch {
    // It is tidied below, or its fault is found.
  }
  const text = readText(bytes, MAX_CLASS_FILE_BYTES);
  if (!text.trimStart().startsWith("{")) return undefined;
  try {
    return JSON.parse(text);
  } catch (error) {
    // Only now, since it takes fewer values than a year's work may have.
    requireJson(text);
    throw error;
  }
}
