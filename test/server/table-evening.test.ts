import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { HOUR, MAX_TABLE_THROWS, TABLE_HOURS, TABLE_PATIENCE_SECONDS } from "../../src/api/limits.ts";
import { playGame } from "../../src/goose/index.ts";
import { ARENA } from "../../src/server/database/database.ts";
import { openSite } from "./support/site.ts";
import { openTable, playOut, SHORT } from "./support/tables.ts";

const PATIENCE = TABLE_PATIENCE_SECONDS * 1000;
const names = ({ seats }) => seats.map(({ name }) => name);

/** A TV that hosts, and Ada and Bo on their phones, with Ada to throw. */
async function openFamily() {
  const site = await openSite();
  const { host, path, join } = await openTable(site.stranger, { waiting: true });
  const [ada, bo] = [await join("Ada"), await join("Bo")];
  const { seats } = await host.ok(`POST ${path}/start`);
  const claim = async (seat: number, requester = site.stranger) => {
    const { token, claims } = await requester.ok(`POST ${path}/claims`, { seat: seats[seat].id });
    return { phone: site.stranger.bearing(token), answer: `PUT ${path}/claims/${claims.at(-1).id}` };
  };
  return { ...site, host, path, join, ada, bo, seats, claim };
}

describe("the game goes on", () => {
  it("when a turn has waited 30 seconds: anybody seated may throw, that once", async () => {
    const { path, ada, bo, claim, passTime } = await openFamily();
    const { phone: onlooker } = await claim(0);
    passTime(PATIENCE - 1);
    expect(await bo.refusal(`POST ${path}/throws`, { after: 0 })).toBe("403 not-your-turn");
    passTime(1);
    expect(await onlooker.refusal(`POST ${path}/throws`, { after: 0 })).toBe("403 not-your-turn");
    expect((await bo.ok(`POST ${path}/throws`, { after: 0 })).moves).toMatchObject([{ player: 0 }]);
    expect(await ada.refusal(`POST ${path}/throws`, { after: 1 })).toBe("403 not-your-turn");
  });

  it("on a new phone, once the host lets it in, and the old phone is told", async () => {
    const { path, host, ada, bo, claim } = await openFamily();
    const { phone, answer } = await claim(0);
    expect(await phone.refusal(answer, { granted: true })).toBe("403 own-claim");
    expect(await bo.refusal(answer, { granted: true })).toBe("403 host-only");
    expect(await phone.refusal(`POST ${path}/throws`, { after: 0 })).toBe("403 not-your-turn");
    expect(await host.ok(answer, { granted: true })).toEqual(await host.ok(answer, { granted: false }));
    expect(await ada.refusal(`POST ${path}/throws`, { after: 0 })).toBe("403 not-your-turn");
    const { unseated, you } = await ada.ok(`GET ${path}`);
    expect(unseated).toEqual([{ device: you.device, name: "Ada", cause: "moved" }]);
    expect((await phone.ok(`POST ${path}/throws`, { after: 0 })).moves).toHaveLength(1);
  });

  it("with the seat where it was, if a claim is declined, withdrawn or overtaken", async () => {
    const { path, host, ada, seats, claim } = await openFamily();
    const [first, second, other] = [await claim(0), await claim(0), await claim(1)];
    await host.ok(first.answer, { granted: true });
    await ada.ok(second.answer, { granted: false });
    await other.phone.ok(other.answer, { granted: false });
    expect(await host.ok(`GET ${path}`)).toMatchObject({
      seats,
      claims: [],
      unseated: [{ cause: "declined" }, { cause: "declined" }],
    });
  });

  it("without its host: the role passes to a seated device, and back", async () => {
    const { path, host, ada, bo, claim, passTime } = await openFamily();
    const isHost = async (device) => {
      await device.ok(`PUT ${path}/presence`);
      return (await device.ok(`GET ${path}`)).you.host;
    };
    const { phone, answer } = await claim(0);
    passTime(PATIENCE);
    await host.ok(`PUT ${path}/presence`);
    passTime(PATIENCE - 1);
    expect(await isHost(bo)).toBe(false);
    passTime(1);
    expect([await isHost(phone), await isHost(bo), await isHost(ada)]).toEqual([false, true, false]);
    expect(await bo.refusal((await claim(0, bo)).answer, { granted: true })).toBe("403 own-claim");
    expect((await ada.ok((await claim(1, phone)).answer, { granted: true })).seats[1].device).toBe(
      (await phone.ok(`GET ${path}`)).you.device,
    );
    await ada.ok(answer, { granted: false });
    passTime(PATIENCE);
    expect([await isHost(bo), await isHost(ada), await isHost(bo)]).toEqual([true, true, false]);
    await ada.ok(`POST ${path}/rematch`, { abandon: true });
    expect([await isHost(host), await isHost(ada)]).toEqual([true, false]);
  });

  it("but not for ever because a screen was left on", async () => {
    const { path, host, passTime } = await openFamily();
    const before = await host.ok(`GET ${path}`);
    passTime(TABLE_HOURS * HOUR - 1);
    await host.ok(`PUT ${path}/presence`);
    expect(await host.ok(`GET ${path}`)).toEqual(before);
  });

  it("with the computer in a seat, until its player takes that back", async () => {
    const { path, host, ada, bo, seats } = await openFamily();
    const adas = `PATCH ${path}/seats/${seats[0].id}`;
    expect(await bo.refusal(adas, { computer: true })).toBe("403 host-only");
    await host.ok(adas, { computer: true });
    for (const after of [0, 1]) await bo.ok(`POST ${path}/throws`, { after });
    await ada.ok(adas, { computer: false });
    expect(await bo.refusal(`POST ${path}/throws`, { after: 2 })).toBe("403 not-your-turn");
  });

  it("from the start, or from the waiting room with a latecomer, at the same code", async () => {
    const { path, host, ada, seats, join } = await openFamily();
    await ada.ok(`POST ${path}/throws`, { after: 0 });
    expect(await ada.refusal(`POST ${path}/rematch`, { abandon: true })).toBe("403 host-only");
    const again = await host.ok(`POST ${path}/rematch`, { abandon: true, round: 1 });
    expect(again).toMatchObject({ status: "playing", round: 2, moves: [], seats });
    await ada.ok(`POST ${path}/throws`, { after: 0, round: 2 });
    expect((await host.ok(`POST ${path}/rematch`, { abandon: true, round: 1 })).moves).toHaveLength(1);
    await host.ok(`POST ${path}/rematch`, { abandon: true, waiting: true });
    await join("Cousin");
    expect(names(await host.ok(`POST ${path}/start`))).toEqual(["Ada", "Bo", "Cousin"]);
  });

  it("with those who came in mid-game seated at the rematch, unless they left or were turned away", async () => {
    const { path, host, ada, stranger, seats } = await openFamily();
    const come = async (name: string) => {
      const { token, upcoming } = await stranger.ok(`POST ${path}/seats`, { players: [name], orNext: true });
      return { phone: stranger.bearing(token), leave: `DELETE ${path}/seats/${upcoming.at(-1).id}` };
    };
    const [cousin, shy, pest] = [await come("Cousin"), await come("Shy"), await come("Pest")];
    const ask = (...players: string[]) => stranger.refusal(`POST ${path}/seats`, { players, orNext: true });
    expect([await ask("cousin"), await ask("Ada"), await ask(..."ABCD")]).toEqual([
      "400 repeated-name",
      "400 repeated-name",
      "409 table-full",
    ]);
    expect(await cousin.phone.refusal(`POST ${path}/throws`, { after: 0 })).toBe("403 not-your-turn");
    expect(await ada.refusal(pest.leave)).toBe("403 host-only");
    expect(await host.refusal(`DELETE ${path}/seats/${seats[0].id}`)).toBe("409 game-started");
    await shy.phone.ok(shy.leave);
    const unseated = [{ name: "Pest", cause: "removed" }];
    expect(await host.ok(pest.leave)).toMatchObject({ seats, upcoming: [{ name: "Cousin", emblem: 2 }], unseated });

    const again = await host.ok(`POST ${path}/rematch`, { abandon: true, rotate: true });
    expect([names(again), again.upcoming]).toEqual([["Bo", "Ada", "Cousin"], []]);
    for (const after of [0, 1]) await host.ok(`POST ${path}/throws`, { after, round: 2 });
    expect((await cousin.phone.ok(`POST ${path}/throws`, { after: 2, round: 2 })).moves).toHaveLength(3);
  });

  it("until 10,000 throws, where it ends and can be played again", async () => {
    const { stranger } = await openSite();
    const setup = { level: "classic", board: { squares: 12, dice: 1, jumps: { 1: 0 } }, players: ["Ada"] };
    const ones = (length: number) => Array(length).fill(1);
    const { host, path } = await openTable(stranger, { ...setup, dice: ones(MAX_TABLE_THROWS - 1) });
    const after = MAX_TABLE_THROWS - 1;
    const last = await host.call(`POST ${path}/throws?since=${after}`, { after });
    expect(last.body).toMatchObject({ status: "drawn", winner: null, turn: null, moves: { length: 1 } });
    expect(last.text.length).toBeLessThan(1000);
    expect(await host.refusal(`POST ${path}/throws`, { after: after + 1 })).toBe("409 too-many-throws");
    expect((await host.ok(`POST ${path}/rematch`)).status).toBe("playing");
    expect(await stranger.refusal("POST /tables", { ...setup, dice: ones(after + 2) })).toBe("400 wrong-value");
  });
});

