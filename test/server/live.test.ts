import { once } from "node:events";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openSite } from "./support/site.ts";

async function openGame() {
  const { stranger } = await openSite();
  const { code, token: host } = await stranger.ok("POST /tables", { players: ["Ada"], waiting: true });
  const path = `/tables/${code}`;
  const { token: guest } = await stranger.ok(`POST ${path}/seats`, { players: ["Bo"] });
  await stranger.bearing(host).ok(`POST ${path}/start`);
  const connect = async (client = stranger) => {
    const line = await client.watch(`${path}/live`);
    const say = async (message: unknown) => {
      const answer = once(line.socket, "message");
      line.socket.send(
        typeof message === "string" || message instanceof Uint8Array ? message : JSON.stringify(message),
      );
      return JSON.parse(String((await answer)[0]));
    };
    return { ...line, say };
  };
  return { stranger, path, host, guest, connect };
}

it("a throw on a socket is stored, reaches every device, and is made once", async () => {
  const { stranger, path, host, guest, connect } = await openGame();
  const [phone, screen] = [await connect(), await connect()];
  const { table } = await phone.say({ type: "throw", token: host, after: 0 });
  expect([table.dice.length, (await stranger.ok(`GET ${path}`)).dice]).toEqual([1, table.dice]);

  phone.socket.send(JSON.stringify({ type: "throw", token: host, after: 0 }));
  await stranger.bearing(host).ok(`POST ${path}/throws`, { after: 0 });
  const { table: next } = await phone.say({ type: "throw", token: guest, after: 1, round: 1 });
  expect([next.dice.length, next.revision]).toEqual([2, table.revision + 1]);
  await expect.poll(() => screen.messages.map((message) => message.table.dice.length)).toEqual([0, 1, 2]);
});

it("a refusal goes to its sender alone, in the sender's language, and the socket stays open", async () => {
  const { stranger, host, guest, connect } = await openGame();
  const screen = await connect();
  const { say } = await connect(stranger.with({ "accept-language": "it" }));
  const refusal = async (message: unknown) => (await say(message)).problem.code;
  expect(await say({ type: "throw", token: guest, after: 0 })).toMatchObject({
    type: "refused",
    problem: { status: 403, code: "not-your-turn", detail: 'tocca a "Ada"' },
  });
  expect(await refusal({ type: "throw", token: "guess", after: 0 })).toBe("not-at-table");
  expect(await refusal({ type: "throw", token: host, after: 5 })).toBe("ahead-of-game");
  expect(await refusal({ type: "throw", token: host, after: 0, dice: [6] })).toBe("unknown-key");
  expect(await refusal({ type: "throw", after: 0 })).toBe("missing-key");
  expect(await refusal("hello")).toBe("not-json");
  expect(await say({ type: "ping" })).toEqual({ type: "heartbeat" });
  await say({ type: "throw", token: host, after: 0 });
  await expect.poll(() => screen.messages.map(({ type }) => type)).toEqual(["table", "table"]);
});

it("any message at all is refused clearly, or throws", async () => {
  const { stranger, path, host, guest, connect } = await openGame();
  const { say } = await connect();
  const anything = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(-1, 0.5, 2 ** 53, "0", "\0", "\ud800"));
  const or = (...plausible: unknown[]) => fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...plausible) }, anything);
  // `after` and `round` are never behind the game, since such a repeat gets no answer at all.
  const nearlyRight = fc.record(
    { type: or("throw"), token: or(host, guest), after: or("now", 10_000), round: or(1, 2) },
    { requiredKeys: [] },
  );
  const messages = fc.oneof(
    { weight: 6, arbitrary: nearlyRight },
    fc.json({ maxDepth: 3 }),
    fc.string({ unit: "grapheme" }),
    fc.uint8Array({ maxLength: 60 }),
    fc.constant("[".repeat(500) + "]".repeat(500)),
  );
  let table = { dice: [], status: "playing" };
  const codes = new Set<string>();
  for (const drawn of fc.sample(messages, { seed: 2026, numRuns: 1500 * Number(process.env.CASELLE_RUNS ?? 1) })) {
    const isCount = drawn.after === "now" || (Number.isInteger(drawn.after) && drawn.after >= 0 && drawn.after < 1000);
    const message = isCount ? { ...drawn, after: table.dice.length } : drawn;
    if (Buffer.byteLength(typeof message === "string" ? message : JSON.stringify(message)) > 1024) continue;
    const answer = await say(message);
    if (answer.type === "table") {
      expect(answer.table.dice, JSON.stringify(message)).toHaveLength(table.dice.length + 1);
      table = answer.table;
    } else if (answer.type !== "heartbeat") {
      expect([answer.type, answer.problem.status < 500], JSON.stringify(message)).toEqual(["refused", true]);
      codes.add(answer.problem.code);
    }
  }
  expect(table.dice.length).toBeGreaterThan(5);
  expect([...codes]).toEqual(expect.arrayContaining(["not-json", "wrong-value", "missing-key", "not-at-table"]));
  expect((await stranger.ok(`GET ${path}`)).dice).toEqual(table.dice);
});

it("too long a message, a flood, or broken text closes that socket and no other", async () => {
  const { host, connect } = await openGame();
  const screen = await connect();
  const attempts = [
    (socket) => socket.send("x".repeat(10 * 1024)),
    (socket) => socket.send(Buffer.from([0xff, 0xfe]), { binary: false }),
    (socket) => {
      for (let count = 0; count < 1000; count++) socket.send(JSON.stringify({ type: "throw", token: "", after: 0 }));
    },
  ];
  for (const attempt of attempts) {
    const { socket, closed } = await connect();
    attempt(socket);
    expect([1006, 1007, 1008, 1009]).toContain(await closed);
  }
  expect((await screen.say({ type: "throw", token: host, after: 0 })).table.dice).toHaveLength(1);
});
