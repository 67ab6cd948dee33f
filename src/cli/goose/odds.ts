import { localized } from "../../base/language.ts";
import { SKILL_NAMES } from "../../goose/computers.ts";
import { type Odds, oddsOf, type SampleOptions, surveyBoard } from "../../goose/index.ts";
import { hasGold } from "../../goose/level.ts";
import { Output } from "../output.ts";
import { withProgress } from "../progress.ts";
import { printTable } from "../table.ts";
import { loadRules, printHeading, type SetupOptions } from "./setup.ts";

export interface OddsOptions extends SetupOptions {
  readonly players: number;
  readonly games?: number;
  readonly seed?: number;
}

const PROGRESS_STEPS = 1000;
const BAR_WIDTH = 40;

export function odds(options: OddsOptions): void {
  const output = new Output(options);
  const rules = loadRules(options);
  const result = sampling(options, (sample) => oddsOf({ ...rules, players: options.players }, sample));
  if (output.wantsJson) {
    output.json(result);
    return;
  }
  printHeading(output, rules, result.exact ? undefined : result.seed);
  printOdds(output, result);
}

/** Runs a sample as the flags describe it, under a progress bar. */
function sampling<Result>({ games, seed }: OddsOptions, work: (sample: SampleOptions) => Result): Result {
  return withProgress((report) =>
    work({ games, seed, onProgress: (done) => report(Math.round(done * PROGRESS_STEPS), PROGRESS_STEPS) }),
  );
}

function bar(share: number): string {
  return "█".repeat(Math.round(share * BAR_WIDTH));
}

function printOdds(output: Output, result: Odds): void {
  const decimals = result.exact ? 4 : 1;
  const rows = result.wins.map((chance, seat) => [
    String(seat + 1),
    output.percent(chance, decimals),
    output.player(seat, bar(chance)),
  ]);
  if (result.draw > 0) {
    const title = result.wins.length > 1 ? { en: "Draw", it: "Pareggio" } : { en: "Trapped", it: "In trappola" };
    rows.push([output.pick(title), output.percent(result.draw, decimals), bar(result.draw)]);
  }
  const chance = { en: "Chance", it: "Probabilità" };
  printTable(output, [{ title: { en: "Seat", it: "Posto" } }, { title: chance, align: "right" }, { title: "" }], rows);
  output.line();
  const mean = output.number(result.meanThrows, decimals);
  output.line({
    en: `A game takes ${mean} throws on average, by all players together.`,
    it: `Una partita dura in media ${mean} tiri, contando tutti i giocatori.`,
  });
  if (result.exact) {
    output.line({ en: "These figures are exact.", it: "Questi valori sono esatti." });
    return;
  }
  const [games, margin] = [output.number(result.games), output.percent(result.margin, 2)];
  output.line({
    en: `Sampled from ${games} games: each chance is within ±${margin}, 95 times in 100.`,
    it: `Stima su ${games} partite: ogni probabilità è entro ±${margin}, 95 volte su 100.`,
  });
  const { skills } = result;
  if (!skills) return;
  const names = localized((language) => skills.map((skill) => SKILL_NAMES[skill][language]).join(", "));
  output.line({ en: `The seats chose as: ${names.en}.`, it: `I posti hanno scelto come: ${names.it}.` });
}

const BUSIEST_SQUARES = 5;

export function survey(options: OddsOptions): void {
  const output = new Output(options);
  const rules = loadRules(options);
  const result = sampling(options, (sample) => surveyBoard({ ...rules, players: options.players }, sample));
  if (output.wantsJson) {
    output.json(result);
    return;
  }
  printHeading(output, rules, result.odds.seed);
  printOdds(output, result.odds);
  const { short, median, long } = result.spread;
  output.line({
    en: `Half of the games end within ${median} throws; 8 in 10 take from ${short} to ${long}.`,
    it: `Metà delle partite finisce entro ${median} tiri; 8 su 10 durano da ${short} a ${long}.`,
  });
  if (hasGold(rules.level)) {
    const rate = output.percent(result.overloadRate);
    output.line({ en: `Games with an overload: ${rate}.`, it: `Partite con un sovraccarico: ${rate}.` });
  }
  const busiest = [...result.stops.entries()]
    .slice(1, -1)
    .sort(([, a], [, b]) => b - a)
    .slice(0, BUSIEST_SQUARES)
    .map(([square, stops]) => `${square} (${output.number(stops, 2)})`)
    .join(", ");
  output.line({
    en: `Busiest squares, with their stops per game: ${busiest}.`,
    it: `Caselle più frequentate, con le soste per partita: ${busiest}.`,
  });
}
