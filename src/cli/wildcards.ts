import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";

/** Expands `*` and `?` in a file's name, which Windows's shells leave to the program. What matches nothing stays. */
export function expandWildcards(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const found = /[*?]/.test(basename(path)) && !existsSync(path) ? filesLike(path) : [];
    return found.length > 0 ? found : path;
  });
}

function filesLike(path: string): string[] {
  const name = basename(path);
  const folder = path.slice(0, path.lastIndexOf(name));
  const source = name.replace(/\*+|[^\p{L}\d]/gu, (sign) =>
    sign.startsWith("*") ? ".*" : sign === "?" ? "." : `\\u{${sign.codePointAt(0)?.toString(16)}}`,
  );
  // As in a shell, hidden files are left out: a Mac puts one beside every file on a USB stick.
  const pattern = new RegExp(`^(?!\\.)${source}$`, "iu");
  try {
    const names = readdirSync(folder || ".").filter((each) => pattern.test(each));
    return names.sort().map((each) => folder + each);
  } catch {
    // Opening the path will say what is wrong with its folder.
    return [];
  }
}
