import { type Command, InvalidArgumentError, Option } from "commander";
import { HEADINGS } from "../../tanks/directions.ts";
import { MAX_LEVEL, MAX_SETTING } from "../../tanks/figures.ts";
import type { Pose } from "../../tanks/start.ts";
import { commaList, languageOption, repeated, seedOption, whole, withExamples, withOutputOptions } from "../options.ts";

const STRATEGY = "a .tank file, or a built-in strategy";
const FIELD = "a .field file, or a built-in field";
const SAMPLE_SEED = "seed, used only where a duel is a sample (default: 1)";

export function addTankCommands(program: Command): void {
  const tanks = program.command("tanks").description("TankWar: battles, exact duels, leagues and the checker");
  withExamples(tanks, [
    "caselle tanks list",
    "caselle tanks battle hunter sapper",
    "caselle tanks duel mine.tank sentry",
  ]);

  const battle = tanks
    .command("battle")
    .description("play one battle of 2 to 8 tanks")
    .argument("<strategies...>", `for each tank, ${STRATEGY}`)
    .option("--field <field>", `${FIELD} (default: the first with enough seats)`)
    .addOption(levelsOption("one level for each tank (default: all 1)"))
    .addOption(seedOption("seed for the start and for chance (default: a new one)"))
    .option(
      "--start <x,y,heading>",
      "once per tank, instead of a drawn start; seats follow this order",
      repeated(parsePose),
    )
    .option("--save <file>", "write a replay, with the strategies in it")
    .option("--all", "narrate every action, even once the battle repeats")
    .action(async (names, options) => (await import("./battle.ts")).battle(names, options));
  withOutputOptions(withSettings(battle), [
    "caselle tanks battle hunter sapper --seed 7",
    "caselle tanks battle mine.tank sentry --start 0,3,east --start 7,4,west --save lost.json",
    "caselle tanks battle hunter sapper dodger sentry --levels 5,5,6,5",
  ]);

  const duel = tanks
    .command("duel")
    .description("play two strategies against each other from every start")
    .argument("<a>", STRATEGY)
    .argument("<b>", STRATEGY)
    .option("--field <field>", `${FIELD} (default: open)`)
    .addOption(levelsOption("A's level and B's (default: 1,1)"))
    .addOption(seedOption(SAMPLE_SEED))
    .action(async (a, b, options) => (await import("./duel.ts")).duel(a, b, options));
  withOutputOptions(withSettings(duel), [
    "caselle tanks duel mine.tank hunter",
    "caselle tanks duel hunter sentry --field pillars --levels 2,1",
  ]);

  const league = tanks
    .command("league")
    .description("play a duel for every pair, on each field")
    .argument("<strategies...>", `two or more, each ${STRATEGY}`)
    .option("--field <field>", `${FIELD}; repeat the flag for more (default: open)`, repeated(String))
    .option("--level <n>", "everybody's level", whole(1, MAX_LEVEL), 1)
    .addOption(seedOption(SAMPLE_SEED))
    .addOption(new Option("--csv", "print the standings for a spreadsheet").conflicts("json"))
    .action(async (names, options) => (await import("./league.ts")).league(names, options));
  withOutputOptions(withSettings(league), [
    "caselle tanks league class/*.tank",
    "caselle tanks league class/*.tank --field open --field pillars --csv > standings.csv",
  ]);

  const compare = tanks
    .command("compare")
    .description("measure what a new version gains or loses against each house tank")
    .argument("<old>", STRATEGY)
    .argument("<new>", STRATEGY)
    .option("--field <field>", `${FIELD} (default: open)`)
    .option("--level <n>", "everybody's level", whole(1, MAX_LEVEL), 1)
    .option("--against <strategy>", "an opponent instead of the house tanks; repeat for more", repeated(String))
    .addOption(seedOption(SAMPLE_SEED))
    .action(async (old, revised, options) => (await import("./compare.ts")).compare(old, revised, options));
  withOutputOptions(withSettings(compare), ["caselle tanks compare monday.tank tuesday.tank --field pillars"]);

  const check = tanks
    .command("check")
    .description("find rules that can never fire, and other likely mistakes")
    .argument("<strategies...>", `each ${STRATEGY}`)
    .action(async (names, options) => (await import("./check.ts")).check(names, options));
  withOutputOptions(check, ["caselle tanks check mine.tank", "caselle tanks check class/*.tank --json"]);

  const format = tanks
    .command("format")
    .description("print a strategy tidily, in either language, with its comments")
    .argument("<strategy>", `${STRATEGY}; - reads standard input`)
    .addOption(languageOption("language to print it in (default: its own)"))
    .action(async (name, options) => (await import("./format.ts")).format(name, options));
  withExamples(format, ["caselle tanks format mine.tank --lang it", "caselle tanks format hunter > mine.tank"]);

  const list = tanks
    .command("list")
    .description("list the built-in strategies and fields, or print one field")
    .argument("[field]", FIELD)
    .action(async (field, options) => (await import("./list.ts")).list(field, options));
  withOutputOptions(list, ["caselle tanks list", "caselle tanks list pillars > mine.field"]);
}

function levelsOption(description: string): Option {
  return new Option("--levels <list>", description).argParser(commaList(whole(1, MAX_LEVEL)));
}

function withSettings(command: Command): Command {
  return command
    .option("--turns <n>", "turn limit (default: 500)", whole(1, MAX_SETTING))
    .option("--bombs <n>", "bombs per tank (default: 10)", whole(0, MAX_SETTING))
    .option("--shots <n>", "shots per tank (default: no limit)", whole(0, MAX_SETTING));
}

const ITALIAN_HEADINGS = ["nord", "est", "sud", "ovest"];

function parsePose(typed: string): Pose {
  const [, x, y, word = ""] = /^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\w+)\s*$/.exec(typed.toLowerCase()) ?? [];
  const heading = HEADINGS.find((name, index) => name === word || ITALIAN_HEADINGS[index] === word);
  if (heading) return { x: Number(x), y: Number(y), heading };
  throw new InvalidArgumentError("It must be X,Y,HEADING, such as 0,3,east; a heading is north, east, south or west.");
}
