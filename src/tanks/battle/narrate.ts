import { at } from "../../base/errors.ts";
import { type Language, type Localized, listOf } from "../../base/language.ts";
import { figuresAt } from "../field/figures.ts";
import { DIRECTION_WORDS } from "../language/word.ts";
import type { Battle, Step } from "./record.ts";
import { lifeAfterAction, statesAfter } from "./record.ts";
import type { Repetition, Rise } from "./timeline.ts";

/** How a tank is named in a sentence; the command line colours it, and a page may translate it. */
export type NameOf = (tank: number) => string;

/** One sentence for an action and what came of it, and one for each tank that the water then hurt. */
export function narrateStep(step: Step, nameOf: NameOf, language: Language): string {
  const soakings = (step.soaked ?? []).map(({ tank }) => {
    const { life } = at(step.tanks, tank);
    const fate =
      life === 0
        ? { en: "sinks", it: "affonda" }
        : { en: `takes in water: life ${life}`, it: `imbarca acqua: vita ${life}` };
    return ` ${nameOf(tank)} ${fate[language]}.`;
  });
  return `${nameOf(step.tank)} ${deed(step, nameOf)[language]}.${soakings.join("")}`;
}

export function narrateRise({ depth }: Pick<Rise, "depth">): Localized {
  if (depth === 0) return { en: "The water covers the high ground.", it: "L'acqua sommerge l'altura." };
  if (depth === 1)
    return { en: "The water rises: only the high ground is dry.", it: "L'acqua sale: resta asciutta solo l'altura." };
  return {
    en: `The water rises to ${depth} steps from the high ground.`,
    it: `L'acqua sale fino a ${depth} passi dall'altura.`,
  };
}

function deed(step: Step, nameOf: NameOf): Localized {
  const { tank, action, effect, tanks } = step;
  const { x, y, heading, bombs } = at(tanks, tank);
  const way = DIRECTION_WORDS[heading].whither;
  const left = (victim: number): Localized => {
    const life = lifeAfterAction(step, victim);
    return life === 0 ? { en: "destroyed", it: "distrutto" } : { en: `life ${life}`, it: `vita ${life}` };
  };
  switch (effect.kind) {
    case "drove":
      if (action.verb === "climb")
        return { en: `climbs ${way.en} to ${x},${y}`, it: `sale ${way.it} fino a ${x},${y}` };
      return action.verb === "reverse"
        ? { en: `backs up to ${x},${y}`, it: `arretra fino a ${x},${y}` }
        : { en: `drives ${way.en} to ${x},${y}`, it: `va ${way.it} fino a ${x},${y}` };
    case "blocked":
      return action.verb === "reverse"
        ? { en: "cannot back up", it: "non riesce ad arretrare" }
        : { en: `faces ${way.en}, but is blocked`, it: `punta ${way.it}, ma è bloccato` };
    case "turned":
      return { en: `turns ${way.en}`, it: `si gira ${way.it}` };
    case "waited":
      if (action.verb === "climb") return { en: "can climb no higher", it: "non può salire più in alto" };
      return { en: "waits", it: "aspetta" };
    case "dropped":
      return { en: `drops a bomb (${bombs} left)`, it: `lascia una bomba (scorta: ${bombs})` };
    case "wasted":
      if (action.verb === "shoot") return { en: "is out of shots", it: "ha finito i colpi" };
      return bombs === 0
        ? { en: "is out of bombs", it: "ha finito le bombe" }
        : { en: "already has a bomb here", it: "ha già una bomba qui" };
    case "missed":
      return { en: "shoots and misses", it: "spara a vuoto" };
    case "hit": {
      const [name, state] = [nameOf(effect.target), left(effect.target)];
      return { en: `shoots and hits ${name}: ${state.en}`, it: `spara e colpisce ${name}: ${state.it}` };
    }
    case "blast": {
      const [name, state] = [nameOf(effect.owner), left(tank)];
      return {
        en: `drives onto ${name}'s bomb at ${x},${y}: ${state.en}`,
        it: `finisce su una bomba di ${name} in ${x},${y}: ${state.it}`,
      };
    }
  }
}

export interface Verdict {
  readonly headline: string;
  readonly reason: string;
}

export function narrateVerdict(battle: Battle, nameOf: NameOf, language: Language): Verdict {
  const { winner } = battle;
  const headline =
    winner === null
      ? { en: "A draw", it: "Pareggio" }
      : { en: `${nameOf(winner)} wins`, it: `Vince ${nameOf(winner)}` };
  return { headline: headline[language], reason: reasonFor(battle, nameOf)[language] };
}

