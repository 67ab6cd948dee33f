import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";

/** The row of a default route on Linux, Windows and macOS. Unlike the headings, these are the same in any language. */
const DEFAULT_ROUTES = [
  /^(?<adapter>\S+)\s+0{8}\s+\w{8}(?:\s+\w+){3}\s+(?<cost>\d+)\s+0{8}\s/gm,
  /^\s*0\.0\.0\.0\s+0\.0\.0\.0\s+[\d.]+\s+(?<adapter>[\d.]+)\s+(?<cost>\d+)/gm,
  /^default\s+[\d.]+\s+\w+\s+(?<adapter>[a-z]\w+)/gm,
];

/** The adapters that lead to a router, each by its name or its address, the system's favourite first. */
export function routedAdaptersIn(table: string): string[] {
  return DEFAULT_ROUTES.flatMap((pattern) => [...table.matchAll(pattern)])
    .sort((one, other) => Number(one.groups?.cost ?? 0) - Number(other.groups?.cost ?? 0))
    .flatMap(({ groups }) => groups?.adapter ?? []);
}

const KEPT_MS = 10_000;
let last: { readonly at: number; readonly adapters: Promise<string[]> } | undefined;

/** None if the system will not say. The answer is kept for a while, since asking may start a program. */
export function routedAdapters(): Promise<string[]> {
  if (!last || performance.now() - last.at > KEPT_MS) {
    last = { at: performance.now(), adapters: routingTable().then(routedAdaptersIn, () => []) };
  }
  return last.adapters;
}

async function routingTable(): Promise<string> {
  if (process.platform === "linux") return readFile("/proc/net/route", "utf8");
  return (await promisify(execFile)("netstat", ["-rn"], { timeout: 3000, windowsHide: true })).stdout;
}
