import type { Command } from "commander";
import { withOutputOptions } from "../options.ts";
import { sayAll } from "../usage-language.ts";

const HELP = sayAll({
  classes: { en: "for teachers: class lists", it: "per gli insegnanti: gli elenchi delle classi" },
  names: { en: "print the pupils that a class list holds", it: "stampa gli alunni che si trovano in un elenco" },
  file: {
    en: "an .xlsx, CSV or text file; - for standard input",
    it: "un file .xlsx, CSV o di testo; - per lo standard input",
  },
  sheet: {
    en: "the sheet of a workbook (default: the first with a list)",
    it: "il foglio di una cartella di lavoro (di norma: il primo con un elenco)",
  },
});

export function addClassCommands(program: Command): void {
  const classes = program.command("classes").description(HELP.classes);
  withOutputOptions(classes.command("names"), [
    "caselle classes names 2B.csv",
    "caselle classes names register.xlsx --sheet 2B --json",
  ])
    .description(HELP.names)
    .argument("<file>", HELP.file)
    .option("--sheet <name>", HELP.sheet)
    .action(async (file, options) => (await import("./names.ts")).names(file, options));
}
