import { existsSync } from "node:fs";
import { basename } from "node:path";

/** Expands `*` and `?` in a file's name, which Windows's shells leave to the program. What matches nothing stays. */
export async function expandWildcards(paths: readonly string[]): Promise<string[]> {
  return (await Promise.all(paths.map(expand))).flat();
}

async function expand(path: string): Promise<string[]> {
  const name = basename(path);
  if (!/[*?]/.test(name) || existsSync(path)) return [path];
  const { escapePath, glob } = await import("tinyglobby");
  const folder = path.slice(0, path.lastIndexOf(name));
  // Brackets and the like are common in pupils' file names, so they stand for themselves.
  const pattern = name.replace(/\*+/g, "*").replace(/[^*?]+/g, escapePath);
  const found = await glob(pattern, { cwd: folder || ".", caseSensitiveMatch: false, expandDirectories: false });
  return found.length > 0 ? found.sort().map((each) => folder + each) : [path];
}
