import { type ReactElement, useState } from "react";
import { VERBS } from "../../../tanks/language/actions.ts";
import { RELATIVE_ACTIONS } from "../../../tanks/language/edits.ts";
import { printAction, printKeyword, printOutcome } from "../../../tanks/language/print.ts";
import type { Rule } from "../../../tanks/language/strategy.ts";
import { sameAction } from "../../../tanks/language/strategy.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Checkbox, submitting } from "../../ui/inputs.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { ActionDiagram } from "./diagrams.tsx";
import { ModeInput, useLikelyMode } from "./mode-input.tsx";
import { DirectionSelect, Tiles } from "./palette-parts.tsx";
import { useEditorStrings } from "./strings.ts";

type Outcome = Pick<Rule, "action" | "switchTo">;

interface ActionPaletteProps {
  readonly initial: Outcome;
  /** The rule so far, such as "if enemy ahead then". */
  readonly opening: string;
  readonly onDone: (outcome: Outcome) => void;
  readonly onClose: () => void;
}

export function ActionPalette({ initial, opening, onDone, onClose }: ActionPaletteProps): ReactElement {
  const t = useEditorStrings();
  const language = useLanguage();
  const [action, setAction] = useState(initial.action);
  const [switchTo, setSwitchTo] = useState(initial.switchTo);
  const likelyMode = useLikelyMode();
  const chosen =
    RELATIVE_ACTIONS.find((offer) => sameAction(offer, action)) ??
    RELATIVE_ACTIONS.find((offer) => offer.verb === action.verb);
  const tiles = RELATIVE_ACTIONS.map((offer) => ({
    label: printAction(offer, language),
    diagram: <ActionDiagram action={offer} />,
    isChosen: offer === chosen,
    word: VERBS[offer.verb],
    choose: () => setAction(offer),
  }));
  return (
    <Dialog title={t("doWhat")} wide onClose={onClose}>
      <form className="palette" onSubmit={submitting(() => onDone({ action, switchTo }))}>
        <Tiles legend={t("doWhat")} tiles={tiles} />
        <div className="palette-foot">
          <p className="palette-preview">
            <ActionDiagram action={action} />
            <span>
              <b>
                {opening} {printOutcome({ action, switchTo }, language)}
              </b>
              {VERBS[action.verb].help[language]}
            </span>
          </p>
          <div className="palette-controls">
            <DirectionSelect
              word={VERBS[action.verb]}
              form="whither"
              value={action.direction}
              onChange={(direction) => setAction({ ...action, direction })}
            />
            <Checkbox
              checked={switchTo !== undefined}
              onChange={(switches) => setSwitchTo(switches ? likelyMode : undefined)}
            >
              {`${printKeyword("switch", language)}…`}
            </Checkbox>
            {switchTo && <ModeInput value={switchTo} onChange={setSwitchTo} />}
            <Button type="submit" look="primary" icon="check">
              {t("done")}
            </Button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
