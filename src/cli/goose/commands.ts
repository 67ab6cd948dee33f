import { type Command, Option } from "commander";
import { commaList, languageOption, seedOption, whole, withExamples, withOutputOptions } from "../options.ts";

const KINDS = ["pickups", "classic"];

function withSetupOptions(command: Command): Command {
  return command
    .option("--level <level>", "base, strength, gold, strength-gold or classic (default: base)")
    .option("--board <board>", "a board file or a built-in board (default: meadow, or family for classic)");
}

const gamesOption = (): Option =>
  new Option("--games <n>", "size of a sample (default: 240100, a margin of 0.2%)").argParser(whole(1, 100_000_000));

const countOption = (): Option => new Option("--players <n>", "number of players, 1 to 8").argParser(whole(1, 8));

export function addGooseCommands(program: Command): void {
  const goose = withExamples(program.command("goose"), [
    "caselle goose play --level gold --players Ada,Bo",
    "caselle goose odds --level classic --board dutch --players 3",
    "caselle goose boards",
  ]).description("the Game of the Goose: play it, work out the odds, study boards");

  withOutputOptions(withSetupOptions(goose.command("play")), [
    "caselle goose play --players Ada,Bo",
    "caselle goose play --level strength-gold --players Ada,Bo,Cy --seed 7 --save game.json",
    "caselle goose play --level classic --board italian --players Ada,Bo --dice 3,6,4,5",
  ])
    .description("play a game, and tell it move by move")
    .requiredOption("--players <names>", "1 to 8 names in seat order, between commas", commaList(String))
    .addOption(seedOption("throw the dice from this seed (default: a random one)").conflicts("dice"))
    .option("--dice <list>", "single dice in the order thrown; the game stops if they run out", diceList)
    .option("--save <file>", "write a replay")
    .action(async (options) => (await import("./play.ts")).play(options));

  withOutputOptions(withSetupOptions(goose.command("odds")), [
    "caselle goose odds --players 4",
    "caselle goose odds --level classic --board dutch --players 3",
    "caselle goose odds --level gold --players 4 --games 1000000",
  ])
    .description("each seat's chance to win: exact where possible, otherwise sampled")
    .addOption(countOption().makeOptionMandatory())
    .addOption(gamesOption())
    .addOption(seedOption("seed of a sample (default: 1)"))
    .action(async (options) => (await import("./odds.ts")).odds(options));

  withOutputOptions(withSetupOptions(goose.command("survey")), [
    "caselle goose survey --level gold --players 4",
    "caselle goose survey --level classic --board mine.json --players 2",
  ])
    .description("sample how a board plays: lengths, overloads, the busiest squares")
    .addOption(countOption().makeOptionMandatory())
    .addOption(gamesOption())
    .addOption(seedOption("seed of the sample (default: 1)"))
    .action(async (options) => (await import("./survey.ts")).survey(options));

  withOutputOptions(goose.command("boards"), ["caselle goose boards", "caselle goose boards dutch > mine.json"])
    .description("list the built-in boards, or check one board and print it as a file")
    .argument("[board]", "a board file or a built-in board")
    .action(async (board, options) => (await import("./boards.ts")).boards(board, options));

  withExamples(goose.command("generate"), ["caselle goose generate --kind classic --squares 90 --seed 4 > mine.json"])
    .description("make up a board, and print it as a file")
    .addOption(new Option("--kind <kind>", "pickups is for the four levels").choices(KINDS).default("pickups"))
    .option("--squares <n>", "length of the track, 12 to 200", whole(12, 200), 63)
    .addOption(seedOption("the same seed gives the same board (default: a random one)"))
    .addOption(languageOption())
    .action(async (options) => (await import("./boards.ts")).generate(options));
}

function diceList(typed: string): number[] {
  return typed.trim() === "" ? [] : commaList(whole(1, 6))(typed);
}
