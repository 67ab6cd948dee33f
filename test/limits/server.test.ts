import { on, once } from "node:events";
import { beforeEach, expect, it } from "vitest";
import WebSocket from "ws";
import { type Client, PASSWORD } from "../server/support/client.ts";
import { serve } from "../server/support/command.ts";
import { IDLER } from "../server/support/site.ts";
import { freshFolder } from "../server/support/storage.ts";

let stranger: Client;
let admin: Client;

beforeEach(async () => {
  const server = await serve(
    freshFolder(),
    ["--log-level", "warn", "--trust-proxy"],
    [process.execPath, "--max-old-space-size=192"],
  );
  [stranger, admin] = [server.stranger, await server.makeAdmin()];
  return async () => {
    await stranger.ok("GET /health");
    expect(server.output.stderr).toMatch(/^(.*"limit reached"}\n)*$/);
    expect(server.output.stderr.split('"address":"127.0.0.1"').length).toBeLessThanOrEqual(10);
  };
});

const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const names = (count: number) => range(count).map((index) => `Tank ${index}`);
const text = (length: number) => "x".repeat(length);

/** Makes so many attempts, several at a time, and counts each kind of outcome. */
async function outcomesOf(count: number, attempt: (index: number) => Promise<string>, atOnce = 8) {
  const outcomes: Record<string, number> = {};
  let next = 0;
  const work = async () => {
    while (next < count) {
      const outcome = await attempt(next++);
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    }
  };
  await Promise.all(range(atOnce).map(work));
  return outcomes;
}

async function outcomeOf(client: Client, route: string, body?: unknown) {
  const answer = await client.call(route, body);
  return answer.status < 300 ? "done" : `${answer.status} ${answer.body.code}`;
}

it("ten times the limit on any one value is refused, and the refusal names the limit", async () => {
  const strategy = { name: "Plan", source: IDLER };
  for (const [route, body, limit] of [
    ["POST /strategies", { ...strategy, source: text(5 * 2 ** 20) }, "512 KiB"],
    ["POST /strategies/import", { strategies: [{ ...strategy, source: text(40 * 2 ** 20) }] }, "4 MiB"],
    ["POST /strategies", { ...strategy, name: text(800) }, "80"],
    ["POST /accounts", { name: text(400), password: PASSWORD }, "40"],
    ["POST /accounts", { name: "Ada", password: text(10_240) }, "1024"],
    ["PUT /me/tank", { name: text(400) }, "40"],
    ["GET /tanks?limit=1000", undefined, "100"],
    ["POST /lobbies", { houseTanks: Array(80).fill("hunter") }, "7"],
    ["POST /lobbies", { equalLevel: 99_990 }, "9999"],
    ["POST /tables", { players: names(80) }, "8"],
    ["POST /tables", { players: [text(1000)] }, "100"],
    ["POST /tables", { players: ["Ada"], board: { squares: 2000 } }, "200"],
    ["POST /classes", { name: "1A", pupils: names(2000) }, "200"],
    ["POST /classes", { name: text(1000), pupils: ["Ada"] }, "100"],
    ["POST /classes", { name: "1A", pupils: [text(1000)] }, "100"],
    ["POST /tournaments", { entrants: names(5000) }, "500"],
    ["POST /tournaments", { fields: range(200).map((id) => id + 1) }, "20"],
    ["POST /tournaments", { name: text(800) }, "80"],
  ] as const) {
    const { status, body: problem } = await admin.call(route, body);
    expect([400, 413], route).toContain(status);
    expect(problem.detail.replace(/(\d),(\d)/g, "$1$2"), route).toMatch(new RegExp(`\\b${limit}\\b`));
  }
});

