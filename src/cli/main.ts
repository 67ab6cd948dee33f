#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import type { Language } from "../base/language.ts";
import { describeFailure, EXIT, systemCode } from "./failures.ts";
import { addGooseCommands } from "./goose/commands.ts";
import { withExamples, withOutputOptions } from "./options.ts";
import { systemLanguage } from "./output.ts";
import { addServerCommands } from "./server/commands.ts";
import { addTankCommands } from "./tanks/commands.ts";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
let language: Language = systemLanguage();

const program = new Command("caselle")
  .description("TankWar and the Game of the Goose: in the browser, and here.")
  .version(version)
  .exitOverride()
  .hook("preAction", (_, command) => {
    language = command.opts().lang ?? language;
  });
withExamples(program, [
  "caselle serve",
  "caselle tanks battle hunter sapper",
  "caselle tanks duel mine.tank sentry",
  "caselle goose play --level gold --players Ada,Bo",
]);

addServerCommands(program);
addTankCommands(program);
addGooseCommands(program);
withOutputOptions(program.command("replay"), ["caselle replay final.json", "caselle replay final.json --json"])
  .description("play back a saved battle or goose game")
  .argument("<file>", "a replay, as written by --save")
  .option("--all", "narrate every action of a battle, even once it repeats")
  .action(async (file, options) => (await import("./replay.ts")).replay(file, options));

// A reader such as `head` may leave early, which is no failure of ours.
process.stdout.on("error", (error) => process.exit(systemCode(error) === "EPIPE" ? 0 : EXIT.failure));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  } else {
    const { line, status } = describeFailure(error, language);
    process.stderr.write(`${line}\n`);
    process.exitCode = status;
  }
}
