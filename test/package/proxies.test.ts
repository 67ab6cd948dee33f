// The manual's own text, in the real proxies. Only its host name, ports and certificate are changed.
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import WebSocket from "ws";
import { findProgram } from "../../scripts/chromium.ts";
import { ROUTE_GROUPS } from "../../src/api/routes.ts";
import { ROOT, tempFile } from "../cli/run.ts";
import { PASSWORD } from "../server/support/client.ts";
import { serve } from "../server/support/command.ts";
import { freshFolder } from "../server/support/storage.ts";
import { freePort, run, start, USER_ENV } from "./support.ts";

const MANUAL = readFileSync(join(ROOT, "docs/hosting.md"), "utf8");
const recipe = (language: string) => MANUAL.split(`\`\`\`${language}\n`)[1].split("```")[0];
const LARGEST_BODY = Math.max(
  ...Object.values(ROUTE_GROUPS).flatMap((routes) => Object.values(routes).map(({ bodyBytes = 0 }) => bodyBytes)),
);

/** Each writes its settings in `folder`, and gives its command line. */
const PROXIES = {
  async nginx(folder: string, port: number, upstream: string) {
    const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
    await run({ cwd: folder }, "openssl", ...certificate.split(" "));
    const site = recipe("nginx")
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replaceAll("/etc/letsencrypt/live/games.example.org", folder)
      .replace("127.0.0.1:8080", upstream);
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
    const file = join(folder, "nginx.conf");
    writeFileSync(file, `daemon off; pid pid; events {} http { access_log off; ${paths.join(" ")} ${site} }`);
    return ["-p", folder, "-e", "stderr", "-c", file];
  },
  async caddy(folder: string, port: number, upstream: string) {
    const local = "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1";
    const site = recipe("caddy").replace("games.example.org", `localhost:${port}`).replace("127.0.0.1:8080", upstream);
    writeFileSync(join(folder, "Caddyfile"), `{\n${local}\n}\n${site}`);
    return ["run", "--config", join(folder, "Caddyfile")];
  },
};

it.for(Object.keys(PROXIES))("behind %s, HTTPS, sockets and the largest import work", async (name, test) => {
  const program = findProgram(undefined, [name]);
  test.skip(!program && !process.env.CI, `${name} is not installed`);
  const port = await freePort();
  const origin = `https://localhost:${port}`;
  const server = await serve(freshFolder(), ["--trust-proxy", "--metrics"]);
  const folder = dirname(tempFile("proxy"));
  chmodSync(folder, 0o755);
  const env = { ...USER_ENV, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const proxy = start({ env }, program, ...(await PROXIES[name](folder, port, new URL(server.stranger.url).host)));

  const tls = { rejectUnauthorized: false, family: 4, agent: false };
  const call = async (path: string, headers = {}, body?: string) => {
    const all = { origin, "content-type": "application/json", ...headers };
    const sent = request(origin + path, { ...tls, method: body ? "POST" : "GET", headers: all }).end(body);
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  };
  await expect.poll(() => call("/api/v1/health").then(({ status }) => status, proxy.output)).toBe(200);

  const signedUp = await call("/api/v1/accounts", {}, JSON.stringify({ name: "Ada", password: PASSWORD }));
  const session = signedUp.headers["set-cookie"].find((each) => each.startsWith("caselle_session"));
  expect(session).toContain("; Secure");
  const cookie = session.split(";")[0];
  const site = await call("/api/v1/site", { host: `localhost:${port}`, "x-forwarded-host": "elsewhere.example" });
  expect(site.text).not.toContain("elsewhere");

  const socket = new WebSocket(`wss://localhost:${port}/api/v1/me/live`, { ...tls, origin, headers: { cookie } });
  expect(String(await once(socket, "message"))).toContain("changed");
  socket.terminate();

  const work = JSON.stringify({ source: readFileSync(join(ROOT, "test/golden/work-v1.json"), "utf8") });
  expect((await call("/api/v1/me/work", { cookie }, work.padEnd(17 * 2 ** 20))).status).toBe(200);
  // The refusal of a stranger is the server's own, so the proxy neither refused that size nor waited for all of it.
  const announced = { "content-length": LARGEST_BODY };
  expect((await call("/api/v1/classes/import", announced, " ".repeat(20_000))).status).toBe(401);
  expect((await call("/metrics")).status).toBe(404);
  expect((await call("/tanks/workshop")).text).toContain("/assets/");
});
