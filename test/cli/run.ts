import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Node's arguments for the built command. */
export const COMMAND = [join(ROOT, "dist/cli/main.js")];

// Unset, because Node reads an empty FORCE_COLOR as "on", and spends longer on extra certificates than on starting.
export const PLAIN_ENV = {
  ...process.env,
  LC_ALL: "en_US.UTF-8",
  FORCE_COLOR: undefined,
  NO_COLOR: undefined,
  NODE_EXTRA_CA_CERTS: undefined,
};

export function caselle(args: string[], options: { env?: Record<string, string>; input?: string } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...COMMAND, ...args], {
    cwd: ROOT,
    encoding: "utf8",
    env: { ...PLAIN_ENV, ...options.env },
    input: options.input,
    maxBuffer: 2 ** 28,
    timeout: 100_000,
  });
  return { status, stdout, stderr };
}

export function caselleJson(args: string[]) {
  const { status, stdout, stderr } = caselle([...args, "--json"]);
  if (status !== 0) throw new Error(`exit status ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A path in a folder that goes away with the test. The file is written if `content` is given. */
export function tempFile(name: string, content?: string | Uint8Array): string {
  const folder = mkdtempSync(join(tmpdir(), "caselle-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}
