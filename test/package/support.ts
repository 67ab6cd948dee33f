import { execFile, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { delimiter } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { PLAIN_ENV } from "../cli/run.ts";

// npm passes its own settings down to scripts; the installs here must start from a user's.
export const USER_ENV = Object.fromEntries(
  Object.entries(PLAIN_ENV).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_(local_)?prefix)|^DATABASE_URL/.test(name),
  ),
);

/** A folder with the `node` and `npm` of Node 24 and npm 12, which `.ci/run` provides where it can. */
export const NEWEST = process.env.CASELLE_NEWEST_NODE;
export const NEWEST_ENV = NEWEST ? { ...USER_ENV, PATH: NEWEST + delimiter + USER_ENV.PATH } : USER_ENV;

export async function run(options: SpawnOptions, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { ...options, encoding: "utf8" })).stdout;
}

/** A program that is stopped when the test ends. */
export function start(options: SpawnOptions, program: string, ...args: string[]) {
  const child = spawn(program, args, options);
  const ended = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (data) => {
      output += data;
    });
  }
  const stop = async () => {
    child.kill();
    return (await ended)[0];
  };
  onTestFinished(stop);
  return { stop, output: () => output };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
