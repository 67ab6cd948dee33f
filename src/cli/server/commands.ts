import { type Command, InvalidArgumentError, Option } from "commander";
import { languageOption, MOST_THREADS, threadsOption, whole, withExamples, withOutputOptions } from "../options.ts";
import { HELP } from "./help.ts";

const DATA_FOLDER = "./caselle-data";

export function addServerCommands(program: Command): void {
  // A compose file or a service often passes on a variable with nothing in it.
  for (const [name, value] of Object.entries(process.env))
    if (name.startsWith("CASELLE_") && value === "") delete process.env[name];

  const serve = withExamples(program.command("serve"), [
    "caselle serve",
    "caselle serve --host 0.0.0.0 --port 8000",
    "caselle serve --trust-proxy --public-url https://games.example.org",
  ]);
  withEnvironment(serve.description(HELP.serve), [
    new Option("--port <n>", HELP.port).argParser(whole(0, 65535)).default(8080),
    new Option("--host <address>", HELP.host).default("127.0.0.1"),
    dataOption(),
    backupsOption(),
    new Option("--backup-days <n>", HELP.backupDays).argParser(whole(1, 3650)).default(14),
    new Option("--public-url <url>", HELP.publicUrl).argParser(origin),
    new Option("--trust-proxy", HELP.trustProxy),
    new Option("--metrics", HELP.metrics),
    new Option("--threads <n>", HELP.serveThreads).argParser(whole(0, MOST_THREADS)),
    new Option("--log-level <level>", HELP.logLevel)
      .choices(["debug", "info", "warn", "error", "silent"])
      .default("info"),
    languageOption(),
  ]).action(async (options) => (await import("./serve.ts")).serve(options));

  const worker = withExamples(program.command("worker"), ["DATABASE_URL=postgres://caselle@db/caselle caselle worker"]);
  withEnvironment(worker.description(HELP.worker), [
    threadsOption(),
    dataOption(),
    backupsOption(),
    languageOption(),
  ]).action(async (options) => (await import("./worker.ts")).worker(options));

  const admin = program.command("admin").description(HELP.admin);
  withOutputOptions(admin.command("create"), ["caselle admin create Ada", "caselle admin create Ada < password.txt"])
    .description(HELP.create)
    .argument("<name>", HELP.newName)
    .addOption(dataOption())
    .addOption(backupsOption())
    .action(async (name, options) => (await import("./admin.ts")).createAdmin(name, options));
  withOutputOptions(admin.command("password"), ["caselle admin password Ada"])
    .description(HELP.password)
    .argument("<name>", HELP.name)
    .addOption(dataOption())
    .addOption(backupsOption())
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
    .addOption(dataOption(HELP.moveData))
    .action(async (options) => (await import("./move.ts")).move(options));
}

function dataOption(description: string = HELP.data): Option {
  return new Option("--data <folder>", description).default(DATA_FOLDER).env("CASELLE_DATA");
}

function backupsOption(): Option {
  return new Option("--backups <folder>", HELP.backups).env("CASELLE_BACKUPS");
}

/** Adds options for which `CASELLE_PUBLIC_URL` stands for `--public-url`, and so on. */
function withEnvironment(command: Command, options: readonly Option[]): Command {
  for (const option of options)
    command.addOption(option.env(`CASELLE_${option.name().replaceAll("-", "_").toUpperCase()}`));
  // Commander takes any value of a switch for yes, so CASELLE_TRUST_PROXY=false would trust the proxy.
  return command.hook("preAction", () => {
    for (const option of options) {
      if (!option.isBoolean() || command.getOptionValueSource(option.attributeName()) !== "env") continue;
      const value = process.env[option.envVar ?? ""]?.trim() ?? "";
      if (/^(0|false|no|off)$/i.test(value)) command.setOptionValue(option.attributeName(), false);
      else if (!/^(1|true|yes|on)$/i.test(value)) command.error(`${option.envVar}: ${HELP.badSwitch}`);
    }
  });
}

function origin(typed: string): string {
  const url = URL.parse(typed);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError(HELP.badUrl);
}
