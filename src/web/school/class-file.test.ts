import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readClassFile } from "./class-file.ts";

const GOLDEN = JSON.parse(readFileSync("test/golden/class-v1.json", "utf8"));
const text = JSON.stringify(GOLDEN, null, 2);

it("reads an export however it was saved, and what was typed to the letter", () => {
  for (const bytes of [Buffer.from(`\ufeff${text}`, "utf16le"), Buffer.from(text.replaceAll("  ", "\u00a0"))])
    expect(readClassFile(bytes)).toEqual(GOLDEN);
  const typed = { ...GOLDEN, name: "3\u00a0B\u2028\u007f" };
  expect(readClassFile(Buffer.from(JSON.stringify(typed)))).toEqual(typed);
});

it.each([
  ["Rossi;Anna", { code: "not-a-class" }],
  ["null", { code: "not-a-class" }],
  [text.replace('"version": 1', '"version": 2'), { code: "newer-class" }],
  [text.split("\n").slice(0, 9).join("\n"), { line: 9 }],
])("names what is wrong with file %#", (content, fault) => {
  expect(() => readClassFile(Buffer.from(content))).toThrow(expect.objectContaining(fault));
});
