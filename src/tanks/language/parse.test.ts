import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { faultIn, savedForms } from "../../../test/saved-forms.ts";
import { parseStrategy, readStrategy } from "./parse.ts";
import { printStrategy } from "./print.ts";

const english = (source: string | Uint8Array) => printStrategy(parseStrategy(source), "en").trimEnd();
const condition = (text: string) => english(`se ${text} allora spara`).replace(/^if | then shoot$/g, "");

describe("reading", () => {
  it.each([
    ["nemico avanti", "enemy ahead"],
    ["il nemico è a destra", "enemy right"],
    ["nemico all'est e nemico ad ovest", "enemy east and enemy west"],
    ["nemico in linea di tiro", "enemy in line of fire"],
    ["nessun ostacolo davanti entro 2", "not obstacle ahead within 2"],
    ["ostacolo casella adiacente a sinistra", "obstacle left"],
    ["nemico avvistato indietro entro 4", "enemy seen behind within 4"],
    ["ho bombe rimanenti o sono su una mia bomba", "have bombs or on own bomb"],
    ["rivolto a nord e nemico rivolto a sud", "facing north and enemy facing south"],
    ["nemico rivolto verso di me", "enemy facing me"],
    ["non sono sotto tiro e sono stato colpito", "not enemy aiming at me and was hit"],
    ["probabilita' 30%", "chance 30%"],
    ["PROBABILITÀ 12,5 %", "chance 12.5%"],
    ["la mia vita ≤ vita del nemico", "my life <= enemy life"],
    ["vita nemico≥50", "enemy life >= 50%"],
    [
      "distanza nemico ≠ 3 and mie bombe == nemici or turno>2",
      "enemy distance != 3 and my bombs = enemies or turn > 2",
    ],
    ["c'è un ostacolo di fronte o nemico alla mia destra,", "obstacle ahead or enemy right"],
    ["the enemy is on the left and non è vero che turno > 3", "enemy left and not turn > 3"],
    ["((enemy forward))", "enemy ahead"],
  ])("%s", (written, expected) => {
    expect(condition(written)).toBe(expected);
  });

  it.each([
    ["altrimenti avanza avanti.", "move forward"],
    ["altrimenti vai in dietro", "move back"],
    ["condizione di default fai un passo a nord", "step north"],
    ["se condizione di default allora gira a sinistra", "turn left"],
    ["altrimenti retromarcia", "reverse"],
    ["altrimenti lascia bomba", "drop bomb"],
    ["altrimenti temporeggia", "wait"],
    ["OTHERWISE   Stop", "wait"],
  ])("%s", (written, expected) => {
    expect(english(written)).toBe(`otherwise ${expected}`);
  });

  it("the Italian hunter is the English one", () => {
    const rules = (name: string) => english(readFileSync(`test/cases/tanks/${name}.tank`)).replace(/#.*/, "");
    expect(rules("cacciatore")).toBe(rules("hunter"));
  });

  const commented = "# Città – “uno”\nif chance 5% then shoot # perché\n# due\notherwise wait\n# fine";
  it.each(savedForms(commented.replace("chance", "probabilità")))("%s gives the clean file's result", (_, bytes) => {
    expect(english(bytes)).toBe(commented);
  });

  it("prints natural Italian, with comments in place", () => {
    const source =
      "# top\nif not obstacle ahead and not enemy left and not was hit then move forward # go\n# last\notherwise step back";
    expect(printStrategy(parseStrategy(source), "it")).toBe(
      "# top\nse nessun ostacolo davanti e nemico non a sinistra e non sono stato colpito allora vai avanti # go\n# last\naltrimenti fai un passo indietro\n",
    );
  });
});

describe("refusing", () => {
  it.each([
    ["\n  if enemy ahaed then shoot", /^2:12: expected .*a direction.*, not "ahaed"; did you mean "ahead"\?$/],
    ["if enemy ahead shoot", /^1:16: expected "then", "and" or "or", not "shoot"$/],
    ["if enemy ahead then", /^1:20: expected an action .*, but the line ends here$/],
    ["if enemy ahead then shot", /^1:21: .*did you mean "shoot"/],
    ["se nemico avanti alora spara", /^1:18: .*did you mean "allora"/],
    ["if enemy in line of fier then shoot", /^1:21: expected "fire".*did you mean "fire"/],
    ["shoot", /^1:1: expected "if" or "otherwise"/],
    ["if (have bombs then shoot", /^1:16: expected "\)"/],
    ["if facing left then shoot", /^1:11: expected a compass point/],
    ["if my life 50 then shoot", /^1:12: expected a comparison/],
    ["if turn < 5% then shoot", /^1:12: "turn" is not a percentage/],
    ["if turn < 1.5 then shoot", /^1:11: expected a whole number/],
    ["if chance 101% then shoot", /^1:11: a chance goes from 0% to 100%/],
    ["if obstacle ahead within 0 then shoot", /^1:26: expected a whole number from 1/],
    ["otherwise shoot and wait", /^1:17: expected the end of the rule/],
    ["otherwise wait\nif was hit then shoot", /^2:1: "otherwise" \(line 1\) must be the last/],
    ["otherwise wait\u0000", /^1:15: this is not a plain text file/],
  ])("%j", (source, expected) => {
    expect(faultIn(() => parseStrategy(source))).toMatch(expected);
  });

  const rule = (tests: number) => `if ${Array(tests).fill("was hit").join(" or ")} then wait\n`;
  it.each([
    ["200 rules", (extra: number) => rule(1).repeat(200 + extra)],
    ["2000 conditions", (extra: number) => rule(1000) + rule(1000 + extra)],
    ["20 deep", (extra: number) => `if ${"not (".repeat(10)}${"not ".repeat(extra)}was hit${")".repeat(10)} then wait`],
    ["64 KiB", (extra: number) => "#".repeat(65_536 + extra)],
  ])("the limit is %s", (limit, build) => {
    expect(readStrategy(build(0)).errors).toEqual([]);
    expect(() => parseStrategy(build(1))).toThrow(limit);
  });

  it("reads on after a faulty line, for the editor", () => {
    const { strategy, errors } = readStrategy("if x\nif was hit then shoot\nif y");
    expect([strategy.rules.length, errors.map((error) => error.line)]).toEqual([1, [1, 3]]);
  });
});
