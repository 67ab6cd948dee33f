import { expect, it } from "vitest";
import { readText } from "./text.ts";

it("reads every kind of line ending as one, and keeps blank lines", () => {
  expect(readText("a\r\nb\r\r\nc\r\rd\u2028e\n\nf\r", 100)).toBe("a\nb\nc\n\nd\ne\n\nf\n");
});

it("composes accents, on both sides of a pile that it leaves alone", () => {
  const pile = "\u0301\u0316".repeat(200);
  expect(readText(`e\u0300 x${pile} o\u0300`, 1000)).toBe(`è x${pile} ò`);
});
