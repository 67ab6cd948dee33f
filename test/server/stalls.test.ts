import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { sql } from "kysely";
import { describe, expect, it, onTestFinished } from "vitest";
import { ARENA, connectDatabase } from "../../src/server/database/database.ts";
import { serve } from "./support/command.ts";
import { historyOf, openSite } from "./support/site.ts";
import { freshStorage, POSTGRES } from "./support/storage.ts";

const UNAVAILABLE = "503 database-unavailable";
const patienceMs = 1000;

/** Stands before the test's database. While it is stalled it passes nothing on, and closes nothing. */
async function openRelay() {
  const storage = await freshStorage();
  const target = new URL(storage.url);
  const [port, host] = [Number(target.port), target.hostname];
  const sockets: Socket[] = [];
  const listening = new Set<Socket>();
  const forgotten = new Set<Socket>();
  /** As a router does with a connection that has been idle. */
  const forgetListeners = () => {
    for (const socket of listening) forgotten.add(socket);
  };
  const relay = { url: "", isStalled: false, forgetListeners };
  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(port, host);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.push(from.on("error", () => undefined));
      const isCut = () => relay.isStalled || forgotten.has(near);
      from.on("data", (data) => isCut() || to.write(data)).on("end", () => isCut() || to.end());
    }
    near.on("data", (data) => data.includes("listen caselle") && listening.add(near));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  target.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return Object.assign(relay, { url: target.href, storage });
}

describe.runIf(POSTGRES)("a PostgreSQL that stalls", () => {
  it("on a lock or a statement gets requests a clear error, and holds up no later one", async () => {
    const storage = await freshStorage();
    const { stranger, database } = await openSite({ storage: { ...storage, patienceMs } });
    const ada = await stranger.signUp("Ada");
    const other = await connectDatabase(storage);
    await other.write(ARENA, async () => {
      const refusals = await Promise.all([1, 2, 3].map(() => ada.refusal("POST /lobbies")));
      expect(refusals).toEqual(Array(3).fill(UNAVAILABLE));
    });
    await other.close();
    await expect(sql`select pg_sleep(100)`.execute(database.read)).rejects.toThrow("statement timeout");
    await ada.ok("POST /lobbies");
  });

  it("in silence gets them the same, and a write that it cut off is undone and lets go of its lock", async () => {
    const relay = await openRelay();
    const { stranger, database } = await openSite({ storage: { url: relay.url, patienceMs } });
    const ada = await stranger.signUp("Ada");
    const cut = database.write(ARENA, async (db) => {
      await db.updateTable("players").set({ level: 9 }).execute();
      relay.isStalled = true;
    });
    await expect(cut).rejects.toThrow();
    expect(await Promise.all([stranger.refusal("GET /health"), ada.refusal("POST /battles")])).toEqual([
      UNAVAILABLE,
      UNAVAILABLE,
    ]);
    relay.isStalled = false;
    await expect.poll(() => ada.refusal("POST /battles")).toBe("201 undefined");
    expect(await historyOf(ada, "Ada")).toMatchObject([{ tanks: [{ level: 1 }, {}] }]);
  });

  it("on the connection that listens does not end live updates", async () => {
    const relay = await openRelay();
    const near = await openSite({ storage: { url: relay.url, patienceMs } });
    const ada = await (await openSite({ storage: relay.storage })).stranger.signUp("Ada");
    const { messages } = await near.stranger.with(ada.headers).watch("/me/live");
    relay.forgetListeners();
    await ada.ok("PUT /me/tank", { name: "Unheard" });
    await expect.poll(() => messages.length, { timeout: 10_000 }).toBe(2);
    await ada.ok("PUT /me/tank", { name: "Heard" });
    await expect.poll(() => messages.length).toBe(3);
  });

  it("does not keep the server from stopping", async () => {
    const relay = await openRelay();
    const { stop } = await serve({ url: relay.url });
    relay.isStalled = true;
    expect(await stop("SIGTERM")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("without waiting any longer"),
    });
  });
});
