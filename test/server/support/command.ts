import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { onTestFinished } from "vitest";
import type { Storage } from "../../../src/server/database/database.ts";
import { COMMAND, PLAIN_ENV, ROOT } from "../../cli/run.ts";
import { Client, PASSWORD } from "./client.ts";

const SCRATCH = mkdtempSync(join(tmpdir(), "caselle-commands-"));
process.once("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/** With PostgreSQL it holds only backups. */
const dataFolderOf = (storage: Storage) =>
  "folder" in storage ? storage.folder : join(SCRATCH, basename(storage.url.replace(/\?.*/, "")));

export const backupsOf = (storage: Storage) => join(dataFolderOf(storage), "backups");

/** `node` is the command line that runs Node. */
export function launch(storage: Storage, args: string[], node = [process.execPath]) {
  const data = "folder" in storage ? ["--data", storage.folder] : [];
  const [program, ...before] = node;
  const child = spawn(program, [...before, ...COMMAND, ...args, ...data], {
    cwd: ROOT,
    env: { ...PLAIN_ENV, CASELLE_DATA: dataFolderOf(storage), DATABASE_URL: "url" in storage ? storage.url : "" },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await stop("SIGKILL")));
  return { child, output, ended, stop };
}

/** Runs a command to its end, without blocking a server that lives in this process. */
export function run(storage: Storage, args: string[], input: string | Buffer = "", node?: string[]) {
  const { child, ended } = launch(storage, args, node);
  // A command may end without reading its input.
  child.stdin.on("error", () => undefined).end(input);
  return ended;
}

/** `caselle serve` in a process of its own. */
export async function serve(storage: Storage, args: string[] = [], node?: string[]) {
  const { child, output, ended, stop } = launch(storage, ["serve", "--port", "0", ...args], node);
  await Promise.race([once(child.stdout, "data"), ended]);
  const url = /http:\/\/\S+/.exec(output.stdout)?.[0];
  if (!url) throw new Error(`the server did not start: ${output.stderr}`);
  const stranger = new Client(url);
  const makeAdmin = async () => {
    const body = { token: /setup#(\S+)/.exec(output.stdout)?.[1], name: "Root", password: PASSWORD };
    return stranger.bearing((await stranger.ok("POST /setup", body)).token);
  };
  return { stranger, output, stop, makeAdmin, pid: child.pid };
}

/** `caselle worker` in a process of its own. */
export async function work(storage: Storage) {
  const { child, output, ended, stop } = launch(storage, ["worker", "--threads", "1"]);
  await Promise.race([once(child.stdout, "data"), ended]);
  if (!output.stdout) throw new Error(`the worker did not start: ${output.stderr}`);
  return { output, stop };
}
