import { type Command, InvalidArgumentError, Option } from "commander";
import { HEADINGS } from "../../tanks/field/directions.ts";
import { MAX_LEVEL } from "../../tanks/field/figures.ts";
import { MAX_SETTING, MAX_TANKS, MIN_TANKS } from "../../tanks/field/settings.ts";
import type { Pose } from "../../tanks/field/start.ts";
import {
  commaList,
  languageOption,
  repeated,
  seedOption,
  threadsOption,
  whole,
  withExamples,
  withOutputOptions,
} from "../options.ts";
import { expandWildcards } from "../wildcards.ts";
import { HELP } from "./help.ts";

export function addTankCommands(program: Command): void {
  const tanks = program.command("tanks").description(HELP.tanks);
  withExamples(tanks, [
    "caselle tanks list",
    "caselle tanks battle hunter sapper",
    "caselle tanks duel mine.tank sentry",
  ]);

  const battle = tanks
    .command("battle")
    .description(HELP.battle)
    .argument("<strategies...>", HELP.battleStrategies)
    .option("--field <field>", HELP.battleField)
    .addOption(levelsOption(HELP.battleLevels))
    .addOption(seedOption(HELP.battleSeed))
    .option("--start <x,y,heading>", HELP.start, repeated(parsePose))
    .option("--save <file>", HELP.save)
    .option("--all", HELP.all)
    .action(async (names, options) => (await import("./battle.ts")).battle(await expandWildcards(names), options));
  withOutputOptions(withSettings(battle), [
    "caselle tanks battle hunter sapper --seed 7",
    "caselle tanks battle mine.tank sentry --start 0,3,east --start 7,4,west --save lost.json",
    "caselle tanks battle hunter sapper dodger sentry --levels 5,5,6,5",
  ]);

  const duel = tanks
    .command("duel")
    .description(HELP.duel)
    .argument("<a>", HELP.strategy)
    .argument("<b>", HELP.strategy)
    .option("--field <field>", HELP.fieldOrOpen)
    .addOption(levelsOption(HELP.duelLevels))
    .addOption(seedOption(HELP.sampleSeed))
    .action(async (a, b, options) => (await import("./duel.ts")).duel(a, b, options));
  withOutputOptions(withSettings(duel), [
    "caselle tanks duel mine.tank hunter",
    "caselle tanks duel hunter sentry --field pillars --levels 2,1",
  ]);

  const league = tanks
    .command("league")
    .description(HELP.league)
    .argument("<strategies...>", HELP.leagueStrategies)
    .option("--field <field>", HELP.fields, repeated(String))
    .option("--level <n>", HELP.level, whole(1, MAX_LEVEL), 1)
    .addOption(seedOption(HELP.sampleSeed))
    .addOption(threadsOption())
    .addOption(new Option("--csv", HELP.csv).conflicts("json"))
    .action(async (names, options) => (await import("./league.ts")).league(await expandWildcards(names), options));
  withOutputOptions(withSettings(league), [
    "caselle tanks league class/*.tank",
    "caselle tanks league class/*.tank --field open --field pillars --csv > standings.csv",
  ]);

  const compare = tanks
    .command("compare")
    .description(HELP.compare)
    .argument("<old>", HELP.strategy)
    .argument("<new>", HELP.strategy)
    .option("--against <strategy>", HELP.against, repeated(String))
    .addOption(seedOption(HELP.sampleSeed))
    .action(async (old, revised, options) => (await import("./compare.ts")).compare(old, revised, options));
  withOutputOptions(withMatchup(compare), ["caselle tanks compare monday.tank tuesday.tank --field pillars"]);

  const coach = tanks
    .command("coach")
    .description(HELP.coach)
    .argument("<strategy>", HELP.strategy)
    .option("--against <strategies...>", HELP.coachAgainst)
    .addOption(threadsOption())
    .addOption(seedOption(HELP.sampleSeed))
    .action(async (name, options) => (await import("./coach.ts")).coach(name, options));
  withOutputOptions(withMatchup(coach), [
    "caselle tanks coach mine.tank --level 3 --field island --field lagoon --field sandbar",
    "caselle tanks coach mine.tank --level 5 --field atoll --tanks 4",
    "caselle tanks coach hunter --field pillars --against sentry sapper",
  ]);

  const nemesis = tanks
    .command("nemesis")
    .description(HELP.nemesis)
    .argument("<strategy>", HELP.strategy)
    .addOption(seedOption(HELP.nemesisSeed))
    .action(async (name, options) => (await import("./nemesis.ts")).nemesis(name, options));
  withOutputOptions(withMatchup(nemesis), ["caselle tanks nemesis mine.tank --field lagoon > nemesis.tank"]);

  const turningPoint = tanks
    .command("turning-point")
    .description(HELP.turningPoint)
    .argument("<a>", HELP.strategy)
    .argument("<b>", HELP.strategy)
    .requiredOption("--start <x,y,heading>", HELP.turningStart, repeated(parsePose))
    .option("--field <field>", HELP.fieldOrOpen)
    .addOption(levelsOption(HELP.duelLevels))
    .addOption(seedOption(HELP.turningSeed))
    .action(async (a, b, options) => (await import("./turning-point.ts")).turningPoint([a, b], options));
  withOutputOptions(withSettings(turningPoint), [
    "caselle tanks turning-point mine.tank sentry --start 0,3,east --start 7,4,west",
  ]);

  const check = tanks
    .command("check")
    .description(HELP.check)
    .argument("<strategies...>", HELP.checkStrategies)
    .option("--field <field>", HELP.checkField)
    .option("--level <n>", HELP.level, whole(1, MAX_LEVEL), 1)
    .action(async (names, options) => (await import("./check.ts")).check(await expandWildcards(names), options));
  withOutputOptions(check, ["caselle tanks check mine.tank", "caselle tanks check class/*.tank --json"]);

  const format = tanks
    .command("format")
    .description(HELP.format)
    .argument("<strategy>", HELP.formatStrategy)
    .addOption(languageOption(HELP.formatLanguage))
    .action(async (name, options) => (await import("./format.ts")).format(name, options));
  withExamples(format, ["caselle tanks format mine.tank --lang it", "caselle tanks format hunter > mine.tank"]);

  const list = tanks
    .command("list")
    .description(HELP.list)
    .argument("[field]", HELP.field)
    .action(async (field, options) => (await import("./list.ts")).list(field, options));
  withOutputOptions(list, ["caselle tanks list", "caselle tanks list pillars > mine.field"]);
}

