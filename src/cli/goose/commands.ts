import { type Command, Option } from "commander";
import { commaList, languageOption, seedOption, whole, withExamples, withOutputOptions } from "../options.ts";
import { HELP } from "./help.ts";

const KINDS = ["pickups", "classic"];

function withSetupOptions(command: Command): Command {
  return command
    .option("--level <level>", HELP.level)
    .option("--board <board>", HELP.boardOrDefault)
    .option("--choice", HELP.choice)
    .option("--skill <list>", HELP.skill, commaList(String));
}

const gamesOption = (): Option => new Option("--games <n>", HELP.games).argParser(whole(1, 100_000_000));

const countOption = (): Option => new Option("--players <n>", HELP.count).argParser(whole(1, 8));

export function addGooseCommands(program: Command): void {
  const goose = withExamples(program.command("goose"), [
    "caselle goose play --level gold --players Ada,Bo",
    "caselle goose odds --level classic --board dutch --players 3",
    "caselle goose boards",
  ]).description(HELP.goose);

  withOutputOptions(withSetupOptions(goose.command("play")), [
    "caselle goose play --players Ada,Bo",
    "caselle goose play --level strength-gold --players Ada,Bo,Cy --seed 7 --save game.json",
    "caselle goose play --level classic --board italian --players Ada,Bo --dice 3,6,4,5",
    "caselle goose play --level gold --players Ada,Bo --choice --skill sharp,steady",
  ])
    .description(HELP.play)
    .requiredOption("--players <names>", HELP.players, commaList(String))
    .addOption(seedOption(HELP.playSeed).conflicts("dice"))
    .option("--dice <list>", HELP.dice, diceList)
    .addOption(new Option("--keep <list>", HELP.keep).argParser(diceList).conflicts("skill"))
    .option("--save <file>", HELP.save)
    .action(async (options) => (await import("./play.ts")).play(options));

  withOutputOptions(withSetupOptions(goose.command("odds")), [
    "caselle goose odds --players 4",
    "caselle goose odds --level classic --board dutch --players 3",
    "caselle goose odds --level gold --players 4 --games 1000000",
    "caselle goose odds --level gold --players 2 --choice --skill steady,careless",
  ])
    .description(HELP.odds)
    .addOption(countOption().makeOptionMandatory())
    .addOption(gamesOption())
    .addOption(seedOption(HELP.oddsSeed))
    .action(async (options) => (await import("./odds.ts")).odds(options));

  withOutputOptions(withSetupOptions(goose.command("survey")), [
    "caselle goose survey --level gold --players 4",
    "caselle goose survey --level classic --board mine.json --players 2",
  ])
    .description(HELP.survey)
    .addOption(countOption().makeOptionMandatory())
    .addOption(gamesOption())
    .addOption(seedOption(HELP.surveySeed))
    .action(async (options) => (await import("./odds.ts")).survey(options));

  withOutputOptions(goose.command("boards"), ["caselle goose boards", "caselle goose boards dutch > mine.json"])
    .description(HELP.boards)
    .argument("[board]", HELP.board)
    .action(async (board, options) => (await import("./boards.ts")).boards(board, options));

  withExamples(goose.command("generate"), ["caselle goose generate --kind classic --squares 90 --seed 4 > mine.json"])
    .description(HELP.generate)
    .addOption(new Option("--kind <kind>", HELP.kind).choices(KINDS).default("pickups"))
    .option("--squares <n>", HELP.squares, whole(12, 200), 63)
    .addOption(seedOption(HELP.generateSeed))
    .addOption(languageOption())
    .action(async (options) => (await import("./boards.ts")).generate(options));
}

function diceList(typed: string): number[] {
  return typed.trim() === "" ? [] : commaList(whole(1, 6))(typed);
}
