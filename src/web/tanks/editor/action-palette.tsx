import { type ReactElement, useState } from "react";
import { SIDES } from "../../../tanks/arena/directions.ts";
import { VERB_NAMES, VERBS } from "../../../tanks/language/actions.ts";
import { printAction } from "../../../tanks/language/print.ts";
import { type Action, sameAction } from "../../../tanks/language/strategy.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { ActionDiagram } from "./diagrams.tsx";
import { DirectionSelect, directionsOf, Tiles } from "./palette-parts.tsx";
import { useEditorStrings } from "./strings.ts";

const OFFERS: readonly Action[] = VERB_NAMES.flatMap((verb): Action[] =>
  directionsOf(VERBS[verb]).length > 0 ? SIDES.map((direction) => ({ verb, direction })) : [{ verb }],
);

interface ActionPaletteProps {
  readonly initial: Action;
  /** The rule so far, such as "if enemy ahead then". */
  readonly opening: string;
  readonly onDone: (action: Action) => void;
  readonly onClose: () => void;
}

export function ActionPalette({ initial, opening, onDone, onClose }: ActionPaletteProps): ReactElement {
  const t = useEditorStrings();
  const language = useLanguage();
  const [action, setAction] = useState(initial);
  const chosen =
    OFFERS.find((offer) => sameAction(offer, action)) ?? OFFERS.find((offer) => offer.verb === action.verb);
  const tiles = OFFERS.map((offer) => ({
    label: printAction(offer, language),
    diagram: <ActionDiagram action={offer} />,
    isChosen: offer === chosen,
    isExtra: !VERBS[offer.verb].isOriginal,
    choose: () => setAction(offer),
  }));
  return (
    <Dialog title={t("doWhat")} wide onClose={onClose}>
      <form className="palette" action={() => onDone(action)}>
        <Tiles legend={t("doWhat")} tiles={tiles} />
        <div className="palette-foot">
          <p className="palette-preview">
            <ActionDiagram action={action} />
            <span>
              <b>
                {opening} {printAction(action, language)}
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
            <Button type="submit" look="primary" icon="check">
              {t("done")}
            </Button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
