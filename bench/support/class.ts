import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const folder = new URL("../../test/cases/class/", import.meta.url);

/** The speed workload: 30 generated strategies. */
export const CLASS = readdirSync(folder).map((file) => ({
  name: file.replace(".tank", ""),
  path: fileURLToPath(new URL(file, folder)),
  strategy: readFileSync(new URL(file, folder), "utf8"),
}));
