import "./coach.css";
import { type ReactElement, useState } from "react";
import { at } from "../../../base/errors.ts";
import { FATES, type Fate } from "../../../tanks/coach/losses.ts";
import type { Subject } from "../../../tanks/coach/tasks.ts";
import { isMelee, type MatchupBattle } from "../../../tanks/duel/matchup.ts";
import type { Scorecard } from "../../../tanks/duel/score.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Select } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import { useJob } from "../../workers/use-job.ts";
import { Method } from "../score-parts.tsx";
import { useTankStrings } from "../strings.ts";
import { LossMap } from "./loss-map.tsx";
import { useCoachStrings } from "./strings.ts";

interface LossDialogProps {
  readonly subject: Subject;
  /** Its score, which tells whether the map is exact. */
  readonly card: Scorecard | undefined;
  /** The place of the field to open on. */
  readonly weakest: number;
  readonly onWatch: (battle: MatchupBattle) => void;
  readonly onClose: () => void;
}

/** Where a strategy loses, square by square, on one field at a time. */
export function LossDialog({ subject, card, weakest, onWatch, onClose }: LossDialogProps): ReactElement {
  const t = useCoachStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const [chosen, setChosen] = useState<Fate>();
  const [place, setPlace] = useState(weakest);
  const { fields } = subject.matchup;
  const { latest, working, failure } = useJob("losses", subject);
  const squares = (latest?.request === subject && latest.reply[place]) || [];
  const results = card?.[place];
  const battles = squares.reduce((sum, square) => sum + square.battles, 0);
  const ways = FATES.map((fate) => ({ fate, count: squares.reduce((sum, { lost }) => sum + lost[fate], 0) })).filter(
    ({ count }) => count > 0,
  );
  return (
    <Dialog title={t("losses")} onClose={onClose}>
      {failure && <Notice tone="error">{shared("jobFailed", { cause: failure })}</Notice>}
      {fields.length > 1 && (
        <Select
          label={shared("field")}
          hideLabel
          choices={fields.map(({ field }, index) => ({ value: String(index), label: fieldTitle(field, language) }))}
          value={String(place)}
          onChange={(value) => setPlace(Number(value))}
        />
      )}
      <div className="stack" aria-busy={working}>
        <LossMap
          field={(fields[place] ?? at(fields, 0)).field}
          squares={squares}
          fates={chosen ? [chosen] : FATES}
          onWatch={onWatch}
        />
        <fieldset className="fates" aria-label={t("how")}>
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
        </fieldset>
        <p className="small soft">
          {battles === 0 ? shared("working") : t(ways.length > 0 ? "lossesHelp" : "neverLoses")}{" "}
          {results && <Method results={results} isMelee={isMelee(subject.matchup)} />}
        </p>
      </div>
    </Dialog>
  );
}
