import type { ReactElement } from "react";
import { type BoardKind, MAX_INN_TURNS, MAX_PICKUP } from "../../../goose/board.ts";
import { LOOK_NAMES } from "../../../goose/narration.ts";
import { classes } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Checkbox } from "../../ui/inputs.tsx";
import { NumberInput } from "../../ui/number-input.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { ArtIcon } from "../board/art.tsx";
import { CLASSIC_TOOLS, canTrap, isJump, PICKUP_TOOLS, type Tool } from "./edits.ts";
import { useDesignerStrings } from "./strings.ts";

/** What the next tap on the board will do. */
export interface Brush {
  readonly tool: Tool;
  readonly gold: number;
  readonly strength: number;
  readonly turns: number;
  readonly trap: boolean;
  /** The first tap of a jump. */
  readonly from?: number | undefined;
}

export const FIRST_BRUSH: Brush = { tool: "goose", gold: 4, strength: 1, turns: 1, trap: false };

export const toolsFor = (kind: BoardKind): readonly Tool[] => (kind === "classic" ? CLASSIC_TOOLS : PICKUP_TOOLS);

interface PaletteProps {
  readonly kind: BoardKind;
  readonly brush: Brush;
  readonly onChange: (brush: Brush) => void;
}

export function Palette({ kind, brush, onChange }: PaletteProps): ReactElement {
  const t = useDesignerStrings();
  const language = useLanguage();
  const { tool, from } = brush;
  const nameOf = (each: Tool): string =>
    each === "gold" || each === "strength" || each === "erase" ? t(each) : LOOK_NAMES[each][language];
  const jumpHint = from === undefined ? t("tapJumpStart") : t("tapJumpEnd", { square: from });
  const costsTurns = tool === "inn" || (canTrap(tool) && !brush.trap);
  return (
    <section className="card stack goose-palette" aria-label={t("place")}>
      <fieldset>
        <legend className="visually-hidden">{t("place")}</legend>
        <div className="goose-tiles">
          {toolsFor(kind).map((each) => (
            <label key={each} className={classes(each === tool && "chosen")}>
              <input
                type="radio"
                name="tool"
                checked={each === tool}
                onChange={() => onChange({ ...brush, tool: each, from: undefined })}
              />
              {each === "erase" ? <Icon name="trash" /> : <ArtIcon name={each} />}
              {nameOf(each)}
            </label>
          ))}
        </div>
      </fieldset>
      <div className="goose-brush">
        <p className="small" role="status">
          {isJump(tool) ? jumpHint : t(tool === "erase" ? "tapToErase" : "tapToPlace")}
        </p>
        {(tool === "gold" || tool === "strength") && (
          <NumberInput
            label={t("amount")}
            value={brush[tool]}
            least={1}
            most={MAX_PICKUP}
            onChange={(amount) => onChange({ ...brush, [tool]: amount })}
          />
        )}
        {costsTurns && (
          <NumberInput
            label={t("turns")}
            value={brush.turns}
            least={1}
            most={MAX_INN_TURNS}
            onChange={(turns) => onChange({ ...brush, turns })}
          />
        )}
      </div>
      {canTrap(tool) && (
        <Checkbox checked={brush.trap} onChange={(trap) => onChange({ ...brush, trap })}>
          <span className="small">{t("holds")}</span>
        </Checkbox>
      )}
    </section>
  );
}
