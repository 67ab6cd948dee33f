import { type Command, InvalidArgumentError, Option } from "commander";
import { languageOption, whole, withExamples, withOutputOptions } from "../options.ts";

const DATA_FOLDER = "./caselle-data";
const MOST_THREADS = 256;

export function addServerCommands(program: Command): void {
  withExamples(program.command("serve"), [
    "caselle serve",
    "caselle serve --host 0.0.0.0 --port 8000",
    "caselle serve --trust-proxy --public-url https://games.example.org",
  ])
    .description("run the server: on SQLite in the data folder, or on PostgreSQL when DATABASE_URL is set")
    .option("--port <n>", "port to listen on; 0 picks a free one", whole(0, 65535), 8080)
    .option("--host <address>", "address to listen on; 0.0.0.0 lets in the local network", "127.0.0.1")
    .addOption(dataOption())
    .option("--public-url <url>", "the address that users type, when a proxy is in front", origin)
    .option("--trust-proxy", "believe the X-Forwarded headers of the proxy in front")
    .option(
      "--threads <n>",
      "threads for tournaments; 0 leaves them to workers (default: cores - 1, up to 8)",
      whole(0, MOST_THREADS),
    )
    .addOption(
      new Option("--log-level <level>", "what to log on standard error; debug adds every request")
        .choices(["debug", "info", "warn", "error", "silent"])
        .default("info"),
    )
    .addOption(languageOption())
    .action(async (options) => (await import("./serve.ts")).serve(options));

  withExamples(program.command("worker"), ["DATABASE_URL=postgres://caselle@db/caselle caselle worker"])
    .description("play tournaments for the servers on the PostgreSQL in DATABASE_URL")
    .option("--threads <n>", "threads to play in (default: one for each core)", whole(1, MOST_THREADS))
    .addOption(languageOption())
    .action(async (options) => (await import("./worker.ts")).worker(options));

  const admin = program.command("admin").description("manage accounts from the server's own computer");
  withOutputOptions(admin.command("create"), ["caselle admin create Ada", "caselle admin create Ada < password.txt"])
    .description("make an administrator, with a password from a prompt or standard input")
    .argument("<name>", "the new account's name")
    .addOption(dataOption())
    .action(async (name, options) => (await import("./admin.ts")).createAdmin(name, options));
  withOutputOptions(admin.command("password"), ["caselle admin password Ada"])
    .description("set an account's password, from a prompt or standard input")
    .argument("<name>", "the account's name")
    .addOption(dataOption())
    .action(async (name, options) => (await import("./admin.ts")).resetPassword(name, options));

  withOutputOptions(program.command("backup"), ["caselle backup monday.caselle"])
    .description("save all the server's data in one file, even while it runs")
    .argument("<file>", "the file to write")
    .addOption(dataOption())
    .action(async (file, options) => (await import("./backup.ts")).backup(file, options));
  withOutputOptions(program.command("restore"), ["caselle restore monday.caselle --data new-folder"])
    .description("fill an empty data folder or database from a backup")
    .argument("<file>", "a file that `caselle backup` wrote")
    .addOption(dataOption())
    .action(async (file, options) => (await import("./restore.ts")).restore(file, options));
  withOutputOptions(program.command("move"), ["DATABASE_URL=postgres://caselle@db/caselle caselle move"])
    .description("copy a data folder into the empty PostgreSQL database in DATABASE_URL; stop the server first")
    .option("--data <folder>", "the data folder, which is left as it is", DATA_FOLDER)
    .action(async (options) => (await import("./move.ts")).move(options));
}

function dataOption(): Option {
  return new Option("--data <folder>", "the data folder; not used when DATABASE_URL is set").default(DATA_FOLDER);
}

function origin(typed: string): string {
  const url = URL.parse(typed);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError("It must be like https://games.example.org, with no path.");
}
