import type { Localized } from "../base/language.ts";

type System = Pick<NodeJS.Process, "platform" | "arch">;

/** Why SQLite's or the password hash's compiled part did not load, if that is what `error` is about. */
export function nativeCause(error: unknown, { platform, arch }: System = process): Localized | undefined {
  const story = storyOf(error);
  // Windows's own words are in its user's language, but the file's path follows on a line of its own.
  const isUnloadable = /ERR_DLOPEN_FAILED|\n(\\\\|[A-Z]:).*\.node\b/.test(story);
  if (!isUnloadable && !/Cannot find (module '@libsql\/|native binding)/.test(story)) return undefined;
  if (platform === "win32" && arch !== "x64" && story.includes("libsql")) {
    const windows =
      arch === "arm64"
        ? { en: "Windows on ARM", it: "Windows su ARM" }
        : { en: "32-bit Windows", it: "Windows a 32 bit" };
    return {
      en: `the database library, libsql, has no build for ${windows.en}. Install the x64 version of Node and start again, or use PostgreSQL (DATABASE_URL)`,
      it: `la libreria del database, libsql, non esiste per ${windows.it}. Installa la versione x64 di Node e riprova, oppure usa PostgreSQL (DATABASE_URL)`,
    };
  }
  if (platform === "win32" && isUnloadable) {
    const installer = `https://aka.ms/vs/17/release/vc_redist.${arch === "ia32" ? "x86" : arch}.exe`;
    return {
      en: `the server needs Microsoft's Visual C++ runtime, which this Windows seems to lack. Install it from ${installer} and start again`,
      it: `al server serve il runtime Visual C++ di Microsoft, che in questo Windows sembra mancare. Installalo da ${installer} e riprova`,
    };
  }
  if (isUnloadable) return undefined;
  return {
    en: `the installed packages have no compiled parts for ${platform} on ${arch}. If they came from another computer, delete node_modules and install again`,
    it: `i pacchetti installati non hanno le parti compilate per ${platform} su ${arch}. Se vengono da un altro computer, cancella node_modules e installa di nuovo`,
  };
}

/** The real failure may be several causes down. */
function storyOf(error: unknown): string {
  return error instanceof Error ? `${"code" in error ? error.code : ""} ${error.message} ${storyOf(error.cause)}` : "";
}
