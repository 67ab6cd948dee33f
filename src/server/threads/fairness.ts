import type { Fairness } from "../../api/fields.ts";
import { at } from "../../base/errors.ts";
import { marginOfSample, type Random, seededRandom } from "../../base/random.ts";
import { DEFAULT_SEED } from "../../tanks/battle/battle.ts";
import { resultOf, type Score, shareOf, sumScores } from "../../tanks/duel/duel.ts";
import { Duels, fighterOf } from "../../tanks/duel/duels.ts";
import { finish } from "../../tanks/duel/jobs.ts";
import { mean } from "../../tanks/duel/matchup.ts";
import { type Endings, noEndings } from "../../tanks/duel/series.ts";
import type { Starts } from "../../tanks/duel/starts.ts";
import { type Field, parseField } from "../../tanks/field/field.ts";
import { DEFAULT_SETTINGS } from "../../tanks/field/settings.ts";
import { builtInStrategy, rivalsOn } from "../../tanks/house/strategies.ts";

export interface FairnessTask {
  readonly source: string;
  readonly level: number;
}

/** Acting first is worth a little on any field; more than this share of the points is the field's doing. */
const FAIR_SHARE = 0.6;
const isFair = (share: number): boolean => Math.max(share, 1 - share) <= FAIR_SHARE;

/** The most battles for one report, which is a few seconds' work. */
const BUDGET = 400_000;

/** Plays the house tanks against each other from every pair of start zones, and counts the results by seat. */
export function measureFairness({ source, level }: FairnessTask): Fairness {
  const field = parseField(source);
  const seats = field.zones.map((_, index) => index + 1);
  const meetings = seats.flatMap((seat) => seats.slice(seat).map((against) => ({ seat, against })));
  const endings = noEndings();
  const results = meetings.map(({ seat, against }) => {
    const zones = [at(field.zones, seat - 1), at(field.zones, against - 1)];
    return { seat, against, ...playSeats({ ...field, zones }, level, BUDGET / meetings.length, endings) };
  });

  const pairs = results.map(({ seat, against, score }) => {
    const share = shareOf(score);
    return { seat, against, ...score, share, fair: isFair(share) };
  });
  const meanShare = (seat: number): number =>
    mean(pairs.flatMap((pair) => (pair.seat === seat ? pair.share : pair.against === seat ? 1 - pair.share : [])));
  const samples = results.filter(({ exact }) => !exact).map(({ independent }) => independent);
  return {
    // Only seats 1 and 2 ever meet alone. Any other plays in a crowd, where its advantages may cancel out.
    fair: at(pairs, 0).fair && seats.map(meanShare).every(isFair),
    limit: FAIR_SHARE,
    exact: samples.length === 0,
    ...(samples.length > 0 && { margin: marginOfSample(Math.min(...samples)) }),
    level,
    battles: pairs.reduce((sum, { wins, draws, losses }) => sum + wins + draws + losses, 0),
    endings,
    seats: seats.map((seat) => ({ seat, share: meanShare(seat) })),
    pairs,
  };
}

/** The first seat's score on a field of two zones. `independent` is the size of the sample, if it is one. */
function playSeats(
  field: Field,
  level: number,
  budget: number,
  endings: Endings,
): { score: Score; exact: boolean; independent: number } {
  const onField = new Duels(field, DEFAULT_SETTINGS, DEFAULT_SEED);
  const house = rivalsOn(field).map((name) => fighterOf(builtInStrategy(name), level));
  const duels = house.flatMap((one, index) => house.slice(index).map((other) => [one, other] as const));
  const perSeating = Math.floor(budget / duels.length / 2);
  const all = onField.startsFor(...house);
  const exact = all.exact && all.count <= 2 * perSeating;
  const random = seededRandom(DEFAULT_SEED);

  const scores = duels.map(([one, other]) => {
    const outcomes = finish(
      onField.series([one, other], exact ? all : sampleOf(all, 2 * perSeating, random)).playing({ endings }),
    );
    // Outcomes are from one tank's side, and in the second half that tank has the second seat.
    const bySeat = outcomes.map((outcome, battle) => (battle < outcomes.length / 2 ? outcome : -outcome));
    return resultOf(bySeat, exact);
  });
  // A very large field's starts are themselves a sample, which no number of battles can improve on.
  const independent = Math.min(duels.length * 2 * perSeating, all.exact ? Number.POSITIVE_INFINITY : all.count);
  return { score: sumScores(scores), exact, independent };
}

function sampleOf(all: Starts, count: number, random: Random): Starts {
  const poses = new Int16Array(2 * count);
  for (let battle = 0; battle < count; battle++) {
    const chosen = 2 * random.below(all.count);
    poses.set(all.poses.subarray(chosen, chosen + 2), 2 * battle);
  }
  return {
    exact: false,
    count,
    poses,
    seeds: all.seeds && Uint32Array.from({ length: count }, () => random.below(2 ** 32)),
  };
}
