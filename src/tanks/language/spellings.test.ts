import { expect, it } from "vitest";
import { faultIn } from "../../../test/saved-forms.ts";
import { parseStrategy, printStrategy } from "../index.ts";
import { readStrategy, withMissingWord } from "./parse.ts";
import { modesOf } from "./strategy.ts";

const standard = (source, language?) => printStrategy(parseStrategy(source), language).trim();

it.each([
  ["if in water or enemy in water then climb", "se sono in acqua o nemico in acqua allora sali"],
  ["if water left and not uphill north then wait", "se acqua a sinistra e nessuna salita a nord allora aspetta"],
  [
    "if on high ground and not enemy on high ground then wait",
    "se sono sull'altura e nemico non sull'altura allora aspetta",
  ],
  ["if my ground <= enemy ground then wait", "se mio terreno <= terreno del nemico allora aspetta"],
  [
    "if not mode start then move left and switch to fuga2",
    "se non sono in modo inizio allora vai a sinistra e passa a fuga2",
  ],
  ["otherwise wait and switch to start", "altrimenti aspetta e passa a inizio"],
])("%s", (en, it) => {
  expect([standard(en, "it"), standard(it, "en")]).toEqual([it, en]);
});

it.each([
  [
    "if have bombs then wait\nelse if was hit then fire\nelse go forward",
    "if have bombs then wait\nif was hit then shoot\notherwise move forward",
  ],
  ["elif there is an obstacle ahead then turn around;", "if obstacle ahead then turn back"],
  ["if there's no obstacle left within 2 => drive left", "if not obstacle left within 2 then move left"],
  [
    "1. if was hit then wait\n2) if have bombs then wait\n- else: stop",
    "if was hit then wait\nif have bombs then wait\notherwise wait",
  ],
  [
    "// plan\nif !was hit && (turn != 2 || !have bombs) then fire; // a # b",
    "# plan\nif not was hit and (turn != 2 or not have bombs) then shoot # a # b",
  ],
  ["otherwise wait # see http://example.org", "otherwise wait # see http://example.org"],
  [
    "altrimenti se nemico a dx allora gira sx\nsennò fuoco",
    "se nemico a destra allora gira a sinistra\naltrimenti spara",
  ],
  [
    "se nemico sull’altura e terreno nemico > 2 e non modo FUGA allora sali e passa al modo Fuga.",
    "se nemico sull'altura e terreno del nemico > 2 e non sono in modo fuga allora sali e passa a fuga",
  ],
  ["if mode left or mode mode then wait and switch to mode", "if mode left or mode mode then wait and switch to mode"],
  ["se modo a allora aspetta e passa a a", "se modo a allora aspetta e passa a a"],
])("%j is printed in the standard form", (typed, printed) => {
  expect(standard(typed)).toBe(printed);
});

it("takes names in any alphabet, and ignores only case and Latin accents", () => {
  const names = ["Città", "citta'", "БОЙ", "бои", "ΟΔΟΣ", "οδος", "逃走", "INIZIO", "a".repeat(20)];
  const strategy = parseStrategy(names.map((name) => `if mode ${name} then wait`).join("\n"));
  expect(modesOf(strategy)).toEqual(["start", "città", "бой", "бои", "οδος", "逃走", "a".repeat(20)]);
});

it.each([
  ["if mode then wait", "1:9: expected a mode's name, such as flee"],
  ["otherwise wait and switch to non", "1:30: expected a mode's name"],
  [`if mode ${"a".repeat(21)} then wait`, "1:9: a mode's name is a letter and then up to 19 letters or digits"],
  ["if mode 2b then wait", "1:9: a mode's name is a letter"],
  ["if mode run_away then wait", "1:9: a mode's name is a letter"],
  ["otherwise wait and swich to flee", '1:20: expected "switch", not "swich"; did you mean "switch"?'],
  [
    [..."bcdfghij"].map((name) => `if was hit then wait and switch to ${name}`).join("\n"),
    "8:1: a strategy may have at most 8 modes",
  ],
])("refuses %j", (source, fault) => {
  expect(faultIn(() => parseStrategy(source))).toContain(fault);
});

it.each([
  ["# a\nif enemy ahead shoot # b", "# a\nif enemy ahead then shoot # b"],
  ["se turno > 3, gira a destra", "se turno > 3, allora gira a destra"],
  ["if (was hit)turn left", "if (was hit) then turn left"],
])("mends %j", (source, mended) => {
  expect(withMissingWord(source, readStrategy(source).errors[0])).toBe(mended);
  expect(readStrategy(mended).errors).toEqual([]);
});

it("offers no word where no action follows", () => {
  expect(readStrategy("if enemy ahead thn shoot").errors[0].word).toBeUndefined();
});
