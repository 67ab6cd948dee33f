import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

const EVERY_ADDRESS = ["0.0.0.0", "::"];
/** Adapters of containers, virtual machines and VPNs, which a phone is unlikely to share. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale|zt)|virtual|vmware|wsl/i;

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
export function lanUrls({ address, port }: AddressInfo, adapters = networkInterfaces()): string[] {
  if (!EVERY_ADDRESS.includes(address)) return isThisComputer(address) ? [] : [originOf(address, port)];
  return Object.entries(adapters)
    .sort(([one], [other]) => Number(VIRTUAL.test(one)) - Number(VIRTUAL.test(other)))
    .flatMap(([, addresses = []]) => addresses)
    .filter((each) => each.family === "IPv4" && !each.internal && !each.address.startsWith("169.254."))
    .map((each) => originOf(each.address, port));
}
