import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const CASELLE = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** What a process has used, with all its threads. */
export interface Usage {
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
}

// The process reports on itself as it ends. On Linux `maxRSS` starts at the parent's size, and `VmHWM` does not.
const REPORTER = `import { readFileSync, writeSync } from "node:fs"; import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => {
  const usage = process.resourceUsage();
  if (process.platform === "linux") usage.maxRSS = +/VmHWM:\\s*(\\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
  writeSync(3, JSON.stringify(usage));
});`;

interface Launched {
  readonly child: ChildProcess;
  /** Resolves when the process has ended. */
  usage(): Promise<Usage>;
}

function launch(args: readonly string[], env: NodeJS.ProcessEnv = {}): Launched {
  const child = spawn(process.execPath, ["--import", `data:text/javascript,${encodeURIComponent(REPORTER)}`, ...args], {
    stdio: ["ignore", "pipe", "inherit", "pipe"],
    env: { ...process.env, DATABASE_URL: "", NO_COLOR: "1", ...env },
  });
  const kill = (): void => void child.kill("SIGKILL");
  process.once("exit", kill);
  child.once("exit", () => process.off("exit", kill));
  const reported = text(child.stdio[3] as NodeJS.ReadableStream);
  return {
    child,
    async usage() {
      const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(await reported) as NodeJS.ResourceUsage;
      return { cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: (maxRSS * 1024) / 1e6 };
    },
  };
}

export interface Run extends Usage {
  readonly seconds: number;
  readonly output: string;
}

/** Runs Node to its end. */
export async function runNode(args: readonly string[]): Promise<Run> {
  const began = performance.now();
  const { child, usage } = launch(args);
  const [output, [status]] = await Promise.all([text(child.stdout as NodeJS.ReadableStream), once(child, "exit")]);
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0) throw new Error(`node ${args[0]} ended with status ${status}`);
  return { seconds, output, ...(await usage()) };
}

export interface ServerProcess {
  readonly url: string;
  /** All that it said as it started. */
  readonly greeting: string;
  stop(): Promise<Usage>;
}

/** Starts a server that prints its loopback address first of all. */
export async function startNodeServer(args: readonly string[], env?: NodeJS.ProcessEnv): Promise<ServerProcess> {
  const { child, usage } = launch(args, env);
  const [said] = await Promise.race([once(child.stdout as NodeJS.ReadableStream, "data"), once(child, "exit")]);
  const greeting = String(said);
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec(greeting)?.[0];
  if (!url) throw new Error(`node ${args.join(" ")} did not start`);
  return {
    url,
    greeting,
    stop() {
      child.kill("SIGTERM");
      return usage();
    },
  };
}

/** `caselle serve`, on SQLite. */
export function serveCaselle(folder: string, command: string = CASELLE): Promise<ServerProcess> {
  return startNodeServer([command, "serve", "--port", "0", "--data", folder, "--log-level", "warn"]);
}

const scratch = mkdtempSync(join(tmpdir(), "caselle-bench-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** It goes away when the benchmarks end. */
export const scratchFolder = (): string => mkdtempSync(join(scratch, "run-"));
