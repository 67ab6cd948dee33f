import { type Command, Help } from "commander";

const TITLES: Readonly<Record<string, string>> = {
  "Usage:": "Uso:",
  "Arguments:": "Argomenti:",
  "Options:": "Opzioni:",
  "Commands:": "Comandi:",
};

// Commander has no hook for these sentences, so they are rewritten on their way out. A test provokes each one.
const ERRORS: readonly (readonly [english: RegExp, italian: string])[] = [
  [/^error: unknown command /, "errore: comando sconosciuto "],
  [/^error: unknown option /, "errore: opzione sconosciuta "],
  [/^error: missing required argument /, "errore: manca l'argomento "],
  [/^error: required option ('.*') not specified/, "errore: manca l'opzione $1"],
  [/^error: option ('.*?') argument ('.*') is invalid\./s, "errore: il valore $2 non è valido per l'opzione $1."],
  [/^error: option ('.*') argument missing/, "errore: manca il valore dell'opzione $1"],
  [/^error: option ('.*') cannot be used with option /, "errore: l'opzione $1 non si può usare con l'opzione "],
  [
    /^error: too many arguments for ('.*')\. Expected (\d+) arguments? but got (\d+)\./,
    "errore: troppi argomenti per $1. Previsti: $2, dati: $3.",
  ],
  [/ Allowed choices are (.*)$/m, " I valori ammessi sono $1"],
  [/^\(Did you mean one of /m, "(Forse intendevi uno tra "],
  [/^\(Did you mean /m, "(Forse intendevi "],
];

const translateError = (message: string): string =>
  ERRORS.reduce((text, [english, italian]) => text.replace(english, italian), message);

const translateSlots = (usage: string): string =>
  usage.replace("[options]", "[opzioni]").replace("[command]", "[comando]");

/** Puts Commander's own words into Italian. Call it before adding commands, which copy these settings. */
export function speakItalian(program: Command): void {
  const english = new Help();
  program
    .helpOption("-h, --help", "mostra questo aiuto")
    .helpCommand("help [command]", "mostra l'aiuto di un comando")
    .configureOutput({ outputError: (message, write) => write(translateError(message)) })
    .configureHelp({
      styleTitle: (title) => TITLES[title] ?? title,
      commandUsage: (command) => translateSlots(english.commandUsage(command)),
      subcommandTerm: (command) => translateSlots(english.subcommandTerm(command)),
      optionDescription: (option) =>
        english.optionDescription(option).replace("choices: ", "valori: ").replace("default: ", "di norma: "),
    });
}
