import { InputError, quote } from "../../base/errors.ts";
import type { Localized } from "../../base/language.ts";
import { namesIn, readClassList } from "../../shared/lists/class-list.ts";
import { LIST_FILE_LIMIT, openListFile } from "../../shared/lists/list-file.ts";
import { FileError, inFile } from "../failures.ts";
import { readBytes } from "../files.ts";
import { Output, type OutputOptions, printable } from "../output.ts";

export async function names(file: string, options: OutputOptions & { readonly sheet?: string }): Promise<void> {
  const output = new Output(options);
  const sheets = await openListFile(readBytes(file, LIST_FILE_LIMIT)).catch((error) => {
    throw error instanceof InputError ? new FileError(file, error) : error;
  });
  const sheet = sheets.find(({ name }) => name === (options.sheet ?? name));
  const all = sheets.map(({ name }) => quote(name)).join(", ");
  if (!sheet && options.sheet !== undefined) {
    const [asked, known] = [quote(options.sheet), sheets[0]?.name ? ` (${all})` : ""];
    const cause = { en: `${asked} is not one of its sheets${known}`, it: `${asked} non è uno dei suoi fogli${known}` };
    throw new FileError(file, new InputError("unknown-sheet", cause));
  }
  const list = inFile(file, () => readClassList(sheet?.text ?? ""));
  const pupils = namesIn(list);
  if (pupils.length === 0) {
    const cause = { en: "no pupil's name was found in this file", it: "in questo file non c'è nessun nome di alunno" };
    throw new FileError(file, new InputError("no-names", cause));
  }

  // What the preview would mark goes to standard error, so that the output is the names alone.
  const note = (text: Localized): boolean => process.stderr.write(`${printable(output.pick(text))}\n`);
  if (sheets.length > 1 && options.sheet === undefined) {
    note({
      en: `Read the first of the sheets ${all}. Choose another with --sheet.`,
      it: `Letto il primo dei fogli ${all}. Scegline un altro con --sheet.`,
    });
  }
  if (list.areColumnsDoubtful) {
    const taken = list.columns.flatMap(({ title, isName }) => (isName ? quote(title) : [])).join(", ");
    note({
      en: `No heading says which columns make the name. Taken, but check them: ${taken}`,
      it: `Nessuna intestazione dice quali colonne formano il nome. Prese, ma da controllare: ${taken}`,
    });
  }
  for (const { text, isPupil } of list.rows.filter(({ isDoubtful }) => isDoubtful)) {
    const row = quote(text);
    note(
      isPupil
        ? { en: `Taken, but check it: ${row}`, it: `Presa, ma da controllare: ${row}` }
        : { en: `Left out, but check it: ${row}`, it: `Esclusa, ma da controllare: ${row}` },
    );
  }
  if (output.wantsJson) output.json({ names: pupils });
  else output.line(pupils.map(printable).join("\n"));
}
