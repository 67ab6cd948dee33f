import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, it } from "vitest";
import { parseLink, printLink } from "./share-link.ts";

const GOLDEN = readFileSync("test/golden/link-v1.txt", "utf8").trim();
const linkOf = (json: string) => `#${deflateSync(json).toString("base64url")}`;

it("opens the first version's sample, from any address and however a mail wraps it", () => {
  const shared = parseLink(GOLDEN);
  expect(shared).toMatchObject({
    name: "Città",
    source: "# Perché sì\nif enemy in line of fire then shoot\notherwise turn right\n",
    field: { name: "Crossing", width: 8 },
    opponent: "sentry",
    level: 2,
  });
  const fromDisk = printLink("file:///E:/caselle.html#/tanks/shared", shared);
  for (const link of [fromDisk, `<${GOLDEN.replace(/.{72}/g, "$&\r\n> ")}>.`, fromDisk.replace("d#", "d%23")]) {
    expect(parseLink(link)).toEqual(shared);
  }
});

it("never opens another strategy than the one that was shared, wherever the link is cut or mistyped", () => {
  const shared = parseLink(GOLDEN);
  for (let place = GOLDEN.indexOf("#") + 1; place < GOLDEN.length; place++) {
    for (const link of [GOLDEN.slice(0, place), `${GOLDEN.slice(0, place)}A${GOLDEN.slice(place + 1)}`]) {
      let opened: unknown;
      try {
        opened = parseLink(link);
      } catch (error) {
        expect(error.code, link).toBe("damaged-link");
        continue;
      }
      expect(opened, link).toEqual(shared);
    }
  }
});

it("refuses a newer link, one that unpacks beyond the limit, and a strategy that no link can hold", () => {
  expect(() => parseLink(linkOf('{ "version": 2 }'))).toThrow("a newer Caselle");
  expect(() => parseLink(linkOf(" ".repeat(20_000_000)))).toThrow("larger than the limit of 512 KiB");
  const source = Array.from({ length: 40_000 }, (_, index) => Math.imul(index, 0x9e3779b1).toString(36)).join("");
  expect(() => printLink("", { ...parseLink(GOLDEN), source })).toThrow("export it as a file");
});
