import "./coach.css";
import { type ReactElement, useMemo, useState } from "react";
import type { Field } from "../../../tanks/arena/field.ts";
import { FATES, type Fate } from "../../../tanks/coach/losses.ts";
import type { Meeting } from "../../../tanks/coach/schedule.ts";
import { type DuelResult, sumScores } from "../../../tanks/duel/duel.ts";
import { meanShare } from "../../../tanks/duel/score.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import type { Ladder, Subject } from "../../workers/jobs/advice.ts";
import { useJob } from "../../workers/use-job.ts";
import { Method, ScoreBar } from "../score-parts.tsx";
import { useTankStrings } from "../strings.ts";
import { LossMap } from "./loss-map.tsx";
import { useCoachStrings } from "./strings.ts";

interface LossDialogProps {
  readonly subject: Subject;
  readonly ladder: Ladder;
  /** Its duels, which tell whether the map is exact. */
  readonly results: readonly DuelResult[] | undefined;
  readonly onWatch: (meeting: Meeting) => void;
  readonly onField: (field: Field) => void;
  readonly onClose: () => void;
}

/** Where a strategy loses: on its field square by square, and on the ladder field by field. */
export function LossDialog({ subject, ladder, results, onWatch, onField, onClose }: LossDialogProps): ReactElement {
  const t = useCoachStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const [chosen, setChosen] = useState<Fate>();
  const request = useMemo(() => ({ ...subject, ladder }), [subject, ladder]);
  const { latest, working, failure } = useJob("losses", request);
  const { squares = [], scores = [] } = latest?.request === request ? latest.reply : {};
  const battles = squares.reduce((sum, square) => sum + square.battles, 0);
  const ways = FATES.map((fate) => ({ fate, count: squares.reduce((sum, { lost }) => sum + lost[fate], 0) })).filter(
    ({ count }) => count > 0,
  );
  const mean = scores.reduce((sum, card) => sum + meanShare(card), 0) / scores.length;
  return (
    <Dialog wide title={t("losses")} onClose={onClose}>
      {failure && <Notice tone="error">{shared("jobFailed", { cause: failure })}</Notice>}
      <div className="losses-found" aria-busy={working}>
        <div className="stack">
          <LossMap field={subject.field} squares={squares} fates={chosen ? [chosen] : FATES} onWatch={onWatch} />
          <p className="small soft">
            {battles === 0 ? shared("working") : t(ways.length > 0 ? "lossesHelp" : "neverLoses")}{" "}
            {results && <Method results={results} />}
          </p>
        </div>
        <div className="stack">
          {ways.length > 0 && <h3>{t("how")}</h3>}
          <div className="fates">
            {ways.map(({ fate, count }) => (
              <Button
                key={fate}
                size="compact"
                aria-pressed={fate === chosen}
                onClick={() => setChosen(fate === chosen ? undefined : fate)}
              >
                <i className={fate} /> {t(fate)} {formatPercent(count / battles, language)}
              </Button>
            ))}
          </div>
          {ladder.fields.length > 0 && (
            <>
              <div className="row spread">
                <h3>{t("ladder", { level: ladder.level })}</h3>
                {scores.length === ladder.fields.length && <b className="figures">{formatPercent(mean, language)}</b>}
              </div>
              <ul className="plain-list">
                {[...ladder.fields.entries()].map(([index, field]) => {
                  const card = scores[index];
                  return (
                    <li key={index} className="score-row">
                      <button type="button" onClick={() => onField(field)}>
                        <bdi>{fieldTitle(field, language)}</bdi>
                        <ScoreBar score={sumScores(card ?? [])} />
                      </button>
                      <span className="change figures">{card && formatPercent(meanShare(card), language, 0)}</span>
                    </li>
                  );
                })}
              </ul>
              <p className="small soft">{t("ladderHelp")}</p>
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}
