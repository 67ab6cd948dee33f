import { expect, it } from "vitest";
import { TABLE_PATIENCE_SECONDS } from "../../src/api/limits.ts";
import { openSite } from "./support/site.ts";
import { openTable } from "./support/tables.ts";

/** Ada at the host's device, and Bo and Cy on phones. Ada has moved, and the host has typed a 2 and a 5 for Bo. */
async function openWithOffer(now = Date.now) {
  const { stranger } = await openSite({ now });
  const setup = { level: "gold", choice: true, players: ["Ada"], waiting: true, realDice: true };
  const { host, path, join } = await openTable(stranger, setup);
  const [bo, cy] = [await join("Bo"), await join("Cy")];
  await host.ok(`POST ${path}/start`);
  await host.ok(`POST ${path}/real-throws`, { after: 0, dice: [4, 4] });
  await host.ok(`POST ${path}/real-throws`, { after: 1, dice: [2, 5] });
  return { host, bo, cy, path };
}

it("equal dice move at once, and unequal ones wait for their owner, however often they are thrown", async () => {
  const { host, bo, cy, path } = await openWithOffer();
  const waiting = { offered: [2, 5], dice: [4, 4], keep: [4], moves: [{ dice: [4, 4], kept: 4, square: 4 }], turn: 1 };
  expect(await host.ok(`POST ${path}/real-throws`, { after: 1, dice: [6, 1] })).toMatchObject(waiting);
  expect(await host.ok(`POST ${path}/throws`, { after: 1 })).toMatchObject(waiting);
  expect(await cy.refusal(`POST ${path}/keeps`, { after: 1, face: 2 })).toBe("403 not-your-turn");
  expect(await bo.refusal(`POST ${path}/keeps`, { after: 1, face: 3 })).toBe("400 wrong-keep");
  const kept = await bo.ok(`POST ${path}/keeps?since=1`, { after: 1, face: 5 });
  expect(kept).toMatchObject({ dice: [2, 5], keep: [5], moves: [{ player: 1, dice: [2, 5], kept: 5, square: 5 }] });
  expect(kept.offered).toBeUndefined();
  expect(await bo.ok(`POST ${path}/keeps?since=1`, { after: 1, face: 2 })).toEqual(kept);
  expect(await cy.refusal(`POST ${path}/keeps`, { after: 2, face: 2 })).toBe("409 nothing-offered");
});

it("anybody seated keeps for a turn that has waited", async () => {
  let clock = Date.now();
  const { cy, path } = await openWithOffer(() => clock);
  clock += TABLE_PATIENCE_SECONDS * 1000;
  expect((await cy.ok(`POST ${path}/keeps`, { after: 1, face: 2 })).keep).toEqual([4, 2]);
});

it("an offer is taken back before the move ahead of it, and a rematch forgets it", async () => {
  const { host, bo, path } = await openWithOffer();
  expect(await host.ok(`POST ${path}/take-back`, { after: 1 })).not.toHaveProperty("offered");
  await host.ok(`POST ${path}/real-throws`, { after: 1, round: 2, dice: [2, 5] });
  expect((await bo.ok(`POST ${path}/keeps`, { after: 1, face: 2 })).keep).toEqual([4]);
  await bo.ok(`POST ${path}/keeps`, { after: 1, round: 2, face: 2 });
  await host.ok(`POST ${path}/take-back`, { after: 2, round: 2 });
  await host.ok(`POST ${path}/real-throws`, { after: 1, round: 3, dice: [2, 5] });
  expect((await bo.ok(`POST ${path}/keeps`, { after: 1, round: 3, face: 5 })).moves[1].square).toBe(5);
  await host.ok(`POST ${path}/real-throws`, { after: 2, round: 3, dice: [1, 6] });
  const again = await host.ok(`POST ${path}/rematch`, { abandon: true });
  expect([again.choice, again.keep, again.offered]).toEqual([true, [], undefined]);
});

it("the choice is set in the waiting room, and never with the classic game", async () => {
  const { stranger } = await openSite();
  expect(await stranger.refusal("POST /tables", { level: "classic", choice: true, players: ["Ada"] })).toBe(
    "400 no-choice",
  );
  const { host, path } = await openTable(stranger, { board: { squares: 20 }, players: ["Ada"], waiting: true });
  expect(await host.ok(`PATCH ${path}`, { choice: true })).toMatchObject({
    choice: true,
    board: expect.stringContaining('"squares": 20'),
  });
  expect((await host.ok(`PATCH ${path}`, { level: "classic" })).choice).toBe(false);
  await host.ok(`POST ${path}/start`);
  expect(await host.refusal(`PATCH ${path}`, { choice: true })).toBe("409 game-started");
});

it("a game that was begun elsewhere comes with its choices, its computers and the dice on offer", async () => {
  const { stranger } = await openSite();
  const setup = { choice: true, players: ["Ada", { name: "Bo", computer: true, skill: "sharp" }], dice: [1, 2, 3, 4] };
  const table = await stranger.ok("POST /tables", { ...setup, keep: [2] });
  expect(table).toMatchObject({ moves: [{ square: 2 }], offered: [3, 4], seats: [{}, { skill: "sharp" }] });
  for (const wrong of [
    { keep: [] },
    { keep: [3] },
    { keep: [1, 3, 5] },
    { keep: [1], dice: [1, 2, 3] },
    { keep: [1], choice: false },
  ]) {
    expect(await stranger.refusal("POST /tables", { ...setup, ...wrong })).toMatch(/^400/);
  }
});
