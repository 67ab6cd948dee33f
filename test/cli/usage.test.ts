import { expect, it } from "vitest";
import { caselle } from "./run.ts";

const ITALIAN = { env: { LC_ALL: "it_IT.UTF-8" } };

/** The help of a command, and of every command that it lists. */
function helpBelow(path: string[]): string[] {
  const { stdout } = caselle([...path, "--help"], ITALIAN);
  const listed = stdout.split("Comandi:")[1]?.split("Esempi:")[0] ?? "";
  const names = [...listed.matchAll(/^ {2}([\w-]+)/gm)].flatMap(([, name]) => (name && name !== "help" ? [name] : []));
  return [stdout, ...names.flatMap((name) => helpBelow([...path, name]))];
}

it("every command's help is in Italian on an Italian system", () => {
  const pages = helpBelow([]);
  expect(pages.length).toBeGreaterThan(20);
  for (const page of pages) {
    expect(page).toMatch(/^Uso: caselle /);
    expect(page).not.toMatch(/\b(the|of|for|and|or|to|default|choices|options|arguments|commands|examples)\b/i);
  }
});

it("--lang chooses the language of help, whatever the system's", () => {
  expect(caselle(["tanks", "duel", "--help", "--lang=it"]).stdout).toMatch(/^Uso: /);
  expect(caselle(["--lang", "en", "--help"], ITALIAN).stdout).toMatch(/^Usage: /);
  expect(caselle(["tanks", "check", "--", "--lang=it"]).stderr).toMatch(/no such file/);
});

it.each([
  ["tnaks", "comando sconosciuto 'tnaks'\n(Forse intendevi tanks?)"],
  ["tanks duel a b --sheds", "opzione sconosciuta '--sheds'\n(Forse intendevi uno tra --seed, --shots?)"],
  ["tanks duel hunter", "manca l'argomento 'b'"],
  ["tanks duel a b c", "troppi argomenti per 'duel'. Previsti: 2, dati: 3."],
  ["goose play", "manca l'opzione '--players <names>'"],
  ["goose play --players", "manca il valore dell'opzione '--players <names>'"],
  ["tanks league a b --csv --json", "l'opzione '--csv' non si può usare con l'opzione '--json'"],
  [
    "serve --port $1",
    "il valore '$1' non è valido per l'opzione '--port <n>'. Deve essere un numero intero da 0 a 65535.",
  ],
  [
    "tanks list --lang fr",
    "il valore 'fr' non è valido per l'opzione '--lang <language>'. I valori ammessi sono en, it.",
  ],
])("`%s` is refused in Italian", (typed, cause) => {
  expect(caselle(typed.split(" "), ITALIAN)).toEqual({ status: 2, stdout: "", stderr: `errore: ${cause}\n` });
});
