import type { ReactElement, ReactNode } from "react";
import { meanShare } from "../../../tanks/duel/score.ts";
import { Narration } from "../../ui/notice.tsx";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import type { ScoreReply } from "../../workers/jobs/score.ts";
import { Battlefield } from "../board/battlefield.tsx";
import { Change } from "../score-parts.tsx";
import type { Playback } from "../viewer/use-playback.ts";
import { useWorkshopStrings } from "./strings.ts";

interface DeskProps {
  readonly reply: ScoreReply | undefined;
  /** The text has an error, so the score is that of earlier rules. */
  readonly isStale: boolean;
  readonly playback: Playback;
  readonly onShowStage: () => void;
  /** The next step. */
  readonly children: ReactNode;
}

/** What stays in sight while the rules are edited: the score, the next step, and on a phone the battle in small. */
export function Desk({ reply, isStale, playback, onShowStage, children }: DeskProps): ReactElement {
  const t = useWorkshopStrings();
  const language = useLanguage();
  const { battle, played, stepMs } = playback;
  const score = reply && formatPercent(meanShare(reply.now), language);
  const gain = reply?.saved ? meanShare(reply.now) - meanShare(reply.saved) : 0;
  return (
    <section className="desk card" aria-label={t("score")}>
      <div className="desk-field">
        <Battlefield {...{ battle, played, stepMs }} label={t("smallBattle")} />
        <button type="button" aria-label={t("toBattle")} onClick={onShowStage} />
      </div>
      <div className="desk-score">
        <h2>{t(isStale && reply ? "lastScore" : "score")}</h2>
        {reply && (
          <span className="score-total figures">
            {score}
            {gain !== 0 && <Change gain={gain} />}
          </span>
        )}
      </div>
      {children}
      <Narration>{score && `${t("score")}: ${score}`}</Narration>
    </section>
  );
}
