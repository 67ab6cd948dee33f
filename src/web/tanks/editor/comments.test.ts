import { expect, it } from "vitest";
import { moveRule } from "../../../tanks/language/edits.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import { printForEditor, withFirstNotes } from "./comments.ts";

const [A, B] = ["if was hit then wait\n", "if have bombs then shoot\n"];
const swap = (source) => printForEditor(moveRule(withFirstNotes(parseStrategy(source), source), 0, 1));

it.each([
  [`# a\n${A}${B}`, `${B}# a\n${A}`],
  [`# title\n\n${A}# b\n#\n${B}# end\n`, `# title\n\n# b\n#\n${B}${A}# end\n`],
])("a comment goes with its rule, there and back: %j", (one, other) => {
  expect(swap(one)).toBe(other);
  expect(swap(other)).toBe(one);
});
