import { describe, expect, it } from "vitest";
import { expectResultOrRefusal, READERS, withoutHanging } from "../readers.ts";

const LAYOUT = ["\r", " ", "\n", "\t", "\u200b", "\u0301\u0316", "é"];
const WORDS = ["a", "a ", "1", "1 ", "not ", "nome ", "a\n", "a;", ",\n", "1,", '"a":1,'];
const SIGNS = ["-", ".", "#", "(", "[", '"', ",", "\\", "\\r", "/*"];
const RUNS = Number(process.env.CASELLE_RUNS ?? 1);

describe.each(READERS)("$name", ({ text, read, limit }) => {
  it("is refused at ten times the limit", () => {
    expect(() => read(text.padEnd(10 * limit, "\n"))).toThrow("larger than the limit");
  });

  // Long runs are what makes a pattern or a loop that is fine on real files take hours.
  it("gives a result or a refusal with any one scrap repeated up to the limit", () => {
    const room = limit - Buffer.byteLength(text);
    const places = RUNS * (limit > 2 ** 20 ? 1 : 4);
    for (const [index, scrap] of [...LAYOUT, ...WORDS, ...SIGNS].entries()) {
      const run = scrap.repeat(room / Buffer.byteLength(scrap));
      for (let count = 0; count < places; count++) {
        const place = ((index + 1) * 37 * count + index * 101) % (text.length + 1);
        const source = text.slice(0, place) + run + text.slice(place);
        expectResultOrRefusal(() => withoutHanging(() => read(source)), `${JSON.stringify(scrap)} at ${place}`);
      }
    }
  });
});
