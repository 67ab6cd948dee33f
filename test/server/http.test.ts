import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { RouteTable } from "../../src/api/route.ts";
import { ROUTE_GROUPS } from "../../src/api/routes.ts";
import { type Client, PASSWORD } from "./support/client.ts";
import { CORRIDOR, IDLER, openSite } from "./support/site.ts";
import { freshFolder, sqliteOnly } from "./support/storage.ts";

async function cookieFrom(client: Client, name = "Ada"): Promise<string> {
  return (await client.call("POST /accounts", { name, password: PASSWORD })).headers.get("set-cookie") ?? "";
}

describe("a browser's cookie", () => {
  it("is hidden from scripts, and Secure only behind TLS", async () => {
    const { stranger } = await openSite();
    const plain = await cookieFrom(stranger.with({ origin: stranger.url, "x-forwarded-proto": "https" }));
    expect(plain.split("; ")).toEqual(expect.arrayContaining(["HttpOnly", "SameSite=Lax"]));
    expect(plain).not.toContain("Secure");
    const proxied = (await openSite({ trustProxy: true })).stranger;
    expect(await cookieFrom(proxied.with({ "x-forwarded-proto": "https" }))).toContain("Secure");
  });

  it("changes things and opens sockets only from the site's own pages", async () => {
    const { stranger } = await openSite({ publicUrl: "https://games.example" });
    const browser = stranger.with({ cookie: (await cookieFrom(stranger)).split(";")[0] ?? "" });
    for (const origin of [stranger.url, "https://games.example"]) {
      await browser.with({ origin }).ok("POST /battles");
      await browser.with({ origin }).watch("/me/live");
    }
    for (const origin of ["https://evil.example", "http://games.example", "http://127.0.0.1:1", "null"]) {
      expect(await browser.with({ origin }).refusal("POST /battles")).toBe("403 foreign-origin");
      expect(await stranger.with({ origin }).refusal("POST /sessions", { name: "Ada", password: PASSWORD })).toBe(
        "403 foreign-origin",
      );
      await expect(browser.with({ origin }).watch("/me/live")).rejects.toThrow("403");
      await expect(stranger.with({ origin }).watch("/tables/BBBBBB/live")).rejects.toThrow("403");
    }
    expect(await browser.with({ "sec-fetch-site": "cross-site" }).refusal("POST /battles")).toBe("403 foreign-origin");
    await expect(stranger.watch("/me/live")).rejects.toThrow("401");
    expect((await browser.ok("GET /tanks/Ada/battles")).battles).toHaveLength(2);
    expect((await browser.call("DELETE /sessions/current")).headers.get("set-cookie")).toMatch(
      /^caselle_session_\d+=;/,
    );
  });
});

describe("cookies of one host", () => {
  const pairOf = (setCookie: string | null) => setCookie?.split(";")[0] ?? "";

  it("keep two installations apart", async () => {
    const sites = [(await openSite()).stranger, (await openSite()).stranger];
    const pairs = [pairOf(await cookieFrom(sites[0], "Ada")), pairOf(await cookieFrom(sites[1], "Bo"))];
    const jar = new Map(pairs.map((pair) => [pair.split("=")[0], pair]));
    const [one, other] = sites.map((site) => site.with({ cookie: [...jar.values()].join("; ") }));
    expect([(await one.me())?.tank.name, (await other.me())?.tank.name]).toEqual(["Ada", "Bo"]);
    const cleared = pairOf((await one.call("DELETE /sessions/current")).headers.get("set-cookie"));
    expect([pairs[0].startsWith(cleared), await one.me(), (await other.me()).tank.name]).toEqual([true, null, "Bo"]);
  });

  it.each(["caselle_session", "caselle_session_1"])(
    "keep a session under %s, until the next signs in",
    async (name) => {
      const { stranger } = await openSite();
      const { token } = await stranger.ok("POST /accounts", { name: "Ada", password: PASSWORD });
      const browser = stranger.with({ cookie: `caselle_session_2=foreign; ${name}=${token}` });
      await browser.ok("POST /battles");
      await browser.watch("/me/live");
      await cookieFrom(browser, "Bo");
      expect(await browser.me()).toBeNull();
    },
  );
});

sqliteOnly("a request that offers to upgrade to HTTP/2 is answered like any other", async () => {
  const { url } = (await openSite()).stranger;
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const offer = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "AAMAAABk" };
  const headers = { ...offer, "content-type": "application/json" };
  for (const [method, path, body, status] of [
    ["POST", "/accounts", { name: "Ada", password: PASSWORD }, 201],
    ["GET", "/tanks/Ada", undefined, 200],
    ["GET", "/tables/BBBBBB/live", undefined, 426],
  ] as const) {
    const sent = request(`${url}/api/v1${path}`, { method, headers, agent }).end(JSON.stringify(body));
    expect((await once(sent, "response"))[0].resume().statusCode, path).toBe(status);
  }
  agent.destroy();
});

