// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
// It runs before any package is installed, which is why it is JavaScript and needs only Node.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cp, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const INSTALL_STAMP = "node_modules/.caselle-installed";
const BUILD_STAMP = "dist/.built";
const TSC = "node_modules/typescript/bin/tsc";
const VITE = "node_modules/vite/bin/vite.js";
const SOURCES = ["src", "config", "vite.config.ts", "scripts/one-file.ts", "package.json", "package-lock.json"];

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

/** @param {string} task @param {string} program @param {string[]} args @param {string} [cwd] @returns {void} */
function run(task, program, args, cwd) {
  console.error(`Caselle: ${task}…`);
  // Standard output stays clean for `npm pack --json`.
  /** @type {import("node:child_process").SpawnSyncOptions} */
  const options = { stdio: ["ignore", 2, 2], cwd };
  // On Windows npm is a batch file, which needs a shell. So none of its arguments may be a path.
  const { status, error } =
    program === "npm" && process.platform === "win32"
      ? spawnSync([program, ...args].join(" "), { ...options, shell: true })
      : spawnSync(program, args, options);
  if (status === 0) return;
  console.error(`Caselle: ${task} failed${error ? `: ${error.message}` : "; the cause is above"}.`);
  process.exit(1);
}

/** @returns {void} */
function install() {
  // npm installs compiled parts for one system only, and the folder may have been copied from another.
  const stamp = `${fingerprint(["package-lock.json"])} ${process.platform} ${process.arch} node ${major}`;
  // When npm calls `prepare` it has just installed the tools, except for a global or production install.
  const justInstalled = process.argv.includes("--prepare") && existsSync(TSC) && existsSync(VITE);
  if (!justInstalled && !isFresh(INSTALL_STAMP, stamp)) {
    const local = ["--global=false", "--location=project", "--prefix=.", "--dry-run=false"];
    const quiet = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"];
    run("installing packages (this needs the network, once)", "npm", ["ci", "--include=dev", ...local, ...quiet]);
  }
  writeFileSync(INSTALL_STAMP, stamp);
}

/** @param {string} folder @returns {void} */
function compile(folder) {
  /** @param {string} config @returns {string[]} */
  const vite = (config) => [VITE, "build", "-c", config, "--logLevel", "warn"];
  const steps = {
    "the library": [TSC, "-p", "config/tsconfig.games.json", "--noEmit", "false"],
    "the command": vite("config/vite.cli.config.ts"),
    "the pages": vite("vite.config.ts"),
    "the take-home copy": vite("config/vite.take-home.config.ts"),
  };
  for (const [part, args] of Object.entries(steps)) run(`building ${part}`, process.execPath, args, folder);
}

/** Vite reads a path as a URL, and cuts it at a `#` or a `?`. @returns {Promise<void>} */
async function compileElsewhere() {
  console.error("Caselle: this folder's path has a # or a ?, so the build takes place in a copy…");
  const folder = await mkdtemp(join(tmpdir(), "caselle-build-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const path of [...SOURCES, "tsconfig.json", "node_modules"])
    await cp(path, join(folder, path), { recursive: true });
  compile(folder);
  await cp(join(folder, "dist"), "dist", { recursive: true });
}

/** @returns {Promise<void>} */
async function build() {
  const sources = fingerprint(SOURCES);
  if (!process.argv.includes("--rebuild") && isFresh(BUILD_STAMP, sources)) return;
  // Any other value, left over from other work, would put React's slow development build in the pages.
  process.env.NODE_ENV = "production";
  rmSync("dist", { recursive: true, force: true });
  if (/[#?]/.test(process.cwd())) await compileElsewhere();
  else compile(".");
  chmodSync("dist/cli/main.js", 0o755);
  writeFileSync(BUILD_STAMP, sources);
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
// The same as `engines` in package.json: dependencies refuse Node 21, 23, and 22 before 22.12.
if (!(major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Caselle needs Node 24 or later, 22 from 22.12 on, or 20 from 20.19 on; this is ${process.versions.node}.`,
  );
  process.exit(1);
}
process.chdir(fileURLToPath(new URL("..", import.meta.url)));
install();
await build();
