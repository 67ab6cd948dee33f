import { once } from "node:events";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { HEARTBEAT_SECONDS, HOUR, MAX_TABLES_PER_ADDRESS, TABLE_HOURS } from "../../src/api/limits.ts";
import { LEVELS, parseBoard, playGame } from "../../src/goose/index.ts";
import { openSite } from "./support/site.ts";
import { openTable, playOut, SHORT } from "./support/tables.ts";

it.each(LEVELS)("a game at level %s is the one that the library plays from its dice", async (level) => {
  const { stranger } = await openSite();
  const players = ["Ada", "Bo", "Cy"];
  const { host, path } = await openTable(stranger, { level, players });
  const { dice, board, moves } = await playOut(host, path);
  const game = playGame({ level, board: parseBoard(board), players, dice });
  expect(await stranger.ok(`GET ${path}`)).toMatchObject({ ...game.toJSON(), turn: null, you: null });
  expect(await host.refusal(`POST ${path}/throws`, { after: moves.length })).toBe("409 game-over");
  expect((await host.ok(`POST ${path}/throws`, { after: moves.length - 1 })).dice).toEqual(dice);
});

describe("a throw", () => {
  it("is made once, however often it is asked for", async () => {
    const { host, path } = await openTable((await openSite()).stranger, { players: ["Ada", "Bo"] });
    const answers = await Promise.all(Array.from({ length: 12 }, () => host.ok(`POST ${path}/throws`, { after: 0 })));
    expect(answers).toEqual(Array(12).fill(await host.ok(`GET ${path}`)));
    expect(answers[0].moves).toHaveLength(1);
    expect(await host.refusal(`POST ${path}/throws`, { after: 2 })).toBe("409 ahead-of-game");
    expect(await host.refusal(`POST ${path}/throws`, {})).toBe("400 missing-key");
  });

  it("is for the device whose turn it is, or the host", async () => {
    const { stranger } = await openSite();
    const { host, path, join } = await openTable(stranger, { waiting: true });
    const [phone, tablet] = [await join("Ada"), await join("Bo", "Cy")];
    expect(await phone.refusal(`POST ${path}/throws`, { after: 0 })).toBe("409 game-not-started");
    await host.ok(`POST ${path}/start`);
    expect(await tablet.refusal(`POST ${path}/throws`, { after: 0 })).toBe("403 not-your-turn");
    for (const [after, device] of [phone, tablet, tablet, host].entries()) {
      expect((await device.ok(`POST ${path}/throws`, { after })).moves).toHaveLength(after + 1);
    }
    expect((await phone.ok(`POST ${path}/throws`, { after: 0 })).moves).toHaveLength(4);
    const other = await openTable(stranger, { players: ["Eve"] });
    expect(await other.host.refusal(`POST ${path}/throws`, { after: 4 })).toBe("403 not-at-table");
  });

  it("shows every face, and follows from nothing in the table", async () => {
    const { stranger } = await openSite();
    const faces = new Set();
    for (let count = 0; count < 80; count++) {
      const { host, path } = await openTable(stranger, { level: "classic", players: ["Ada"] });
      for (const face of (await host.ok(`POST ${path}/throws`, { after: 0 })).dice) faces.add(face);
    }
    expect([...faces].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it("reaches spectators, and a phone that slept through a restart catches up and plays on", async () => {
    const site = await openSite();
    const { host, path } = await openTable(site.stranger, { players: ["Ada", "Bo"] });
    const screen = await site.stranger.watch(`${path}/live`);
    await host.ok(`POST ${path}/throws`, { after: 0 });
    const { dice } = await host.ok(`POST ${path}/throws`, { after: 1 });
    await expect.poll(() => screen.messages.at(-1)).toMatchObject({ type: "table", table: { dice } });
    expect(JSON.stringify(screen.messages)).not.toMatch(/token|hash/i);
    await site.close();
    expect(await screen.closed).toBe(1001);

    const { stranger } = await openSite({ storage: site.storage });
    expect((await stranger.watch(`${path}/live`)).messages).toMatchObject([{ table: { dice } }]);
    expect((await stranger.with(host.headers).ok(`POST ${path}/throws`, { after: 2 })).moves).toHaveLength(3);
  });
});

describe("the waiting room", () => {
  it("seats eight with different names, several to a device, until the start", async () => {
    const { stranger } = await openSite();
    const { host, path, join } = await openTable(stranger, { waiting: true });
    expect(await host.refusal(`POST ${path}/start`)).toBe("400 no-players");
    const phone = await join("Ada");
    const { seats, you, status } = await phone.ok(`POST ${path.toLowerCase()}/seats`, { players: ["Bo"] });
    expect([status, you.host, seats[0].device, seats[1].device]).toEqual(["waiting", false, you.device, you.device]);
    expect(await stranger.refusal(`POST ${path}/seats`, { players: ["ADA"] })).toBe("400 repeated-name");
    const rush = await Promise.all(
      [..."cdefghij"].map((name) => stranger.refusal(`POST ${path}/seats`, { players: [name] })),
    );
    expect(rush.filter((answer) => answer === "409 table-full")).toHaveLength(2);
    expect(await phone.refusal(`POST ${path}/start`)).toBe("403 host-only");
    expect((await host.ok(`PATCH ${path}`, { level: "classic", board: "dutch" })).board).toContain("Old Dutch");
    expect(await host.ok(`POST ${path}/start`)).toEqual(await host.ok(`POST ${path}/start`));
    expect(await stranger.refusal(`POST ${path}/seats`, { players: ["Late"] })).toBe("409 game-started");
    expect(await host.refusal(`PATCH ${path}`, { level: "base" })).toBe("409 game-started");
    expect(await host.refusal(`DELETE ${path}/seats/${seats[0].id}`)).toBe("409 game-started");
  });

  it("lets a device give up its own seats, and the host anybody's", async () => {
    const { host, path, join } = await openTable((await openSite()).stranger, { waiting: true, players: ["Host"] });
    const phone = await join("Ada", "Bo");
    const [hosts, adas, bos] = (await phone.ok(`GET ${path}`)).seats;
    expect(await phone.refusal(`DELETE ${path}/seats/${hosts.id}`)).toBe("403 host-only");
    await phone.ok(`DELETE ${path}/seats/${adas.id}`);
    expect(await host.ok(`DELETE ${path}/seats/${bos.id}`)).toMatchObject({
      seats: [hosts],
      unseated: [{ device: bos.device, name: "Bo", cause: "removed" }],
    });
  });
});

it("a rematch starts afresh, and a late tap from the last game does not throw in it", async () => {
  const { host, path } = await openTable((await openSite()).stranger, { board: SHORT, players: ["Ada", "Bo"] });
  expect(await host.refusal(`POST ${path}/rematch`)).toBe("409 game-not-over");
  await playOut(host, path);
  await host.ok(`POST ${path}/rematch`);
  expect(await host.ok(`POST ${path}/throws`, { after: 0 })).toMatchObject({
    round: 2,
    status: "playing",
    moves: [],
  });
  await playOut(host, path);
  expect(await host.ok(`POST ${path}/rematch`, { waiting: true })).toMatchObject({
    round: 3,
    status: "waiting",
    seats: { length: 2 },
  });
});

it("a table is refused with the cause", async () => {
  const { stranger } = await openSite();
  for (const [setup, refusal] of [
    [{ players: [] }, "400 no-players"],
    [{ players: [" "] }, "400 empty-name"],
    [{ players: [..."abcdefghi"] }, "400 wrong-value"],
    [{ players: ["a"], level: "silver" }, "400 wrong-value"],
    [{ players: ["a"], board: "medow" }, "400 unknown-board"],
    [{ players: ["a"], board: "dutch" }, "400 wrong-kind"],
    [{ players: ["a"], board: { squares: 5000 } }, "400 wrong-value"],
  ] as const) {
    expect(await stranger.refusal("POST /tables", setup)).toBe(refusal);
  }
});

it("a table closes when its host says so, or a day after its last move", async () => {
  const site = await openSite();
  const open = () => openTable(site.stranger, { players: ["Ada"] });
  const [closed, idle, busy] = [await open(), await open(), await open()];
  const screen = await site.stranger.watch(`${closed.path}/live`);
  await closed.host.ok(`DELETE ${closed.path}`);
  await expect.poll(() => screen.messages.at(-1)).toEqual({ type: "gone" });
  site.passTime(TABLE_HOURS * HOUR - 1);
  await busy.host.ok(`POST ${busy.path}/throws`, { after: 0 });
  site.passTime(1);
  expect(await site.stranger.refusal(`GET ${idle.path}`)).toBe("404 no-such-table");
  await site.close();

  const { database } = await openSite({ storage: site.storage, now: () => Date.now() + TABLE_HOURS * HOUR });
  expect(await database.read.selectFrom("goose_tables").select("code").execute()).toEqual([
    { code: busy.path.slice(8) },
  ]);
});

it("one address holds only so many tables, and a finished game makes way", async () => {
  const { stranger, passTime } = await openSite({ trustProxy: true });
  const from = (address: string) => stranger.with({ "x-forwarded-for": address });
  const setup = { board: SHORT, players: ["Ada"] };
  const first = await openTable(from("2001:db8::1"), setup);
  for (let count = 1; count < MAX_TABLES_PER_ADDRESS; count++)
    await from(`2001:db8::${count}:1`).ok("POST /tables", setup);
  const school = from("198.51.100.7, 2001:db8:0:0:1::2");
  expect(await school.refusal("POST /tables", setup)).toBe("429 too-many-tables");
  await from("2001:db8:0:1::1").ok("POST /tables", setup);
  await playOut(first.host, first.path);
  await school.ok("POST /tables", setup);
  expect(await school.refusal("POST /tables", setup)).toBe("429 too-many-tables");
  passTime(TABLE_HOURS * HOUR);
  await school.ok("POST /tables", setup);
});

it("an idle screen hears a heartbeat, and then that its table has expired", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { stranger, passTime } = await openSite();
  const { path } = await openTable(stranger, { players: ["Ada"] });
  const { socket, messages, closed } = await stranger.watch(`${path}/live`);
  vi.advanceTimersByTime(HEARTBEAT_SECONDS * 1000);
  await once(socket, "message");
  // Once this is answered, the server has also read the answer to its own ping.
  socket.ping();
  await once(socket, "pong");
  passTime(TABLE_HOURS * HOUR);
  vi.advanceTimersByTime(HEARTBEAT_SECONDS * 1000);
  await closed;
  expect(messages.map(({ type }) => type)).toEqual(["table", "heartbeat", "gone"]);
});
