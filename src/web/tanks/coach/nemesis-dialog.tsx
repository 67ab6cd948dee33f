import "./coach.css";
import type { ReactElement } from "react";
import { shareOf } from "../../../tanks/duel/duel.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Narration, Notice } from "../../ui/notice.tsx";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import type { Subject } from "../../workers/jobs/advice.ts";
import { useJob } from "../../workers/use-job.ts";
import { ScoreBar } from "../score-parts.tsx";
import { useTankStrings } from "../strings.ts";
import { RuleList } from "./rule-list.tsx";
import { useCoachStrings } from "./strings.ts";

interface NemesisDialogProps {
  readonly subject: Subject;
  readonly onTake: (source: string) => void;
  readonly onClose: () => void;
}

/** Breeds a nemesis for as long as it is open, and shows the best so far. */
export function NemesisDialog({ subject, onTake, onClose }: NemesisDialogProps): ReactElement {
  const t = useCoachStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const { latest, working, failure } = useJob("nemesis", subject);
  const { best, progress = 0 } = latest?.request === subject ? latest.reply : {};
  const verdict = best && t("bred", { score: formatPercent(shareOf(best), language) });
  return (
    <Dialog title={t("weakness")} onClose={onClose}>
      {failure && <Notice tone="error">{shared("jobFailed", { cause: failure })}</Notice>}
      {working && (
        <label className="breeding">
          {t("breeding")}
          <progress value={progress} />
        </label>
      )}
      {best && (
        <>
          <p>
            <b>{verdict}</b> {!working && shareOf(best) <= 0.5 && t("held")}
          </p>
          {/* From the player's side, like every other bar. */}
          <ScoreBar score={{ wins: best.losses, draws: best.draws, losses: best.wins }} />
        </>
      )}
      <Button look="primary" data-autofocus disabled={!best} onClick={() => best && onTake(best.source)}>
        {t(working ? "stopAndKeep" : "challenge")}
      </Button>
      {best && <RuleList source={best.source} />}
      <Narration>{!working && verdict}</Narration>
    </Dialog>
  );
}
