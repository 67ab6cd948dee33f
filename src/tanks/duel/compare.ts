import { at } from "../../base/errors.ts";
import { refuseUnknownKeys } from "../../base/suggest.ts";
import { Program } from "../engine/program.ts";
import { asStrategy } from "../language/parse.ts";
import type { Strategy } from "../language/strategy.ts";
import { type DuelResult, playingAll, shareOf } from "./duel.ts";
import { finish, type Job } from "./jobs.ts";
import type { LeagueEntrant } from "./league.ts";
import { MATCHUP_KEYS, type Matchup, type MatchupOptions, matchupOf, mean, seriesOf } from "./matchup.ts";
import { type BattleStart, battleStart } from "./starts.ts";

export interface CompareOptions extends MatchupOptions {
  /** By default, the house tanks that matter on each field. */
  readonly opponents?: readonly LeagueEntrant[];
}

export interface OpponentChange {
  /** In a melee, the names of all its opponents. */
  readonly name: string;
  /** By its place among the fields. */
  readonly field: number;
  readonly old: DuelResult;
  readonly new: DuelResult;
  /** The change in points, as a share of all that could be had: from −1 to 1. */
  readonly gain: number;
  /** How many starts now end better, and how many worse. */
  readonly better: number;
  readonly worse: number;
  /** The starts that were won and are now lost. Give one to `playBattle`, with the version first. */
  readonly nowLost: readonly BattleStart[];
}

export interface VersionComparison {
  readonly exact: boolean;
  /** The mean gain over the opponents, and then over the fields. */
  readonly gain: number;
  /** The gain on each field. */
  readonly fields: readonly number[];
  /** Field by field. */
  readonly opponents: readonly OpponentChange[];
}

/** Plays two versions of a strategy from the same starts, against each opponent on each field. */
export function compare(
  old: Strategy | string,
  revised: Strategy | string,
  options: CompareOptions = {},
): VersionComparison {
  refuseUnknownKeys(options, [...MATCHUP_KEYS, "opponents"]);
  const opponents = options.opponents?.map(({ name, strategy }) => ({ name, strategy: asStrategy(strategy) }));
  let total = 0;
  const job = comparing(asStrategy(old), asStrategy(revised), matchupOf(options, opponents), (battles) => {
    total = battles;
  });
  return finish(job, (done) => options.onProgress?.(done, total));
}

export function* comparing(
  old: Strategy,
  revised: Strategy,
  matchup: Matchup,
  onPlanned?: (battles: number) => void,
): Job<VersionComparison> {
  const programs = [new Program(old), new Program(revised)];
  // If either version needs a sample, both play it: only the same starts can be compared one by one.
  const hasChance = programs.some(({ readsLuck }) => readsLuck);
  const [before = [], after = []] = programs.map((program) => seriesOf(matchup, program, hasChance));
  onPlanned?.(after.flat().reduce((sum, { starts }) => sum + 2 * starts.count, 0));
  const opponents: OpponentChange[] = [];
  for (const [index, { field, lineups }] of matchup.fields.entries()) {
    for (const [place, lineup] of lineups.entries()) {
      const series = at(at(after, index), place);
      const was = yield* playingAll(at(at(before, index), place));
      const is = yield* playingAll(series);
      const changes = Array.from(is.outcomes, (outcome, battle) => outcome - (was.outcomes[battle] ?? 0));
      opponents.push({
        name: lineup.map(({ name }) => name).join(", "),
        field: index,
        old: was.result,
        new: is.result,
        gain: shareOf(is.result) - shareOf(was.result),
        better: changes.filter((change) => change > 0).length,
        worse: changes.filter((change) => change < 0).length,
        nowLost: changes.flatMap((change, battle) =>
          change === -2 ? [battleStart(field, series.starts, battle)] : [],
        ),
      });
    }
  }
  const fields = after.map((_, index) =>
    mean(opponents.filter(({ field }) => field === index).map(({ gain }) => gain)),
  );
  return { exact: opponents.every((opponent) => opponent.new.exact), gain: mean(fields), fields, opponents };
}
