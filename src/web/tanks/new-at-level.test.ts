import { expect, it } from "vitest";
import { hasTide } from "../../tanks/field/tide.ts";
import { newServerFields } from "../../tanks/house/fields.ts";
import { LESSONS } from "../../tanks/lessons/lessons.ts";
import { newAtLevel } from "./new-at-level.ts";

it("names a lesson for what each level brings, and no tide on a server that has none", () => {
  const news = [1, 2, 3, 4, 5, 6, 9, 10_000].map((level) => newAtLevel(level, newServerFields()));
  expect(news).toEqual([[], [], ["water"], [], ["range", "melee"], [], ["range", "stride"], []]);
  expect(LESSONS.map(({ id }) => id)).toEqual(expect.arrayContaining(news.flat()));
  const dry = newServerFields().filter(({ field }) => !hasTide(field));
  expect(newAtLevel(3, dry)).toEqual([]);
});
