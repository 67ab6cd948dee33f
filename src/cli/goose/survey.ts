import { surveyBoard } from "../../goose/index.ts";
import { hasGold } from "../../goose/level.ts";
import { Output } from "../output.ts";
import { type OddsOptions, printOdds, sampling } from "./odds.ts";
import { loadRules, printHeading } from "./setup.ts";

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
