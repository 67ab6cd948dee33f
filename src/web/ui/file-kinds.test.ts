import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { requireKind } from "./file-kinds.ts";

const SAMPLES = {
  work: ["golden/work-v1.json", "My work"],
  exercise: ["golden/exercise-v1.json", "Lessons"],
  class: ["golden/class-v1-course.json", "exported class"],
  battle: ["golden/tanks-duel-v1.json", "TankWar battle"],
  game: ["golden/goose-dutch.json", "goose game"],
  board: ["cases/goose/meadow.json", "designer"],
  strategy: ["cases/tanks/cacciatore.tank", "your strategies"],
  field: ["cases/tanks/island.field", "TankWar field"],
  list: ["cases/lists/register.xlsx", "New class"],
};

it.each(Object.entries(SAMPLES))(
  "a %s passes its own button, and is sent there from every other",
  (kind, [path, place]) => {
    const bytes = readFileSync(`test/${path}`);
    const forms =
      kind === "list" ? [bytes] : [bytes, Buffer.from(`\ufeff${bytes}`.replaceAll("\n", "\r\n"), "utf16le")];
    for (const form of forms) {
      requireKind(form, kind);
      for (const other of Object.keys(SAMPLES).filter((each) => each !== kind))
        expect(() => requireKind(form, other)).toThrow(place);
    }
  },
);

it("sends a backup, packed or not, to the command that restores it", () => {
  const packed = readFileSync("test/golden/backup-v6.caselle");
  for (const bytes of [packed, gunzipSync(packed)])
    expect(() => requireKind(bytes, "class")).toThrow("caselle restore");
});

it("leaves a list of names, and a strategy with a field in a comment, to their readers", () => {
  for (const text of ["Se Young Kim\n1234\n2345\n3456\n4567\n", "Riva;Luca"])
    expect(() => requireKind(Buffer.from(text), "list")).not.toThrow();
  expect(() => requireKind(Buffer.from(`${"#..#\n".repeat(4)}otherwise wait`), "strategy")).not.toThrow();
});