function levelsOption(description: string): Option {
  return new Option("--levels <list>", description).argParser(commaList(whole(1, MAX_LEVEL)));
}

function withMatchup(command: Command): Command {
  return withSettings(
    command
      .option("--field <field>", HELP.fields, repeated(String))
      .option("--level <n>", HELP.level, whole(1, MAX_LEVEL), 1)
      .option("--tanks <n>", HELP.tankCount, whole(MIN_TANKS, MAX_TANKS), MIN_TANKS),
  );
}

function withSettings(command: Command): Command {
  return command
    .option("--turns <n>", HELP.turns, whole(1, MAX_SETTING))
    .option("--bombs <n>", HELP.bombs, whole(0, MAX_SETTING))
    .option("--shots <n>", HELP.shots, whole(0, MAX_SETTING));
}

const ITALIAN_HEADINGS = ["nord", "est", "sud", "ovest"];

function parsePose(typed: string): Pose {
  const [, x, y, word = ""] = /^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\w+)\s*$/.exec(typed.toLowerCase()) ?? [];
  const heading = HEADINGS.find((name, index) => name === word || ITALIAN_HEADINGS[index] === word);
  if (heading) return { x: Number(x), y: Number(y), heading };
  throw new InvalidArgumentError(HELP.badStart);
}
