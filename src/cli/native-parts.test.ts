import { expect, it } from "vitest";
import { nativeCause } from "./native-parts.ts";

const unloadable = Object.assign(new Error("Impossibile trovare il modulo specificato."), {
  code: "ERR_DLOPEN_FAILED",
});
const missing = (target: string) => new Error(`Cannot find module '@libsql/${target}'`);

it.each([
  ["win32", "x64", unloadable, /Visual C\+\+.*vc_redist\.x64/],
  [
    "win32",
    "x64",
    new Error("Cannot find native binding.", { cause: new Error("Modulo non trovato.\r\n\\\\?\\C:\\a.node") }),
    /Visual C\+\+/,
  ],
  ["win32", "arm64", missing("win32-arm64-msvc"), /no build for Windows on ARM.*x64/],
  ["darwin", "arm64", missing("darwin-arm64"), /darwin on arm64.*another computer/],
] as const)("names the cause on %s %s", (platform, arch, error, cause) => {
  expect(nativeCause(error, { platform, arch })?.en).toMatch(cause);
});

it("leaves other failures as they are", () => {
  expect(nativeCause(new Error("Cannot find module 'pg'"), { platform: "win32", arch: "x64" })).toBeUndefined();
});