it("seats rotate with their pawns and their score, to which a game given up adds nothing", async () => {
  const players = ["Ada", "Bo", "Cy"];
  const { host, path } = await openTable((await openSite()).stranger, { board: SHORT, players });
  const wins = { Ada: 0, Bo: 0, Cy: 0 };
  for (const order of ["Bo Cy Ada", "Cy Ada Bo", "Ada Bo Cy"]) {
    const { seats, winner } = await playOut(host, path);
    wins[seats[winner].name]++;
    await host.ok(`POST ${path}/rematch`, { rotate: true });
    expect((await host.ok(`POST ${path}/rematch`, { abandon: true })).seats).toMatchObject(
      order.split(" ").map((name) => ({ name, emblem: players.indexOf(name), wins: wins[name] })),
    );
  }
});

it("the order is drawn by lot at the start, and only the host seats a computer", async () => {
  const { stranger } = await openSite();
  const { host, path } = await openTable(stranger, { waiting: true, players: [..."abcdefg"] });
  const computer = { players: [{ name: "h", computer: true }] };
  expect(await stranger.refusal(`POST ${path}/seats`, computer)).toBe("403 host-only");
  await host.ok(`POST ${path}/seats`, computer);
  await host.ok(`PATCH ${path}`, { byLot: true });
  const orders = new Set<string>();
  for (let game = 0; game < 4; game++) {
    const order = names(await host.ok(`POST ${path}/start`));
    expect(order.toSorted()).toEqual([..."abcdefgh"]);
    orders.add(order.join());
    await host.ok(`POST ${path}/rematch`, { abandon: true, waiting: true });
  }
  expect(orders.size).toBeGreaterThan(1);
});

