import { expect, it } from "vitest";
import { lanUrls, rankedAddresses, routedAdaptersIn } from "./addresses.ts";

const adapter = (address: string, mac = "3c:22:fb:00:00:01") => [
  { address, mac, internal: address === "127.0.0.1", family: "IPv4" as const, netmask: "", cidr: null },
];
const ADAPTERS = {
  lo: adapter("127.0.0.1"),
  docker0: adapter("172.17.0.1"),
  "Ethernet 2": adapter("192.168.56.1", "0a:00:27:00:00:0b"),
  tun0: adapter("10.8.0.2"),
  eth1: adapter("169.254.3.4"),
  eth0: adapter("10.0.0.5"),
  en0: adapter("192.168.1.7"),
};

it.each([
  `Iface\tDestination\tGateway\tFlags\tRefCnt\tUse\tMetric\tMask\tMTU
eth0\t00000000\t0100000A\t0003\t0\t0\t700\t00000000\t0
docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0
tun0\t00000000\t0100080A\t0003\t0\t0\t50\t00000000\t0
en0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0`,
  `Route attive:\r
     Indirizzo rete             Mask          Gateway     Interfaccia Metrica\r
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.5    281\r
          0.0.0.0          0.0.0.0      192.168.1.1      192.168.1.7     35\r
     192.168.56.0    255.255.255.0         On-link      192.168.56.1    281\r`,
  `Destination        Gateway            Flags               Netif Expire
default            192.168.1.1        UGScg                 en0
default            fe80::%utun0       UGcIg               utun0`,
])("puts the default route's address first, and those of virtual adapters last: %#", (table) => {
  expect(rankedAddresses(ADAPTERS, routedAdaptersIn(table)).slice(0, 2)).toEqual(["192.168.1.7", "10.0.0.5"]);
});

it("still prefers a real adapter on a network with no router", () => {
  expect(rankedAddresses(ADAPTERS, [])).toEqual(["10.0.0.5", "192.168.1.7", "172.17.0.1", "192.168.56.1", "10.8.0.2"]);
});

it("gives the one address that the server listens on, unless only this computer has it", async () => {
  const urls = (address: string) => lanUrls({ address, port: 80, family: "IPv4" });
  expect([await urls("10.0.0.2"), await urls("::1")]).toEqual([["http://10.0.0.2:80"], []]);
});
