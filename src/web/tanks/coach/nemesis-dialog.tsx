import "./coach.css";
import { type ReactElement, useState } from "react";
import type { Nemesis } from "../../../tanks/coach/nemesis.ts";
import type { Subject } from "../../../tanks/coach/tasks.ts";
import { shareOf } from "../../../tanks/duel/duel.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Narration, Notice } from "../../ui/notice.tsx";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import { useJob } from "../../workers/use-job.ts";
import { ScoreBar } from "../score-parts.tsx";
import { useStrategies } from "../strategies/browser.ts";
import { useTankStrings } from "../strings.ts";
import { RuleList } from "./rule-list.tsx";
import { useCoachStrings } from "./strings.ts";

interface NemesisDialogProps {
  readonly subject: Subject;
  /** Of the strategy that it is to beat. */
  readonly name: string;
  /** Given its key among the player's strategies. */
  readonly onKept: (key: string) => void;
  readonly onClose: () => void;
}

/** Breeds a nemesis for as long as it is open, and shows the best so far. */
export function NemesisDialog({ subject, name, onKept, onClose }: NemesisDialogProps): ReactElement {
  const t = useCoachStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const changer = useStrategies().useChanger();
  // Once taken it stays the same, so that a second try after a lost answer is the same strategy.
  const [taken, setTaken] = useState<Nemesis>();
  const { latest, working, failure } = useJob("nemesis", taken ? undefined : subject);
  const { best = taken, progress = 0 } = !taken && latest?.request === subject ? latest.reply : {};
  const keep = (nemesis: Nemesis): void => {
    setTaken(nemesis);
    changer.run(async (changes) => onKept((await changes.add(t("nemesisOf", { name }), nemesis.source)).key));
  };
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
      {changer.refusal}
      <Button look="primary" data-autofocus disabled={!best || changer.busy} onClick={() => best && keep(best)}>
        {t(working ? "stopAndKeep" : "challenge")}
      </Button>
      {best && <RuleList strategy={parseStrategy(best.source)} />}
      <Narration>{!working && verdict}</Narration>
    </Dialog>
  );
}
