import { refuseUnknownKeys } from "../../base/suggest.ts";
import { builtInStrategy, rivalsOn } from "../house/strategies.ts";
import { asStrategy } from "../language/parse.ts";
import type { Strategy } from "../language/strategy.ts";
import { DUEL_KEYS, type DuelOptions, type DuelResult, duelling, groundFor, shareOf } from "./duel.ts";
import { finish, type Job } from "./jobs.ts";
import type { LeagueEntrant } from "./league.ts";
import { type DuelBattle, duelBattle } from "./starts.ts";

export interface CompareOptions extends DuelOptions {
  /** By default, the house tanks that matter on the field. */
  readonly opponents?: readonly LeagueEntrant[];
}

export interface OpponentChange {
  readonly name: string;
  readonly old: DuelResult;
  readonly new: DuelResult;
  /** The change in points, as a share of all that could be had: from −1 to 1. */
  readonly gain: number;
  /** How many starts now end better, and how many worse. */
  readonly better: number;
  readonly worse: number;
  /** The starts that were won and are now lost. Give one to `playBattle`, with the version first. */
  readonly nowLost: readonly DuelBattle[];
}

export interface VersionComparison {
  readonly exact: boolean;
  /** The mean gain over the opponents. */
  readonly gain: number;
  readonly opponents: readonly OpponentChange[];
}

/** Plays two versions of a strategy from the same starts, against each opponent. */
export function compare(
  old: Strategy | string,
  revised: Strategy | string,
  options: CompareOptions = {},
): VersionComparison {
  refuseUnknownKeys(options, [...DUEL_KEYS, "opponents"]);
  let total = 0;
  const job = comparing(asStrategy(old), asStrategy(revised), options, (battles) => {
    total = battles;
  });
  return finish(job, (done) => options.onProgress?.(done, total));
}

export function* comparing(
  old: Strategy,
  revised: Strategy,
  options: CompareOptions,
  onPlanned?: (battles: number) => void,
): Job<VersionComparison> {
  const { ground, levels } = groundFor(options);
  const [before, after] = [ground.enlist(old, levels[0]), ground.enlist(revised, levels[0])];
  const opponents: OpponentChange[] = [];
  const entrants =
    options.opponents ?? rivalsOn(ground.field).map((name) => ({ name, strategy: builtInStrategy(name) }));
  const meetings = entrants.map(({ name, strategy }) => {
    const rival = ground.enlist(asStrategy(strategy), levels[1]);
    // If either version needs a sample, both play it: only the same starts can be compared one by one.
    return { name, rival, starts: ground.startsFor(before, after, rival) };
  });
  onPlanned?.(meetings.reduce((sum, { starts }) => sum + 2 * starts.count, 0));
  for (const { name, rival, starts } of meetings) {
    const was = yield* duelling(ground, [before, rival], starts);
    const is = yield* duelling(ground, [after, rival], starts);
    const changes = Array.from(is.outcomes, (outcome, battle) => outcome - (was.outcomes[battle] ?? 0));
    const results = { old: was.result, new: is.result };
    opponents.push({
      name,
      ...results,
      gain: shareOf(results.new) - shareOf(results.old),
      better: changes.filter((change) => change > 0).length,
      worse: changes.filter((change) => change < 0).length,
      nowLost: changes.flatMap((change, battle) => (change === -2 ? [duelBattle(ground.field, starts, battle)] : [])),
    });
  }
  return {
    exact: opponents.every((opponent) => opponent.new.exact),
    gain: opponents.reduce((sum, { gain }) => sum + gain, 0) / (opponents.length || 1),
    opponents,
  };
}
