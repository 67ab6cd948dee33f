import { at } from "../../base/errors.ts";
import { playBattle } from "../../tanks/battle/battle.ts";
import type { Battle } from "../../tanks/battle/record.ts";
import { firstDifference } from "../../tanks/battle/timeline.ts";
import { compare as compareVersions, type OpponentChange } from "../../tanks/duel/compare.ts";
import { shareOf } from "../../tanks/duel/duel.ts";
import { matchupOf } from "../../tanks/duel/matchup.ts";
import type { BattleStart } from "../../tanks/duel/starts.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import { printAction } from "../../tanks/language/print.ts";
import type { Strategy } from "../../tanks/language/strategy.ts";
import { Output, printable } from "../output.ts";
import { withProgress } from "../progress.ts";
import { printTable } from "../table.ts";
import { loadStrategy, type MatchupFlags, matchupOptionsIn } from "./inputs.ts";
import { describeMethod, sampleKeys } from "./method.ts";

interface CompareFlags extends MatchupFlags {
  readonly against?: string[];
}

/** For each opponent, how many of the starts now lost are spelled out for a reader. */
const SHOWN = 3;

export function compare(oldName: string, newName: string, flags: CompareFlags): void {
  const output = new Output(flags);
  const [old, revised] = [loadStrategy(oldName), loadStrategy(newName)];
  const { level, seed } = flags;
  const opponents = flags.against?.map(loadStrategy);
  const options = matchupOptionsIn(flags);
  const { fields, settings } = matchupOf(options, opponents);
  const result = withProgress((onProgress) =>
    compareVersions(old.strategy, revised.strategy, { ...options, opponents, onProgress }),
  );

  const meetings = fields.flatMap(({ field, lineups }) => lineups.map((lineup) => ({ field, lineup })));
  const partingOf = (opponent: number, start: BattleStart): Parting => {
    const { field, lineup } = at(meetings, opponent);
    const play = (strategy: Strategy, turns: number): Battle =>
      playBattle(
        [{ strategy }, ...lineup].map((tank) => ({ strategy: tank.strategy, level })),
        { field, ...settings, ...start, turns },
      );
    // Versions mostly part early, and recording a whole battle for each start would be slow.
    const early = Math.min(EARLY_TURNS, settings.turns);
    const find = (turns: number): Parting | undefined =>
      parting(play(old.strategy, turns), play(revised.strategy, turns));
    return (find(early) ?? find(settings.turns)) as Parting;
  };

  if (output.wantsJson) {
    const detailed = result.opponents.map((change, index) => ({
      ...change,
      nowLost: change.nowLost.map((start) => ({ ...start, firstDifference: partingOf(index, start).summary })),
    }));
    output.json({ ...result, opponents: detailed, ...sampleKeys(result, seed) });
    return;
  }
  const titles = fields.map(({ field }) => printable(fieldTitle(field, output.language)));
  for (const [index, title] of titles.entries()) {
    const gain = titles.length > 1 ? `: ${signed(at(result.fields, index), output)}` : "";
    const versions = output.paint.bold(printable(`${old.name} → ${revised.name}`));
    output.line(`${index > 0 ? "\n" : ""}${versions}${output.pick({ en: ", on", it: ", su" })} ${title}${gain}\n`);
    showChanges(
      result.opponents.filter(({ field }) => field === index),
      output,
    );
  }
  output.line({
    en: `\nOverall: ${signed(result.gain, output)} points.`,
    it: `\nIn totale: ${signed(result.gain, output)} punti.`,
  });
  const battles = result.opponents.reduce((sum, change) => sum + 2 * change.new.battles, 0);
  output.line(describeMethod(result, battles, output, seed, flags.tanks));
  for (const [index, { name, field, nowLost }] of result.opponents.entries()) {
    if (nowLost.length === 0) continue;
    const count = `${Math.min(SHOWN, nowLost.length)}/${output.number(nowLost.length)}`;
    output.line({
      en: `\nWon before and lost now, against ${printable(name)}${titles.length > 1 ? ` on ${titles[field]}` : ""} (${count}):`,
      it: `\nVinte prima e perse ora, contro ${printable(name)}${titles.length > 1 ? ` su ${titles[field]}` : ""} (${count}):`,
    });
    for (const start of nowLost.slice(0, SHOWN)) showParting(start, partingOf(index, start), output);
  }
}

const EARLY_TURNS = 16;

interface Parting {
  readonly summary: { readonly turn: number; readonly old: object; readonly new: object };
  readonly describe: (output: Output) => string;
}

function parting(before: Battle, after: Battle): Parting | undefined {
  const index = firstDifference(before, after);
  if (index < 0) return undefined;
  const [was, is] = [at(before.steps, index), at(after.steps, index)];
  const choice = (step: typeof was): object => ({ rule: step.rule, action: printAction(step.action, "en") });
  return {
    summary: { turn: was.turn, old: choice(was), new: choice(is) },
    describe: (output) =>
      output.pick({
        en: `turn ${was.turn}: was "${printAction(was.action, "en")}" (rule ${was.rule}), now "${printAction(is.action, "en")}" (rule ${is.rule})`,
        it: `turno ${was.turn}: prima "${printAction(was.action, "it")}" (regola ${was.rule}), ora "${printAction(is.action, "it")}" (regola ${is.rule})`,
      }),
  };
}

function showParting({ starts, seed }: BattleStart, { describe }: Parting, output: Output): void {
  const seated = starts.toSorted((one, other) => one.seat - other.seat);
  const flags =
    seated.map(({ x, y, heading }) => `--start ${x},${y},${heading}`).join(" ") +
    (seed === undefined ? "" : ` --seed ${seed}`);
  const { seat } = at(starts, 0);
  const order =
    starts.length > 2
      ? {
          en: `seats ${starts.map((start) => start.seat)}, yours first`,
          it: `posti ${starts.map((start) => start.seat)}, prima il tuo`,
        }
      : seat === 1
        ? { en: "yours first", it: "prima il tuo" }
        : { en: "yours second", it: "il tuo per secondo" };
  output.line(`  ${describe(output)}\n    ${output.paint.dim(`${flags} (${output.pick(order)})`)}`);
}

function signed(gain: number, output: Output): string {
  const text = output.number(Math.abs(gain) * 100, 2);
  return gain > 0 ? output.paint.green(`+${text}`) : gain < 0 ? output.paint.red(`-${text}`) : text;
}

function showChanges(changes: readonly OpponentChange[], output: Output): void {
  printTable(
    output,
    [
      { title: { en: "Opponent", it: "Avversario" } },
      { title: { en: "Old", it: "Prima" }, align: "right" },
      { title: { en: "New", it: "Ora" }, align: "right" },
      { title: { en: "Points", it: "Punti" }, align: "right" },
      { title: { en: "Better", it: "Meglio" }, align: "right" },
      { title: { en: "Worse", it: "Peggio" }, align: "right" },
      { title: { en: "Won → lost", it: "Vinte → perse" }, align: "right" },
    ],
    changes.map((change) => [
      printable(change.name),
      output.percent(shareOf(change.old)),
      output.percent(shareOf(change.new)),
      signed(change.gain, output),
      ...[change.better, change.worse, change.nowLost.length].map((count) => output.number(count)),
    ]),
  );
}
