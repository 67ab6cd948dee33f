import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { savedForms } from "../../../test/saved-forms.ts";
import { InputError } from "../../base/errors.ts";
import { readText } from "../../base/text.ts";
import { namesIn, readClassList } from "./class-list.ts";
import { openListFile } from "./list-file.ts";

const sample = (name: string) => readFileSync(`test/cases/lists/${name}`);
const namesInFile = async (bytes: Uint8Array) => namesIn(readClassList((await openListFile(bytes))[0].text));

it.each(Object.entries(JSON.parse(sample("names.json").toString())))("%s, however saved", async (file, names) => {
  expect(await namesInFile(sample(file))).toEqual(names);
  if (file.endsWith(".xlsx")) return;
  for (const [form, bytes] of savedForms(readText(sample(file), 2 ** 20)))
    expect(await namesInFile(bytes), form).toEqual(names);
});

/** The sample workbook, with something added after its last row. */
function workbookWith(xml: string) {
  const parts = unzipSync(sample("register.xlsx"));
  const path = "xl/worksheets/sheet1.xml";
  return zipSync({ ...parts, [path]: strToU8(strFromU8(parts[path]).replace("</sheetData>", `${xml}</sheetData>`)) });
}

const bytesOf = (text: string) => Buffer.from(text, "latin1");

it.each([
  ["OpenDocument", zipSync({ mimetype: strToU8("application/vnd.oasis.opendocument.spreadsheet") })],
  ["old Office file", bytesOf("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0")],
  ["web page", Buffer.from("\n<table><tr><td>Riva</td><td>Luca</td></tr></table>")],
  ["web page", Buffer.from("\ufeff<html><body><table>", "utf16le")],
  ["document", zipSync({ "word/document.xml": strToU8("<w/>") })],
  ["document", Buffer.from("%PDF-1.7\n")],
  ["damaged", sample("register.xlsx").subarray(0, 3000)],
  ["16 MiB unpacked", workbookWith(" ".repeat(17 * 2 ** 20))],
  ...["Cant\x97", "Niccol\x95", "No\x8a", "CANT\xeb", "K\x94nig"].map((name) => [
    "MS-DOS",
    bytesOf(`Riva;Luca\n${name};Sara`),
  ]),
  ...["Cant\x9d", "Niccol\x98", "Ren\x8e", "Podest\x88", "Zo\x91"].map((name) => [
    "Mac",
    bytesOf(`Riva;Luca\r${name};Sara`),
  ]),
])("names the cause, %s, and says to paste the cells", async (cause, bytes) => {
  await expect(openListFile(bytes)).rejects.toThrow(new RegExp(`${cause}.* paste them`));
});

it.each(["J\x94rg", "M\x9fller", "Mu\x96oz", "D\xd5Angelo"])(
  "sees another encoding in a first row's %s",
  async (name) => {
    await expect(openListFile(bytesOf(`${name};Sara\nRiva;Luca\nNeri;Ugo`))).rejects.toThrow("Mac or MS-DOS");
  },
);

it("does not take Windows's own signs for another encoding", async () => {
  const text = "Cognome;Nome;Note\nD\x92Angelo;Zo\xeb;bene\x85\nCANT\xf9;\x8aime;\nNeri;Anna \x93Nina\x94;";
  expect(await namesInFile(bytesOf(text))).toEqual(["D’Angelo Zoë", "CANTù Šime", "Neri Anna “Nina”"]);
});

it("passes over cells that have only a colour, however far they reach", async () => {
  expect(await namesInFile(workbookWith('<row r="90000"><c r="AMJ90000" s="1"/></row>'))).toHaveLength(3);
});

const cell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;

it("leaves out a hidden column", async () => {
  const bytes = workbookWith(
    `<cols><col min="3" max="3" hidden="1"/></cols><row>${cell("Neri")}${cell("Ugo")}${cell("Old")}</row>`,
  );
  expect((await openListFile(bytes))[0].text).toMatch(/\nNeri\tUgo\n$/);
});

it("leaves out hidden rows, and is not stopped by a bad cell or a far one", async () => {
  const bad = '<c t="e"><v>#N/A</v></c><c t="s"><v>99999</v></c><c><v>abc</v></c><c t="odd"><v>1</v></c>';
  const rows = `<row hidden="1"><c><v>4</v></c>${cell("Bo")}${cell("Ada")}</row>
    <row><c><v>5</v></c>${cell("Neri")}${cell("Ugo")}${bad}</row><row r="900000"><c r="XFD900000"><v>1</v></c></row>`;
  expect(await namesInFile(workbookWith(rows))).toEqual(["Riva Luca", "Cantù Sara", "De Luca Anna", "Neri Ugo"]);
});

it("takes little room for a workbook that only looks enormous", async () => {
  expect(await openListFile(sample("last-row-styled.xlsx"))).toHaveLength(40);
  await expect(namesInFile(sample("one-long-string.xlsx"))).rejects.toThrow("larger than the limit of 256 KiB");
});

it("offers every sheet of a workbook, the first with a list before its cover", async () => {
  const sheets = await openListFile(sample("classes.xlsx"));
  expect(sheets.map(({ name }) => name)).toEqual(["2B", "Copertina", "3A"]);
  expect(namesIn(readClassList(sheets[2].text))).toEqual(["NERI UGO", "GALLI EVA", "D'ANGELO ZOË"]);
});

it("gives sheets or a refusal for a workbook that is damaged, outside or inside", async () => {
  const parts = unzipSync(sample("classes.xlsx"));
  const slips = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 255, ...strToU8('<>/"&9Z-'))), { maxLength: 3 });
  const property = fc.asyncProperty(fc.constantFrom("", ...Object.keys(parts)), slips, async (path, changes) => {
    const damaged = Uint8Array.from(parts[path] ?? sample("classes.xlsx"));
    for (const [place, byte] of changes) damaged[place % damaged.length] = byte;
    const outcome = await openListFile(path ? zipSync({ ...parts, [path]: damaged }) : damaged).catch((error) => error);
    expect(Array.isArray(outcome) || outcome instanceof InputError).toBe(true);
  });
  await fc.assert(property, { seed: 2026, numRuns: 150 * Number(process.env.CASELLE_RUNS ?? 1) });
});
