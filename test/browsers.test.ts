import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { parse } from "acorn";
import ts from "typescript";
import { expect, it } from "vitest";
import { tooOldScript } from "../config/browsers.ts";
import { usesInScripts } from "../scripts/compatibility/scripts.ts";
import { usesInStyles } from "../scripts/compatibility/styles.ts";
import { browsersWithout, type Use } from "../scripts/compatibility/support.ts";
import { tempFile } from "./cli/run.ts";

const faultsIn = (uses: Use[]) =>
  uses.filter(({ feature }) => browsersWithout(feature).length > 0).map(({ feature }) => feature.split(".").at(-1));

it("finds what an old browser lacks by its type, and not by its name", () => {
  const source = `
    const own = { toSorted: () => 1, timeout: 1 };
    own.toSorted(); own.timeout; [1].at(-1); new Response().json(); /(?<year>a)/;
    ([1] as readonly number[]).toSorted(); new Uint8Array().toReversed(); AbortSignal.timeout(1);
    document.createElement("div").checkVisibility(); requestIdleCallback(() => 1); /(?<!a)b/;`;
  const program = ts.createProgram([tempFile("page.ts", source)], {
    lib: ["lib.es2023.d.ts", "lib.dom.d.ts"],
    types: [],
  });
  expect(faultsIn(usesInScripts(program)).join(" ")).toBe(
    "toSorted toReversed timeout_static checkVisibility requestIdleCallback lookbehind_assertion",
  );
});

it.each([
  ["a { &:has(b) { height: 1lh } }", ["has", "lh"]],
  ["a { color: color-mix(in srgb, red, blue); overflow: clip }", ["color-mix", "clip"]],
  ["a { width: calc(var(--n) * 1cqw) }", ["container_query_length_units"]],
  ["a { height: 1dvh } @supports selector(:has(*)) { a:has(b) { top: 0 } }", []],
])("finds what an old browser cannot pass over in %s", (sheet, faults) => {
  expect(faultsIn(usesInStyles("page.css", sheet))).toEqual(faults);
});

it.each([
  ["(Windows NT 6.1) Chrome/109.0.0.0 Safari/537.36", true, false],
  ["(Windows NT 6.1) Chrome/108.0.0.0 Safari/537.36", true, true],
  ["(Linux; Android 9; wv) Version/4.0 Chrome/120.0.0.0 Mobile Safari/537.36", true, false],
  ["(Windows NT 6.1; rv:109.0) Gecko/20100101 Firefox/115.0", true, false],
  ["(X11; rv:102.0) Gecko/20100101 Firefox/102.0", true, true],
  ["(iPad; CPU OS 15_8 like Mac OS X) Version/15.6.1 Mobile/15E148 Safari/604.1", true, false],
  ["(Macintosh) Version/15.3 Safari/605.1.15", true, true],
  ["(iPad; CPU OS 12_5 like Mac OS X) CriOS/92.0 Mobile/15E148 Safari/604.1", false, true],
  ["(Windows NT 6.1; Trident/7.0; rv:11.0) like Gecko", false, true],
])("tells whether %s is too old", (userAgent, HTMLDialogElement, isTooOld) => {
  const body = { innerHTML: "" };
  runInNewContext(tooOldScript(), { navigator: { userAgent }, window: { HTMLDialogElement }, document: { body } });
  expect(/too old.*Firefox<\/b> 115.*troppo vecchio/.test(body.innerHTML)).toBe(isTooOld);
});

it("says so in a script that the oldest can read", () => {
  expect(() => parse(tooOldScript(), { ecmaVersion: 5 })).not.toThrow();
});

// For Safari 15, the pages' build turns each #member into a WeakMap, which takes sampled odds four times as long.
it("keeps #members out of the games' engines", () => {
  const files = ["src/goose", "src/tanks"].flatMap((game) =>
    readdirSync(game, { recursive: true }).flatMap((file) => (file.endsWith(".ts") ? join(game, file) : [])),
  );
  // A Game is handed to other programs, and only passes each throw on to its engine.
  const publicClass = join("src/goose", "game.ts");
  expect(files.filter((file) => readFileSync(file, "utf8").includes("this.#"))).toEqual([publicClass]);
});
