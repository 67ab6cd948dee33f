import { type Command, InvalidArgumentError, Option } from "commander";
import { languageOption, MOST_THREADS, threadsOption, whole, withExamples, withOutputOptions } from "../options.ts";
import { HELP } from "./help.ts";

const DATA_FOLDER = "./caselle-data";

export function addServerCommands(program: Command): void {
  withExamples(program.command("serve"), [
    "caselle serve",
    "caselle serve --host 0.0.0.0 --port 8000",
    "caselle serve --trust-proxy --public-url https://games.example.org",
  ])
    .description(HELP.serve)
    .option("--port <n>", HELP.port, whole(0, 65535), 8080)
    .option("--host <address>", HELP.host, "127.0.0.1")
    .addOption(dataOption())
    .option("--public-url <url>", HELP.publicUrl, origin)
    .option("--trust-proxy", HELP.trustProxy)
    .option("--threads <n>", HELP.serveThreads, whole(0, MOST_THREADS))
    .addOption(
      new Option("--log-level <level>", HELP.logLevel)
        .choices(["debug", "info", "warn", "error", "silent"])
        .default("info"),
    )
    .addOption(languageOption())
    .action(async (options) => (await import("./serve.ts")).serve(options));

  withExamples(program.command("worker"), ["DATABASE_URL=postgres://caselle@db/caselle caselle worker"])
    .description(HELP.worker)
    .addOption(threadsOption())
    .addOption(languageOption())
    .action(async (options) => (await import("./worker.ts")).worker(options));

  const admin = program.command("admin").description(HELP.admin);
  withOutputOptions(admin.command("create"), ["caselle admin create Ada", "caselle admin create Ada < password.txt"])
    .description(HELP.create)
    .argument("<name>", HELP.newName)
    .addOption(dataOption())
    .action(async (name, options) => (await import("./admin.ts")).createAdmin(name, options));
  withOutputOptions(admin.command("password"), ["caselle admin password Ada"])
    .description(HELP.password)
    .argument("<name>", HELP.name)
    .addOption(dataOption())
    .action(async (name, options) => (await import("./admin.ts")).resetPassword(name, options));

  withOutputOptions(program.command("backup"), ["caselle backup monday.caselle"])
    .description(HELP.backup)
    .argument("<file>", HELP.backupFile)
    .addOption(dataOption())
    .action(async (file, options) => (await import("./backup.ts")).backup(file, options));
  withOutputOptions(program.command("restore"), ["caselle restore monday.caselle --data new-folder"])
    .description(HELP.restore)
    .argument("<file>", HELP.restoreFile)
    .addOption(dataOption())
    .action(async (file, options) => (await import("./restore.ts")).restore(file, options));
  withOutputOptions(program.command("move"), ["DATABASE_URL=postgres://caselle@db/caselle caselle move"])
    .description(HELP.move)
    .option("--data <folder>", HELP.moveData, DATA_FOLDER)
    .action(async (options) => (await import("./move.ts")).move(options));
}

function dataOption(): Option {
  return new Option("--data <folder>", HELP.data).default(DATA_FOLDER);
}

function origin(typed: string): string {
  const url = URL.parse(typed);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError(HELP.badUrl);
}
