// Playwright drives only a Firefox of its own, so this speaks WebDriver BiDi to the one that is installed.
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import WebSocket from "ws";
import { findProgram } from "../../../scripts/chromium.ts";

export const FIREFOX = findProgram(process.env.CASELLE_FIREFOX, ["firefox-esr"]);

/** With no names to look up, Firefox calls nobody. The last is as users have it, and automation would turn it off. */
const PREFERENCES = `user_pref("network.dns.disabled", true); user_pref("browser.aboutwelcome.enabled", false);
  user_pref("security.fileuri.strict_origin_policy", true);`;

export async function launchFirefox() {
  if (!FIREFOX) throw new Error("firefox-esr was not found: put it on PATH, or set CASELLE_FIREFOX");
  const profile = mkdtempSync(join(tmpdir(), "caselle-firefox-"));
  writeFileSync(join(profile, "user.js"), PREFERENCES);
  const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
  const child = spawn(FIREFOX, [...flags, "about:blank"], {
    env: { ...process.env, HOME: profile },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const ended = once(child, "exit");
  const address = await new Promise<string>((resolve, reject) => {
    let log = "";
    child.stderr.on("data", (chunk) => {
      log += chunk;
      const [, url] = /(ws:\/\/\S+)\n/.exec(log) ?? [];
      if (url) resolve(url);
    });
    ended.then(() => reject(new Error(`Firefox ended: ${log}`)), reject);
  });
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");

  let sent = 0;
  const send = async (method: string, params: object) => {
    const id = ++sent;
    socket.send(JSON.stringify({ id, method, params }));
    for await (const [data] of on(socket, "message")) {
      const answer = JSON.parse(data);
      if (answer.id !== id) continue;
      if (answer.error || answer.result.exceptionDetails) throw new Error(`${method}: ${data}`);
      return answer.result;
    }
  };
  const faults: string[] = [];
  socket.on("message", (data) => {
    const { method, params } = JSON.parse(String(data));
    if (method === "log.entryAdded" && params.level === "error") faults.push(params.text);
  });
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("session.subscribe", { events: ["log.entryAdded"], contexts: [context] });
  return {
    faults,
    send: (method: string, params: object) => send(method, { context, ...params }),
    goto: (url: string) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    evaluate: async (expression: string) =>
      (await send("script.evaluate", { expression, target: { context }, awaitPromise: true })).result.value,
    async close() {
      socket.terminate();
      child.kill();
      await ended;
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
