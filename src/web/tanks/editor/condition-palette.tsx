import { type ReactElement, useState } from "react";
import { at } from "../../../base/errors.ts";
import { fromLiteral, type Literal } from "../../../tanks/language/edits.ts";
import { printCondition, printKeyword } from "../../../tanks/language/print.ts";
import type { Condition, Group, Test } from "../../../tanks/language/strategy.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Checkbox, submitting } from "../../ui/inputs.tsx";
import { ifNumbersFit } from "../../ui/number-input.tsx";
import { Prose } from "../../ui/prose.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { TestDiagram } from "./diagrams.tsx";
import { offerFor, TEST_OFFERS, wordOf } from "./offers.ts";
import { type Tile, Tiles } from "./palette-parts.tsx";
import { useEditorStrings } from "./strings.ts";
import { TestControls } from "./test-controls.tsx";

interface ConditionPaletteProps {
  /** Null stands for `otherwise`. */
  readonly initial?: Literal | null | undefined;
  readonly offersOtherwise: boolean;
  /** What comes before it in the rule, such as "if enemy ahead and". */
  readonly opening: string;
  readonly confirm: "done" | "next";
  readonly onDone: (condition: Condition | null) => void;
  readonly onJoin?: (condition: Condition, kind: Group["kind"]) => void;
  readonly onRemove?: (() => void) | undefined;
  readonly onClose: () => void;
}

export function ConditionPalette(props: ConditionPaletteProps): ReactElement {
  const { initial, offersOtherwise, opening, onJoin, onRemove } = props;
  const t = useEditorStrings();
  const language = useLanguage();
  const [test, setTest] = useState<Test | null>(initial === undefined ? at(TEST_OFFERS, 0) : (initial?.test ?? null));
  const [denied, setDenied] = useState(initial?.denied ?? false);
  const condition = test && fromLiteral({ test, denied });
  const otherwise = printKeyword("otherwise", language);
  const tileFor = (offer: Test | null): Tile => ({
    label: offer ? printCondition(offer, language) : otherwise,
    diagram: <TestDiagram test={offer} />,
    isChosen: offer === (test && offerFor(test)),
    word: offer ? wordOf(offer) : undefined,
    isDisabled: offer === null && !offersOtherwise,
    choose: () => setTest(offer),
  });
  return (
    <Dialog title={t("when")} wide onClose={props.onClose}>
      <form className="palette" onSubmit={submitting(() => props.onDone(condition))}>
        <Tiles legend={t("when")} tiles={[...TEST_OFFERS, null].map(tileFor)} />
        <div className="palette-foot">
          <p className="palette-preview">
            <TestDiagram test={test} />
            <span>
              <b>{condition ? `${opening} ${printCondition(condition, language)}` : otherwise}</b>
              <Prose text={test ? wordOf(test).help[language] : t("otherwiseHelp")} />
            </span>
          </p>
          <div className="palette-controls">
            {test && (
              <Checkbox checked={denied} onChange={setDenied}>
                {t("not")}
              </Checkbox>
            )}
            {test && <TestControls test={test} onChange={setTest} />}
            <div className="row">
              {condition &&
                onJoin &&
                (["and", "or"] as const).map((kind) => {
                  const word = printKeyword(kind, language);
                  return (
                    <Button
                      key={kind}
                      label={t("joinHelp", { word })}
                      onClick={ifNumbersFit(() => onJoin(condition, kind))}
                    >
                      {`${word}…`}
                    </Button>
                  );
                })}
              {onRemove && <Button icon="trash" label={t("remove")} onClick={onRemove} />}
              <Button type="submit" look="primary" icon={props.confirm === "done" ? "check" : "next"}>
                {t(props.confirm)}
              </Button>
            </div>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
