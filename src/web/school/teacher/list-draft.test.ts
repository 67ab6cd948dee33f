import { expect, it } from "vitest";
import { corrected, draftOf, type ListDraft, pupilsIn, rowsOf, withColumn, withText } from "./list-draft.ts";

const LIST = "Alunno;Tutor\nRiva Luca;Neri Ugo\nCantù Sara;\nRiva Luca;Neri Ugo\n;Galli Eva";
const pupils = (draft: ListDraft) => pupilsIn(rowsOf(draft, []));
const keyOf = (draft: ListDraft, row: number) => rowsOf(draft, [])[row].key;

it("corrects one of two equal rows, and keeps the correction when a line is typed above", () => {
  const draft = corrected(draftOf(LIST), keyOf(draftOf(LIST), 3), { name: " Riva Luca B. " });
  expect(pupils(withText(draft, LIST.replace("\n", "\nBo Ada;\n")))).toEqual([
    "Bo Ada",
    "Riva Luca",
    "Cantù Sara",
    "Riva Luca B.",
  ]);
});

it("ticks the rows afresh for other columns, and keeps those columns while the list is typed in", () => {
  const unticked = corrected(draftOf(LIST), keyOf(draftOf(LIST), 1), { isPupil: false });
  const none = withColumn(unticked, 0);
  expect([pupils(none), rowsOf(none, []).length]).toEqual([[], 5]);
  const tutors = withText(withColumn(none, 1), `${LIST}\nBo Ada;Blu Leo`);
  expect(pupils(tutors)).toEqual(["Neri Ugo", "Neri Ugo", "Galli Eva", "Blu Leo"]);
  expect(pupils(withText(tutors, "Ada Bo\nLeo Blu"))).toEqual(["Ada Bo", "Leo Blu"]);
});

it("marks namesakes, and a name that the class has however it is written", () => {
  const remarks = rowsOf(draftOf(LIST), ["SARA CANTU'", "Luca Rivas"]).map(({ remark }) => remark);
  expect(remarks).toEqual([undefined, "namesake", "enrolled", "namesake", undefined]);
});

it("does not tick those who are in the class, unless the teacher does", () => {
  const enrolled = ["Sara Cantù", "Luca Riva"];
  expect(pupilsIn(rowsOf(draftOf(LIST), enrolled))).toEqual(["Riva Luca"]);
  const ticked = corrected(draftOf(LIST), keyOf(draftOf(LIST), 2), { isPupil: true });
  expect(pupilsIn(rowsOf(ticked, enrolled))).toEqual(["Cantù Sara", "Riva Luca"]);
});
