import { expect, it, onTestFinished } from "vitest";
import { ARENA, openDatabase } from "../../src/server/database/database.ts";
import { drawPlayer } from "../../src/server/ladder/candidates.ts";
import { freshStorage } from "./support/storage.ts";

const DRAWS = 1500;
/** Uneven gaps: taking the next id after a random one would favour the last. */
const LOT = [2, 3, 4, 5, 40];
const [SELF, SUSPENDED, PROTECTED, PUPIL] = [1, 6, 7, 8];

it.each([
  ["most of them by guessing ids", 40],
  ["most of them by reading them all", 1000],
])("a draw gives each candidate the same chance, %s", async (_, players) => {
  const database = await openDatabase(await freshStorage());
  onTestFinished(() => database.close());
  const rows = Array.from({ length: players }, (_, index) => index + 1).map((id) => ({
    ...{ id, name: `p${id}`, name_key: `p${id}`, tank_name: `p${id}`, tank_key: `p${id}` },
    ...{ password_hash: "", admin: 0, created_at: 0, level: id <= PUPIL || LOT.includes(id) ? 3 : 1 },
    ...{
      suspended: Number(id === SUSPENDED),
      protected_until: id === PROTECTED ? 9 : 0,
      class_id: Number(id === PUPIL),
    },
  }));
  await database.write(ARENA, (db) => db.insertInto("players").values(rows).execute());
  const candidates = { peerOf: rows[0], passedOver: [SELF], now: 5 };

  const counts = new Map<number, number>();
  for (let draw = 0; draw < DRAWS; draw++) {
    const { id } = await drawPlayer(database.read, candidates, PROTECTED);
    counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  expect([...counts.keys()].sort((one, other) => one - other)).toEqual(LOT);
  // Six standard deviations: a fair draw fails this about once in a hundred million runs.
  for (const count of counts.values()) expect(Math.abs(count - DRAWS / LOT.length)).toBeLessThan(93);

  expect((await drawPlayer(database.read, candidates, 4)).id).toBe(4);
  expect(await drawPlayer(database.read, { ...candidates, passedOver: [SELF, ...LOT] })).toBeUndefined();
});
