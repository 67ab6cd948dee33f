import type { Language } from "../../base/language.ts";
import { pointsOf, type Score, shareOf } from "../../tanks/duel/duel.ts";
import { formatNumber, formatPercent } from "../ui/strings.ts";
import { battlesIn, type Results } from "./results.ts";

/** As a share, unless in the end some have fought more battles than others: then only the points themselves explain the order. */
export function pointsWriter({ status, standings }: Results, language: Language): (score: Score) => string {
  if (status !== "finished" || new Set(standings.map(battlesIn)).size === 1)
    return (score) => formatPercent(shareOf(score), language);
  return (score) => formatNumber(pointsOf(score), language, 1);
}
