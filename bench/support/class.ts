import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { at } from "../../src/base/errors.ts";

const folder = new URL("../../test/cases/class/", import.meta.url);

/** The speed workload: 30 generated strategies. */
export const CLASS = readdirSync(folder).map((file) => ({
  name: file.replace(".tank", ""),
  path: fileURLToPath(new URL(file, folder)),
  strategy: readFileSync(new URL(file, folder), "utf8"),
}));

/** Writes a larger class, and returns its files. Each joins the first rules of one strategy to another's. */
export function writeLargerClass(size: number, target: string): string[] {
  return Array.from({ length: size }, (_, index) => {
    const [first, second] = [index, index + Math.floor(index / CLASS.length)];
    const opening = at(CLASS, first % CLASS.length).strategy.match(/^if .*\n/gm) ?? [];
    const path = join(target, `s${index}.tank`);
    writeFileSync(path, opening.slice(0, 3).join("") + at(CLASS, second % CLASS.length).strategy);
    return path;
  });
}
