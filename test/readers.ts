import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { expect } from "vitest";
import { MAX_REPLAY_BYTES } from "../src/base/replay-header.ts";
import { MAX_BOARD_BYTES } from "../src/goose/board-file.ts";
import * as goose from "../src/goose/index.ts";
import { MAX_LIST_BYTES } from "../src/shared/lists/cells.ts";
import { readClassList } from "../src/shared/lists/class-list.ts";
import { LINK_LIMITS, parseLink } from "../src/shared/work/share-link.ts";
import { WORK_LIMITS } from "../src/shared/work/work.ts";
import { parseWork } from "../src/shared/work/work-file.ts";
import { MAX_FIELD_BYTES } from "../src/tanks/field/field.ts";
import * as tanks from "../src/tanks/index.ts";
import { STRATEGY_LIMITS } from "../src/tanks/language/strategy.ts";
import { EXERCISE_LIMITS, parseExercise } from "../src/tanks/lessons/exercise-file.ts";
import { readEntrant } from "../src/web/tournament/files/entrants.ts";

const checked = (source: string) => tanks.checkStrategy(tanks.parseStrategy(source));

/** Every reader of users' files, with a real file for it. */
export const READERS = (
  [
    ["test/cases/tanks/dodger.tank", checked, STRATEGY_LIMITS.bytes],
    ["examples/tanks/fifone.tank", tanks.parseStrategy, STRATEGY_LIMITS.bytes],
    ["examples/tanks/courtyard.field", tanks.parseField, MAX_FIELD_BYTES],
    ["test/golden/tanks-duel-v1.json", tanks.parseReplay, MAX_REPLAY_BYTES],
    ["test/golden/work-v1.json", parseWork, WORK_LIMITS.bytes],
    ["test/golden/work-v1.json", readEntrant, WORK_LIMITS.bytes],
    ["test/golden/link-v1.txt", parseLink, LINK_LIMITS.characters],
    ["test/golden/exercise-v1.json", parseExercise, EXERCISE_LIMITS.bytes],
    ["test/cases/goose/dutch.json", goose.parseBoard, MAX_BOARD_BYTES],
    ["test/cases/goose/meadow.json", goose.parseBoard, MAX_BOARD_BYTES],
    ["test/golden/goose-dutch.json", goose.parseReplay, MAX_REPLAY_BYTES],
    ["test/cases/lists/register.csv", readClassList, MAX_LIST_BYTES],
    ["test/cases/lists/pasted.txt", readClassList, MAX_LIST_BYTES],
  ] as const
).map(([name, read, limit]) => ({ name, read, limit, text: readFileSync(name, "utf8") }));

/** Only a hang takes this long. A test's own timeout could not interrupt one. */
const HANG_MS = 30_000;
const context = createContext();

/** Each call starts a thread, so quick reads go many at a time. */
export function withoutHanging(work: () => void, times = 1): void {
  runInContext("work()", Object.assign(context, { work }), { timeout: HANG_MS * times });
}

export function expectResultOrRefusal(read: () => unknown, label?: string): void {
  try {
    read();
  } catch (error) {
    expect(error, label).toBeInstanceOf(tanks.InputError);
    const { line, column, text } = error;
    expect([line > 0, column > 0, text.it.length > 0, text.en.length < 500], label).toEqual([true, true, true, true]);
  }
}