sqliteOnly("the OpenAPI document names every operation, and lets answers grow but not requests", async () => {
  const { paths } = await (await openSite()).stranger.ok("GET /openapi.json");
  const operations = Object.values(paths).flatMap(Object.values);
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  expect(paths["/api/v1/tanks/{name}/levels"].get.operationId).toBe("getTanksByNameLevels");
  const closed = '"additionalProperties":false';
  expect(operations.filter(({ responses }) => JSON.stringify(responses).includes(closed))).toEqual([]);
  const { requestBody, parameters } = paths["/api/v1/battles"].post;
  expect([JSON.stringify(requestBody).includes(closed), parameters[0].name]).toEqual([true, "Idempotency-Key"]);
});

describe("a bad request", () => {
  it("gets a problem that names the cause, and changes nothing", async () => {
    const ada = await (await openSite()).stranger.signUp("Ada");
    const good = { name: "Plan", source: IDLER };
    for (const [body, status, code, detail] of [
      ['{"name": ', 400, "not-json", "not valid JSON"],
      [Buffer.from('{"name":"\xe8","source":""}', "latin1"), 400, "not-json", "UTF-8"],
      [[], 400, "wrong-value", "the body must be an object"],
      [undefined, 400, "missing-key", '"name" is missing'],
      [{ name: "Plan", sorce: IDLER }, 400, "unknown-key", 'did you mean "source"'],
      [{ ...good, name: 7 }, 400, "wrong-value", '"name" must be a text'],
      [{ ...good, name: " " }, 400, "wrong-value", '"name" cannot be empty'],
      [{ ...good, name: "x".repeat(81) }, 400, "wrong-value", "longer than 80"],
      [{ ...good, name: "a\0b" }, 400, "wrong-value", "not text"],
      [{ ...good, source: "# \ud800" }, 400, "wrong-value", "not text"],
      [`{"name":${"[".repeat(100_000)}${"]".repeat(100_000)}}`, 400, "wrong-value", "nested too deeply"],
      [{ ...good, source: "#".repeat(600_000) }, 413, "too-large", "512 KiB"],
    ] as const) {
      const problem = { type: "about:blank", status, code, detail: expect.stringContaining(detail) };
      expect((await ada.call("POST /strategies", body)).body).toMatchObject(problem);
    }
    expect(await ada.with({ "content-type": "text/plain" }).refusal("POST /strategies", good)).toBe(
      "415 unsupported-type",
    );
    expect((await ada.ok("GET /strategies")).strategies).toHaveLength(1);
  });

  sqliteOnly(
    "with a list is refused for its length before any item is read, and then for its first bad item",
    async () => {
      const ada = await (await openSite()).stranger.signUp("Ada");
      const draft = (versions: object[]) => ({ name: "Plan", source: "", versions });
      for (const [strategies, detail] of [
        [Array(201).fill({}), '"strategies" has more than 200 items'],
        [[draft(Array(10_001).fill({}))], '"strategies.0.versions" has more than 10000 items'],
        [[draft([]), draft([{ source: "" }, { x: 1 }])], 'the key "strategies.1.versions.0.savedAt" is missing'],
        [[{ name: "Plan", sorce: "" }], 'unknown key "strategies.0.sorce"'],
      ] as const) {
        expect((await ada.call("POST /strategies/import", { strategies })).body.detail).toBe(detail);
      }
    },
  );

  it("is not one with an empty body, or a byte-order mark", async () => {
    const ada = await (await openSite()).stranger.signUp("Ada");
    for (const body of [undefined, "", "{}", "\ufeff{}"])
      expect((await ada.call("POST /battles", body)).status).toBe(201);
  });

  it("may be a bad address", async () => {
    const { stranger } = await openSite();
    for (const path of ["/nothing", "/battles/x", "/battles/0", "/battles/1e99", "/tanks/a%00b", "/tables/%00"]) {
      expect(await stranger.refusal(`GET ${path}`), path).toBe("404 not-found");
    }
    expect(await stranger.refusal("GET /battles/9007199254740991")).toBe("404 no-such-battle");
    expect(await stranger.bearing("x").refusal("POST /tables/%00/start")).toBe("404 no-such-table");
    expect(await stranger.refusal("GET /tanks/%zz")).toBe("400 bad-request");
    for (const query of ["limit=101", "offset=-1", "search=%00", "search=a&search=b"]) {
      expect(await stranger.refusal(`GET /tanks?${query}`), query).toBe("400 wrong-value");
    }
  });

  it("never breaks the server, whatever its keys hold", async () => {
    const admin = await (await openSite()).makeAdmin();
    const lobby = await admin.ok("POST /lobbies");
    const table = await admin.ok("POST /tables", { waiting: true });
    const plausible = fc.constantFrom<unknown>(
      1,
      2 ** 31,
      2 ** 53 - 1,
      true,
      "Root",
      "__proto__",
      IDLER,
      CORRIDOR,
      "classic",
      ["constructor"],
      '{"name":"\\u0000"}',
      { name: "x", squares: 12 },
    );
    const value = fc.oneof(plausible, plausible, fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: "binary" }));
    for (const [name, { body, caller }] of Object.values<RouteTable>(ROUTE_GROUPS).flatMap(Object.entries)) {
      if (!body) continue;
      const route = name.replace(":id", "1").replace(":code", name.includes("/tables") ? table.code : lobby.code);
      const keys = Object.keys(body.shape);
      const bodies = fc.record(Object.fromEntries(keys.map((key) => [key, value])), { requiredKeys: keys.slice(0, 1) });
      for (const sent of fc.sample(bodies, { seed: 1, numRuns: 30 })) {
        const { status } = await (caller === "device" ? admin.bearing(table.token) : admin).call(route, sent);
        expect(status, `${route} ${JSON.stringify(sent)}`).toBeLessThan(500);
      }
    }
  });

  it("on a WebSocket, where only the server speaks, closes it", async () => {
    const ada = await (await openSite()).stranger.signUp("Ada");
    for (const message of ["hello", Buffer.alloc(100_000)]) {
      const { socket, closed } = await ada.watch("/me/live");
      socket.send(message);
      expect([1003, 1006, 1009]).toContain(await closed);
    }
    await ada.ok("GET /health");
  });
});

