import { createContext, type ReactElement, type ReactNode, use } from "react";
import { DIRECTIONS, type Direction, HEADINGS } from "../../../tanks/field/directions.ts";
import { DIRECTION_WORDS, hasSlot, type Word } from "../../../tanks/language/word.ts";
import { classes } from "../../ui/button.tsx";
import { Select } from "../../ui/inputs.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { useEditorStrings } from "./strings.ts";

export interface Tile {
  readonly label: string;
  readonly diagram: ReactNode;
  readonly isChosen: boolean;
  /** Undefined for `otherwise`. */
  readonly word: Word | undefined;
  readonly isDisabled?: boolean;
  readonly choose: () => void;
}

/** An exercise may allow only some words. */
export const AllowedWords = createContext<readonly Word[] | undefined>(undefined);

const FOLDS = ["more", "tide"] as const;

/** The original game's words are always in view, and the others folded away. */
function foldOf({ word }: Tile): (typeof FOLDS)[number] | undefined {
  return !word || word.isOriginal ? undefined : word.needsTide ? "tide" : "more";
}

/** The tiles are radio buttons, so arrow keys walk through them and Enter confirms. Each fold is a stop for Tab. */
export function Tiles({ legend, tiles }: { readonly legend: string; readonly tiles: readonly Tile[] }): ReactElement {
  const t = useEditorStrings();
  const allowed = use(AllowedWords);
  const grid = (fold?: string): ReactElement => (
    <div className="tiles">
      {tiles
        .filter((tile) => foldOf(tile) === fold)
        .map(({ word, ...tile }) => ({
          ...tile,
          isDisabled: tile.isDisabled || (word && allowed?.includes(word) === false),
        }))
        .map(({ label, diagram, isChosen, isDisabled, choose }) => (
          <label key={label} className={classes("tile", isChosen && "chosen", isDisabled && "disabled")}>
            <input
              type="radio"
              name={fold ?? "original"}
              checked={isChosen}
              disabled={isDisabled}
              onChange={choose}
              data-autofocus={isChosen || undefined}
            />
            {diagram}
            {label}
          </label>
        ))}
    </div>
  );
  const openIfChosen = (details: HTMLDetailsElement | null): void => {
    if (details?.querySelector(":checked")) details.open = true;
  };
  return (
    <fieldset aria-label={legend}>
      {grid()}
      {FOLDS.map((fold) => (
        <details key={fold} ref={openIfChosen}>
          <summary>{t(fold)}</summary>
          {grid(fold)}
        </details>
      ))}
    </fieldset>
  );
}

export function directionsOf(word: Word): readonly Direction[] {
  return hasSlot(word, "DIR") ? DIRECTIONS : hasSlot(word, "HEADING") ? HEADINGS : [];
}

interface DirectionProps {
  readonly word: Word;
  readonly form: "where" | "whither";
  readonly value: Direction | undefined;
  readonly onChange: (direction: Direction) => void;
}

export function DirectionSelect({ word, form, value, onChange }: DirectionProps): ReactElement | null {
  const t = useEditorStrings();
  const language = useLanguage();
  const choices = directionsOf(word).map((direction) => ({
    value: direction,
    label: DIRECTION_WORDS[direction][form][language],
  }));
  return value ? <Select label={t("direction")} choices={choices} value={value} onChange={onChange} /> : null;
}