it("real dice are typed by the host, in the open, and a throw taken back stays taken back", async () => {
  const { path, host, ada } = await openFamily();
  const typed = `POST ${path}/real-throws`;
  expect(await host.refusal(typed, { after: 0, dice: [6] })).toBe("409 no-real-dice");
  await host.ok(`PATCH ${path}`, { realDice: true });
  expect(await ada.refusal(typed, { after: 0, dice: [6] })).toBe("403 host-only");
  expect(await ada.refusal(`POST ${path}/throws`, { after: 0 })).toBe("409 real-dice");
  expect(await host.refusal(typed, { after: 0, dice: [6, 6] })).toBe("400 wrong-dice");
  for (const after of [0, 0, 1]) await host.ok(typed, { after, dice: [after + 3] });
  await host.ok(`POST ${path}/take-back`, { after: 2 });
  await host.ok(`POST ${path}/take-back`, { after: 2 });
  expect(await host.ok(typed, { after: 1, dice: [4] })).toMatchObject({ dice: [3], round: 2, realDice: true });
});

it("a game begun on one screen goes on at a table, as it stood", async () => {
  const { stranger } = await openSite();
  const players = [
    { name: "Ada", emblem: 4, wins: 2 },
    { name: "Blue", emblem: 1, computer: true },
  ];
  const setup = { level: "classic", players, dice: [3, 6, 1, 2] } as const;
  expect(await stranger.ok("POST /tables", { ...setup, byLot: true })).toMatchObject({
    ...playGame({ ...setup, players: 2 }).toJSON(),
    seats: players,
  });
  for (const [change, refusal] of [
    [{ dice: [3, 6, 1] }, "400 wrong-dice"],
    [{ dice: [7, 1] }, "400 wrong-value"],
    [{ waiting: true }, "400 wrong-value"],
    [{ board: SHORT, dice: [6, 6, 1, 1] }, "400 game-over"],
  ] as const) {
    expect(await stranger.refusal("POST /tables", { ...setup, ...change })).toBe(refusal);
  }
});

it("a caller can ask for the new moves alone, and gets them all if the round has changed", async () => {
  const { stranger } = await openSite();
  const { host, path } = await openTable(stranger, { level: "classic", players: ["Ada"], dice: [1, 1, 1, 1] });
  const tail = await host.ok(`POST ${path}/throws?since=2`, { after: 2 });
  const whole = await host.ok(`GET ${path}`);
  expect(tail).toEqual({ ...whole, since: 2, moves: whole.moves.slice(2), dice: whole.dice.slice(4) });
  expect(await host.ok(`GET ${path}?since=99`)).toMatchObject({ since: 3, moves: [], dice: [] });
  await host.ok(`POST ${path}/rematch`, { abandon: true });
  await host.ok(`POST ${path}/throws`, { after: 0, round: 2 });
  expect(await host.ok(`POST ${path}/throws?since=3`, { after: 3 })).toMatchObject({ since: 0, moves: { length: 1 } });
});

