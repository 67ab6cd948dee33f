import "./score-parts.css";
import type { ReactElement } from "react";
import { type DuelResult, type Score, sumResults } from "../../tanks/duel/duel.ts";
import { formatNumber, formatPercent, useLanguage } from "../ui/strings.ts";
import { useTankStrings } from "./strings.ts";
import { wholePercent } from "./whole-percent.ts";

const LABELLED_FROM = 0.17;

/** Wins, draws and losses, left to right. Whatever holds it must say the figures in words. */
export function ScoreBar({ score }: { readonly score: Score }): ReactElement {
  const total = score.wins + score.draws + score.losses;
  return (
    <span className="score-bar figures" aria-hidden="true">
      {(["wins", "draws", "losses"] as const).map((key) => (
        <span
          key={key}
          className={key}
          style={{ flexGrow: score[key], minWidth: score[key] > 0 ? 3 : 0 }}
          data-label={score[key] / total >= LABELLED_FROM ? wholePercent(score[key], total) : undefined}
        />
      ))}
    </span>
  );
}

/** A gain or a loss in percentage points. */
export function Change({ gain }: { readonly gain: number }): ReactElement {
  const t = useTankStrings();
  const language = useLanguage();
  const size = Math.abs(gain) * 100;
  const points = size < 0.05 ? `<${formatNumber(0.1, language, 1)}` : formatNumber(size, language, 1);
  const kind = size < 1e-9 ? "unchanged" : gain > 0 ? "gained" : "dropped";
  return (
    <span className={`change figures ${kind}`} role="img" aria-label={t(kind, { points })}>
      {kind === "unchanged" ? "=" : `${gain > 0 ? "+" : "−"}${points}`}
    </span>
  );
}

/** Says whether these battles were exact. */
export function Method({
  results,
  isMelee,
}: {
  readonly results: readonly DuelResult[];
  readonly isMelee: boolean;
}): ReactElement {
  const t = useTankStrings();
  const language = useLanguage();
  const { battles, margin } = sumResults(results);
  return (
    <>
      {margin === undefined
        ? t("exact", { count: battles })
        : t(isMelee ? "sampledMelees" : "sampled", { count: battles, margin: formatPercent(margin, language) })}
    </>
  );
}