function reasonFor(battle: Battle, nameOf: NameOf): Localized {
  const { places, turns, ground, steps, tanks } = battle;
  const ranked = [...places.keys()].sort((one, other) => at(places, one) - at(places, other));
  const [first, second] = [at(ranked, 0), at(ranked, 1)];
  const [leader, runnerUp] = [nameOf(first), nameOf(second)];
  const life = (tank: number): string =>
    `${at(statesAfter(battle, steps.length), tank).life}/${figuresAt(at(tanks, tank).level).life}`;
  const limit = { en: `Time ran out at turn ${turns}`, it: `Il tempo è scaduto al turno ${turns}` };
  switch (battle.ending) {
    case "destroyed":
      return steps.at(-1)?.effect.kind === "blast"
        ? {
            en: `A bomb destroyed ${runnerUp} in turn ${turns}.`,
            it: `Una bomba ha distrutto ${runnerUp} al turno ${turns}.`,
          }
        : {
            en: `A shot destroyed ${runnerUp} in turn ${turns}.`,
            it: `Un colpo ha distrutto ${runnerUp} al turno ${turns}.`,
          };
    case "sunk":
      return sinking(battle, [first, second], nameOf);
    case "life":
      return {
        en: `${limit.en}. ${leader} kept more of its life: ${life(first)} against ${life(second)}.`,
        it: `${limit.it}. ${leader} ha conservato più vita: ${life(first)} contro ${life(second)}.`,
      };
    case "ground":
      return {
        en: `${limit.en} with equal life. ${leader} covered more ground: ${ground[first]} squares against ${ground[second]}.`,
        it: `${limit.it} a parità di vita. ${leader} ha coperto più terreno: ${ground[first]} caselle contro ${ground[second]}.`,
      };
    case "tie": {
      const names = ranked.filter((tank) => places[tank] === 1).map((tank) => nameOf(tank));
      return {
        en: `${limit.en}. ${listOf(names, "and", "en")} kept the same share of life and covered the same ground (${ground[first]}).`,
        it: `${limit.it}. ${listOf(names, "and", "it")} hanno la stessa quota di vita e lo stesso terreno coperto (${ground[first]}).`,
      };
    }
  }
}

/** If the best two sank together, what they had just before decides. */
function sinking(battle: Battle, [first, second]: readonly [number, number], nameOf: NameOf): Localized {
  const { turns, steps, tanks, ground, winner } = battle;
  const last = at(steps, steps.length - 1);
  const [leader, runnerUp] = [nameOf(first), nameOf(second)];
  if (at(last.tanks, first).life > 0) {
    return {
      en: `The water sank ${runnerUp} in turn ${turns}.`,
      it: `L'acqua ha affondato ${runnerUp} al turno ${turns}.`,
    };
  }
  const both = {
    en: `${leader} and ${runnerUp} sank together in turn ${turns}`,
    it: `${leader} e ${runnerUp} sono affondati insieme al turno ${turns}`,
  };
  if (winner === null) {
    return { en: `${both.en}, level on life and on ground.`, it: `${both.it}, pari per vita e per terreno.` };
  }
  const lifeTimes = (tank: number, other: number): number => lifeAfterAction(last, tank) * at(tanks, other).level;
  if (lifeTimes(first, second) > lifeTimes(second, first)) {
    return { en: `${both.en}. ${leader} had more of its life left.`, it: `${both.it}. A ${leader} restava più vita.` };
  }
  return {
    en: `${both.en}. ${leader} had covered more ground: ${ground[first]} squares against ${ground[second]}.`,
    it: `${both.it}. ${leader} aveva coperto più terreno: ${ground[first]} caselle contro ${ground[second]}.`,
  };
}

export function narrateRepetition({ turn, period }: Repetition): Localized {
  return period === 1
    ? { en: `From turn ${turn} on, nothing changes.`, it: `Dal turno ${turn} non cambia più nulla.` }
    : {
        en: `From turn ${turn} on, the same ${period} turns repeat to the end.`,
        it: `Dal turno ${turn} gli stessi ${period} turni si ripetono fino alla fine.`,
      };
}

/** Tells apart tanks that share a name: "hunter", "hunter 2". */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let distinct = name;
    for (let copy = 2; taken.has(distinct) || (distinct !== name && names.includes(distinct)); copy++)
      distinct = `${name} ${copy}`;
    taken.add(distinct);
    return distinct;
  });
}