it("wins outlast the removal of a seat, and come back once, with the name", async () => {
  const { stranger } = await openSite();
  const { host, path, join } = await openTable(stranger, { players: ["Ada", { name: "Bo", wins: 2 }], waiting: true });
  const { seats } = await host.ok(`GET ${path}`);
  await host.ok(`DELETE ${path}/seats/${seats[1].id}`);
  await join("Cy", "BO");
  expect((await host.ok(`GET ${path}`)).seats.map(({ wins }) => wins)).toEqual([0, 0, 2]);
});

it("a latecomer's seat moves to another phone", async () => {
  const { stranger } = await openSite();
  const { host, path } = await openTable(stranger, { players: ["Ada"] });
  const late = await stranger.ok(`POST ${path}/seats`, { players: ["Bo"], orNext: true });
  const { claims, you } = await stranger.ok(`POST ${path}/claims`, { seat: late.upcoming[0].id });
  expect(await host.ok(`PUT ${path}/claims/${claims[0].id}`, { granted: true })).toMatchObject({
    seats: [{ name: "Ada" }],
    upcoming: [{ name: "Bo", device: you.device }],
    unseated: [{ device: late.you.device, cause: "moved" }],
  });
});

it("a seat that a stand-in gave to the computer says so, until the returning host takes it back", async () => {
  let clock = Date.now();
  const { stranger } = await openSite({ now: () => clock });
  const { host, path, join } = await openTable(stranger, { players: ["Ada"], waiting: true });
  const bo = await join("Bo");
  clock += PATIENCE;
  await bo.ok(`PUT ${path}/presence`);
  const seat = `PATCH ${path}/seats/1`;
  expect((await bo.ok(seat, { computer: true })).seats[0].handedOver).toBe(true);
  await host.ok(seat, { computer: false });
  expect((await host.ok(seat, { computer: true })).seats[0].handedOver).toBeUndefined();
});

describe("a stored table", () => {
  async function openStored(version: number, alter = (company: string) => company) {
    const { savedAt, tables, rows } = JSON.parse(readFileSync(`test/golden/goose-tables-v${version}.json`, "utf8"));
    const site = await openSite({ now: () => savedAt + PATIENCE });
    const altered = rows.map((row) => ({ ...row, company: alter(row.company) }));
    await site.database.write(ARENA, (db) => db.insertInto("goose_tables").values(altered).execute());
    return (name: string) => {
      const { code, host, guest, answer } = tables[name];
      return {
        path: `/tables/${code}`,
        host: site.stranger.bearing(host),
        guest: site.stranger.bearing(guest),
        answer,
      };
    };
  }

  it.each([1, 2])("of version %i plays on, with the same keys", async (version) => {
    const { path, host, guest, answer } = (await openStored(version))("playing");
    expect(await guest.ok(`GET ${path}`)).toMatchObject({ ...answer, rules: 1, you: { host: false } });
    await guest.ok(`POST ${path}/throws`, { after: 4 });
    const { dice, winner } = await playOut(host, path);
    expect(dice.slice(0, 4)).toEqual(answer.dice);
    expect((await host.ok(`POST ${path}/rematch`)).seats[winner].wins).toBe((answer.seats[winner].wins ?? 0) + 1);
  });

  it("of version 1 starts from its waiting room, and is over if it was stuck at the limit", async () => {
    const stored = await openStored(1);
    const [room, endless] = [stored("waiting"), stored("endless")];
    await room.guest.ok(`POST ${room.path}/seats`, { players: ["Cy"] });
    expect((await room.host.ok(`POST ${room.path}/start`)).seats.map(({ emblem }) => emblem)).toEqual([0, 1, 2]);
    expect((await endless.guest.ok(`GET ${endless.path}?since=10000`)).status).toBe("drawn");
    expect((await endless.host.ok(`POST ${endless.path}/rematch`)).status).toBe("playing");
  });

  it("of version 3 has its dice still on offer, and the wins of somebody who left", async () => {
    const { path, host, guest, answer } = (await openStored(3))("playing");
    expect(await guest.ok(`GET ${path}`)).toMatchObject({ ...answer, you: { host: false } });
    expect((await guest.ok(`POST ${path}/keeps`, { after: 2, face: 6 })).keep).toEqual([5, 3, 6]);
    const { upcoming } = await host.ok(`POST ${path}/seats`, { players: ["Di"], orNext: true });
    expect(upcoming).toMatchObject([{ wins: 2 }]);
  });

  it.each(["rules", "version"])("with a later number for its %s is refused, and not misread", async (key) => {
    const { path, host } = (await openStored(3, (company) => company.replace(`"${key}":`, `"${key}":9`)))("playing");
    expect(await host.refusal(`GET ${path}`)).toBe("409 newer-table");
  });
});
