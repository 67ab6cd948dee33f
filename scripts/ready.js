// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
// It runs before any package is installed, which is why it is JavaScript and needs only Node.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const INSTALL_STAMP = "node_modules/.caselle-installed";
const BUILD_STAMP = "dist/.built";
const TSC = "node_modules/typescript/bin/tsc";
const VITE = "node_modules/vite/bin/vite.js";

/** @param {string[]} paths @returns {string} */
function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!existsSync(path) || path.endsWith(".test.ts")) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** @param {string} stamp @param {string} expected @returns {boolean} */
function isFresh(stamp, expected) {
  return existsSync(stamp) && readFileSync(stamp, "utf8") === expected;
}

/** @param {string} task @param {string} program @param {string[]} args @returns {void} */
function run(task, program, args) {
  console.error(`Caselle: ${task}…`);
  // Standard output stays clean for `npm pack --json`. On Windows npm is a batch file, which needs a shell.
  const shell = program === "npm" && process.platform === "win32";
  const { status, error } = spawnSync(program, args, { stdio: ["ignore", 2, 2], shell });
  if (status === 0) return;
  console.error(`Caselle: ${task} failed${error ? `: ${error.message}` : "; the cause is above"}.`);
  process.exit(1);
}

/** @returns {void} */
function install() {
  const lock = fingerprint(["package-lock.json"]);
  // When npm calls `prepare` it has just installed the tools, except for a global or production install.
  const justInstalled = process.argv.includes("--prepare") && existsSync(TSC) && existsSync(VITE);
  if (!justInstalled && !isFresh(INSTALL_STAMP, lock)) {
    const local = ["--global=false", "--location=project", `--prefix=${process.cwd()}`, "--dry-run=false"];
    const quiet = ["--ignore-scripts", "--no-audit", "--no-fund"];
    run("installing packages (this needs the network, once)", "npm", ["ci", "--include=dev", ...local, ...quiet]);
  }
  writeFileSync(INSTALL_STAMP, lock);
}

/** @returns {void} */
function build() {
  const sources = fingerprint([
    "src",
    "config",
    "vite.config.ts",
    "scripts/one-file.ts",
    "package.json",
    "package-lock.json",
  ]);
  if (!process.argv.includes("--rebuild") && isFresh(BUILD_STAMP, sources)) return;
  rmSync("dist", { recursive: true, force: true });
  run("building the library", process.execPath, [TSC, "-p", "config/tsconfig.games.json", "--noEmit", "false"]);
  run("building the command", process.execPath, [
    VITE,
    "build",
    "-c",
    "config/vite.cli.config.ts",
    "--logLevel",
    "warn",
  ]);
  run("building the pages", process.execPath, [VITE, "build", "--logLevel", "warn"]);
  const takeHome = ["-c", "config/vite.take-home.config.ts"];
  run("building the take-home copy", process.execPath, [VITE, "build", ...takeHome, "--logLevel", "warn"]);
  chmodSync("dist/cli/main.js", 0o755);
  writeFileSync(BUILD_STAMP, sources);
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Caselle needs Node 20.19 or later; this is ${process.versions.node}.`);
  process.exit(1);
}
process.chdir(fileURLToPath(new URL("..", import.meta.url)));
install();
build();
