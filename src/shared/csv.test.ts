import { expect, it } from "vitest";
import { printCsv, printSheet } from "./csv.ts";

const moment = new Date(2027, 0, 5, 9, 7);
const rows = [["=1+1", "Neri; Zoë", "a, b", 1234.5, null, moment]];

it("writes for Italian Excel with semicolons, decimal commas and local times", () => {
  expect(printSheet(rows, "it")).toBe(`\ufeff"'=1+1";"Neri; Zoë";a, b;1234,5;;05/01/2027 09:07\r\n`);
});

it("writes plain CSV in English", () => {
  expect(printSheet(rows, "en")).toBe(`\ufeff"'=1+1",Neri; Zoë,"a, b",1234.5,,${moment.toISOString()}\r\n`);
});

it("no text starts a formula, whatever its sign or its lines, and a negative number stays a number", () => {
  expect(printCsv([["+a", "-b", "@c", "\uff1dd", "=e\nf", -1]])).toBe(`"'+a","'-b","'@c","'\uff1dd","'=e\nf",-1\n`);
});
