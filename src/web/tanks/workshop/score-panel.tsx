import { memo, type ReactElement, useRef } from "react";
import { at } from "../../../base/errors.ts";
import { shareOf } from "../../../tanks/duel/duel.ts";
import type { OpponentScore, Outcome } from "../../../tanks/duel/score.ts";
import type { DuelBattle } from "../../../tanks/duel/starts.ts";
import { Button, classes } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useLasting } from "../../ui/page-hooks.ts";
import type { ScoreReply } from "../../workers/jobs/score.ts";
import { RuleList } from "../coach/rule-list.tsx";
import { Change, Method, ScoreBar } from "../score-parts.tsx";
import { useTankStrings } from "../strings.ts";
import { useWorkshopStrings } from "./strings.ts";
import type { Rival } from "./use-rivals.ts";

const NOTICEABLE_MS = 400;

const worstOutcome = ({ losses, draws }: OpponentScore): Outcome => (losses > 0 ? "loss" : draws > 0 ? "draw" : "win");

interface ScorePanelProps {
  readonly reply: ScoreReply | undefined;
  /** The reply is for earlier rules, or another level. */
  readonly isOutdated: boolean;
  readonly hasErrors: boolean;
  readonly failure: string | undefined;
  /** Those that the reply is about. */
  readonly rivals: readonly Rival[];
  readonly opponent: string;
  readonly onWatch: (opponent: string, battle: DuelBattle) => void;
  readonly onDrop: (nemesis: string) => void;
}

export const ScorePanel = memo(function ScorePanel(props: ScorePanelProps): ReactElement {
  const { reply, isOutdated, hasErrors, failure, rivals, opponent, onWatch, onDrop } = props;
  const t = useWorkshopStrings();
  const shared = useTankStrings();
  const taps = useRef(0);
  const isSlow = useLasting(isOutdated, NOTICEABLE_MS);
  const watch = (name: string, score: OpponentScore): void => {
    const examples = score.examples[worstOutcome(score)];
    onWatch(name, at(examples, (Math.floor(examples.length / 2) + taps.current++) % examples.length));
  };
  const countsOf = (name: string, { wins, draws, losses }: OpponentScore): string =>
    t("row", { name, wins, draws, losses });
  const place = rivals.findIndex(({ id }) => id === opponent);
  const [chosen, chosenScore] = [rivals[place], reply?.now[place]];
  return (
    <section className={classes("score card stack", isSlow && "outdated")} aria-label={t("againstEach")}>
      {failure && <Notice tone="error">{shared("jobFailed", { cause: failure })}</Notice>}
      <ul className="plain-list" aria-busy={isOutdated}>
        {rivals.map(({ id, title, summary }, index) => {
          const [score, saved] = [reply?.now[index], reply?.saved?.[index]];
          const { wins = 0, draws = 0, losses = 0 } = score ?? {};
          const label = score && `${countsOf(title, score)} ${t(worstOutcome(score))}`;
          return (
            <li key={id} className={classes("score-row", id === opponent && "chosen")}>
              <button
                type="button"
                aria-label={label}
                title={`${summary}\n${label ?? ""}`}
                onClick={() => score && watch(id, score)}
              >
                {title}
                <ScoreBar score={{ wins, draws, losses }} />
              </button>
              {score && saved && <Change gain={shareOf(score) - shareOf(saved)} />}
            </li>
          );
        })}
      </ul>
      <p className="score-counts figures">{chosen && chosenScore && countsOf(chosen.title, chosenScore)}</p>
      {chosen?.isNemesis && (
        <details className="nemesis-rules">
          <summary>{t("itsRules")}</summary>
          <RuleList source={chosen.id} />
          <Button size="compact" icon="trash" onClick={() => onDrop(chosen.id)}>
            {t("dropNemesis")}
          </Button>
        </details>
      )}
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
            <Method results={reply.now} /> {t("scoreHelp")}
          </>
        ) : (
          shared("working")
        )}
      </p>
    </section>
  );
});
