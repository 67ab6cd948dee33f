import ipaddr from "ipaddr.js";

/** What the limits count by: an IPv4 address, or an IPv6 network, since one machine may hold a whole /64. */
export function clientAddress(ip: string): string {
  if (!ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address.kind() === "ipv4" ? String(address) : `${ipaddr.IPv6.networkAddressFromCIDR(`${ip}/64`)}/64`;
}
