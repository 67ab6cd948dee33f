import { memo, type ReactElement, useRef } from "react";
import { at } from "../../../base/errors.ts";
import { shareOf } from "../../../tanks/duel/duel.ts";
import type { OpponentScore, Outcome, Scorecard } from "../../../tanks/duel/score.ts";
import type { DuelBattle } from "../../../tanks/duel/starts.ts";
import { houseTank } from "../../../tanks/house/strategies.ts";
import { classes } from "../../ui/button.tsx";
import { Narration, Notice } from "../../ui/notice.tsx";
import { useLasting } from "../../ui/page-hooks.ts";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import type { ScoreReply } from "../../workers/jobs/score.ts";
import { Change, Method, ScoreBar } from "../score-parts.tsx";
import { useTankStrings } from "../strings.ts";
import { useWorkshopStrings } from "./strings.ts";

const NOTICEABLE_MS = 400;

const meanShare = ({ opponents }: Scorecard): number =>
  opponents.reduce((sum, score) => sum + shareOf(score), 0) / opponents.length;

const worstOutcome = ({ losses, draws }: OpponentScore): Outcome => (losses > 0 ? "loss" : draws > 0 ? "draw" : "win");

export function ScoreTotal({ reply }: { readonly reply: ScoreReply }): ReactElement {
  const language = useLanguage();
  return (
    <span className="score-total figures">
      {formatPercent(meanShare(reply.now), language)}
      {reply.saved && <Change gain={meanShare(reply.now) - meanShare(reply.saved)} />}
    </span>
  );
}

interface ScorePanelProps {
  readonly reply: ScoreReply | undefined;
  /** The reply is for earlier rules, or another field. */
  readonly isOutdated: boolean;
  readonly hasErrors: boolean;
  readonly failure: string | undefined;
  /** The house tanks that the reply is about. */
  readonly rivals: readonly string[];
  readonly opponent: string;
  readonly onWatch: (opponent: string, battle: DuelBattle) => void;
}

export const ScorePanel = memo(function ScorePanel(props: ScorePanelProps): ReactElement {
  const { reply, isOutdated, hasErrors, failure, rivals, opponent, onWatch } = props;
  const t = useWorkshopStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const taps = useRef(0);
  const isSlow = useLasting(isOutdated, NOTICEABLE_MS);
  const watch = (name: string, score: OpponentScore): void => {
    const examples = score.examples[worstOutcome(score)];
    if (!isOutdated) onWatch(name, at(examples, (Math.floor(examples.length / 2) + taps.current++) % examples.length));
  };
  const countsOf = (name: string, { wins, draws, losses }: OpponentScore): string =>
    t("row", { name: houseTank(name).title[language], wins, draws, losses });
  const chosen = reply?.now.opponents[rivals.indexOf(opponent)];
  return (
    <section className={classes("score card stack", isSlow && "outdated")} aria-label={t("score")}>
      <div className="row spread">
        <h2>{t("score")}</h2>
        {reply && <ScoreTotal reply={reply} />}
      </div>
      {failure && <Notice tone="error">{shared("jobFailed", { cause: failure })}</Notice>}
      <ul className="plain-list" aria-busy={isOutdated}>
        {rivals.map((name, index) => {
          const { title, summary } = houseTank(name);
          const [score, saved] = [reply?.now.opponents[index], reply?.saved?.opponents[index]];
          const { wins = 0, draws = 0, losses = 0 } = score ?? {};
          const label = score && `${countsOf(name, score)} ${t(worstOutcome(score))}`;
          return (
            <li key={name} className={classes("score-row", name === opponent && "chosen")}>
              <button
                type="button"
                aria-label={label}
                title={`${summary[language]}\n${label ?? ""}`}
                onClick={() => score && watch(name, score)}
              >
                {title[language]}
                <ScoreBar score={{ wins, draws, losses }} />
              </button>
              {score && saved && <Change gain={shareOf(score) - shareOf(saved)} />}
            </li>
          );
        })}
      </ul>
      <p className="score-counts figures">{chosen && countsOf(opponent, chosen)}</p>
      <p className="score-key soft">
        {(["wins", "draws", "losses"] as const).map((key) => (
          <span key={key} className={key}>
            % {t(key)}
          </span>
        ))}
        <span>{t("sinceSaved")}</span>
      </p>
      <p className="score-method soft">
        {hasErrors ? (
          t(reply ? "stale" : "noScore")
        ) : reply && !isSlow ? (
          <>
            <Method results={reply.now.opponents} /> {t("scoreHelp")}
          </>
        ) : (
          shared("working")
        )}
      </p>
      <Narration>{reply && `${t("score")}: ${formatPercent(meanShare(reply.now), language)}`}</Narration>
    </section>
  );
});