sqliteOnly("pages come with a strict policy that asks for no HTTPS, and the API runs without them", async () => {
  const { folder: webDir } = freshFolder();
  mkdirSync(join(webDir, "assets"), { recursive: true });
  writeFileSync(join(webDir, "index.html"), "<p>STYLE_NONCE</p>");
  const { stranger } = await openSite({ webDir });
  const page = await fetch(`${stranger.url}/tanks/tank/read.txt`);
  const policy = page.headers.get("content-security-policy");
  expect(policy).toContain(`'nonce-${(await page.text()).slice(3, -4)}'`);
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/unsafe|upgrade-insecure/);
  expect(page.headers.has("strict-transport-security")).toBe(false);
  expect((await fetch(`${stranger.url}/assets/gone.js`)).status).toBe(404);
  expect((await fetch((await openSite()).stranger.url)).status).toBe(503);
});

sqliteOnly("the built scripts go gzipped to a browser that takes them so, and plain to any other", async () => {
  const { url } = (await openSite({ webDir: resolve("dist/web") })).stranger;
  const script = /src="(\/assets\/[^"]+\.js)"/.exec(await (await fetch(url)).text())?.[1];
  const plain = await fetch(url + script, { headers: { "accept-encoding": "identity" } });
  const gzipped = await fetch(url + script, { headers: { "accept-encoding": "gzip, br" } });
  expect([plain, gzipped].map(({ headers }) => headers.get("content-encoding"))).toEqual([null, "gzip"]);
  expect(gzipped.headers.get("content-type")).toContain("javascript");
  expect(gzipped.headers.get("vary")).toMatch(/accept-encoding/i);
  expect(await gzipped.text()).toBe(await plain.text());
});

describe("the address for phones", () => {
  sqliteOnly("is none on loopback, the public URL if there is one, or what a trusted proxy was asked for", async () => {
    const forwarded = { "x-forwarded-host": "games.example", "x-forwarded-proto": "https" };
    const addressOf = async (options: object) =>
      (await (await openSite(options)).stranger.with(forwarded).ok("GET /site")).address;
    expect(await addressOf({})).toBeNull();
    expect(await addressOf({ publicUrl: "https://school.example" })).toBe("https://school.example");
    expect(await addressOf({ trustProxy: true })).toBe("https://games.example");
  });
});

sqliteOnly("a body of many megabytes gets its refusal, not a broken pipe", async () => {
  const { stranger } = await openSite();
  for (let tries = 0; tries < 3; tries++)
    expect(await stranger.refusal("POST /accounts", "x".repeat(20e6))).toBe("413 too-large");
});
