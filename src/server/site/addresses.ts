import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { promisify } from "node:util";

const EVERY_ADDRESS = ["0.0.0.0", "::"];
/** Adapters of containers, virtual machines and VPNs, which a phone is unlikely to share. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale|zt)|virtual|vmware|wsl/i;
/** Windows calls VirtualBox's and VMware's adapters "Ethernet 2". */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/i;

const originOf = (host: string, port: number): string => `http://${host.includes(":") ? `[${host}]` : host}:${port}`;

/** Whether a host name or address means "this computer" to whoever uses it. */
export function isThisComputer(host: string): boolean {
  return /^(127\.[\d.]+|0\.0\.0\.0|\[?::1?\]?|(.*\.)?localhost\.?)$/i.test(host);
}

/** Where a browser on this computer finds the server. */
export function localUrl({ address, port }: AddressInfo): string {
  return originOf(EVERY_ADDRESS.includes(address) ? "127.0.0.1" : address, port);
}

/** Where other devices may find it, likeliest first. Read anew each time, since a laptop changes networks. */
export async function lanUrls({ address, port }: AddressInfo): Promise<string[]> {
  if (!EVERY_ADDRESS.includes(address)) return isThisComputer(address) ? [] : [originOf(address, port)];
  return rankedAddresses(networkInterfaces(), await routedAdapters()).map((each) => originOf(each, port));
}

/** Real adapters before virtual ones, even if a VPN has taken the default route; then those that lead to a router. */
export function rankedAddresses(adapters: ReturnType<typeof networkInterfaces>, routed: readonly string[]): string[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ name, ...each })))
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .map(({ name, address, mac }) => {
      const route = routed.findIndex((adapter) => adapter === name || adapter === address);
      const isVirtual = VIRTUAL.test(name) || VIRTUAL_MAC.test(mac);
      return { address, virtual: Number(isVirtual), route: route < 0 ? routed.length : route };
    })
    .sort((one, other) => one.virtual - other.virtual || one.route - other.route)
    .map(({ address }) => address);
}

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
function routedAdapters(): Promise<string[]> {
  if (!last || performance.now() - last.at > KEPT_MS) {
    last = { at: performance.now(), adapters: routingTable().then(routedAdaptersIn, () => []) };
  }
  return last.adapters;
}

async function routingTable(): Promise<string> {
  if (process.platform === "linux") return readFile("/proc/net/route", "utf8");
  return (await promisify(execFile)("netstat", ["-rn"], { timeout: 3000, windowsHide: true })).stdout;
}
