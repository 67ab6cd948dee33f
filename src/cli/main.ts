#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { addClassCommands } from "./classes/commands.ts";
import { describeFailure, EXIT, systemCode } from "./failures.ts";
import { addGooseCommands } from "./goose/commands.ts";
import { withExamples, withOutputOptions } from "./options.ts";
import { addServerCommands } from "./server/commands.ts";
import { addTankCommands } from "./tanks/commands.ts";
import { say, usageLanguage } from "./usage-language.ts";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

const program = new Command("caselle")
  .description(
    say({
      en: "TankWar and the Game of the Goose: in the browser, and here.",
      it: "TankWar e il Gioco dell'Oca: nel browser, e qui.",
    }),
  )
  .version(version, "-V, --version", say({ en: "output the version number", it: "mostra il numero di versione" }))
  .exitOverride();
if (usageLanguage === "it") (await import("./italian-usage.ts")).speakItalian(program);
withExamples(program, [
  "caselle serve",
  "caselle tanks battle hunter sapper",
  "caselle tanks duel mine.tank sentry",
  "caselle goose play --level gold --players Ada,Bo",
]);

addServerCommands(program);
addTankCommands(program);
addGooseCommands(program);
addClassCommands(program);
withOutputOptions(program.command("replay"), ["caselle replay final.json", "caselle replay final.json --json"])
  .description(
    say({ en: "play back a saved battle or goose game", it: "rivedi una battaglia o una partita dell'Oca salvata" }),
  )
  .argument("<file>", say({ en: "a replay, as written by --save", it: "un replay, come lo scrive --save" }))
  .option(
    "--all",
    say({
      en: "narrate every action of a battle, even once it repeats",
      it: "racconta ogni azione di una battaglia, anche quando si ripete",
    }),
  )
  .action(async (file, options) => (await import("./replay.ts")).replay(file, options));

// A reader such as `head` may leave early, which is no failure of ours.
process.stdout.on("error", (error) => process.exit(systemCode(error) === "EPIPE" ? 0 : EXIT.failure));
// A log on a full disk must not stop a server, and there is nowhere else to report it.
process.stderr.on("error", () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  } else {
    const { line, status } = describeFailure(error, usageLanguage);
    process.stderr.write(`${line}\n`);
    process.exitCode = status;
  }
}