it("a body filled with one scrap holds nobody up", async () => {
  for (const scrap of ["\r", "\u0301\u0316", " ", "(", "1,", "é"]) {
    const source = `a${scrap.repeat(500_000 / (Buffer.byteLength(JSON.stringify(scrap)) - 2))}`;
    for (const [route, body] of [
      ["POST /strategies", { name: "Plan", source }],
      ["POST /fields", { source }],
      ["POST /boards", { source }],
      ["POST /tables", { players: ["Ada"], board: { name: source } }],
      ["POST /sessions", { name: source, password: PASSWORD }],
      ["POST /classes", { name: "1A", pupils: [source] }],
    ] as const) {
      expect((await admin.call(route, body)).status, route).toBeLessThan(500);
    }
  }
});

it("strategies, and their versions", async () => {
  const { id } = await admin.ok("POST /strategies", { name: "Plan", source: IDLER });
  const save = (revision: number, size: number) =>
    admin.ok(`PATCH /strategies/${id}`, { revision, source: `# ${revision} ${text(size)}\n${IDLER}` });
  const versions = async () => (await admin.ok(`GET /strategies/${id}/versions`)).versions;
  for (const index of range(1000)) await save(1 + index, 0);
  expect(await versions()).toHaveLength(100);
  for (const index of range(88)) await save(1001 + index, 60_000);
  expect((await versions()).map(({ source }) => source.slice(2, 6))).toEqual(range(8).map((at) => `${1081 + at}`));

  const add = () => outcomeOf(admin, "POST /strategies", { name: "Plan", source: IDLER });
  expect(await outcomesOf(2000, add)).toEqual({ done: 198, "409 too-many-strategies": 1802 });
});

it.each([
  ["POST /lobbies", undefined, 20, "429 too-many-lobbies"],
  ["POST /tables", { players: ["Ada"] }, 200, "429 too-many-tables"],
  ["POST /classes", { name: "1A", pupils: ["Ada"] }, 50, "409 too-many-classes"],
  ["POST /tournaments", undefined, 20, "429 too-many-tournaments"],
])("%s, ten times too often", async (route, body, most, refusal) => {
  expect(await outcomesOf(10 * most, () => outcomeOf(admin, route, body))).toEqual({ done: most, [refusal]: 9 * most });
});

it("pupils, and those who join a lobby or a tournament", async () => {
  const { id, cards } = await admin.ok("POST /classes", { name: "1A", pupils: names(100) });
  const add = () => outcomeOf(admin, `POST /classes/${id}/pupils`, { pupils: names(100) });
  expect(await outcomesOf(19, add)).toEqual({ done: 1, "409 too-many-pupils": 18 });

  const pupils: Client[] = [];
  for (const { code } of cards)
    pupils.push(stranger.bearing((await stranger.ok("POST /sessions/card", { code })).token));
  const lobby = await pupils[0].ok("POST /lobbies");
  const sit = (index: number) => outcomeOf(pupils[index], `PUT /lobbies/${lobby.code}/me`);
  expect(await outcomesOf(80, sit)).toEqual({ done: 8, "409 lobby-full": 72 });

  const opened = await admin.ok("POST /tournaments", { enter: false });
  const { code } = await admin.ok(`GET /tournaments/${opened.id}`);
  await outcomesOf(640, (index) => outcomeOf(pupils[index % pupils.length], "POST /tournaments/join", { code }));
  expect((await admin.ok(`GET /tournaments/${opened.id}`)).entrants).toHaveLength(64);
});

it("a tournament's battles, and the tournaments that are kept", async () => {
  const { cards } = await admin.ok("POST /classes", { name: "1A", pupils: names(200) });
  const source = `${"1".repeat(7)}..${"2".repeat(7)}\n`.repeat(7);
  const fields = await Promise.all(range(4).map(async () => (await admin.ok("POST /fields", { source })).id));
  // 19,900 pairs, 76,832 starts and 4 fields make 6.1 billion.
  const entrants = cards.map(({ tankName }) => tankName);
  expect(await admin.refusal("POST /tournaments", { entrants, fields })).toBe("422 over-budget");

  const ids: number[] = [];
  await outcomesOf(2000, async () => {
    const { id } = await admin.ok("POST /tournaments");
    ids.push(id);
    return outcomeOf(admin, `POST /tournaments/${id}/cancel`);
  });
  const kept = await outcomesOf(2000, (index) => outcomeOf(admin, `GET /tournaments/${ids[index]}`));
  expect(kept.done).toBeGreaterThanOrEqual(200);
  expect(kept.done).toBeLessThanOrEqual(220);
});

