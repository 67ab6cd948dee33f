import { expect, it } from "vitest";
import { savedForms } from "../../../test/saved-forms.ts";
import { namesIn as namesInList, readClassList } from "./class-list.ts";

const namesIn = (source: string | Uint8Array) => namesInList(readClassList(source));

const NAMES = ["Rossi Niccolò", "D'Angelo Zoë", "Rossi Niccolò"];

it.each([
  ["one name a line", "Rossi Niccolò\n\nD'Angelo Zoë\nRossi Niccolò\n"],
  ["numbered lines under a title", "Classe 3B, 2026\n1. Rossi Niccolò\n2) D'Angelo Zoë\n3 Rossi Niccolò"],
  ["one column, with empty ones after it", "Rossi Niccolò;;\nD'Angelo Zoë;;\nRossi Niccolò;;"],
  [
    "a header on each page, and a footer",
    "Cognome;Nome\nRossi;Niccolò\nD'Angelo;Zoë\nCognome;Nome\nRossi;Niccolò\nDocente;Prof. Bianchi",
  ],
  ["one line", "Rossi Niccolò, D'Angelo Zoë, Rossi Niccolò"],
  ["a school's name on top", "Liceo Galilei\nRossi Niccolò\nD'Angelo Zoë\nRossi Niccolò"],
  ["whole names and a town", "Rossi Niccolò\tRoma\nD'Angelo Zoë\tBari\nRossi Niccolò\tPisa"],
  ["a register's headings", "Surname,Legal Forename,Gender\nRossi,Niccolò,M\nD'Angelo,Zoë,F\nRossi,Niccolò,M"],
  ["commas", "Rossi, Niccolò\nD'Angelo,Zoë\n,\nRossi,Niccolò"],
  [
    "semicolons, a title and a header",
    "sep=;\nElenco alunni;;\n;;\nN.;Cognome;Nome;Nata il\n1;Rossi;Niccolò;1/2/2015\n2;D'Angelo;Zoë;\n3;Rossi;Niccolò;\nTotale 3;;",
  ],
  ["tabs and no header", "Seconda media\n1\tRossi\tNiccolò\tM\n2\tD'Angelo\tZoë\tF\n3\tRossi\tNiccolò\tM"],
  [
    "quotes",
    '"Pupil\'s name","Note"\n"Rossi Niccolò","late, often"\n"D\'Angelo Zoë","says ""hi""\non two lines"\n"Rossi Niccolò",""',
  ],
  [
    "English headings and an e-mail",
    "Email,Last name,First name\na@b.c,Rossi,Niccolò\nd@e.f,D'Angelo,Zoë\ng@h.i,Rossi,Niccolò",
  ],
  ["a heading alone", "COGNOME E NOME\nRossi Niccolò\nD'Angelo Zoë\nRossi Niccolò"],
])("%s", (_, text) => {
  expect(namesIn(text)).toEqual(NAMES);
});

it.each(savedForms("Cognome;Nome\nRossi;Niccolò\nD'Angelo;Zoë\nRossi;Niccolò"))(
  "%s gives the clean file's result",
  (_, bytes) => {
    expect(namesIn(bytes)).toEqual(NAMES);
  },
);

it("keeps odd names, and loses nobody after a stray quote", () => {
  expect(namesIn('"Bea Neri\n=Ada\n王芳\nLi')).toEqual(['"Bea Neri', "=Ada", "王芳", "Li"]);
});

it("takes a name with a number in it, or one that looks like a title's word", () => {
  expect(namesIn("Anna Rossi 2\nList Eva\nNeri Ugo 3B")).toEqual(["Anna Rossi 2", "List Eva", "Neri Ugo 3B"]);
});

const marked = (text: string, columns?: number[]) =>
  readClassList(text, columns).rows.map((row) => `${row.isPupil ? "+" : "-"}${row.isDoubtful ? "?" : ""} ${row.name}`);

it("keeps every row, and marks those that could go either way", () => {
  expect(marked("Classe 2B\nN.;Cognome;Nome\n1;Riva;Luca\n2;Sukarno;\n3;Neri;Ugo\n;Galli;Eva\n;Maschi;2")).toEqual([
    "- Classe 2B",
    "- N. Cognome Nome",
    "+ Riva Luca",
    "+? Sukarno",
    "+ Neri Ugo",
    "-? Galli Eva",
    "- Maschi 2",
  ]);
});

it("judges the rows afresh for other columns", () => {
  const text = "Alunno;Tutor\nRiva Luca;Neri Ugo\nCantù Sara;\nBo Ada;Galli Eva";
  expect(marked(text).map((row) => row[0])).toEqual(["-", "+", "+", "+"]);
  expect(namesInList(readClassList(text, [1]))).toEqual(["Neri Ugo", "Galli Eva"]);
  expect(marked(text, [])).toEqual(["- Alunno Tutor", "- Riva Luca Neri Ugo", "- Cantù Sara", "- Bo Ada Galli Eva"]);
});

it("asks about the repeats of a list with a row for each parent, which might be namesakes", () => {
  const pupils = ["Riva;Luca", "Conti;Ada", "Neri;Ugo"];
  const text = `Cognome;Nome;Genitore\n${pupils.map((pupil) => `${pupil};Rita\n${pupil};Carlo`).join("\n")}`;
  expect(marked(text).slice(1)).toEqual(
    ["Riva Luca", "Conti Ada", "Neri Ugo"].flatMap((name) => [`+ ${name}`, `-? ${name}`]),
  );
});
