import { expect, it } from "vitest";
import { caselle, caselleJson } from "./run.ts";

const WORKBOOK = "test/cases/lists/classes.xlsx";

it("prints a list's names, and its doubts apart", () => {
  const { status, stdout, stderr } = caselle(["classes", "names", "-"], { input: "1;Riva;Luca\n2;Bo;Eva\n;Neri;Ugo" });
  expect([status, stdout, stderr]).toEqual([0, "Riva Luca\nBo Eva\n", expect.stringMatching(/^Left out.*Neri Ugo/)]);
});

it("reads the sheet that is asked for, and names the others if there is none such", () => {
  expect(caselleJson(["classes", "names", WORKBOOK, "--sheet", "3A"])).toEqual({
    names: ["NERI UGO", "GALLI EVA", "D'ANGELO ZOË"],
  });
  const { status, stderr } = caselle(["classes", "names", WORKBOOK, "--sheet", "5C"]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/classes\.xlsx.*5C.*2B.*3A/)]);
});