it("wrong passwords and card codes", async () => {
  const guess = (name: string) => outcomeOf(stranger, "POST /sessions", { name, password: "a wrong guess" });
  const limitedTo = (most: number, code: string) => ({ [`401 ${code}`]: most, "429 too-many-attempts": 9 * most });
  expect(await outcomesOf(100, () => guess("Root"))).toEqual(limitedTo(10, "wrong-credentials"));
  const card = (index: number) => outcomeOf(stranger, "POST /sessions/card", { code: `ACD${1_000_000 + index}` });
  expect(await outcomesOf(100, card, 1)).toEqual(limitedTo(10, "wrong-card"));
  const spread = await outcomesOf(6000, (index) => guess(`Nobody ${index}`), 1);
  expect(spread).toEqual({ "401 wrong-credentials": 590, "429 too-many-attempts": 5410 });
});

it("wrong passwords for one account, each from another address", async () => {
  const from = (index: number) => stranger.with({ "x-forwarded-for": `2001:db8:${index.toString(16)}::1` });
  const guess = (index: number) =>
    outcomeOf(from(index), "POST /sessions", { name: "Root", password: "a wrong guess" });
  expect(await outcomesOf(500, guess)).toEqual({ "401 wrong-credentials": 50, "429 too-many-attempts": 450 });
});

it("sign-ups", async () => {
  const signUp = (index: number) => outcomeOf(stranger, "POST /accounts", { name: `N${index}`, password: PASSWORD });
  expect(await outcomesOf(6000, signUp)).toEqual({ done: 600, "429 too-many-attempts": 5400 });
});

it("sockets", async () => {
  const { code, token } = await stranger.ok("POST /tables", { players: ["Ada"] });
  const sockets: WebSocket[] = [];
  const connect = async () => {
    const socket = new WebSocket(`${stranger.url.replace("http", "ws")}/api/v1/tables/${code}/live`);
    const [heard] = await Promise.race([once(socket, "message"), once(socket, "close")]);
    if (typeof heard === "number") return `closed ${heard}`;
    sockets.push(socket);
    return "open";
  };
  expect(await outcomesOf(20_000, connect)).toEqual({ open: 2000, "closed 1013": 18_000 });
  const heard = Promise.all(sockets.map((socket) => once(socket, "message")));
  await stranger.bearing(token).ok(`POST /tables/${code}/throws`, { after: 0 });
  expect(await heard).toHaveLength(2000);
  for (const socket of sockets) socket.terminate();
});

it("a table's throws", async () => {
  // Five squares of every six lead back to the start, so nobody gets home.
  const jumps = Object.fromEntries(range(199).flatMap((square) => (square % 6 === 0 ? [] : [[square, 0]])));
  const board = { squares: 200, dice: 1, jumps };
  const { code, token } = await stranger.ok("POST /tables", { level: "classic", board, players: ["Ada"] });
  const { socket } = await stranger.watch(`/tables/${code}/live`);
  socket.removeAllListeners("message");
  const messages = on(socket, "message");
  let after = 0;
  const throwOnce = async () => {
    socket.send(JSON.stringify({ type: "throw", token, after }));
    for (;;) {
      const { type, problem } = JSON.parse(String((await messages.next()).value[0]));
      if (type === "table") after++;
      if (type !== "heartbeat") return problem?.code ?? "done";
    }
  };
  expect(await outcomesOf(100_000, throwOnce, 1)).toEqual({ done: 10_000, "too-many-throws": 90_000 });
});
