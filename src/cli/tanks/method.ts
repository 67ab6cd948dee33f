import type { Localized } from "../../base/language.ts";
import { marginOfSample } from "../../base/random.ts";
import { DEFAULT_SEED } from "../../tanks/battle/battle.ts";
import { MOST_EXACT_STARTS, SAMPLE_SIZE } from "../../tanks/duel/starts.ts";
import type { Output } from "../output.ts";

interface Result {
  readonly exact: boolean;
  readonly margin?: number | undefined;
}

const marginOf = ({ margin }: Result): number => margin ?? marginOfSample(SAMPLE_SIZE);

/** Says how far a result can be trusted. */
export function describeMethod(
  result: Result,
  battles: number,
  output: Output,
  seed = DEFAULT_SEED,
  tanks = 2,
): Localized {
  const count = output.number(battles);
  if (result.exact) {
    return {
      en: `Exact: ${count} battles, from every start. No seed is involved.`,
      it: `Esatto: ${count} battaglie, da ogni partenza. Il seme non conta.`,
    };
  }
  const [most, margin] = [output.number(MOST_EXACT_STARTS), output.percent(marginOf(result))];
  if (tanks > 2) {
    return {
      en: `Not exact: a sample of ${count} melees of ${tanks} tanks, seed ${seed}, with a 95% margin of ±${margin}.`,
      it: `Non esatto: un campione di ${count} mischie a ${tanks} carri, seme ${seed}, con un margine di ±${margin} al 95%.`,
    };
  }
  return {
    en: `Not exact: ${count} battles, seed ${seed}. A duel with chance, or with over ${most} starts,\nis a sample, with a 95% margin of ±${margin}.`,
    it: `Non esatto: ${count} battaglie, seme ${seed}. Un duello con probabilità, o con più di ${most} partenze,\nè un campione, con un margine di ±${margin} al 95%.`,
  };
}

/** The keys that a sampled result adds to its JSON. */
export function sampleKeys(result: Result, seed = DEFAULT_SEED): object {
  return result.exact ? {} : { margin: marginOf(result), seed };
}
